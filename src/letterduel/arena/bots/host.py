"""Speaks the protocol for a bot that is a Python class. It is a script.

host.py FILE ROLE [--no-strategies]
"""

from __future__ import annotations

import inspect
import json
import os
import random
import sys
import traceback
from contextlib import nullcontext, suppress
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any

from letterduel.arena.bots import protocol
from letterduel.arena.bots.sandbox import STRATEGIES
from letterduel.words import Lexicon

_MODULE = "bot"
_METHODS = {"guesser": "guess", "executioner": "choose"}


class _NotABot(Exception):
    """The file is not a bot."""


def made(kind: type, *arguments: object) -> Any:
    """With as many of the arguments as it takes."""
    for count in range(len(arguments), -1, -1):
        try:
            inspect.signature(kind).bind(*arguments[:count])
        except TypeError:
            continue
        return kind(*arguments[:count])
    raise _NotABot("its __init__ may take only (self, words, rng)")


def bot_classes(path: Path, folder: Path) -> dict[str, type]:
    """By role. A file with no class of its own may import one from elsewhere in the folder."""
    spec = spec_from_loader(_MODULE, SourceFileLoader(_MODULE, str(path)))
    assert spec and spec.loader
    module = sys.modules[_MODULE] = module_from_spec(spec)
    spec.loader.exec_module(module)
    kinds = {kind for kind in vars(module).values() if isinstance(kind, type)}
    homes = {k: getattr(sys.modules.get(k.__module__), "__file__", None) or "" for k in kinds}
    own = [kind for kind in kinds if Path(homes[kind]).is_relative_to(folder)]
    found = {}
    for role, method in _METHODS.items():
        able = [kind for kind in own if callable(getattr(kind, method, None))]
        able = [kind for kind in able if kind.__module__ == _MODULE] or able
        players = [kind for kind in able if not any(kind in other.__mro__[1:] for other in able)]
        if len(players) > 1:
            names = ", ".join(sorted(kind.__name__ for kind in players))
            raise _NotABot(f"{path.name} needs one class with {method}(), and has {names}")
        if players:
            found[role] = players[0]
    if not found:
        raise _NotABot(
            f"{path.name} needs one class with guess() or choose(); "
            f'if it speaks the protocol itself, enter it as "python {path.name}"'
        )
    return {role: kind for role, kind in found.items() if kind.__module__ == _MODULE} or found


class NoStrategies:
    """Refuses their import. Only the sandbox, which hides their files, can enforce that."""

    def find_spec(self, name: str, *_: object) -> None:
        if name in STRATEGIES:
            raise ImportError("letterduel's own strategies are not allowed in this tournament")


class BotHost:
    def __init__(self, folder: Path, start: str, role: str) -> None:
        self.folder, self.path, self.role = folder, folder / start, role
        self.rng, self.lives = random.Random(0), 0
        self.kind: Any = None
        self.bot: Any = None
        self.is_catching_up = True
        self.is_lone = len([*self.path.parent.iterdir()]) == 1

    def answer(self, message: dict[str, Any]) -> dict[str, Any] | None:
        match message["type"]:
            case "guess":
                return {"guess": self.bot.guess(protocol.board_in(message, self.lives))}
            case "choose":
                return {"word": self.bot.choose(message["length"])}
            case "reconsider":
                board = protocol.board_in(message, self.lives)
                return {"word": self.bot.reconsider(board, message["guess"], message["word"])}
            case "begin":
                self.seed(message["seed"])
            case "end" if hasattr(self.bot, "learn"):
                # A new process hears of earlier games before it has guessed, which may upset it.
                with suppress(Exception) if self.is_catching_up else nullcontext():
                    self.bot.learn(protocol.ended_in(message, self.lives))
            case "hello":
                kinds = bot_classes(self.path, self.folder)
                self.kind = kinds.get(self.role)
                cheats = hasattr(kinds.get("executioner"), "reconsider")
                return {"protocol": protocol.VERSION, "role": [*kinds], "cheats": cheats}
            case "match":
                self.lives = message["lives"]
                self.seed(message["seed"])
                words = Lexicon(
                    message["words"],
                    language=message["language"],
                    frequencies=message["frequencies"],
                )
                self.bot = made(self.kind, words, self.rng)
            case "ready":
                self.is_catching_up = False
                return {"ready": True}
        return None

    def seed(self, seed: int) -> None:
        self.rng.seed(seed)
        random.seed(seed)

    def explain(self, error: Exception) -> str:
        if isinstance(error, _NotABot):
            return f"not a bot: {error}"
        places = [
            f" ({Path(frame.filename).name}, line {frame.lineno})"
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).is_relative_to(self.folder)
        ]
        where = "".join(places[-1:])
        if isinstance(error, MemoryError):
            return f"memory: it went over its limit{where}"
        if isinstance(error, ModuleNotFoundError | FileNotFoundError) and self.is_lone:
            where += "; a bot with files of its own is entered as a folder"
        return f"crash: {type(error).__name__}: {str(error)[:120]}{where}"


def main() -> None:
    # The protocol gets streams of its own, so that the bot may print and read as it likes.
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    start, role, *flags = sys.argv[1:]
    host, failure = BotHost(Path.cwd(), start, role), None
    os.chdir(host.path.parent)
    if not host.is_lone:  # a lone random.py must not shadow Python's
        sys.path.insert(0, str(host.path.parent))
    if "--no-strategies" in flags:
        sys.meta_path.insert(0, NoStrategies())
    for line in questions:
        message = json.loads(line)
        is_question = message["type"] not in ("begin", "end", "match")
        try:
            reply = None if failure and is_question else host.answer(message)
        except Exception as error:
            failure = failure or host.explain(error)
        if is_question:  # a failure in between is told in place of the next reply
            reply, failure = {"error": failure} if failure else reply, None
            with suppress(ValueError, OSError):  # the bot may have closed it
                sys.stderr.flush()
            replies.write(
                json.dumps(reply, default=lambda odd: [type(odd).__name__]).encode() + b"\n"
            )
            replies.flush()


if __name__ == "__main__":
    main()
