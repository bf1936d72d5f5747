"""Games that are the same for everybody: the daily games, puzzles and the lines of a drill.

Each has a name, which is its link, and from which all else about it follows. A name starts with
its language's code, but for an English day and for what the first bank holds.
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
from letterduel.records import bank as banks
from letterduel.records.bank import Bank
from letterduel.records.states import GhostState, Guess, HangmanState
from letterduel.words.languages import LANGUAGES

HANGMAN = "hangman"
DailyGame = Literal["hangman", "ghost"]
DAILY_GAMES: tuple[DailyGame, ...] = ("hangman", "ghost")
FIRST_TO_SEE_A_DAY = timezone(timedelta(hours=14))


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    kind: Literal["daily", "puzzle", "drill"]
    game: str
    """Hangman, or a variant of Ghost."""
    bank: Bank
    words: str
    state: GhostState | HangmanState
    day: date | None = None
    par: int | None = None
    grade: int | None = None
    answer: str | None = None
    """A puzzle's one winning move."""
    puzzle: str | None = None
    """Its name in the bank, or that of a day's puzzle."""
    opening: str = ""
    """A drill's first letter."""
    word: str | None = None
    """In Ghost, where the answer leads, or the line that the computer follows in a drill.

    It is as written.
    """

    @property
    def computers(self) -> tuple[str | None, ...]:
        """For each seat. In a drill the player's opening letter has been played."""
        if self.game == HANGMAN:
            return (None,)
        return (PERFECT, None) if self.kind == "drill" else (None, PERFECT)

    @property
    def crib(self) -> list[str]:
        """A drill's."""
        return self.bank.cribs[self.opening]

    def scripted_move(self, fragment: str) -> str | None:
        """The computer's, for as long as a drill stays on its line."""
        line = self._folded(self.word) if self.word and self.kind == "drill" else None
        return line[: len(fragment) + 1] if line and line.startswith(fragment) else None

    def is_out(self, now: datetime) -> bool:
        """A daily game is, once its day has begun anywhere."""
        return self.day is None or self.day <= now.astimezone(FIRST_TO_SEE_A_DAY).date()

    def keeps_to_crib(self, last_fragment: str) -> bool:
        """Whether a drill ended on its own word or, against the perfect player, on the crib's."""
        words = [self.word] if self.word else self.crib
        return last_fragment in map(self._folded, words)

    def left_crib_at(self, fragment: str) -> tuple[str, str]:
        """The crib's move at the last letters on the way that it knows, and a word to head for."""
        words = [*filter(None, [self.word]), *self.crib]
        return next(
            (folded[: length + 1], word)
            for length in reversed(range(len(fragment)))
            for word in words
            if (folded := self._folded(word)).startswith(fragment[:length])
        )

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

    def _folded(self, word: str) -> str:
        return LANGUAGES[self.bank.language].fold(word)


def daily_name(game: DailyGame, day: date, language: str) -> str:
    prefix = "" if language == banks.FIRST.language else banks.BANKS[language].prefix
    return f"{prefix}daily-{game}-{day}"


def drill_name(bank: Bank, opening: str, line: int | None = None) -> str:
    """Lines count from 1. With none, it is the game against the perfect player."""
    return f"{bank.prefix}drill-{opening}" + ("" if line is None else f"-{line}")


def named(name: str, start: str | None = None) -> Exercise:
    """`start` is the secret or the fragment that a game of it began with. Raises BadInput."""
    with suppress(LookupError, ValueError):
        if (found := _parsed(name)).name == name:
            return _as_played(found, start)
    raise BadInput(
        Refusal("There is no puzzle, drill or daily game called {move}.", move=quoted(name))
    )


def of_game(state: GhostState | HangmanState) -> Exercise | None:
    return named(state.exercise, _start_of(state)) if state.exercise else None


def _start_of(state: GhostState | HangmanState) -> str | None:
    return state.start if isinstance(state, GhostState) else state.secret


def _as_played(found: Exercise, start: str | None) -> Exercise:
    """A release that has only the first bank goes on dealing its days, until it is upgraded."""
    if found.day and found.bank is banks.ENGLISH and start not in (None, _start_of(found.state)):
        earlier = _daily(banks.FIRST, found.game, found.day)
        return earlier if start == _start_of(earlier.state) else found
    return found


def _parsed(name: str) -> Exercise:
    bank = banks.for_name(name)
    match name.removeprefix(bank.prefix).split("-", 2):
        case ["daily", game, day]:
            when = date.fromisoformat(day)
            return _daily(banks.for_day(bank.language, when), game, when)
        case ["drill", opening]:
            return _drill(bank, opening, None)
        case ["drill", opening, line]:
            return _drill(bank, opening, int(line))
        case ["hangman", *_]:
            return _hangman_puzzle(bank, bank.hangman_puzzles[name])
    return _ghost_puzzle(bank, bank.ghost_puzzles[name], None)


def _daily(bank: Bank, game: str, day: date) -> Exercise:
    word, par, puzzle = bank.day(day)
    if game != HANGMAN:
        return _ghost_puzzle(bank, puzzle, day)
    name = daily_name("hangman", day, bank.language)
    return Exercise(
        name=name,
        kind="daily",
        game=HANGMAN,
        bank=bank,
        words=bank.daily_words,
        state=HangmanState(secret=word, exercise=name),
        day=day,
        par=par,
    )


def _ghost_puzzle(bank: Bank, puzzle: banks.GhostPuzzle, day: date | None) -> Exercise:
    name = daily_name("ghost", day, bank.language) if day else puzzle.name
    return Exercise(
        name=name,
        kind="daily" if day else "puzzle",
        game=puzzle.variant,
        bank=bank,
        words=bank.ghost_words,
        state=GhostState(start=puzzle.fragment, letters_to_lose=1, exercise=name),
        day=day,
        grade=puzzle.grade,
        answer=puzzle.answer,
        puzzle=puzzle.name,
        word=puzzle.word,
    )


def _hangman_puzzle(bank: Bank, puzzle: banks.HangmanPuzzle) -> Exercise:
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
        bank=bank,
        words=bank.hangman_words,
        state=state,
        grade=puzzle.grade,
        answer=puzzle.answer,
        puzzle=puzzle.name,
    )


def _drill(bank: Bank, opening: str, line: int | None) -> Exercise:
    name, lines = drill_name(bank, opening, line), dict(enumerate(bank.cribs[opening], 1))
    return Exercise(
        name=name,
        kind="drill",
        game="ghost",
        bank=bank,
        words=bank.ghost_words,
        state=GhostState(start=opening, letters_to_lose=1, exercise=name),
        opening=opening,
        word=None if line is None else lines[line],
    )
