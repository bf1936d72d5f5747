"""`letterduel ghost`: its commands and their options."""

from pathlib import Path
from random import Random

import click

from letterduel import ghost
from letterduel.budget import Budget, Meter
from letterduel.cli import ghost_play, ghost_report
from letterduel.cli.ghost_setup import Setup, setup_options
from letterduel.cli.options import json_option, limit_options, picture_option, seed_option
from letterduel.cli.score import Score
from letterduel.cli.terminal import Terminal, reopen_input
from letterduel.errors import BadInput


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
@setup_options
@click.option("--moves", "all_moves", is_flag=True, help="Give the value of every legal move.")
@click.option("--winner-only", is_flag=True, help="Stop at the first proof of who wins.")
@picture_option("the game graph")
@limit_options(280)
@json_option
def solve(
    fragment: str,
    setup: Setup,
    all_moves: bool,
    winner_only: bool,
    picture: Path | None,
    time_limit: float,
    memory_limit: int,
    terminal: Terminal,
) -> None:
    """Prove who wins from FRAGMENT, how soon, and with which moves.

    \b
    Examples:
      letterduel ghost solve tar
      letterduel ghost solve --variant spook --words british
      letterduel ghost solve --regex "a(ba|c)*b" --draw game.dot
    """
    if winner_only and all_moves:
        raise BadInput("--winner-only does not value the moves; leave it or --moves out")
    solver = setup.solver(terminal, memory_limit)
    with terminal.progress("Solving") as progress:
        meter = Meter(Budget(time_limit, memory_limit, progress))
        solution = solver.solve(
            fragment,
            budget=meter.remaining(),
            moves="all" if all_moves else None if terminal.json_only else "winning",
            winner_only=winner_only,
        )
        dot = picture and ghost.draw(solver, fragment, budget=meter.remaining())
    if picture and dot:
        terminal.save_picture(dot, picture)
    ghost_report.show(terminal, solver, solution, all_moves, winner_only)


@command.command()
@click.argument("fragment", default="")
@setup_options
@click.option(
    "--first",
    type=click.Choice(["you", "computer"]),
    default="you",
    show_default=True,
    help="Who moves first.",
)
@seed_option
@limit_options(None, "each of the computer's moves: by default 20 on a list, else 4")
@json_option
def play(
    fragment: str,
    setup: Setup,
    first: str,
    seed: int | None,
    time_limit: float | None,
    memory_limit: int,
    terminal: Terminal,
) -> None:
    """Play against a perfect opponent, from FRAGMENT if one is given.

    \b
    Examples:
      letterduel ghost play
      letterduel ghost play --variant superghost --first computer
      letterduel ghost play --compounds 2
    """
    solver = setup.solver(terminal, memory_limit)
    if setup.uses_standard_input:
        reopen_input()
    if time_limit is None:
        # A pattern's position may stay unknown, and then every move takes the whole limit.
        time_limit = ghost_play.SECONDS_A_MOVE if setup.is_list else 4
    budget = Budget(time_limit, memory_limit)
    ghost_play.Table(terminal, solver, Random(seed), budget, first, fragment).play(Score())
