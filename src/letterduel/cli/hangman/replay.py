"""`hangman replay`."""

from functools import partial

import click

from letterduel import hangman
from letterduel.app.results import Result
from letterduel.base.budget import Budget
from letterduel.base.text import counted, quoted
from letterduel.cli.hangman.options import length_option
from letterduel.cli.options import (
    json_option,
)
from letterduel.cli.terminal import BAD, GOOD, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.words.lexicon import in_first_edition

_CLAIM_FAILED = 1


class Replayed(Result):
    objective: str
    holds: bool
    boards: list[hangman.Replay]


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), required=False)
@click.option(
    "--book",
    type=click.Choice(["wins", "worst-case", "equilibrium"]),
    help="Check the opening books that come with the program, and not a file.",
)
@length_option
@word_options
@json_option
def replay(
    file: str | None, book: str | None, length: int | None, source: WordSource, terminal: Terminal
) -> None:
    """Check an exported strategy: the referee plays it against every word in FILE.

    With --words, the file's words must also be that list's. Exits 1 if a claim fails.

    \b
    Examples:
      letterduel hangman replay four.json
      letterduel hangman replay --book wins --length 4
    """
    if book and file is None:
        from letterduel.hangman.solvers.books import as_strategy

        strategy, file = as_strategy(source.lexicon, hangman.Objective(book), length), book
    elif file is None or book or length:
        raise BadInput("give a strategy's FILE, or else --book and perhaps --length")
    else:
        strategy = hangman.Strategy.load(file)
    words = None if source.words is None else source.lexicon
    with terminal.progress("Replaying", "words") as progress:
        replayed = partial(hangman.replay, strategy, budget=Budget(progress=progress))
        try:
            results = replayed(words)
            earlier = in_first_edition(words) if words and _fails(results) else words
            if words and earlier is not words and not _fails(again := replayed(earlier)):
                terminal.warn(f"the strategy is for the first edition of {words.name}")
                results = again
        except BadInput as error:
            raise BadInput(f"{quoted(file, 200)} is damaged: {error}") from None
    _show(
        terminal, Replayed(objective=strategy.objective, holds=not _fails(results), boards=results)
    )


def _show(terminal: Terminal, found: Replayed) -> None:
    terminal.emit(found)
    terminal.table(
        ["Board", ">Words", ">Claimed", ">Played", ""],
        [
            (
                each.pattern,
                f"{each.words:,}",
                *(f"{n:,}" if isinstance(n, int) else f"{n:.6f}" for n in (each.claim, each.value)),
                (each.fault or "", BAD),
            )
            for each in found.boards
        ],
    )
    terminal.say()
    if not found.holds:
        terminal.say(("The strategy does not do what it claims.", BAD))
        raise click.exceptions.Exit(_CLAIM_FAILED)
    played = counted(sum(each.words for each in found.boards), "word")
    terminal.say((f"The {found.objective} strategy does what it claims, on {played}.", GOOD))


def _fails(results: list[hangman.Replay]) -> bool:
    return any(result.fault for result in results)
