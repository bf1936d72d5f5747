"""Leaderboards and the cross table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Score:
    """For one entrant against all, or for one match. In a match, the wins are the guesser's."""

    guesser: str | None
    executioner: str | None
    games: int
    wins: int
    forfeits: int
    low: float
    high: float
    """The ends of a 95% confidence interval for `rate`."""
    cheats: bool = False
    is_baseline: bool = False
    """Whether it is a built-in strategy."""
    failure: str | None = None
    """Why it does not start, and so has no game."""

    @property
    def role(self) -> str:
        return "executioner" if self.guesser is None else "guesser"

    @property
    def name(self) -> str:
        return " against ".join(filter(None, (self.guesser, self.executioner)))

    @property
    def rate(self) -> float:
        return self.wins / (self.games or 1)


@dataclass(frozen=True)
class Gap:
    """Between neighbours on a leaderboard, over the games that both played."""

    role: str
    above: str
    below: str
    games: int
    lead: int
    """How many more of them the one above won."""
    p: float

    @property
    def is_clear(self) -> bool:
        return self.lead > 0 and self.p < 0.05


@dataclass(frozen=True)
class Standings:
    terms: dict[str, Any]
    """The seed, lives and so on, and the names of the lists."""
    guessers: tuple[Score, ...]
    executioners: tuple[Score, ...]
    """Like the guessers, best first."""
    matches: tuple[Score, ...]
    forfeits: tuple[tuple[str, str, int], ...]
    """Who forfeited, why, and how often; the most frequent first."""
    gaps: tuple[Gap, ...] = ()
