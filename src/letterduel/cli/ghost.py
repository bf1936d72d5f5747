"""`letterduel ghost`: its commands and their options."""

from dataclasses import dataclass
from random import Random

import click

from letterduel import ghost
from letterduel.budget import Budget
from letterduel.cli import ghost_play, ghost_report
from letterduel.cli.options import gathered, json_option, limit_options, seed_option
from letterduel.cli.score import Score
from letterduel.cli.speed import warn_once_if_slow
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.ghost.rules import RULE_NAMES
from letterduel.ghost.variants import VARIANTS
from letterduel.text import counted


@dataclass
class Setup:
    variant: str
    rule: str
    min_length: int | None

    def solver(self, source: WordSource, terminal: Terminal) -> ghost.Solver:
        solver = ghost.prepare(
            source.lexicon, variant=self.variant, rule=self.rule, min_length=self.min_length
        )
        if solver.skipped:
            skipped = counted(solver.skipped, "entry", "entries")
            terminal.warn(f"Ghost skips {skipped} with spaces, digits or punctuation")
        warn_once_if_slow(terminal)
        return solver


rule_options = gathered(
    "setup",
    Setup,
    click.option(
        "--variant",
        type=click.Choice(list(VARIANTS), case_sensitive=False),
        default="ghost",
        show_default=True,
        help="Where a letter may be added.",
    ),
    click.option(
        "--rule",
        type=click.Choice(RULE_NAMES),
        default="standard",
        show_default=True,
        help="With prefix, the fragment must always start a word.",
    ),
    click.option(
        "--min-length",
        type=click.IntRange(min=1),
        metavar="N",
        help="Shorter words do not count.  [default: 4]",
    ),
)


@click.group("ghost")
def command() -> None:
    """Players add letters in turn, and whoever makes a word loses.

    \b
    Examples:
      letterduel ghost play
      letterduel ghost solve tar
    """


@command.command()
@click.argument("fragment", default="")
@rule_options
@word_options
@click.option("--moves", "all_moves", is_flag=True, help="Give the value of every legal move.")
@limit_options(280)
@json_option
def solve(
    fragment: str,
    setup: Setup,
    source: WordSource,
    all_moves: bool,
    time_limit: float,
    memory_limit: int,
    terminal: Terminal,
) -> None:
    """Prove who wins from FRAGMENT, how soon, and with which moves.

    \b
    Examples:
      letterduel ghost solve tar
      letterduel ghost solve --variant spook --words british
    """
    solver = setup.solver(source, terminal)
    with terminal.progress("Solving") as progress:
        solution = solver.solve(
            fragment,
            budget=Budget(time_limit, memory_limit, progress),
            moves="all" if all_moves else None if terminal.json_only else "winning",
        )
    ghost_report.show(terminal, solver, solution, all_moves)


@command.command()
@click.argument("fragment", default="")
@rule_options
@word_options
@click.option(
    "--first",
    type=click.Choice(["you", "computer"]),
    default="you",
    show_default=True,
    help="Who moves first.",
)
@seed_option
@limit_options(ghost_play.SECONDS_A_MOVE, "each of the computer's moves")
@json_option
def play(
    fragment: str,
    setup: Setup,
    source: WordSource,
    first: str,
    seed: int | None,
    time_limit: float,
    memory_limit: int,
    terminal: Terminal,
) -> None:
    """Play against a perfect opponent, from FRAGMENT if one is given.

    \b
    Examples:
      letterduel ghost play
      letterduel ghost play --variant superghost --first computer
    """
    source.leave_input_for_moves()
    solver = setup.solver(source, terminal)
    budget = Budget(time_limit, memory_limit)
    ghost_play.Table(terminal, solver, Random(seed), budget, first, fragment).play(Score())
