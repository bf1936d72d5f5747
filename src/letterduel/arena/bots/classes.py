"""Bots that are Python classes: telling their roles, making them, and asking them."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from letterduel.errors import LetterduelError
from letterduel.ghost.rules.actions import Act, HouseRules, Phase, View

T = TypeVar("T")
METHODS = {"guesser": "guess", "executioner": "choose", "player": "add_letter"}
NEEDED = "guess(), choose() or add_letter()"
_PLAIN_RULES = HouseRules()


class NotABot(LetterduelError):
    """The file is not a bot."""


def by_role(bots: Sequence[T]) -> dict[str, list[T]]:
    """Those that can play each role.

    Either game's methods are likely names for a helper in the other. Where that leaves doubt, the
    name of the first parameter decides.
    """
    found = {role: [bot for bot in bots if _has(bot, name)] for role, name in METHODS.items()}
    sure = [bot for bot in found["player"] if _takes(bot, "add_letter", "fragment")]
    found["executioner"] = [
        bot
        for bot in found["executioner"]
        if _takes(bot, "choose", "length") or not (bot in sure or _takes(bot, "act", "view"))
    ]
    if found["guesser"] or found["executioner"]:
        found["player"] = sure
    elif not found["player"]:
        found["player"] = [bot for bot in bots if _has(bot, "act")]
    return {role: able for role, able in found.items() if able}


def _has(bot: object, method: str) -> bool:
    return callable(getattr(bot, method, None))


def _takes(bot: object, method: str, first: str) -> bool:
    with suppress(AttributeError, TypeError, ValueError):
        names = inspect.signature(getattr(bot, method)).parameters
        return [name for name in names if name != "self"][:1] == [first]
    return False


def made(kind: type, *arguments: object) -> Any:
    """With as many of the arguments as it takes."""
    for count in range(len(arguments), -1, -1):
        try:
            inspect.signature(kind).bind(*arguments[:count])
        except TypeError:
            continue
        return kind(*arguments[:count])
    names = ", ".join(["self", "words", "rng", "rules"][: 1 + len(arguments)])
    raise NotABot(f"its __init__ may take only ({names})")


def move_by(bot: Any, fragment: str, moves: Sequence[str]) -> object:
    if hasattr(bot, "add_letter"):
        return bot.add_letter(fragment, [*moves])
    action = bot.act(View(fragment, Phase.ADDING, 2, _PLAIN_RULES, not fragment))
    if action.act is not Act.ADD:
        raise ValueError(f"it chose to {action.act}, but in the arena a player only adds letters")
    return action.text


def bot_classes(module: ModuleType, path: Path, folder: Path) -> dict[str, type]:
    """By role. A file with no class of its own may import one from elsewhere in the folder."""
    kinds = {kind for kind in vars(module).values() if isinstance(kind, type)}
    homes = {k: getattr(sys.modules.get(k.__module__), "__file__", None) or "" for k in kinds}
    own = [kind for kind in kinds if Path(homes[kind]).is_relative_to(folder)]
    found, home = {}, module.__name__
    for role, able in by_role(own).items():
        able = [kind for kind in able if kind.__module__ == home] or able
        players = [kind for kind in able if not any(kind in other.__mro__[1:] for other in able)]
        if len(players) > 1:
            names = ", ".join(sorted(kind.__name__ for kind in players))
            raise NotABot(f"{path.name} needs one class with {METHODS[role]}(), and has {names}")
        if players:
            found[role] = players[0]
    if not found:
        advice = f'; if it speaks the protocol itself, enter it as "python {path.name}"'
        raise NotABot(f"{path.name} needs one class with {NEEDED}{advice * (path.suffix == '.py')}")
    return {role: kind for role, kind in found.items() if kind.__module__ == home} or found
