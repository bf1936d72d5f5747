"""`daily`, `ghost puzzle`, `hangman puzzle` and `ghost drill`.

The games are imported only to be played, so that --json answers at once.
"""

from dataclasses import field
from datetime import date, datetime
from random import Random

import click

from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.cli.completion import offering
from letterduel.cli.encoding import INLINE
from letterduel.cli.options import choice_option, count_option, json_option, seed_option
from letterduel.cli.playing import played_on_a_screen
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.errors import BadInput, unknown_name
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.records import bank as banks
from letterduel.records.bank import Bank, GhostPuzzle, HangmanPuzzle
from letterduel.words import bundled
from letterduel.words.languages import language_named


class DailyHangman(Result):
    pattern: str
    par: int
    words: str


class DailyGhost(Result):
    variant: str
    fragment: str
    words: str


class DailyGames(Result):
    date: date
    language: str
    hangman: DailyHangman
    ghost: DailyGhost


class OfferedPuzzle(Result):
    puzzle: GhostPuzzle | HangmanPuzzle = field(metadata=INLINE)
    words: str
    language: str


class OfferedDrill(Result):
    opening: str
    held: dict[str, bool]
    mastered: bool


def _bank_of(_context: click.Context, _option: click.Parameter, code: str) -> Bank:
    language = language_named(code)
    if language.base not in banks.BANKS:
        raise BadInput(
            f"there are no daily games, puzzles or drills in {language.name}; "
            f"give --language {', '.join(banks.BANKS)}"
        )
    return banks.BANKS[language.base]


_language_option = click.option(
    "--language",
    "bank",
    metavar="CODE",
    default=banks.ENGLISH.language,
    show_default=True,
    callback=_bank_of,
    shell_complete=offering(banks.BANKS),
    help=f"Of the words: {', '.join(banks.BANKS)}.",
)
_date_option = click.option(
    "--date", "when", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="That day's."
)
_grade_option = count_option(
    "--grade", most=banks.GRADES[-1], help="From 1, the easiest, to 5.  [default: your own]"
)


@click.command()
@click.argument("game", type=click.Choice(["hangman", "ghost"]), required=False)
@_date_option
@_language_option
@json_option
@played_on_a_screen
def daily(game: str | None, when: datetime | None, bank: Bank, terminal: Terminal) -> None:
    """Today's Hangman word and Ghost puzzle, the same for everybody.

    \b
    Examples:
      letterduel daily
      letterduel daily ghost --date 2026-12-01
      letterduel daily --language de
    """
    day = when.date() if when else date.today()
    if not terminal.json_only:
        _play_daily(terminal, game, day, bank.language)
        return
    bank = banks.for_day(bank.language, day)
    word, par, puzzle = bank.day(day)
    hangman = DailyHangman(
        pattern="_" * len(word), par=par, words=bundled.unpinned(bank.daily_words)
    )
    ghost = DailyGhost(
        variant=puzzle.variant, fragment=puzzle.fragment, words=bundled.unpinned(bank.ghost_words)
    )
    terminal.emit(DailyGames(date=day, language=bank.language, hangman=hangman, ghost=ghost))


def _play_daily(terminal: Terminal, game: str | None, day: date, language: str) -> None:
    from letterduel.app.practice.sentences import aftermath, streak
    from letterduel.cli import exercises
    from letterduel.play.exercises import DAILY_GAMES, daily_name

    if day > date.today():
        raise BadInput(f"the games of {day} are not out yet; give today or an earlier day")
    now = exercises.progress(terminal)
    names = {str(each): daily_name(each, day, language) for each in DAILY_GAMES}
    left = [names[game]] if game else [each.name for each in now.dailies_left(day, language)]
    if left:
        exercises.play(terminal, left[0], Random())
        return
    for name in names.values():
        first = now.first_tries[name]
        exercises.share(terminal, aftermath(now, first, date.today()).share)
    terminal.say("You have played both. ", streak(now.streak(date.today())))


