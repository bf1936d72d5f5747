"""`hangman hardest`, `difficulty`, `openings` and `tree`."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import click

from letterduel import hangman
from letterduel.app.explore import hangman as explore
from letterduel.app.results import Result
from letterduel.base.budget import Budget
from letterduel.base.text import counted, listed
from letterduel.cli.bots import sandbox_option
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.hangman.board_argument import BoardCommand
from letterduel.cli.hangman.options import guesser_for, guesser_option, length_option, missed_option
from letterduel.cli.options import (
    count_option,
    csv_option,
    json_option,
    seed_option,
)
from letterduel.cli.outputs import force_option, picture_option, plot_option, save_picture
from letterduel.cli.stopping import keeping, stoppable, warn_of_stop, was_stopped
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.hangman.coaching.analysis import each_opening
from letterduel.hangman.coaching.pictures import require_charts
from letterduel.hangman.players.evaluation import Unfinished
from letterduel.hangman.rules.typed_boards import read_board


class TracedGuess(Result):
    guess: str
    hit: bool
    pattern: str
    candidates: int


class TracedWord(Result):
    word: str
    guesses: int
    misses: int
    steps: list[TracedGuess]


class OpeningCalls(Result):
    length: int
    letters: list[str]


class Openings(Result):
    openings: list[OpeningCalls]


class Branch(Result):
    pattern: str
    missed: list[str]
    candidates: int
    guess: str | None
    example: str
    answers: list["Branch"]


@click.command()
@guesser_option("Whom the words are hard for")
@sandbox_option
@count_option("--top", default=20, help="How many words to list.")
@length_option
@count_option("--min-length", help="Only words of at least this many letters.")
@click.option("--common", is_flag=True, help="Only common words; the guesser still knows them all.")
@csv_option
@plot_option
@force_option
@word_options
@seed_option
@json_option
def hardest(
    guesser: str,
    top: int,
    length: int | None,
    min_length: int | None,
    common: bool,
    as_csv: bool,
    plot: Path | None,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Rank the words by the misses that they cost a guesser.

    \b
    Examples:
      letterduel hangman hardest --common --length 5
      letterduel hangman hardest --min-length 8 --plot chart.png
    """
    if plot:
        require_charts(chart_format := plot.suffix[1:].lower())
    lexicon = source.lexicon
    secrets = explore.secrets_among(lexicon, common, length, min_length)
    warn_once_if_slow(terminal)
    player = guesser_for(guesser, lexicon, Random(seed))
    with stoppable(terminal, "Playing", "words") as progress:
        try:
            budget = Budget(progress=progress)
            result = hangman.evaluate(lexicon, player, secrets=secrets, budget=budget)
        except Unfinished as limit:
            result, plot = limit.so_far, None
            lengths = listed(map(str, result.histograms))
            terminal.warn(f"this is incomplete: {limit}, so only lengths {lengths} count")
    if plot:
        terminal.save(hangman.chart([result], f"Hangman on {lexicon.name}", chart_format), plot)
    spell = lexicon.spelling if terminal.json_only else lexicon.shown
    found = explore.hardest(lexicon, result, top, spell)
    rows = [(each.word, each.guesses, each.misses) for each in found.hardest]
    if as_csv:
        terminal.csv(["word", "guesses", "misses"], rows)
        return
    terminal.emit(found)
    terminal.say(
        (f"The hardest of {counted(found.words, 'word')} of {lexicon.name} for {guesser}:", FAINT)
    )
    terminal.table(
        ["Word", ">Guesses", ">Misses"], [((w, STRONG), str(g), str(m)) for w, g, m in rows]
    )


