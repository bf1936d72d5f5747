"""`arena check`: of one entry or of a class, by a few games or against a rule."""

from dataclasses import asdict
from functools import cache, partial
from typing import Any

import click

from letterduel import arena
from letterduel.arena import Entrant, Limits, Role
from letterduel.arena.bots.entering import in_roles, is_path, sides_of
from letterduel.arena.marking.rules import RULES
from letterduel.arena.settings import AnySettings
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
from letterduel.cli.options import csv_option, jobs_option, json_option, seed_option
from letterduel.cli.terminal import BAD, FAINT, GOOD, Terminal
from letterduel.errors import BadInput
from letterduel.hangman.solvers.threads import default_jobs

_HAS_PROBLEMS = 1
_GAMES_PRINTED = 3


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
        with terminal.progress("Checking") as show:
            records: list[dict[str, Any]] = []
            for entrant in entrants:
                show(f"{len(records)} of {len(entrants)}")
                records.append(
                    _checked(entrant, None if entrant.failure else settings_for(entrant.role))
                )
        is_fine = _show_checks(terminal, records, as_csv)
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


def _checked(entrant: Entrant, settings: AnySettings | None) -> dict[str, Any]:
    if settings is None:
        problem = f"{entrant.name} does not start: {entrant.failure}"
        return {"name": entrant.name, "role": None, "problems": [problem], "warnings": []}
    found = asdict(arena.check(entrant, settings))
    return {"name": entrant.name, "role": entrant.role, "cheats": entrant.cheats, **found}


def _show_checks(terminal: Terminal, records: list[dict[str, Any]], as_csv: bool) -> bool:
    problems = [problem for record in records for problem in record["problems"]]
    terminal.emit({**records[0], "problems": problems, "sides": records})
    if as_csv:
        rows = [
            [
                r["name"],
                r["role"],
                int(not r["problems"]),
                *("; ".join(r[key]) for key in ("problems", "warnings")),
            ]
            for r in records
        ]
        terminal.csv(["name", "role", "ready", "problems", "warnings"], rows)
        return not problems
    names = {record["name"] for record in records}
    for record in records:
        _show_check(terminal, record, shows_printing=len(names) == 1)
    if len(names) > 1:
        ready = names - {record["name"] for record in records if record["problems"]}
        terminal.say(f"Ready to enter: {len(ready)} of {len(names)}.")
    elif not problems:
        terminal.say(("It is ready to enter.", GOOD))
    return not problems


def _show_check(terminal: Terminal, record: dict[str, Any], shows_printing: bool) -> None:
    if record["role"] is None:
        terminal.say((record["problems"][0], BAD))
        return
    printed = record["printed"] * shows_printing
    for number, text in printed[:_GAMES_PRINTED]:
        show_printed(terminal, f"In game {number} it printed:", text)
    if more := len(printed[_GAMES_PRINTED:]):
        terminal.say(
            (f"It printed in {counted(more, 'more game')}; arena repeat shows one.", FAINT)
        )
    role = (
        "Ghost"
        if record["role"] is Role.PLAYER
        else f"as {'cheating ' * record['cheats']}{record['role']}"
    )
    terminal.say(
        f"{record['name']} plays {role}, "
        f"and won {record['wins']} of {record['games']} against {record['opponent']}. ",
        (f"Its slowest move took {1000 * record['slowest_move']:.0f} ms.", FAINT),
    )
    for problem in record["problems"]:
        terminal.say((f"It forfeits by {problem}", BAD))
    for warning in record["warnings"]:
        terminal.say((f"Beware: {warning}.", "yellow"))
