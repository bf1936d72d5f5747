"""`hangman solve` and `hangman replay`."""

import sys
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import click

from letterduel import hangman
from letterduel.base.budget import USUAL_SECONDS, Budget, Meter
from letterduel.base.text import counted, quoted
from letterduel.base.watchdog import enforced
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.hangman import solution as hangman_solution
from letterduel.cli.hangman.board_argument import BoardCommand
from letterduel.cli.hangman.options import length_option, lives_option, missed_option
from letterduel.cli.options import (
    choice_option,
    jobs_option,
    json_option,
    limit_options,
    scheduler_option,
)
from letterduel.cli.outputs import STRATEGY, force_option, output_option
from letterduel.cli.terminal import BAD, GOOD, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput, OutOfBudget
from letterduel.words.lexicon import in_first_edition

_SECONDS_BETWEEN_LOG_LINES = 2.0
_CLAIM_FAILED = 1


class Watcher:
    """Shows the bounds as they close: in place on a terminal, and as lines in a log."""

    def __init__(self, terminal: Terminal, show: Callable[[object], None]) -> None:
        self.terminal, self.show = terminal, show
        self.latest: hangman.Solution | None = None
        self.logged, self.due = "", time.monotonic() + _SECONDS_BETWEEN_LOG_LINES

    def hear(self, solution: hangman.Solution) -> None:
        self.latest = solution

    def tick(self, positions: int) -> None:
        bounds = hangman_solution.in_brief(self.latest) if self.latest else ""
        self.show(f"{bounds} ({positions:,} positions)".lstrip())
        if not sys.stderr.isatty() and bounds != self.logged and time.monotonic() >= self.due:
            self.logged, self.due = bounds, time.monotonic() + _SECONDS_BETWEEN_LOG_LINES
            self.terminal.warn(f"so far {bounds}")


@click.command(cls=BoardCommand)
@click.argument("pattern", required=False)
@choice_option(
    "--objective",
    [objective.value for objective in hangman.Objective],
    default="wins",
    help="The fewest misses that always suffice; the most words won; the least total of misses; "
    "or the guesser's chance when both sides randomise.",
)
@missed_option
@lives_option
@length_option
@click.option("--weighted", is_flag=True, help="Count each word by its frequency.")
@click.option(
    "--afresh", is_flag=True, help="Prove it all again, without the opening books or saved work."
)
@output_option("--export", help="Write the strategy as JSON, for 'hangman replay'.", kind=STRATEGY)
@force_option
@jobs_option
@scheduler_option
@limit_options(USUAL_SECONDS)
@word_options
@json_option
def solve(
    pattern: str | None,
    objective: str,
    missed: str,
    lives: int,
    length: int | None,
    weighted: bool,
    afresh: bool,
    export: Path | None,
    jobs: int | None,
    scheduler: str | None,
    limits: Budget,
    source: WordSource,
    terminal: Terminal,
) -> None:
    """Prove the best that a guesser can do, for each length or from the board PATTERN.

    At a limit, or on Ctrl-C, it gives the bounds that it has proven. It saves its work as it
    goes, so the same command goes on from there, even after being killed. For the default
    list, most wins with six lives and the worst case come from the opening books.

    \b
    Examples:
      letterduel hangman solve --objective worst-case
      letterduel hangman solve --length 4 --export four.json
      letterduel hangman solve _a__ --missed eio --objective equilibrium
    """
    whole = Meter(limits)
    try:
        with enforced(limits.seconds, limits.memory):
            lexicon = source.lexicon
    except OutOfBudget as limit:
        terminal.say_unread(limit, objective=objective, proven=False, lengths=[])
        return
    warn_once_if_slow(terminal)
    watcher = None
    try:
        with terminal.progress("Solving") as progress:
            watcher = Watcher(terminal, progress)
            hangman.solve(
                lexicon,
                objective,
                lives=lives,
                length=length,
                pattern=pattern,
                missed=missed,
                weighted=weighted,
                budget=replace(whole.remaining(), progress=watcher.tick),
                jobs=jobs,
                cache=not afresh,
                report=watcher.hear,
                scheduler=scheduler,
            )
    finally:
        if watcher and watcher.latest:
            board = f"{pattern or ''}{f' without {missed}' * bool(missed)}".strip()
            hangman_solution.show(terminal, watcher.latest, lexicon, board, weighted)
            if export:
                watcher.latest.strategy().save(export)
                terminal.warn(f"wrote {export}")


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
    holds = not _fails(results)
    terminal.emit(
        {"objective": strategy.objective, "holds": holds, "boards": [*map(asdict, results)]}
    )
    terminal.table(
        ["Board", ">Words", ">Claimed", ">Played", ""],
        [
            (
                each.pattern,
                f"{each.words:,}",
                *(f"{n:,}" if isinstance(n, int) else f"{n:.6f}" for n in (each.claim, each.value)),
                (each.fault or "", BAD),
            )
            for each in results
        ],
    )
    terminal.say()
    if not holds:
        terminal.say(("The strategy does not do what it claims.", BAD))
        raise click.exceptions.Exit(_CLAIM_FAILED)
    played = counted(sum(result.words for result in results), "word")
    terminal.say((f"The {strategy.objective} strategy does what it claims, on {played}.", GOOD))


def _fails(results: list[hangman.Replay]) -> bool:
    return any(result.fault for result in results)
