"""What every kind of game offers to a screen."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import structs

from letterduel.base.message import Message, Refusal
from letterduel.base.text import printable
from letterduel.errors import BadInput, IllegalMove, unknown_name
from letterduel.play.computers import Computers
from letterduel.play.events import Event, GameEnded
from letterduel.play.exercises import Exercise
from letterduel.play.refusals import NOT_NOW, NOT_YOUR_TURN
from letterduel.records.history import Facts
from letterduel.records.states import State

LONGEST_NAME = 32
GIVE_UP = "give_up"
"""The act that ends a puzzle as lost, and shows its answer."""
S = TypeVar("S", bound=State)


class Participant(NamedTuple):
    name: str = ""
    computer: str | None = None
    """A level in Ghost, or a guesser in Hangman."""
    is_you: bool = False
    """Whether the screen speaks to this person as 'you'."""
    screen: str | None = None
    """People at one screen answer for each other."""


YOU = Participant(is_you=True)


class Move(NamedTuple):
    act: str
    text: str = ""
    places: Sequence[int] = ()


def tidy_name(typed: str) -> str:
    """A player's name, on one printable line. Raises BadInput."""
    name = " ".join(printable(typed).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(Message("a player's name needs 1 to {most} characters", most=LONGEST_NAME))
    return name


def tidy_or_blank(typed: str) -> str:
    """Where a name may be left out."""
    return tidy_name(typed) if typed.strip() else ""


class LiveGame(ABC, Generic[S]):
    """Making one replays its state, or deals if that is new. What is refused changes nothing."""

    computer_noun: ClassVar[str]
    kinds_of_computer: ClassVar[Collection[str]]

    def __init__(self, state: S, seats: Sequence[Participant], computers: Computers) -> None:
        for seat in seats:
            if seat.computer not in (None, *self.kinds_of_computer, *computers.guests):
                raise unknown_name(self.computer_noun, seat.computer, self.kinds_of_computer)
        self.state, self.seats, self.computers = state, tuple(seats), computers
        self.exercise: Exercise | None = None

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """None when nobody has anything left to do."""

    @property
    @abstractmethod
    def outcome(self) -> GameEnded | None: ...

    @property
    def computer_to_move(self) -> str | None:
        return None if self.turn is None else self.seats[self.turn].computer

    @property
    def can_give_up(self) -> bool:
        return bool(self.exercise and self.exercise.answer) and self.turn is not None

    def act(self, seat: int | None, move: Move) -> list[Event]:
        """For a person. Raises IllegalMove or UnreadableMove."""
        if self.turn is None:
            raise IllegalMove(Refusal("The game is over."))
        if seat != self.turn or self.computer_to_move:
            raise IllegalMove(NOT_YOUR_TURN)
        if move.act == GIVE_UP and self.can_give_up:
            self.state = structs.replace(self.state, is_given_up=True)
            return [*self._ending(was_over=False)]
        if move.act not in self._kinds_of_move():
            raise IllegalMove(NOT_NOW)
        was_over = self.outcome is not None
        return [*self._act(seat, move), *self._ending(was_over)]

    def move_computer(self) -> list[Event]:
        if not (computer := self.computer_to_move):
            raise IllegalMove(NOT_YOUR_TURN)
        return [*self._move_computer(computer), *self._ending(was_over=False)]

    def _check_hints(self) -> None:
        if self.exercise:
            raise IllegalMove(Refusal("This game is played without hints."))

    def _ending(self, was_over: bool) -> list[GameEnded]:
        return [outcome] if (outcome := self.outcome) and not was_over else []

    @property
    @abstractmethod
    def facts(self) -> Facts:
        """For its players' records."""

    @abstractmethod
    def rematch(self) -> S:
        """The state that a new game like this one starts from."""

    @abstractmethod
    def retried(self, move: int, instead: Move | None = None) -> Self:
        """For one person's practice, from before this move, or with another made in its place.

        Moves count from 0.
        """

    @abstractmethod
    def _kinds_of_move(self) -> Sequence[str]: ...

    @abstractmethod
    def _act(self, seat: int, move: Move) -> Sequence[Event]: ...

    @abstractmethod
    def _move_computer(self, computer: str) -> Sequence[Event]: ...