@click.command()
@click.argument("name", required=False)
@choice_option("--variant", VARIANTS, default="ghost", help="Which game.")
@_grade_option
@_date_option
@seed_option
@_language_option
@json_option
@played_on_a_screen
def ghost_puzzle(
    name: str | None,
    variant: str,
    grade: int | None,
    when: datetime | None,
    seed: int | None,
    bank: Bank,
    terminal: Terminal,
) -> None:
    """One move wins: find it, and play it out. NAME is the end of a puzzle's link.

    \b
    Examples:
      letterduel ghost puzzle
      letterduel ghost puzzle --variant superghost --grade 2 --language fr
    """
    if when and (name or grade or variant != "ghost"):
        raise BadInput("a day has just one puzzle; leave out the name, --variant and --grade")
    if when and not terminal.json_only:
        _play_daily(terminal, "ghost", when.date(), bank.language)
        return
    if when:
        bank = banks.for_day(bank.language, when.date())
        name = bank.day(when.date()).puzzle.name
    _offer(terminal, name or _chosen(terminal, bank, variant, grade, seed), seed, is_ghost=True)


@click.command()
@click.argument("name", required=False)
@_grade_option
@seed_option
@_language_option
@json_option
@played_on_a_screen
def hangman_puzzle(
    name: str | None, grade: int | None, seed: int | None, bank: Bank, terminal: Terminal
) -> None:
    """One letter is sure to win, but not the obvious one. NAME is the end of a puzzle's link.

    \b
    Example:
      letterduel hangman puzzle --grade 1
    """
    _offer(terminal, name or _chosen(terminal, bank, "hangman", grade, seed), seed, is_ghost=False)


def _chosen(terminal: Terminal, bank: Bank, game: str, grade: int | None, seed: int | None) -> str:
    if seed is not None or terminal.json_only:
        fitting = [each for each in bank.puzzles_of(game) if grade in (None, each.grade)]
        return Random(seed).choice(fitting).name
    from letterduel.cli.exercises import progress

    now = progress(terminal)
    return now.next_puzzle(bank, game, grade or now.ladder(game).grade)


def _offer(terminal: Terminal, link: str, seed: int | None, *, is_ghost: bool) -> None:
    bank = banks.for_name(name := link.rpartition("/")[2])
    if not (puzzle := (bank.ghost_puzzles if is_ghost else bank.hangman_puzzles).get(name)):
        raise BadInput(f"there is no puzzle called {quoted(link)}; leave the name out for another")
    if terminal.json_only:
        words = bundled.unpinned(bank.ghost_words if is_ghost else bank.hangman_words)
        terminal.emit(OfferedPuzzle(puzzle=puzzle, words=words, language=bank.language))
        return
    from letterduel.cli import exercises

    exercises.play(terminal, name, Random(seed))


@click.command()
@click.argument("opening", required=False)
@_language_option
@json_option
@played_on_a_screen
def drill(opening: str | None, bank: Bank, terminal: Terminal) -> None:
    """Learn to win with the letter OPENING. The computer plays every reply in turn.

    \b
    Example:
      letterduel ghost drill j
    """
    from letterduel.app.games.sentences import exercises as titles
    from letterduel.app.practice import sentences as told
    from letterduel.cli import exercises

    if not bank.cribs:
        language = language_named(bank.language).name
        raise BadInput(f"no short crib wins Ghost in {language}; try another --language")
    now = exercises.progress(terminal)
    cribs = {letter: now.drill(bank, letter) for letter in bank.cribs}
    to_learn = min(cribs, key=lambda letter: cribs[letter].is_mastered)
    chosen = opening.lower() if opening else to_learn
    if chosen not in (bank := banks.for_crib(bank.language, chosen)).cribs:
        raise unknown_name("opening", opening, cribs)
    crib = now.drill(bank, chosen)
    offer = OfferedDrill(opening=crib.opening, held=crib.held, mastered=crib.is_mastered)
    terminal.emit(offer)
    if terminal.json_only:
        return
    terminal.say((titles.crib_title(offer.opening), STRONG), "  ", told.drill(crib))
    terminal.say(titles.crib_rule(offer.opening))
    terminal.say("  ", (" ".join(offer.held), STRONG))
    if others := sorted({*cribs} - {offer.opening}):
        terminal.say((f"The other openings: {', '.join(others)}.", FAINT))
    if terminal.confirm("Ready?"):
        click.clear()
        exercises.play(terminal, crib.next, Random())
