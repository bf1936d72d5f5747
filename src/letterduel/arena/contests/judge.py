"""Weighing moves by the exact solver. Each game has a subclass that asks its own."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from letterduel.arena.contests.encounter import Result

SECONDS = 0.1
NO_MOVE = ""  # as in a forfeit, which costs all that the position was worth
Finding = tuple[float, str, bool]  # the cost, the best move, and whether that is proven


class Judgement(NamedTuple):
    side: int
    cost: float
    """The chance of winning that the move gave away."""
    best: str
    proven: bool
    is_hopeless: bool = False
    """In Hangman, whether no candidate holds the guess."""
    was_won: bool = False
    """In Ghost, whether the mover could have forced a win."""


class Assessment(Protocol):
    """How well one entrant moved: a dataclass."""

    headings: ClassVar[tuple[str, ...]]
    columns: ClassVar[tuple[str, ...]]
    """The fields for CSV."""
    explanation: ClassVar[str]

    @property
    def proven(self) -> float: ...

    @property
    def texts(self) -> tuple[str, ...]:
        """One under each heading."""


def share_proven(proven: float) -> tuple[str, str]:
    """The mark of an estimate, if it is one; and the share, never rounded up to all."""
    return "~" * (proven < 1), f"{min(proven, 0.999) if proven < 1 else 1:.1%}"


class Judge(ABC):
    """It is given the verdicts that were kept. An unproven one is tried again with more time."""

    sides: ClassVar[tuple[int, ...]]
    """Those whose moves are judged."""

    def __init__(self, kept: Iterable[Sequence[Any]], seconds: float) -> None:
        self._seconds = seconds
        self._known: dict[tuple[str, str], Finding] = {
            (position, move): (cost, best, bool(proven))
            for position, move, spent, cost, best, proven in kept
            if proven or spent >= seconds
        }
        self._unsaved: list[tuple[object, ...]] = []

    @abstractmethod
    def verdicts(self, game: Result) -> list[Judgement | None]:
        """On each move; a forfeit is one more."""

    @abstractmethod
    def assessment(self, games: int, verdicts: dict[Judgement, int]) -> Assessment:
        """From how often each verdict was passed on an entrant."""

    def unsaved(self) -> list[tuple[object, ...]]:
        """The verdicts that are new since this was last asked."""
        rows, self._unsaved = self._unsaved, []
        return rows

    def _finding(self, position: str, move: str, search: Callable[[], Finding]) -> Finding:
        if (key := (position, move)) not in self._known:
            self._known[key] = search()
            self._unsaved.append((*key, self._seconds, *self._known[key]))
        return self._known[key]
