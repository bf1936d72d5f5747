"""What happens in a game. No event holds a secret, and players are known by their seats."""

from dataclasses import dataclass
from enum import Enum, auto

from letterduel.ghost.rules.actions import Act, Ending


@dataclass(frozen=True)
class Added:
    seat: int
    before: str
    fragment: str
    is_unproven: bool


@dataclass(frozen=True)
class Declared:
    """Any action in Ghost but adding a letter."""

    seat: int
    act: Act
    word: str


@dataclass(frozen=True)
class DrawInSight:
    """From here best play never ends."""


@dataclass(frozen=True)
class RoundEnded:
    ending: Ending
    loser: int | None
    word: str | None
    """The one that was made, called or named, whether or not it counted."""
    parts: tuple[str, ...]
    example: str | None
    """After a failed defence, a word that would have done."""
    is_rare: bool = False
    """The word that was called is in the list, but is not one that ends a round."""
    why_no_word: str | None = None
    """For a compound that people would make, but the rules do not allow."""

    @property
    def real_word(self) -> str | None:
        """The one that a player may want to look up."""
        is_real = self.is_rare or self.ending in (Ending.WORD, Ending.BAD_CHALLENGE)
        return self.word if is_real else self.example


@dataclass(frozen=True)
class Asked:
    letter: str
    proven: bool | None


@dataclass(frozen=True)
class Guessed:
    seat: int
    text: str
    hit: bool
    proven: bool | None
    """False if a search ran out of time; None if there was none."""
    answer_proven: bool | None = None
    places: tuple[int, ...] = ()
    """The blanks that it filled, from 0."""


@dataclass(frozen=True)
class Swapped:
    """Either word is None for as long as it could be the secret."""

    guess: str
    old_word: str | None
    new_word: str | None
    old_hit: bool
    new_hit: bool
    old_candidates: int
    new_candidates: int


@dataclass(frozen=True)
class TookBack:
    letter: str


@dataclass(frozen=True)
class NoWordFits:
    list_name: str
    has_answers: bool


@dataclass(frozen=True)
class Revealed:
    word: str


class Finish(Enum):
    LAST_ONE_LEFT = auto()
    FOUND = auto()
    OUT_OF_LIVES = auto()
    COMPUTER_FOUND = auto()
    COMPUTER_LOST = auto()
    NO_SUCH_WORD = auto()
    FORCED_TO_FIND = auto()
    TOO_MANY_HITS = auto()
    MISSED_ON_PURPOSE = auto()
    GAVE_UP = auto()


@dataclass(frozen=True)
class GameEnded:
    finish: Finish
    winners: tuple[int, ...]
    """An executioner has no seat, so its win leaves this empty."""
    is_win: bool
    """For the people at the table or, in Hangman, for whoever guesses."""
    moves: int

    @property
    def counts(self) -> bool:
        """If not, it is neither a win nor a loss."""
        return self.finish is not Finish.NO_SUCH_WORD


Event = (
    Added
    | Declared
    | DrawInSight
    | RoundEnded
    | Asked
    | Guessed
    | Swapped
    | TookBack
    | NoWordFits
    | Revealed
    | GameEnded
)
