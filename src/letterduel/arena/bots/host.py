"""Speaks the protocol for a bot that is a class in a Python file or a notebook. It is a script.

host.py FILE ROLE [--no-strategies]
"""

from __future__ import annotations

import json
import os
import random
import sys
import traceback
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from letterduel.arena.bots import protocol
from letterduel.arena.bots.classes import NotABot, bot_classes, made, move_by
from letterduel.arena.bots.loading import loaded
from letterduel.arena.bots.sandbox import STRATEGIES
from letterduel.arena.packing import words_in
from letterduel.ghost.rules.ruleset import Rules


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
        self.passed_over: list[str] = []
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
            case "move":
                return {"move": move_by(self.bot, message["fragment"], message["moves"])}
            case "begin":
                self.seed(message["seed"])
            case "end" if hasattr(self.bot, "learn"):
                # A new process hears of earlier games before it has guessed, which may upset it.
                with suppress(Exception) if self.is_catching_up else nullcontext():
                    self.bot.learn(protocol.ended_in(message, self.lives))
            case "hello":
                kinds = bot_classes(loaded(self.path, self.passed_over), self.path, self.folder)
                self.kind = kinds.get(self.role)
                cheats = hasattr(kinds.get("executioner"), "reconsider")
                return {"protocol": protocol.VERSION, "role": [*kinds], "cheats": cheats}
            case "match":
                self.seed(message["seed"])
                arguments: list[object] = [words_in(message), self.rng]
                if self.role == "player":
                    arguments += [Rules(message["variant"], message["rule"], message["min_length"])]
                else:
                    self.lives = message["lives"]
                self.bot = made(self.kind, *arguments)
            case "ready":
                self.is_catching_up = False
                return {"ready": True}
        return None

    def seed(self, seed: int) -> None:
        self.rng.seed(seed)
        random.seed(seed)

    def explain(self, error: Exception) -> str:
        earlier = "".join(f"; before that, {why}" for why in self.passed_over[:1])
        if isinstance(error, NotABot):
            return f"not a bot: {error}{earlier}"
        places = [
            f" ({Path(frame.filename).name}, line {frame.lineno})"
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).is_relative_to(self.folder)
        ]
        where = "".join(places[-1:])
        if isinstance(error, MemoryError):
            return f"memory: it went over its limit{where}"
        if isinstance(error, NameError):
            where += earlier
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
