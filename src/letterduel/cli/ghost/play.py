"""`ghost play`: who sits at the table, and its house rules."""

from random import Random

import click

from letterduel import ghost
from letterduel.base.budget import Budget
from letterduel.cli.completion import offering
from letterduel.cli.ghost.setup import Setup, setup_options
from letterduel.cli.ghost.table import GhostTable, seat_for, usual_budget
from letterduel.cli.options import count_option, json_option, limit_options, seed_option
from letterduel.cli.playing import played_on_a_screen
from letterduel.cli.saving import Saving, saving_options
from letterduel.cli.score import RunningScore
from letterduel.cli.terminal import Terminal, reopen_input
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import LEVEL_NAMES, PERFECT
from letterduel.ghost.rules.match import PENALTY
from letterduel.play.ghost import Ghost
from letterduel.records.states import GhostState


@click.command("play")
@click.argument("fragment", default="")
@click.option(
    "--level", type=click.Choice(LEVEL_NAMES), help=f"The computer's.  [default: {PERFECT}]"
)
@click.option(
    "--first", type=click.Choice(["you", "computer"]), help="Who moves first.  [default: you]"
)
@click.option(
    "--player",
    "players",
    metavar="NAME",
    shell_complete=offering(LEVEL_NAMES),
    multiple=True,
    help="Seat a person, or a computer if NAME is a level. Repeat it, in the order of play.",
)
@click.option("--bluffs", is_flag=True, help="Any letter may be played, and challenged.")
@click.option(
    "--no-auto-call", is_flag=True, help="A word counts only if the next player calls it."
)
@click.option(
    "--accept-words",
    is_flag=True,
    help="A word that the list lacks counts if the other player accepts it. Implies --bluffs.",
)
@count_option(
    "--letters-to-lose",
    most=len(PENALTY),
    help=f"How many lost rounds put a player out.  [default: {len(PENALTY)}; 1 with --json]",
)
@click.option("--guided", is_flag=True, help="Explain the first round as it goes.")
@saving_options
@setup_options
@seed_option
@limit_options(None, "each of the computer's moves: by default 20 on a list, else 4")
@json_option
@played_on_a_screen
def command(
    fragment: str,
    level: str | None,
    first: str | None,
    players: tuple[str, ...],
    bluffs: bool,
    no_auto_call: bool,
    accept_words: bool,
    letters_to_lose: int | None,
    guided: bool,
    saving: Saving,
    setup: Setup,
    seed: int | None,
    limits: Budget,
    terminal: Terminal,
) -> None:
    """Play with people and computers, each round from FRAGMENT if one is given.

    \b
    Examples:
      letterduel ghost play --level easy --bluffs
      letterduel ghost play --player Ann --player Bo --player hard
      letterduel ghost play --variant superghost --first computer
      letterduel ghost play --compounds 2
    """
    if players and (level or first):
        raise BadInput("--player seats everybody; leave out --level and --first")
    if len(players) == 1:
        raise BadInput("one player makes no game; give --player again, with a name or a level")
    pair = ("you", level or PERFECT)
    seats = [*map(seat_for, players or (pair[::-1] if first == "computer" else pair))]
    if setup.familiar is None:
        setup.familiar = setup.is_list and not terminal.json_only
    solver = setup.solver(terminal, limits.memory)
    state = GhostState(
        house=ghost.HouseRules(
            bluffs=bluffs, auto_call=not no_auto_call, accept_words=accept_words
        ),
        letters_to_lose=letters_to_lose or (1 if terminal.json_only else len(PENALTY)),
        start=fragment,
        is_guided=guided,
    )
    seconds = usual_budget(solver).seconds if limits.seconds is None else limits.seconds
    table = GhostTable(terminal, Random(seed), Budget(seconds, limits.memory), saving)
    game = Ghost(state, seats, table.computers, solver)
    if setup.uses_standard_input and not all(seat.computer for seat in seats):
        reopen_input()
    table.play_series(RunningScore(), game)