@click.command()
@click.argument("word")
@guesser_option("Who guesses")
@sandbox_option
@word_options
@seed_option
@json_option
def difficulty(
    word: str, guesser: str, source: WordSource, seed: int | None, terminal: Terminal
) -> None:
    """Follow a guesser to WORD, guess by guess. It need not be in the list.

    \b
    Example:
      letterduel hangman difficulty jazz
    """
    steps = hangman.trace(source.lexicon, word, guesser_for(guesser, source.lexicon, Random(seed)))
    last = steps[-1].board
    found = TracedWord(
        word=last.pattern,
        guesses=len(steps),
        misses=last.misses,
        steps=[
            TracedGuess(
                guess=guess, hit=guess in board.pattern, pattern=board.pattern, candidates=left
            )
            for guess, board, left in steps
        ],
    )
    terminal.emit(found)
    cost = (
        f"{counted(found.guesses, 'guess', 'guesses')}, {counted(found.misses, 'miss', 'misses')}"
    )
    terminal.say((found.word, STRONG), f" takes {guesser} {cost} on {source.lexicon.name}.")
    terminal.table(
        ["Guess", "", "Board", ">Words left"],
        [
            (s.guess, ("hit", GOOD) if s.hit else ("miss", BAD), s.pattern, f"{s.candidates:,}")
            for s in found.steps
        ],
    )


@click.command()
@guesser_option("Whose openings")
@sandbox_option
@word_options
@seed_option
@json_option
def openings(guesser: str, source: WordSource, seed: int | None, terminal: Terminal) -> None:
    """For each length, the letters to call until the first hit.

    \b
    Example:
      letterduel hangman openings --words british
    """
    player, calls = guesser_for(guesser, source.lexicon, Random(seed)), list[OpeningCalls]()
    with keeping(lambda: calls, terminal, "Playing") as show:
        for length, letters in each_opening(source.lexicon, player):
            calls.append(OpeningCalls(length=length, letters=[*letters]))
            show(f"done up to length {length}")
    terminal.emit(found := Openings(openings=calls))
    terminal.table(
        [">Length", "Call these until one hits"],
        [(str(each.length), " ".join(each.letters)) for each in found.openings],
    )


@click.command(cls=BoardCommand)
@click.argument("pattern", required=False)
@length_option
@missed_option
@guesser_option("Whose tree")
@sandbox_option
@count_option("--depth", default=2, least=0, most=128, help="How many guesses to follow.")
@picture_option("the tree")
@force_option
@word_options
@seed_option
@json_option
def tree(
    pattern: str | None,
    length: int | None,
    missed: str,
    guesser: str,
    depth: int,
    picture: Path | None,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Show a guesser's decision tree from PATTERN, or for words of --length letters.

    \b
    Example:
      letterduel hangman tree --length 3 --depth 2 --draw tree.dot
    """
    if (pattern is None) == (length is None):
        raise BadInput("give either a PATTERN such as _a_, or --length")
    board = read_board(source.lexicon, pattern or "_" * (length or 0), missed=missed)
    player = guesser_for(guesser, source.lexicon, Random(seed))
    with stoppable(terminal, "Playing", "boards") as progress:
        budget = Budget(progress=progress)
        root = hangman.decision_tree(source.lexicon, board, player, depth=depth, budget=budget)
    if was_stopped():
        warn_of_stop(terminal)
    elif picture:
        save_picture(terminal, hangman.draw_tree(root), picture)
    terminal.emit(found := _branch(root))
    for line in () if terminal.json_only else _lines(found, "", ""):
        terminal.say(*line, wrap=False)


def _branch(node: hangman.Decision) -> Branch:
    return Branch(
        pattern=node.board.pattern,
        missed=[*node.board.missed],
        candidates=node.candidates,
        guess=node.guess,
        example=node.example,
        answers=[*map(_branch, node.answers)],
    )


def _lines(node: Branch, branch: str, trunk: str) -> Iterator[list[Part]]:
    missed = f" not {''.join(node.missed)}" * bool(node.missed)
    about = f"  {counted(node.candidates, 'word')}: guess " if node.guess else "  is "
    yield [
        (branch, FAINT),
        (node.pattern, STRONG),
        missed,
        about,
        (node.guess or node.example, ACCENT),
    ]
    for answer in node.answers:
        is_last = answer is node.answers[-1]
        yield from _lines(
            answer, trunk + ("└─ " if is_last else "├─ "), trunk + ("   " if is_last else "│  ")
        )
