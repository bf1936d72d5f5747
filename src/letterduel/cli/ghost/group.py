"""`letterduel ghost`: its commands and their options."""

from dataclasses import replace
from pathlib import Path

import click

from letterduel import ghost
from letterduel.base.budget import USUAL_SECONDS, Budget, Meter
from letterduel.cli.ghost import report
from letterduel.cli.ghost.setup import Setup, setup_options
from letterduel.cli.groups import LazyGroup
from letterduel.cli.options import json_option, limit_options
from letterduel.cli.outputs import force_option, picture_option, save_picture
from letterduel.cli.stopping import stoppable
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput, OutOfBudget
from letterduel.ghost.rules.referee import MOST_PLAYERS


@click.group(
    "ghost",
    cls=LazyGroup,
    lazy={
        "play": ("ghost.play.command", "Play with people and computers, from beginner to perfect."),
        "crib": ("ghost.crib.command", "A winning strategy to learn by heart."),
        "drill": ("practice.drill", "Learn a crib, until you beat the perfect player."),
        "puzzle": ("practice.ghost_puzzle", "One move wins: find it."),
    },
)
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
@click.option(
    "--players",
    type=click.IntRange(2, MOST_PLAYERS),
    default=2,
    metavar="N",
    help="With 3 or more, find the moves that are safe against all the others together.",
)
@picture_option("the game graph")
@force_option
@limit_options(USUAL_SECONDS)
@json_option
def solve(
    fragment: str,
    setup: Setup,
    all_moves: bool,
    winner_only: bool,
    players: int,
    picture: Path | None,
    limits: Budget,
    terminal: Terminal,
) -> None:
    """Prove who wins from FRAGMENT, how soon, and with which moves.

    \b
    Examples:
      letterduel ghost solve tar
      letterduel ghost solve tar --players 3
      letterduel ghost solve --variant spook --words british
      letterduel ghost solve --regex "a(ba|c)*b" --draw game.dot
    """
    if winner_only and all_moves:
        raise BadInput("--winner-only does not value the moves; leave it or --moves out")
    if players > 2 and (picture or winner_only):
        raise BadInput("--draw and --winner-only are for two players; leave them out")
    whole = Meter(limits)
    try:
        solver = setup.solver(terminal, limits.memory, limits.seconds)
    except OutOfBudget as limit:
        from letterduel.cli.unread import UnreadGhost, while_reading

        UnreadGhost(stopped=while_reading(limit)).show(terminal)
        return
    if players > 2:
        with stoppable(terminal, "Solving") as progress:
            budget = replace(whole.remaining(), progress=progress)
            safety = solver.safe_moves(fragment, players, budget=budget)
        report.show_safety(terminal, solver, safety, all_moves)
        return
    with stoppable(terminal, "Solving") as progress:
        meter = Meter(replace(whole.remaining(), progress=progress))
        solution = solver.solve(
            fragment,
            budget=meter.remaining(),
            moves="all" if all_moves else None if terminal.json_only else "winning",
            winner_only=winner_only,
        )
        dot = picture and ghost.draw_graph(solver, fragment, budget=meter.remaining())
    if picture and dot:
        save_picture(terminal, dot, picture)
    report.show(terminal, solver, solution, all_moves, winner_only)
