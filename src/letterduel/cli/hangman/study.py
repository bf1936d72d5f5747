"""`hangman hardest`, `difficulty`, `openings` and `tree`."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import click

from letterduel import hangman
from letterduel.app.explore import hangman as explore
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
from letterduel.cli.stopping import stoppable
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.hangman.coaching.pictures import require_charts
from letterduel.hangman.players.evaluation import Unfinished
from letterduel.hangman.rules.typed_boards import read_board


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
        (f"The hardest of {counted(result.words, 'word')} of {lexicon.name} for {guesser}:", FAINT)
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
    records = [
        {
            "guess": guess,
            "hit": guess in board.pattern,
            "pattern": board.pattern,
            "candidates": left,
        }
        for guess, board, left in steps
    ]
    terminal.emit(
        {"word": last.pattern, "guesses": len(steps), "misses": last.misses, "steps": records}
    )
    cost = f"{counted(len(steps), 'guess', 'guesses')}, {counted(last.misses, 'miss', 'misses')}"
    terminal.say((last.pattern, STRONG), f" takes {guesser} {cost} on {source.lexicon.name}.")
    terminal.table(
        ["Guess", "", "Board", ">Words left"],
        [
            (
                guess,
                ("hit", GOOD) if guess in board.pattern else ("miss", BAD),
                board.pattern,
                f"{left:,}",
            )
            for guess, board, left in steps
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
    calls = hangman.openings(source.lexicon, guesser_for(guesser, source.lexicon, Random(seed)))
    terminal.emit(
        {"openings": [{"length": n, "letters": [*letters]} for n, letters in calls.items()]}
    )
    terminal.table(
        [">Length", "Call these until one hits"], [(str(n), " ".join(c)) for n, c in calls.items()]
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
    root = hangman.decision_tree(
        source.lexicon, board, guesser_for(guesser, source.lexicon, Random(seed)), depth=depth
    )
    if picture:
        save_picture(terminal, hangman.draw_tree(root), picture)
    terminal.emit(_record(root))
    for line in () if terminal.json_only else _lines(root, "", ""):
        terminal.say(*line, wrap=False)


def _record(node: hangman.Decision) -> dict[str, object]:
    return {
        "pattern": node.board.pattern,
        "missed": [*node.board.missed],
        "candidates": node.candidates,
        "guess": node.guess,
        "example": node.example,
        "answers": [_record(answer) for answer in node.answers],
    }


def _lines(node: hangman.Decision, branch: str, trunk: str) -> Iterator[list[Part]]:
    missed = f" not {node.board.missed}" * bool(node.board.missed)
    about = f"  {counted(node.candidates, 'word')}: guess " if node.guess else "  is "
    yield [
        (branch, FAINT),
        (node.board.pattern, STRONG),
        missed,
        about,
        (node.guess or node.example, ACCENT),
    ]
    for answer in node.answers:
        is_last = answer is node.answers[-1]
        yield from _lines(
            answer, trunk + ("└─ " if is_last else "├─ "), trunk + ("   " if is_last else "│  ")
        )
