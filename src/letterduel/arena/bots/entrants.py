"""Who takes part, and what the referee asks of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import Any
from uuid import uuid4

from letterduel.arena.bots.endpoints import identity_of
from letterduel.errors import LetterduelError
from letterduel.hangman import Board


class Role(StrEnum):
    GUESSER = "guesser"
    EXECUTIONER = "executioner"
    PLAYER = "player"
    """Of Ghost."""


HANGMAN_ROLES = (Role.GUESSER, Role.EXECUTIONER)


@dataclass(frozen=True)
class Entrant:
    """It carries its own files, so that it can travel. Make one with `enter`."""

    name: str
    role: Role
    cheats: bool = False
    command: tuple[str, ...] = ()
    """Empty for a built-in strategy; just the file's name for one that was entered as a file."""
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """By their paths within the entry."""
    _: KW_ONLY
    failure: str | None = None
    """Why it does not start. It then plays no game, and scores zero."""
    model: str | None = None
    """For a language model: its name and endpoint, as in `name@http://localhost:8000/v1`."""
    player: Any = None
    """A class or an object, which plays in the referee's process."""

    @property
    def is_built_in(self) -> bool:
        return not (self.command or self.failure or self.model) and self.player is None

    @property
    def fingerprint(self) -> str:
        """When it changes, the entrant's games are played again."""
        parts: list[object] = [self.command, sorted(self.files.items())]
        if self.model:
            parts.append(identity_of(self.model))
        elif self.player is not None:
            parts.append(uuid4())  # its weights and globals may have changed, and nothing tells
        elif self.failure:
            parts.append("it does not start")
        return sha256(repr(tuple(parts)).encode()).hexdigest()


@dataclass(frozen=True)
class Ended:
    """What a bot hears after a game of Hangman."""

    won: bool
    """By this bot."""
    board: Board
    guesses: tuple[str, ...]
    word: str | None
    """None for a guesser that did not find it, unless the tournament reveals words."""


@dataclass(frozen=True)
class GhostEnded:
    """What a bot hears after a game of Ghost."""

    won: bool | None
    """By this bot; None for a draw."""
    seat: int
    """0 if it moved first, or else 1."""
    fragments: tuple[str, ...]
    """The opening, and then each move."""


News = Ended | GhostEnded


class Forfeit(LetterduelError):
    """A bot has lost the game by its own fault. The message is the reason."""

    def __init__(self, role: Role, reason: str) -> None:
        super().__init__(reason)
        self.role = role


class Contestant:
    """An entrant for the length of one match. It has its role's moves, which may raise Forfeit."""

    def begin(self, seed: int) -> None:
        raise NotImplementedError

    def guess(self, board: Board) -> str:
        raise NotImplementedError

    def choose(self, length: int | None) -> str:
        raise NotImplementedError

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        raise NotImplementedError

    def add_letter(self, fragment: str, moves: Sequence[str]) -> str:
        raise NotImplementedError

    def learn(self, game: News) -> None:
        return

    def recall(self, seed: int, game: News | None) -> None:
        """Catch up with a game that was played before this run; None if it never began."""
        if game is not None:
            self.learn(game)

    def printed(self) -> str:
        """Since this was last asked."""
        return ""

    def close(self) -> None:
        return
