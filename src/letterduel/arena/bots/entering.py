"""From a name, a file, a folder, a command, a model or an object to an entrant."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from letterduel.arena.bots import commands, models
from letterduel.arena.bots.classes import NEEDED, by_role
from letterduel.arena.bots.entrants import HANGMAN_ROLES, Entrant, Role
from letterduel.arena.bots.languages import can_run
from letterduel.arena.bots.process import BotProcess, Fault
from letterduel.arena.bots.remote import greet
from letterduel.arena.bots.starts import roles_in, starts_in
from letterduel.arena.bots.submissions import Submission, submissions_in, why_no_start
from letterduel.arena.settings import Limits
from letterduel.base.text import listed, printable, quoted
from letterduel.errors import BadInput, unknown_name
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.hangman import Executioner, Guesser
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS

BUILT_IN = {
    Role.GUESSER: tuple(GUESSERS),
    Role.EXECUTIONER: tuple(name for name, kind in EXECUTIONERS.items() if not kind.is_suicide),
    Role.PLAYER: LEVEL_NAMES,
}
USUAL = {Role.GUESSER: "greedy", Role.EXECUTIONER: "fair", Role.PLAYER: "easy"}
BASELINES = {
    Role.GUESSER: ("frequency", "greedy", "optimal"),
    Role.EXECUTIONER: ("fair", "hard"),
    Role.PLAYER: LEVEL_NAMES,
}
_NO_PROGRAM = "it is no .py, .ipynb, .java or .js file, program or zip"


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
    if entrant.failure == _NO_PROGRAM:
        raise BadInput(f"{quoted(str(bot), 200)} cannot play: {_NO_PROGRAM}")
    if entrant.failure and not (role and entrant.command):
        raise BrokenBot(f"{quoted(entrant.name)} does not start: {entrant.failure}")
    if others:
        roles = listed((side.role for side in (entrant, *others)), "or")
        raise BadInput(f"{entrant.name} plays both sides; enter it in one role: {roles}")
    return replace(entrant, role=role or entrant.role, failure=None)


def enter_all(
    paths: Iterable[str | os.PathLike[str]],
    role: Role | None = None,
    limits: Limits | None = None,
    left_out: Callable[[str], None] | None = None,
) -> list[Entrant]:
    """Every side of every entry. A path is one entry, or a class's folder or zip of them.

    Whatever cannot play has a `failure`. `left_out` hears of a file, such as a report, that is
    no program and has the name of another entry.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    unique = {os.path.realpath(path): Path(path) for path in paths}.values()
    limits = limits or Limits()
    found = [(path, each) for path in unique for each in submissions_in(path, limits.private)]
    names = Counter(each.name for _, each in found)
    labels = Counter(each.label for _, each in found)
    read = [_submitted(submission, limits, role) for _, submission in found]
    programs = {sides[0].name for sides in read if sides[0].failure != _NO_PROGRAM}
    entrants = []
    for (path, submission), sides in zip(found, read, strict=True):
        name, is_itself = submission.name, path.name == submission.label
        if sides[0].failure == _NO_PROGRAM:
            why = f"{quoted(submission.label, 200)} cannot play: {_NO_PROGRAM}"
            if is_itself and len(found) == 1:
                raise BadInput(why)
            if name in programs:
                if left_out:
                    left_out(why)
                continue
        if labels[submission.label] > 1:  # as with ann/bot.py and bo/bot.py
            folder = Submission.at(path.parent if is_itself else path).name
            name = folder if is_itself else f"{folder} {name}"
        elif names[name] > 1:
            name = printable(submission.label)
        if role and is_itself and len(found) == 1 and not sides[0].failure:
            _in_role(sides, role)  # it was named for that role, so this is the caller's mistake
        entrants += [replace(side, name=name) for side in in_roles(sides, [role] if role else Role)]
    return entrants


def in_roles(entrants: Sequence[Entrant], roles: Iterable[Role]) -> list[Entrant]:
    """Their sides in these roles. An entry that has none stays, with the reason."""
    roles = [*dict.fromkeys(roles)]
    fitting = [each for each in entrants if each.role in roles]
    names = {each.name for each in fitting}
    for other in entrants:
        if other.name not in names:
            names.add(other.name)
            why = other.failure or _wrong_role(other, roles)
            is_ours = other.is_built_in and other.name in BUILT_IN[roles[0]]  # as 'easy' may be
            fitting.append(Entrant(other.name, roles[0], failure=None if is_ours else why))
    return fitting


def _wrong_role(entrant: Entrant, roles: Sequence[Role]) -> str:
    if Role.PLAYER in (entrant.role, *roles):
        return (
            "it plays Ghost, not Hangman"
            if roles[0] in HANGMAN_ROLES
            else "it plays Hangman, not Ghost"
        )
    return f"it plays as {entrant.role}, not as {roles[0]}"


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
        if role is not Role.PLAYER:  # 'hard' alone is the executioner
            roles = [side for side in roles if side in HANGMAN_ROLES] or roles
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
    if role and all(side.role is not role for side in sides) and not sides[0].failure:
        why = _wrong_role(sides[0], [role]).removeprefix("it ")
        raise BadInput(f"{quoted(sides[0].name)} {why}")
    return [side for side in sides if role in (None, side.role)] or sides[:1]


def _object(bot: object) -> list[Entrant]:
    kind = bot if isinstance(bot, type) else type(bot)
    if not (roles := [*map(Role, by_role([bot]))]):
        raise BadInput(f"a bot has {NEEDED}, or act(), and {kind.__name__} has none")
    name = vars(kind).get("name") if issubclass(kind, Guesser | Executioner) else None
    if roles == [Role.PLAYER] and isinstance(own := getattr(bot, "name", None), str):
        name = printable(own)
    cheats = not kind.commits if issubclass(kind, Executioner) else hasattr(kind, "reconsider")
    return [
        Entrant(name or kind.__name__, role, cheats and role is Role.EXECUTIONER, player=bot)
        for role in roles
    ]


def _submitted(submission: Submission, limits: Limits, role: Role | None) -> list[Entrant]:
    entry = Entrant(submission.name, role or Role.GUESSER)
    try:
        files = submission.files()
    except BadInput as error:
        return [replace(entry, failure=str(error))]
    runs = [name for name in files if can_run(name, files[name])]
    if submission.is_one_file and not runs:
        return [replace(entry, failure=_NO_PROGRAM)]
    taken: dict[Role, Entrant] = {}
    for starts in [runs] if len(runs) == 1 else starts_in(files):
        sides = []
        for start in starts:
            seeming = [*map(Role, roles_in(start, files[start]))] or [entry.role]
            if not taken.keys() >= {*seeming}:
                bot = replace(entry, role=seeming[0], command=(f"./{start}",), files=files)
                first, *_ = greeted = _greeted(bot, limits)
                sides += [replace(first, role=r) for r in seeming] if first.failure else greeted
        for side, count in Counter(each.role for each in sides).items():
            first = next(each for each in sides if each.role is side)
            several = f"it has several {side}s; keep one, or put the one to play in bot.py"
            taken.setdefault(side, first if count == 1 else replace(first, failure=several))
    return [*taken.values()] or [replace(entry, failure=why_no_start(files))]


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
