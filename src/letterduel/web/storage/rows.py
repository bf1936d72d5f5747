"""What the database holds. These models are its format: change them only with a migration."""

import secrets
import time
from hashlib import sha256
from typing import Annotated

from pydantic import BaseModel, Field

from letterduel.hangman import Status
from letterduel.play.game import Participant
from letterduel.records.states import GhostState, State, ThinkState
from letterduel.web.schemas import IS_BUILT_LATE
from letterduel.web.schemas.lists import Reading
from letterduel.web.schemas.requests import HomeworkSettings, NewGame, NewPuzzle


def new_key() -> str:
    """An id or a token: 128 random bits, in letters that survive any chat program."""
    return secrets.token_hex(16)


def fingerprint(token: str | None) -> str:
    """Tokens are stored as this, so that a copy of the database holds no seat."""
    return sha256((token or "").encode()).hexdigest()


class _Stored(BaseModel, defer_build=IS_BUILT_LATE):
    pass


class Occupant(_Stored):
    name: str = ""
    computer: str | None = None
    holder: str | None = None


class FormerOccupant(Occupant):
    until: int
    """How many moves the game's state held when they went."""
    was_removed: bool = False


class StoredSeat(Occupant):
    former: list[FormerOccupant] = []
    """The earliest first."""

    def occupant_at(self, move: int) -> Occupant:
        return next((each for each in self.former if move < each.until), self)

    @property
    def is_open(self) -> bool:
        return not (self.computer or self.holder)


class Glance(_Stored):
    """What is needed of a Hangman board without replaying its game."""

    pattern: str
    lives_left: int
    status: Status
    is_listed: bool


class HomeworkTurn(_Stored):
    """Which of a pupil's words a game is."""

    homework: str
    title: str
    pupil: str
    go: int
    place: int
    total: int
    row: str = ""
    """The word's id in its list."""


class StoredGame(_Stored):
    id: str
    setup: NewGame
    seats: list[StoredSeat]
    host: str
    puzzle: str | None = None
    puzzle_language: str | None = None
    homework: HomeworkTurn | None = None
    is_practice: bool = False
    hides_words: bool = False
    """It is on somebody else's list, whose words no hint may name."""
    is_clue_taken: bool = False
    state: Annotated[State, Field(discriminator="kind")]
    glance: Glance | None = None
    move_number: int = 0
    revision: int = 0
    receipts: dict[int, str] = {}
    """Fingerprints of the latest moves, by number."""
    seating: int = 0
    """It rises whenever a seat or the host changes."""
    next: str | None = None
    series: str | None = None
    """The first of the games that this is a rematch of."""
    changed: float = Field(default_factory=time.time)
    has_long_list: bool = Field(default=False, exclude=True)
    """Not stored: `Rooms` finds it out."""

    @property
    def moves_made(self) -> int:
        """With those that a practice game starts from."""
        state = self.state
        if isinstance(state, ThinkState):
            return len(state.answers)
        return len(state.moves if isinstance(state, GhostState) else state.guesses)

    @property
    def exercise(self) -> str | None:
        return None if isinstance(self.state, ThinkState) else self.state.exercise

    def would_spoil(self, token: str | None) -> bool:
        """A daily game or a puzzle is the same for everybody, so its moves are its player's own."""
        is_player = self.seats_of(token) or fingerprint(token) == self.host
        return self.exercise is not None and not is_player

    @property
    def is_shared(self) -> bool:
        """Whether more than one seat is, or has been, a person's."""
        return sum(not all(o.computer for o in (seat, *seat.former)) for seat in self.seats) > 1

    @property
    def players(self) -> list[Participant]:
        return self.players_at(self.moves_made)

    def players_at(self, move: int) -> list[Participant]:
        """A person who plays alone, and gave no name, is 'you'."""
        is_alone = not self.is_shared
        return [
            Participant(
                each.name, each.computer, is_alone and not (each.name or each.computer), each.holder
            )
            for each in (seat.occupant_at(move) for seat in self.seats)
        ]

    def seats_of(self, token: str | None) -> list[int]:
        holder = fingerprint(token)
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]


class StoredPuzzle(_Stored):
    id: str
    owner: str
    setup: NewPuzzle
    pattern: str


class StoredList(_Stored):
    id: str
    owner: str
    name: str
    has_clues: bool
    reading: Reading
    strict_accents: bool = False
    edits: int = 0
    row_ids: dict[str, str] = {}

    @property
    def edition(self) -> str:
        """The name of its words as they are now. A game keeps the edition that it began on."""
        return f"{self.id}.{self.edits}" if self.edits else self.id


def list_of(edition: str) -> str:
    return edition.partition(".")[0]


class StoredHomework(_Stored):
    id: str
    list: str
    settings: HomeworkSettings
    key: str | None = None
    """What the static site's links know it by."""
    revision: int = 0
    """It rises with each change of its settings."""
