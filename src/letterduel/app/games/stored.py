"""A game as the database holds it. Change these only with a migration."""

import time
from typing import Any

from msgspec import Struct, field

from letterduel.app.games.requests import NewGame
from letterduel.app.keys import fingerprint
from letterduel.hangman import Status
from letterduel.play.game import Participant
from letterduel.records.states import GhostState, State, ThinkState
from letterduel.words import bundled


class Occupant(Struct):
    name: str = ""
    computer: str | None = None
    holder: str | None = None


class FormerOccupant(Occupant, kw_only=True):
    until: int
    """How many moves the game's state held when they went."""
    was_removed: bool = False


class StoredSeat(Occupant):
    former: tuple[FormerOccupant, ...] = ()
    """The earliest first."""

    def occupant_at(self, move: int) -> Occupant:
        return next((each for each in self.former if move < each.until), self)

    @property
    def is_open(self) -> bool:
        return not (self.computer or self.holder)


class Glance(Struct):
    """What is needed of a Hangman board without replaying its game."""

    pattern: str
    lives_left: int
    status: Status
    is_listed: bool


class HomeworkTurn(Struct):
    """Which of a pupil's words a game is."""

    homework: str
    title: str
    pupil: str
    go: int
    place: int
    total: int
    row: str = ""
    """The word's id in its list."""


class StoredGame(Struct, kw_only=True):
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
    has_notation: bool = False
    """False in a game from before entries had any, which goes on with them as they are written."""
    state: State
    glance: Glance | None = None
    move_number: int = 0
    revision: int = 0
    receipts: dict[int, str] = field(default_factory=dict)
    """Fingerprints of the latest moves, by number."""
    seating: int = 0
    """It rises whenever a seat or the host changes."""
    next: str | None = None
    series: str | None = None
    """The first of the games that this is a rematch of."""
    changed: float = field(default_factory=time.time)
    has_long_list: bool | None = None
    """None until `Rooms` has found it out."""
    events: tuple[Any, ...] = ()
    """The latest, each with its move and its round. They are not stored."""

    @property
    def upload(self) -> str | None:
        """The edition of the user's list that it is played on."""
        return None if bundled.is_list(self.setup.words) else self.setup.words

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
