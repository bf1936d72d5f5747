"""From a name, a file, a folder, a command, a model or an object to an entrant."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from letterduel.arena.bots import commands, models
from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.bots.process import BotProcess, Fault
from letterduel.arena.bots.remote import greet
from letterduel.arena.bots.sandbox import CannotRunBots
from letterduel.arena.bots.submissions import (
    Submission,
    can_run,
    roles_in,
    starts_in,
    submissions_in,
    why_no_start,
)
from letterduel.arena.settings import Limits
from letterduel.base.text import printable, quoted
from letterduel.errors import BadInput, unknown_name
from letterduel.hangman import Executioner, Guesser
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS

BUILT_IN = {
    Role.GUESSER: tuple(GUESSERS),
    Role.EXECUTIONER: tuple(name for name, kind in EXECUTIONERS.items() if not kind.is_suicide),
}
USUAL = {Role.GUESSER: "greedy", Role.EXECUTIONER: "fair"}
BASELINES = {Role.GUESSER: ("frequency", "greedy", "optimal"), Role.EXECUTIONER: ("fair", "hard")}


class BrokenBot(BadInput):
    """A bot that does not even say which role it plays."""


def enter(bot: object, role: Role | str | None = None, limits: Limits | None = None) -> Entrant:
    """A built-in name, a file, folder or zip, a command, 'model:NAME@URL', a class or an object.

    A submitted bot is started, under the limits, and asked what it plays. If it cannot say, it
    still enters in the role given, and forfeits. Raises BadInput.
    """
    if role not in (None, *Role):
        raise unknown_name("role", role, Role)
    role = None if role is None else Role(role)
    entrant, *others = _in_role(sides_of(bot, limits or Limits(), role), role)
    if entrant.failure and not (role and entrant.command):
        raise BrokenBot(f"{quoted(entrant.name)} does not start: {entrant.failure}")
    if others:
        raise BadInput(
            f"{entrant.name} plays both sides; enter it as a guesser or as an executioner"
        )
    return replace(entrant, failure=None)


def enter_all(
    paths: Iterable[str | os.PathLike[str]],
    role: Role | None = None,
    limits: Limits | None = None,
    left_out: Callable[[str], None] | None = None,
) -> list[Entrant]:
    """Every side of every entry. A path is one entry, or a class's folder or zip of them.

    An entry that does not start has a `failure`. `left_out` hears why something is no entry.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    unique = {os.path.realpath(path): Path(path) for path in paths}.values()
    limits = limits or Limits()
    found = [(path, each) for path in unique for each in submissions_in(path, limits.private)]
    names = Counter(each.name for _, each in found)
    labels = Counter(each.label for _, each in found)
    entrants = []
    for path, submission in found:
        name = submission.name
        if labels[submission.label] > 1:  # as with ann/bot.py and bo/bot.py
            is_itself = path.name == submission.label
            folder = Submission.at(path.parent if is_itself else path).name
            name = folder if is_itself else f"{folder} {name}"
        elif names[name] > 1:
            name = printable(submission.label)
        try:
            sides = _in_role(_submitted(submission, limits, role), role)
        except CannotRunBots:
            raise
        except BadInput as error:
            if path.is_file() and submission.is_one_file and path.name == submission.label:
                raise
            if left_out:
                left_out(str(error))
        else:
            entrants += [replace(side, name=name) for side in sides]
    return entrants


def is_path(bot: object) -> bool:
    """A built-in name wins over a file of that name."""
    is_built_in = any(bot in names for names in BUILT_IN.values())
    return isinstance(bot, str | os.PathLike) and not is_built_in and os.path.exists(bot)  # noqa: PTH110


def is_program(bot: str) -> bool:
    """Whether to enter it is to run somebody's code."""
    return is_path(bot) or bool(commands.words_of(bot))


def paths_of(bot: str) -> list[Path]:
    return [Path(bot)] if is_path(bot) else commands.paths_in(bot)


def sides_of(bot: object, limits: Limits, role: Role | None = None) -> list[Entrant]:
    """An entrant for each role that it plays. `role` is for a bot that cannot say."""
    if not isinstance(bot, str | os.PathLike):
        return _object(bot)
    if is_path(bot):
        return _submitted(Submission.at(Path(bot), limits.private), limits, role)
    name = os.fspath(bot)
    if roles := [side for side in Role if name in BUILT_IN[side]]:
        return [
            Entrant(name, side, side is Role.EXECUTIONER and not EXECUTIONERS[name].commits)
            for side in roles
        ]
    if name.startswith(models.PREFIX):
        return models.sides_of(name.removeprefix(models.PREFIX))
    if not commands.words_of(name):
        raise _unknown(name, role)
    return _greeted(commands.entrant_of(name, role or Role.GUESSER, limits.private), limits)


def _in_role(sides: list[Entrant], role: Role | None) -> list[Entrant]:
    if not (fitting := [side for side in sides if role in (None, side.role)]):
        raise BadInput(f"{quoted(sides[0].name)} plays as {sides[0].role}, not as {role}")
    return fitting


def _object(bot: object) -> list[Entrant]:
    kind = bot if isinstance(bot, type) else type(bot)
    name = vars(kind).get("name") if issubclass(kind, Guesser | Executioner) else None
    cheats = not kind.commits if issubclass(kind, Executioner) else hasattr(kind, "reconsider")
    sides = [
        Entrant(name or kind.__name__, role, cheats and role is Role.EXECUTIONER, player=bot)
        for role, method in zip(Role, ("guess", "choose"), strict=True)
        if callable(getattr(bot, method, None))
    ]
    if not sides:
        raise BadInput(f"a bot has guess() or choose(), and {kind.__name__} has neither")
    return sides


def _submitted(submission: Submission, limits: Limits, role: Role | None) -> list[Entrant]:
    entry = Entrant(submission.name, role or Role.GUESSER)
    try:
        files = submission.files()
    except BadInput as error:
        return [replace(entry, failure=str(error))]
    if submission.is_one_file and not can_run(submission.label, files.get(submission.label, b"")):
        raise BadInput(f"{quoted(submission.label, 200)} is neither a .py file nor a program")
    if not (starts := [*files] if submission.is_one_file else starts_in(files)):
        return [replace(entry, failure=why_no_start(files))]
    sides = []
    for start in starts:
        seeming = [role or "", *roles_in(start, files[start]), Path(start).stem, Role.GUESSER]
        likely = Role(next(each for each in seeming if each in list(Role)))
        sides += _greeted(replace(entry, role=likely, command=(f"./{start}",), files=files), limits)
    by_role = {side.role: [each for each in sides if each.role is side.role] for side in sides}
    return [
        first
        if not others
        else replace(first, failure=f"it has several {side}s; put the one to play in {side}.py")
        for side, (first, *others) in by_role.items()
    ]


def _greeted(entrant: Entrant, limits: Limits) -> list[Entrant]:
    process = BotProcess(entrant, limits)
    try:
        roles, cheats = greet(process, limits)
    except Fault as fault:
        return [replace(entrant, failure=str(fault))]
    finally:
        process.close()
    return [replace(entrant, role=r, cheats=cheats and r is Role.EXECUTIONER) for r in roles]


def _unknown(bot: str, role: Role | None) -> BadInput:
    if len(bot.split()) == 1 and Path(bot).suffix:
        return BadInput(f"there is no file {quoted(bot, 200)}")
    names = ", ".join(dict.fromkeys(n for r in Role if role in (None, r) for n in BUILT_IN[r]))
    return BadInput(
        f"{quoted(bot, 200)} is no file, command or built-in {role or 'strategy'}: {names}"
    )
