"""`hangman solve`."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from letterduel import hangman
from letterduel.base.budget import USUAL_SECONDS, Budget, Meter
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
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import OutOfBudget

_SECONDS_BETWEEN_LOG_LINES = 2.0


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
        from letterduel.cli.unread import UnreadHangman, while_reading

        UnreadHangman(objective=objective, stopped=while_reading(limit)).show(terminal)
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
