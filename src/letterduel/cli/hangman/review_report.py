"""Showing the review of a game of Hangman."""

from __future__ import annotations

from letterduel import hangman
from letterduel.base.budget import Budget
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.hangman.coaching.reviews import costliest, examples
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.messages import hangman_coaching
from letterduel.records import SavedHangman


def show(
    terminal: Terminal, game: SavedHangman, budget: Budget, *, every_guess: bool = False
) -> int | None:
    """Returns the number of the guess that cost most, if any cost much."""
    remarks, words = game.review(budget=budget), game.likely_words
    skill, luck = -sum(r.cost for r in remarks), sum(r.luck for r in remarks)
    terminal.emit(
        {
            "game": "hangman",
            "words": words.name,
            "assumes_fair": not game.is_against_a_cheat,
            "skill": skill,
            "luck": luck,
            "proven": all(remark.proven for remark in remarks),
            "moves": [*map(_record, remarks)],
        }
    )
    terminal.say()
    if not remarks:
        if game.guesses and isinstance(words, TypedSecret):
            terminal.say("The game had no word list; give one to 'letterduel review' with --words.")
        else:
            terminal.say(hangman_coaching.summary(game, remarks))
        return None
    terminal.say(hangman_coaching.summary(game, remarks))
    if worst := costliest(remarks):
        terminal.say("  ", (" ".join(worst.board.pattern), STRONG))
        terminal.say((hangman_coaching.lesson(game, worst), BAD))
        if fitting := examples(game.dictionary, worst):
            terminal.say(hangman_coaching.examples(worst, fitting))
    if every_guess:
        terminal.say()
        fit = ">Words that fit" if words is game.dictionary else ">Common words that fit"
        terminal.table(["Board", fit, "Guess", ">Wins", "Better", ">Wins"], map(_row, remarks))
        if not all(remark.proven for remark in remarks):
            terminal.say(("~ marks a figure that may be too low: time ran out.", FAINT))
        terminal.say()
    terminal.say((hangman_coaching.assumption(game), FAINT))
    if not every_guess:
        terminal.say(("'letterduel review --all' shows every guess.", FAINT))
    terminal.say()
    return worst.number if worst else None


def _record(remark: hangman.Remark) -> dict[str, object]:
    fields = "guess", "hit", "candidates", "chance", "best_guess", "best_chance", "luck", "proven"
    return {
        "move": remark.number + 1,
        "pattern": remark.board.pattern,
        "skill": -remark.cost,
        "is_wasted": remark.is_wasted,
        **{name: getattr(remark, name) for name in fields},
    }


def _row(remark: hangman.Remark) -> list[Part]:
    mark, is_best = "" if remark.proven else "~", remark.best_guess == remark.guess
    answer = "✓" if remark.hit else "✗ wasted" if remark.is_wasted else "✗"
    return [
        remark.board.pattern,
        f"{remark.candidates:,}",
        (f"{remark.guess} {answer}", GOOD if remark.hit else BAD),
        f"{mark}{remark.chance:.1%}",
        ("" if is_best else remark.best_guess, STRONG),
        "" if is_best else f"{mark}{remark.best_chance:.1%}",
    ]
