"""`daily`, `ghost puzzle`, `hangman puzzle` and `ghost drill`.

The games are imported only to be played, so that --json answers at once.
"""

from collections.abc import Mapping
from datetime import date, datetime
from random import Random
from typing import TypeVar

import click

from letterduel.base.text import quoted
from letterduel.cli.options import choice_option, count_option, json_option, seed_option
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.errors import BadInput, unknown_name
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.records import bank

Puzzle = bank.GhostPuzzle | bank.HangmanPuzzle
P = TypeVar("P", bound=Puzzle)
_date_option = click.option(
    "--date", "when", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="That day's."
)
_grade_option = count_option(
    "--grade", most=bank.GRADES[-1], help="From 1, the easiest, to 5.  [default: your own]"
)


@click.command()
@click.argument("game", type=click.Choice(["hangman", "ghost"]), required=False)
@_date_option
@json_option
def daily(game: str | None, when: datetime | None, terminal: Terminal) -> None:
    """Today's Hangman word and Ghost puzzle, the same for everybody.

    \b
    Examples:
      letterduel daily
      letterduel daily ghost --date 2026-12-01
    """
    day = when.date() if when else date.today()
    word, par, puzzle = bank.day(day)
    if terminal.json_only:
        board, position = "_" * len(word), {"variant": puzzle.variant, "fragment": puzzle.fragment}
        terminal.emit(
            {"date": str(day), "hangman": {"pattern": board, "par": par}, "ghost": position}
        )
    else:
        _play_daily(terminal, game, day)


def _play_daily(terminal: Terminal, game: str | None, day: date) -> None:
    from letterduel.app.practice.sentences import aftermath, streak
    from letterduel.cli import exercises

    if day > date.today():
        raise BadInput(f"the games of {day} are not out yet; give today or an earlier day")
    now = exercises.progress(terminal)
    left = [f"daily-{game}-{day}"] if game else [each.name for each in now.dailies_left(day)]
    if left:
        exercises.play(terminal, left[0], Random())
        return
    for name in ("hangman", "ghost"):
        first = now.first_tries[f"daily-{name}-{day}"]
        exercises.share(terminal, aftermath(now, first, date.today()).share)
    terminal.say("You have played both. ", streak(now.streak(date.today())))


@click.command()
@click.argument("name", required=False)
@choice_option("--variant", VARIANTS, default="ghost", help="Which game.")
@_grade_option
@_date_option
@seed_option
@json_option
def ghost_puzzle(
    name: str | None,
    variant: str,
    grade: int | None,
    when: datetime | None,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """One move wins: find it, and play it out. NAME is the end of a puzzle's link.

    \b
    Examples:
      letterduel ghost puzzle
      letterduel ghost puzzle --variant superghost --grade 2
    """
    if when and (name or grade or variant != "ghost"):
        raise BadInput("a day has just one puzzle; leave out the name, --variant and --grade")
    if when and not terminal.json_only:
        _play_daily(terminal, "ghost", when.date())
        return
    if when:
        puzzle = bank.day(when.date()).puzzle
    else:
        puzzle = _named(bank.ghost_puzzles(), name or _chosen(terminal, variant, grade, seed))
    _offer(terminal, puzzle, bank.GHOST_WORDS, seed)


@click.command()
@click.argument("name", required=False)
@_grade_option
@seed_option
@json_option
def hangman_puzzle(
    name: str | None, grade: int | None, seed: int | None, terminal: Terminal
) -> None:
    """One letter is sure to win, but not the obvious one. NAME is the end of a puzzle's link.

    \b
    Example:
      letterduel hangman puzzle --grade 1
    """
    puzzle = _named(bank.hangman_puzzles(), name or _chosen(terminal, "hangman", grade, seed))
    _offer(terminal, puzzle, bank.HANGMAN_WORDS, seed)


def _chosen(terminal: Terminal, game: str, grade: int | None, seed: int | None) -> str:
    if seed is not None or terminal.json_only:
        fitting = [each for each in bank.puzzles_of(game) if grade in (None, each.grade)]
        return Random(seed).choice(fitting).name
    from letterduel.cli.exercises import progress

    now = progress(terminal)
    return now.next_puzzle(game, grade) if grade else now.ladder(game).next


def _named(puzzles: Mapping[str, P], name: str) -> P:
    if (puzzle := puzzles.get(name.rpartition("/")[2])) is None:
        raise BadInput(f"there is no puzzle called {quoted(name)}; leave the name out for another")
    return puzzle


def _offer(terminal: Terminal, puzzle: Puzzle, words: str, seed: int | None) -> None:
    if terminal.json_only:
        terminal.emit({"name": puzzle.name, "words": words, **puzzle._asdict()})
        return
    from letterduel.cli import exercises

    exercises.play(terminal, puzzle.name, Random(seed))


@click.command()
@click.argument("opening", required=False)
@json_option
def drill(opening: str | None, terminal: Terminal) -> None:
    """Learn to win with the letter OPENING. The computer plays every reply in turn.

    \b
    Example:
      letterduel ghost drill j
    """
    from letterduel.app.games.sentences import exercises as titles
    from letterduel.app.practice import sentences as told
    from letterduel.cli import exercises

    now = exercises.progress(terminal)
    cribs = {letter: now.drill(letter) for letter in bank.cribs()}
    if opening and opening.lower() not in cribs:
        raise unknown_name("opening", opening, cribs)
    to_learn = next((letter for letter in cribs if not cribs[letter].is_mastered), "j")
    crib = cribs[opening.lower() if opening else to_learn]
    terminal.emit({"opening": crib.opening, "held": crib.held, "mastered": crib.is_mastered})
    if terminal.json_only:
        return
    terminal.say((titles.crib_title(crib.opening), STRONG), "  ", told.drill(crib))
    terminal.say(titles.crib_rule(crib.opening))
    terminal.say("  ", (" ".join(crib.held), STRONG))
    terminal.say((f"The other openings: {', '.join(sorted({*cribs} - {crib.opening}))}.", FAINT))
    if terminal.confirm("Ready?"):
        click.clear()
        exercises.play(terminal, crib.next, Random())
