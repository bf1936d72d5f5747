"""What may be asked of a game."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.fields import (
    Fragment,
    GhostRules,
    Input,
    LanguageCode,
    Length,
    ListName,
    Lives,
    Name,
    Text,
    one_of,
)
from letterduel.ghost import Act
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.match import PENALTY
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.play.game import GIVE_UP
from letterduel.play.guessing import BoardAct
from letterduel.words import bundled
from letterduel.words.entries import MAX_WORD_LETTERS

QUICK_GUESSERS = ("greedy", "frequency", "vowels-first", "entropy", "common")
"""Those that play every word of a dictionary within a second."""
Theme = Literal["gallows", "classroom"]


class NewPlayer(Input, frozen=True):
    name: Name = ""
    computer: Annotated[str, one_of([*LEVEL_NAMES, *GUESSERS])] | None = None
    """A level in Ghost, or a guesser in Hangman."""


class SeatWish(NewPlayer, frozen=True):
    """A seat is its maker's, unless it is a computer's or is left open."""

    open: bool = False
    """Left for a friend who has the link."""


class NewGhost(GhostRules, frozen=True, tag_field="game", tag="ghost"):
    players: Annotated[tuple[SeatWish, ...], Meta(min_length=2, max_length=limits.SEATS)] = (
        SeatWish(),
        SeatWish(computer="easy"),
    )
    bluffs: bool = False
    auto_call: bool = True
    accept_words: bool = False
    letters_to_lose: Annotated[int, Meta(ge=1, le=len(PENALTY))] = len(PENALTY)
    """How many lost rounds put a player out."""
    start: Text = ""
    hints: bool = True
    guided: bool = False
    """Explain the first round as it goes. It is for classic Ghost on a list."""
    slow: bool = False
    """It is played over days: a seat is kept for two weeks of its turn."""


class HangmanRules(Input, frozen=True, kw_only=True):
    lives: Lives = DEFAULT_LIVES
    theme: Theme = "gallows"
    hints: bool = True
    strict_accents: bool = False
    """Every accented letter is a letter of its own."""


class NewHangman(HangmanRules, frozen=True, tag_field="game", tag="hangman"):
    words: ListName = bundled.DEFAULT
    players: Annotated[tuple[SeatWish, ...], Meta(min_length=1, max_length=limits.SEATS)] = (
        SeatWish(),
    )
    """The guessers, who take turns."""
    executioner: Annotated[str, one_of(EXECUTIONERS)] = "fair"
    length: Length | None = None
    base_forms: bool = True
    """The fair executioner and the levels then draw no plural or other inflected form."""
    shape: Text | None = None
    """Blanks, such as `___ __`: you keep the word in your head, and one computer guesses it."""
    clue: bool = False
    """Show the clue from the start. If not, it is one of the hints."""
    slow: bool = False
    """It is played over days: a seat is kept for two weeks of its turn."""


NewGame = NewHangman | NewGhost


class NewMove(Input, frozen=True):
    number: Annotated[int, Meta(ge=0, le=limits.MOVES)]
    """The `move_number` of the position. It makes a move that is sent twice count once."""
    act: Annotated[str, one_of([*Act, *get_args(BoardAct), GIVE_UP])]
    text: Fragment = ""
    """The guess, the whole new fragment, the word that is named or revealed, or the letter whose
    answer is corrected."""
    places: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=999)], ...], Meta(max_length=MAX_WORD_LETTERS)
    ] = ()
    """For `answer` and `correct`: where the letter is, counted from 0. None at all is a miss."""


class Rematch(Input, frozen=True):
    shape: Text | None = None
    """That of the next word in your head."""


class NewSetWord(HangmanRules, frozen=True, kw_only=True):
    secret: Text
    language: LanguageCode | None = None
    """By default, the first that can spell the secret."""
    clue: Text = ""
