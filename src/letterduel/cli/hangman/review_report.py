"""Showing the review of a game of Hangman."""

from letterduel.app.review.hangman import HangmanRemark, review
from letterduel.base.budget import Budget
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.hangman.rules.referee import TypedSecret
from letterduel.records import SavedHangman


def show(
    terminal: Terminal, game: SavedHangman, budget: Budget, *, every_guess: bool = False
) -> int | None:
    """Returns the number of the guess that cost most, if any cost much."""
    terminal.emit(found := review(game, budget))
    terminal.say()
    if not found.moves and game.guesses and isinstance(game.likely_words, TypedSecret):
        terminal.say("The game had no word list; give one to 'letterduel review' with --words.")
        return None
    terminal.say(found.summary)
    if not found.moves:
        return None
    if worst := next((each for each in found.moves if each.move == found.costliest), None):
        terminal.say("  ", (" ".join(worst.pattern), STRONG))
        terminal.say((found.lesson or "", BAD))
        if found.examples_text:
            terminal.say(found.examples_text)
    if every_guess:
        terminal.say()
        fit = (
            ">Words that fit" if game.likely_words is game.dictionary else ">Common words that fit"
        )
        terminal.table(["Board", fit, "Guess", ">Wins", "Better", ">Wins"], map(_row, found.moves))
        if not found.proven:
            terminal.say(("~ marks a figure that may be too low: time ran out.", FAINT))
        terminal.say()
    terminal.say((found.assumption, FAINT))
    if not every_guess:
        terminal.say(("'letterduel review --all' shows every guess.", FAINT))
    terminal.say()
    return worst.move - 1 if worst else None


def _row(remark: HangmanRemark) -> list[Part]:
    mark, is_best = "" if remark.proven else "~", remark.best_guess == remark.guess
    answer = "✓" if remark.hit else "✗ wasted" if remark.is_wasted else "✗"
    return [
        remark.pattern,
        f"{remark.candidates:,}",
        (f"{remark.guess} {answer}", GOOD if remark.hit else BAD),
        f"{mark}{remark.chance:.1%}",
        ("" if is_best else remark.best_guess, STRONG),
        "" if is_best else f"{mark}{remark.best_chance:.1%}",
    ]
