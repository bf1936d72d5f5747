"""What the explorer may be asked."""

from typing import Annotated, Literal

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.fields import Fragment, GhostRules, Input, Length, ListName, Lives, Text, one_of
from letterduel.app.games.requests import QUICK_GUESSERS
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.words import bundled

Seconds = Annotated[float, Meta(ge=0, le=limits.SECONDS_FOR_A_STUDY)]


class GhostQuestion(GhostRules, frozen=True):
    fragment: Fragment = ""
    time_limit: Seconds = 3


class CribQuestion(GhostQuestion, frozen=True):
    seat: Literal["first", "second"] = "first"
    commoner: bool = False


class BoardQuestion(Input, frozen=True, kw_only=True):
    words: ListName = bundled.DEFAULT
    pattern: Annotated[Text, Meta(examples=["_a__"])]
    missed: Text = ""
    lives: Lives = DEFAULT_LIVES
    chances: bool = False
    """Search for each letter's chance of winning the game."""
    time_limit: Seconds = 2


class HardestQuestion(Input, frozen=True):
    words: ListName = bundled.DEFAULT
    guesser: Annotated[str, one_of(QUICK_GUESSERS)] = "greedy"
    lives: Lives = DEFAULT_LIVES
    length: Length | None = None
    common: bool = False
    """Only words that people know."""
    top: Annotated[int, Meta(ge=1, le=200)] = 20
