"""The review of a game of Hangman."""

from typing import Literal

from letterduel.web.schemas.views import Answer


class HangmanRemark(Answer):
    move: int
    pattern: str
    candidates: int
    guess: str
    hit: bool
    chance: float
    best_guess: str
    best_chance: float
    luck: float
    proven: bool
    is_mistake: bool
    is_wasted: bool
    """It was a miss for every candidate."""
    text: str
    """Its chances, in words."""


class HangmanReview(Answer):
    game: Literal["hangman"] = "hangman"
    moves: list[HangmanRemark]
    summary: str
    lesson: str | None
    costliest: int | None
    source: str
    examples: list[str]
    """A few of the common words that fitted at the costliest move, and have the better guess."""
    examples_text: str | None
    assumption: str
    """Which opponent the chances are for."""
