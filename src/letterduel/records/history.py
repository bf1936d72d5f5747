"""A player's record: a line for each game. The terminal and the browser export the same file."""

import json
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

import msgspec

from letterduel.base.files import check_format
from letterduel.base.message import Message
from letterduel.errors import BadInput

FORMAT, VERSION = "letterduel-record", 1
_A_FILE = Message("that file")


@dataclass(frozen=True, kw_only=True)
class Facts:
    """What a game says of itself. It holds no secret."""

    game: str
    """`hangman`, `think`, or a variant of Ghost."""
    level: str | None
    """The computer's, if one person played it. Think of a word's is empty."""
    exercise: str | None = None
    board: str
    is_begun: bool
    """Whether a person has moved."""
    is_over: bool
    winners: tuple[int, ...] | None
    """None while that is open. A puzzle is lost with its first wrong move."""
    hits: tuple[bool, ...] = ()
    """For each guess in Hangman."""
    words: tuple[str, ...] = ()
    """Those that ended it, or its rounds."""
    language: str | None = None
    has_review: bool = False


@dataclass(frozen=True, kw_only=True)
class Entry(Facts):
    id: str
    """That of the server's game, or the saved game's file."""
    place: Literal["browser", "terminal"]
    seats: tuple[int, ...]
    """The player's own."""
    day: date
    """By the player's own clock, when the game was first opened."""
    began: float
    """That moment, in seconds since 1970."""
    token: str | None = None
    """With it another browser can go on with the game."""
    best_moves: tuple[int, int] | None = None
    """How many of the player's moves matched the best play, and how many were judged."""

    @property
    def is_won(self) -> bool | None:
        """None while that is open, and for people who shared a screen."""
        if self.winners is None or len(self.seats) != 1:
            return None
        return self.seats[0] in self.winners


def dump(entries: list[Entry]) -> dict[str, Any]:
    """As values that JSON can hold."""
    return {"format": FORMAT, "version": VERSION, "entries": msgspec.to_builtins(entries)}


def load(record: object, name: str = _A_FILE) -> list[Entry]:
    """The oldest first. Raises BadInput."""
    listed = check_format(record, name, FORMAT, VERSION).get("entries")
    if not isinstance(listed, list):
        raise BadInput(Message("{name} is damaged: it has no list of games", name=name))
    entries = []
    for number, entry in enumerate(listed, 1):
        try:
            # A terminal's file name may hold half a character, which no page can show.
            text = json.dumps(entry, ensure_ascii=False, allow_nan=False)
            entries.append(_renamed(msgspec.json.decode(text.encode(errors="replace"), type=Entry)))
        except (ValueError, RecursionError):
            raise BadInput(
                Message(
                    "{name} is damaged: its game {number} cannot be read", name=name, number=number
                )
            ) from None
    return sorted(entries, key=lambda entry: entry.began)


def _renamed(entry: Entry) -> Entry:
    """Suicide Hangman is one row of a record, under whichever name a game was stored."""
    is_suicide = entry.level in ("strict-suicide", "any-word-suicide")
    return replace(entry, level="suicide") if is_suicide else entry
