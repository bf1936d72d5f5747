"""`hangman hint`."""

from dataclasses import field, replace
from random import Random

import click

from letterduel import hangman
from letterduel.app.explore.hangman import BoardStudy, RankedLetter, board_study
from letterduel.app.results import Result
from letterduel.base.budget import Budget
from letterduel.base.text import counted
from letterduel.base.watchdog import enforced
from letterduel.cli.bots import sandbox_option
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.encoding import ABSENT, INLINE, Absent
from letterduel.cli.hangman.board_argument import BoardCommand
from letterduel.cli.hangman.options import guesser_for, guesser_option, lives_option, missed_option
from letterduel.cli.options import count_option, json_option, limit_options, seed_option
from letterduel.cli.stopping import stoppable
from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Part, Terminal, caveat
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.hangman.rules.typed_boards import read_board

_BAR_WIDTH = 30


class BoardAdvice(Result):
    study: BoardStudy = field(metadata=INLINE)
    probabilities: dict[str, float] | Absent
    """Each letter's chance of being in a word that the list lacks."""


@click.command(cls=BoardCommand)
@click.argument("pattern")
@missed_option
@lives_option
@guesser_option("Who ranks the letters")
@sandbox_option
@click.option("--chances", is_flag=True, help="Rank by each letter's chance of winning the game.")
@count_option("--top", default=30, help="How many candidates to list.")
@limit_options(3, "proving --chances")
@word_options
@seed_option
@json_option
def hint(
    pattern: str,
    missed: str,
    lives: int,
    guesser: str,
    chances: bool,
    top: int,
    limits: Budget,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """List the words that fit PATTERN, and rank the letters. Write _a__, -a-- or "_ a _ _".

    \b
    Examples:
      letterduel hangman hint _a__ --missed eio
      letterduel hangman hint _a__ --missed eio --chances
    """
    with enforced(None, limits.memory if chances else None):
        lexicon = source.lexicon
    board = read_board(lexicon, pattern, missed=missed, lives=lives)
    if chances and not board.lives_left:
        raise BadInput(f"those misses use up {counted(lives, 'life', 'lives')}; give more --lives")
    player = guesser_for(guesser, lexicon, Random(seed), lives)
    advice = hangman.hint(lexicon, board, guesser=player)
    odds = []
    if chances:
        warn_once_if_slow(terminal)
        with stoppable(terminal, "Searching") as progress:
            budget = replace(limits, progress=progress)
            odds = hangman.letter_chances(lexicon, board, budget=budget)
    study, likely = board_study(lexicon, board, top, odds, advice), {}
    if isinstance(player, hangman.Spelling) and study.guess and lexicon.alphabet.suits_the_solvers:
        likely = player.probabilities(board)
    terminal.emit(found := BoardAdvice(study=study, probabilities=likely or ABSENT))
    _show(terminal, found, lexicon.name, guesser, has_blanks="_" in pattern)


def _show(
    terminal: Terminal, found: BoardAdvice, source: str, guesser: str, has_blanks: bool
) -> None:
    study, likely = found.study, found.probabilities
    has_odds = any(each.chance is not None for each in study.letters)
    total, words, guess = study.candidates, study.words, study.guess
    if total:
        more = f", and {total - len(words):,} more" if total > len(words) else ""
        heading = f"{counted(total, 'candidate')} in {source}: "
        terminal.say((heading, STRONG), ", ".join(words), more)
    else:
        advice_on_blanks = "" if has_blanks else " Write each blank as _."
        terminal.say(f"No word in {source} fits.{advice_on_blanks}")
    if guess is None:
        return
    method = f"best with {counted(study.lives_left, 'life', 'lives')} left" if has_odds else guesser
    terminal.say()
    terminal.say("Guess ", (guess, ACCENT), (f" ({method})", FAINT), caveat(study.proven))
    if has_odds:
        rows = [_with_chance(each, total) for each in study.letters]
        terminal.table(["Letter", ">Hits", ">Wins the game", ""], rows)
        terminal.say(("With best play after it, and every candidate as likely as another.", FAINT))
    elif likely:
        rows = [[(c, STRONG), f"{chance:.1%}", _bar(chance)] for c, chance in likely.items()]
        terminal.table(["Letter", ">In the word", ""], rows)
        terminal.say((f"If the word is not in {source}, but is spelled alike.", FAINT))
    elif total:
        rows = [_with_share(each, total) for each in study.letters]
        terminal.table(["Letter", ">Words", ">Share", ""], rows)


def _with_chance(each: RankedLetter, total: int) -> list[Part]:
    chance = f"{'' if each.proven else 'at least '}{each.chance:.1%}"
    return [(each.letter, STRONG), f"{each.words / total:.0%}", chance, _bar(each.chance or 0)]


def _with_share(each: RankedLetter, total: int) -> list[Part]:
    share = each.words / total
    return [(each.letter, STRONG), f"{each.words:,}", f"{share:.0%}", _bar(share)]


def _bar(share: float) -> Part:
    return "█" * round(_BAR_WIDTH * share), "cyan"
