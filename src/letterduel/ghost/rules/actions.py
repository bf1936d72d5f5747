"""What a player sees and may do at the table, and how a round can end."""

from dataclasses import dataclass
from enum import StrEnum

from letterduel.errors import unknown_name


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """By default the referee refuses a letter that no word allows, and calls each word."""

    bluffs: bool = False
    """Any letter may be played, and the next player may challenge."""
    auto_call: bool = True
    """If not, a finished word counts only if the next player calls it."""
    accept_words: bool = False
    """A word that the list lacks counts if the other player accepts it. It implies bluffs."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "bluffs", self.bluffs or self.accept_words)

    @property
    def has_calls(self) -> bool:
        return self.accept_words or not self.auto_call


class Act(StrEnum):
    ADD = "add"
    CHALLENGE = "challenge"
    CALL = "call"
    DRAW = "draw"
    NAME = "name"
    CONCEDE = "concede"
    ACCEPT = "accept"
    REJECT = "reject"


@dataclass(frozen=True)
class Action:
    act: Act
    text: str = ""
    """The new fragment, or the word that is named."""

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TypeError("an action's text is a string")
        if not isinstance(self.act, Act):
            if self.act not in [*Act]:
                raise unknown_name("act", self.act, Act)
            object.__setattr__(self, "act", Act(self.act))


class Phase(StrEnum):
    ADDING = "adding"
    """Add a letter, challenge, call a word, or agree a draw."""
    NAMING = "naming"
    """The challenged player names a word or concedes."""
    JUDGING = "judging"
    """Accept or reject a word that the list lacks."""
    OVER = "over"


ACTS = {
    Phase.ADDING: (Act.ADD, Act.CHALLENGE, Act.CALL, Act.DRAW),
    Phase.NAMING: (Act.NAME, Act.CONCEDE),
    Phase.JUDGING: (Act.ACCEPT, Act.REJECT),
    Phase.OVER: (),
}


class Ending(StrEnum):
    WORD = "word"
    BLUFF = "bluff"
    """The challenged player had no word."""
    BAD_CHALLENGE = "bad-challenge"
    BAD_CALL = "bad-call"
    DRAW = "draw"


@dataclass(frozen=True)
class View:
    """What the player to act is told."""

    fragment: str
    phase: Phase
    players: int
    house: HouseRules
    is_opening: bool
    """Nobody has played yet, so there is nobody to challenge."""
    claimed: str = ""
    """The word that is being judged."""

    @property
    def acts(self) -> tuple[Act, ...]:
        """The kinds of action that the rules allow now."""
        barred = {
            Act.CHALLENGE: self.is_opening or not self.house.bluffs,
            Act.CALL: self.is_opening or not self.house.has_calls,
        }
        return tuple(act for act in ACTS[self.phase] if not barred.get(act))
