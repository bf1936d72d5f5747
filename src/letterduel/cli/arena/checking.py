"""`arena check`: of one entry or of a class, by a few games or against a rule."""

from dataclasses import field
from functools import cache, partial

import click

from letterduel import arena
from letterduel.app.results import Result
from letterduel.arena import Entrant, Limits, Role
from letterduel.arena.bots.entering import in_roles, is_path, sides_of
from letterduel.arena.marking.rules import RULES
from letterduel.arena.settings import AnySettings
from letterduel.arena.tournament.checking import Checkup
from letterduel.base.text import counted
from letterduel.cli.arena.marks import show_marks
from letterduel.cli.arena.options import (
    GameChoices,
    bot_limit_options,
    either_game_s_options,
    role_option,
)
from letterduel.cli.arena.report import show_printed
from letterduel.cli.bots import confined
from letterduel.cli.completion import any_file
from letterduel.cli.encoding import INLINE
from letterduel.cli.options import csv_option, jobs_option, json_option, seed_option
from letterduel.cli.stopping import keeping
from letterduel.cli.terminal import BAD, FAINT, GOOD, Terminal
from letterduel.errors import BadInput
from letterduel.hangman.solvers.threads import default_jobs

_HAS_PROBLEMS = 1
_GAMES_PRINTED = 3


class CheckedSide(Result):
    name: str
    role: Role | None
    """None if it does not start."""
    problems: tuple[str, ...]
    warnings: tuple[str, ...]


class PlayedSide(CheckedSide):
    cheats: bool
    checkup: Checkup = field(metadata=INLINE)


class CheckedSides(Result):
    first: CheckedSide = field(metadata=INLINE)
    problems: list[str]
    """Those of every side."""
    sides: list[CheckedSide]


@click.command()
@click.argument("bots", nargs=-1, required=True, shell_complete=any_file)
@click.option(
    "--mark",
    type=click.Choice([*RULES]),
    help="Mark executioners against this rule, with any tie allowed.",
)
@role_option
@csv_option
@jobs_option
@bot_limit_options
@either_game_s_options
@seed_option
@json_option
def check(
    bots: tuple[str, ...],
    mark: str | None,
    role: str | None,
    as_csv: bool,
    jobs: int | None,
    limits: Limits,
    choices: GameChoices,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Play a few games with each of BOTS, and say what is wrong with it. Exits 1 on a fault.

    Each is an entry, or a class's folder or zip of them.

    \b
    Examples:
      letterduel arena check mine.py
      letterduel arena check class/ --mark largest-family --csv
    """
    if mark and role not in (None, Role.EXECUTIONER):
        raise BadInput("--mark is for executioners; leave out --role")
    limits, wanted = confined(limits), Role.EXECUTIONER if mark else role and Role(role)
    entrants = _entrants(bots, wanted or None, limits, terminal)
    if mark:
        settings = choices.for_hangman(seed or 0, limits)
        is_fine = show_marks(terminal, entrants, settings, mark, jobs or default_jobs(), as_csv)
    else:
        settings_for = cache(partial(choices.for_role, seed=seed or 0, limits=limits))
        sides: list[CheckedSide] = []
        with keeping(lambda: sides, terminal, "Checking") as show:
            for entrant in entrants:
                show(f"{len(sides)} of {len(entrants)}")
                sides.append(
                    _checked(entrant, None if entrant.failure else settings_for(entrant.role))
                )
        problems = [problem for side in sides for problem in side.problems]
        _show_checks(terminal, CheckedSides(first=sides[0], problems=problems, sides=sides), as_csv)
        is_fine = not problems
    if not is_fine:
        raise click.exceptions.Exit(_HAS_PROBLEMS)


def _entrants(
    bots: tuple[str, ...], role: Role | None, limits: Limits, terminal: Terminal
) -> list[Entrant]:
    entrants = arena.enter_all(
        filter(is_path, bots), role, limits, lambda why: terminal.warn(f"{why}; it is left out")
    )
    for bot in (bot for bot in bots if not is_path(bot)):
        entrants += in_roles(sides_of(bot, limits, role), [role] if role else Role)
    return entrants


def _checked(entrant: Entrant, settings: AnySettings | None) -> CheckedSide:
    if settings is None:
        problem = f"{entrant.name} does not start: {entrant.failure}"
        return CheckedSide(name=entrant.name, role=None, problems=(problem,), warnings=())
    checkup = arena.check(entrant, settings)
    return PlayedSide(
        name=entrant.name,
        role=entrant.role,
        problems=checkup.problems,
        warnings=checkup.warnings,
        cheats=entrant.cheats,
        checkup=checkup,
    )


def _show_checks(terminal: Terminal, found: CheckedSides, as_csv: bool) -> None:
    terminal.emit(found)
    if as_csv:
        rows = [
            [s.name, s.role, int(not s.problems), "; ".join(s.problems), "; ".join(s.warnings)]
            for s in found.sides
        ]
        terminal.csv(["name", "role", "ready", "problems", "warnings"], rows)
        return
    names = {side.name for side in found.sides}
    for side in found.sides:
        _show_check(terminal, side, shows_printing=len(names) == 1)
    if len(names) > 1:
        ready = names - {side.name for side in found.sides if side.problems}
        terminal.say(f"Ready to enter: {len(ready)} of {len(names)}.")
    elif not found.problems:
        terminal.say(("It is ready to enter.", GOOD))


def _show_check(terminal: Terminal, side: CheckedSide, shows_printing: bool) -> None:
    if not isinstance(side, PlayedSide):
        terminal.say((side.problems[0], BAD))
        return
    checkup = side.checkup
    printed = checkup.printed * shows_printing
    for number, text in printed[:_GAMES_PRINTED]:
        show_printed(terminal, f"In game {number} it printed:", text)
    if more := len(printed[_GAMES_PRINTED:]):
        terminal.say(
            (f"It printed in {counted(more, 'more game')}; arena repeat shows one.", FAINT)
        )
    role = "Ghost" if side.role is Role.PLAYER else f"as {'cheating ' * side.cheats}{side.role}"
    terminal.say(
        f"{side.name} plays {role}, "
        f"and won {checkup.wins} of {checkup.games} against {checkup.opponent}. ",
        (f"Its slowest move took {1000 * checkup.slowest_move:.0f} ms.", FAINT),
    )
    for problem in side.problems:
        terminal.say((f"It forfeits by {problem}", BAD))
    for warning in side.warnings:
        terminal.say((f"Beware: {warning}.", "yellow"))
