"""All that has to be kept of a game besides its words and seats. A state holds the secret.

The server stores these, so a change to one needs a migration.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct, field

from letterduel.ghost.rules.actions import Act, HouseRules
from letterduel.ghost.rules.match import PENALTY
from letterduel.hangman.rules.board import DEFAULT_LIVES


@dataclass(frozen=True)
class DrawOffer:
    """It lapses with the next move."""

    agreed: tuple[int, ...] = ()
    """The seat that made it is the first."""
    declined_by: int | None = None


class GhostState(Struct, frozen=True, kw_only=True, tag_field="kind", tag="ghost"):
    kind: ClassVar[Literal["ghost"]] = "ghost"
    house: HouseRules = field(default_factory=HouseRules)
    letters_to_lose: int = len(PENALTY)
    start: str = ""
    moves: tuple[tuple[Act, str], ...] = ()
    unproven: tuple[int, ...] = ()
    """The moves for which the perfect player ran out of time."""
    is_guided: bool = False
    draw: DrawOffer = DrawOffer()
    exercise: str | None = None


class Played(NamedTuple):
    word: str
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Series:
    """The games that this one is a rematch of."""

    won: int = 0
    finished: int = 0
    latest: tuple[Played, ...] = ()


class Guess(NamedTuple):
    text: str
    held_word: str
    """The secret that answered it."""
    proven: bool | None = None
    answer_proven: bool | None = None


class HangmanState(Struct, frozen=True, kw_only=True, tag_field="kind", tag="hangman"):
    kind: ClassVar[Literal["hangman"]] = "hangman"
    executioner: str = "fair"
    lives: int = DEFAULT_LIVES
    length: int | None = None
    base_forms: bool = False
    """Deal no plural or other inflected form."""
    secret: str | None = None
    """The first word that was held. None until it is dealt."""
    clue: str | None = None
    """One that came with the secret, and not from the list."""
    guesses: tuple[Guess, ...] = ()
    series: Series = Series()
    exercise: str | None = None


class Question(NamedTuple):
    letter: str
    proven: bool | None = None


class ThinkState(Struct, frozen=True, kw_only=True, tag_field="kind", tag="think"):
    kind: ClassVar[Literal["think"]] = "think"
    shape: str
    lives: int = DEFAULT_LIVES
    answers: tuple[tuple[Question, tuple[int, ...]], ...] = ()
    asked: Question | None = None
    revealed: str | None = None
    takes_any_word: bool = False
    """Whether a word that the list lacks can win."""
    series: Series = Series()


State = GhostState | HangmanState | ThinkState
