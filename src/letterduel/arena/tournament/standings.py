"""Leaderboards and the cross table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Score:
    """For one entrant against all, or for one match. In a match, the wins are the first side's."""

    guesser: str | None = None
    executioner: str | None = None
    games: int = 0
    wins: int = 0
    forfeits: int = 0
    low: float = 0.0
    high: float = 0.0
    """The ends of a 95% confidence interval for `rate`."""
    cheats: bool = False
    is_baseline: bool = False
    """Whether it is a built-in strategy."""
    failure: str | None = None
    """Why it does not start, and so has no game."""
    draws: int = 0
    player: str | None = None
    first: str | None = None
    second: str | None = None
    """A match of Ghost has a score for each way of seating its two players."""

    @property
    def role(self) -> str:
        if self.guesser is None:
            return "player" if self.executioner is None else "executioner"
        return "guesser"

    @property
    def names(self) -> tuple[str, ...]:
        every = self.guesser, self.executioner, self.player, self.first, self.second
        return tuple(name for name in every if name is not None)

    @property
    def name(self) -> str:
        return " against ".join(self.names)

    @property
    def rate(self) -> float:
        """A draw counts as half a win."""
        return (self.wins + self.draws / 2) / (self.games or 1)


@dataclass(frozen=True)
class Gap:
    """Between neighbours on a leaderboard, over the games that both played."""

    role: str
    above: str
    below: str
    games: int
    lead: float
    """How many more of them the one above won."""
    p: float

    @property
    def is_clear(self) -> bool:
        return self.lead > 0 and self.p < 0.05


@dataclass(frozen=True)
class Standings:
    terms: dict[str, Any]
    """The seed, the rules and so on, and the names of the lists."""
    entrants: tuple[Score, ...]
    """Role by role, best first."""
    matches: tuple[Score, ...]
    forfeits: tuple[tuple[str, str, int], ...]
    """Who forfeited, why, and how often; the most frequent first."""
    gaps: tuple[Gap, ...] = ()

    def in_role(self, role: str) -> tuple[Score, ...]:
        return tuple(score for score in self.entrants if score.role == role)

    @property
    def guessers(self) -> tuple[Score, ...]:
        return self.in_role("guesser")

    @property
    def executioners(self) -> tuple[Score, ...]:
        return self.in_role("executioner")

    @property
    def players(self) -> tuple[Score, ...]:
        return self.in_role("player")
