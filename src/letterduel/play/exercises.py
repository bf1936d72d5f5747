"""Games that are the same for everybody: the daily games, puzzles and the lines of a drill.

Each has a name, which is its link, and from which all else about it follows.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from typing import Literal

from letterduel.base.message import Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import PERFECT
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.rules.board import BLANK
from letterduel.records import bank
from letterduel.records.states import GhostState, Guess, HangmanState
from letterduel.words import bundled

HANGMAN = "hangman"
DailyGame = Literal["hangman", "ghost"]
DAILY_GAMES: tuple[DailyGame, ...] = ("hangman", "ghost")
_FIRST_TO_SEE_A_DAY = timezone(timedelta(hours=14))


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    kind: Literal["daily", "puzzle", "drill"]
    game: str
    """Hangman, or a variant of Ghost."""
    words: str
    state: GhostState | HangmanState
    day: date | None = None
    par: int | None = None
    grade: int | None = None
    answer: str | None = None
    """A puzzle's one winning move."""
    opening: str = ""
    """A drill's first letter."""
    word: str | None = None
    """In Ghost, where the answer leads, or the line that the computer follows in a drill."""

    @property
    def computers(self) -> tuple[str | None, ...]:
        """For each seat. In a drill the player's opening letter has been played."""
        if self.game == HANGMAN:
            return (None,)
        return (PERFECT, None) if self.kind == "drill" else (None, PERFECT)

    def scripted_move(self, fragment: str) -> str | None:
        """The computer's, for as long as a drill stays on its line."""
        line = self.word if self.kind == "drill" else None
        return line[: len(fragment) + 1] if line and line.startswith(fragment) else None

    def is_out(self, now: datetime) -> bool:
        """A daily game is, once its day has begun anywhere."""
        return self.day is None or self.day <= now.astimezone(_FIRST_TO_SEE_A_DAY).date()

    def keeps_to_crib(self, last_fragment: str) -> bool:
        """Whether a drill ended on its own word or, against the perfect player, on the crib's."""
        return last_fragment in ([self.word] if self.word else bank.cribs()[self.opening])

    def left_crib_at(self, fragment: str) -> tuple[str, str]:
        """The last letters on the way that the crib knows, and a word that it heads for there."""
        words = [self.word or "", *bank.cribs()[self.opening]]
        starts = (fragment[:length] for length in reversed(range(len(fragment))))
        return next((start, word) for start in starts for word in words if word.startswith(start))

    def own_moves(self, state: GhostState | HangmanState) -> list[str]:
        if isinstance(state, GhostState):
            return [text for _, text in state.moves[self.computers.index(None) :: 2]]
        assert isinstance(self.state, HangmanState)
        return [guess.text for guess in state.guesses[len(self.state.guesses) :]]

    def is_answered_rightly(self, state: GhostState | HangmanState) -> bool | None:
        """None if there is no answer to find, or none yet. A whole word may win, or may not."""
        first = self.own_moves(state)[:1]
        if not (self.answer and first) or len(first[0]) != len(self.answer):
            return None
        move = first[0] if self.game == HANGMAN else VARIANTS[self.game].normal(first[0])
        return move == self.answer


def daily_name(game: DailyGame, day: date) -> str:
    return f"daily-{game}-{day}"


def drill_name(opening: str, line: int | None = None) -> str:
    """Lines count from 1. With none, it is the game against the perfect player."""
    return f"drill-{opening}" if line is None else f"drill-{opening}-{line}"


def named(name: str) -> Exercise:
    """Raises BadInput."""
    with suppress(LookupError, ValueError):
        if (found := _parsed(name)).name == name:
            return found
    raise BadInput(
        Refusal("There is no puzzle, drill or daily game called {move}.", move=quoted(name))
    )


def _parsed(name: str) -> Exercise:
    match name.split("-", 2):
        case ["daily", "hangman", day]:
            return _daily_word(date.fromisoformat(day))
        case ["daily", "ghost", day]:
            return _ghost_puzzle(bank.day(when := date.fromisoformat(day)).puzzle, when)
        case ["drill", opening]:
            return _drill(opening, None)
        case ["drill", opening, line]:
            return _drill(opening, int(line))
        case ["hangman", *_]:
            return _hangman_puzzle(bank.hangman_puzzles()[name])
    return _ghost_puzzle(bank.ghost_puzzles()[name], None)


def _daily_word(day: date) -> Exercise:
    name, (word, par, _) = daily_name("hangman", day), bank.day(day)
    state = HangmanState(secret=word, exercise=name)
    return Exercise(
        name=name, kind="daily", game=HANGMAN, words=bundled.DEFAULT, state=state, day=day, par=par
    )


def _ghost_puzzle(puzzle: bank.GhostPuzzle, day: date | None) -> Exercise:
    name = daily_name("ghost", day) if day else puzzle.name
    return Exercise(
        name=name,
        kind="daily" if day else "puzzle",
        game=puzzle.variant,
        words=bank.GHOST_WORDS,
        state=GhostState(start=puzzle.fragment, letters_to_lose=1, exercise=name),
        day=day,
        grade=puzzle.grade,
        answer=puzzle.answer,
        word=puzzle.word,
    )


def _hangman_puzzle(puzzle: bank.HangmanPuzzle) -> Exercise:
    letters = [*puzzle.missed, *dict.fromkeys(puzzle.pattern.replace(BLANK, ""))]
    state = HangmanState(
        executioner="perfect",
        lives=len(puzzle.missed) + puzzle.lives_left,
        secret=puzzle.word,
        guesses=tuple(Guess(letter, puzzle.word) for letter in letters),
        exercise=puzzle.name,
    )
    return Exercise(
        name=puzzle.name,
        kind="puzzle",
        game=HANGMAN,
        words=bank.HANGMAN_WORDS,
        state=state,
        grade=puzzle.grade,
        answer=puzzle.answer,
    )


def _drill(opening: str, line: int | None) -> Exercise:
    name, lines = drill_name(opening, line), dict(enumerate(bank.cribs()[opening], 1))
    return Exercise(
        name=name,
        kind="drill",
        game="ghost",
        words=bank.GHOST_WORDS,
        state=GhostState(start=opening, letters_to_lose=1, exercise=name),
        opening=opening,
        word=None if line is None else lines[line],
    )
