"""All that has to be kept of a game besides its words and seats. A state holds the secret.

The server stores these as they are, so a change to one needs a migration.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Self

from msgspec import Struct, field

from letterduel import ghost, hangman
from letterduel.base.message import Refusal
from letterduel.errors import UnreadableMove
from letterduel.ghost.rules.actions import Act, Action, HouseRules
from letterduel.ghost.rules.match import PENALTY, Match
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES, Board
from letterduel.words import Alphabet
from letterduel.words.entries import MAX_WORD_LETTERS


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
    is_given_up: bool = False

    @classmethod
    def of(cls, match: Match[ghost.Solver], exercise: str | None = None) -> Self:
        return cls(
            house=match.house,
            letters_to_lose=match.letters_to_lose,
            start=match.start,
            moves=tuple((step.action.act, step.action.text) for step in match.steps),
            exercise=exercise,
        )

    def replayed(
        self, solver: ghost.Solver, players: int, head_start: Match[ghost.Solver] | None = None
    ) -> Match[ghost.Solver]:
        """`head_start` is played on, to spare a replay, if the moves begin with its own."""
        match = head_start
        if match is None or (made := self.of(match).moves) != self.moves[: len(made)]:
            match = Match(
                solver,
                players,
                house=self.house,
                letters_to_lose=self.letters_to_lose,
                start=self.start,
            )
        match.replay(Action(*move) for move in self.moves[len(match.steps) :])
        return match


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
    is_given_up: bool = False

    @classmethod
    def of(cls, executioner: str, lives: int, guesses: Sequence[str], held: Sequence[str]) -> Self:
        """`held` has the word behind each board. Raises ValueError if it has more or fewer."""
        secret, *answers = held
        made = tuple(Guess(*pair) for pair in zip(guesses, answers, strict=True))
        return cls(executioner=executioner, lives=lives, secret=secret, guesses=made)

    def replayed(self, executioner: hangman.Executioner) -> hangman.Game:
        game = hangman.Game(executioner, lives=self.lives, length=self.length, secret=self.secret)
        for guess in self.guesses:
            game.repeat(guess.text, guess.held_word)
        return game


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

    def replayed(self, alphabet: Alphabet) -> list[Board]:
        """The board at the start, and after each answer."""
        shape = alphabet.fold(" ".join(self.shape.split()))
        boards = [Board(shape, lives=self.lives)]
        if boards[0].guessed or not 1 <= shape.count(BLANK) <= MAX_WORD_LETTERS:
            raise UnreadableMove(
                Refusal(
                    "Give a length from 1 to {number}, or blanks alone, as in ___ __.",
                    number=MAX_WORD_LETTERS,
                )
            )
        for question, places in self.answers:
            boards.append(boards[-1].answered(question.letter, places))
        return boards


State = GhostState | HangmanState | ThinkState
