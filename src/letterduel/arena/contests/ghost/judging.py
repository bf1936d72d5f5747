"""Which moves threw away a win or a draw."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, ClassVar

from letterduel import ghost
from letterduel.arena.contests.ghost.encounter import GhostResult
from letterduel.arena.contests.judge import NO_MOVE, Finding, Judge, Judgement, share_proven
from letterduel.base.budget import USUAL_MEMORY, Budget
from letterduel.ghost.solvers.results import WORTH, Outcome


@dataclass(frozen=True)
class GhostAccuracy:
    """Of one player. A move counts only if the positions before and after it are both solved."""

    headings: ClassVar[tuple[str, ...]] = "Won positions", "Thrown away", "Share", "Proven"
    columns: ClassVar[tuple[str, ...]] = "won_positions", "thrown_away", "draws_lost", "proven"
    explanation: ClassVar[str] = (
        "A position is won if the player to move can force a win. A move after which it no longer "
        "can, or a forfeit, throws that away."
    )
    games: int
    moves: int
    won_positions: int
    """Those in which it was to move."""
    thrown_away: int
    draws_lost: int
    """Its moves from a drawn position to a lost one."""
    proven: float
    """The share of its moves that count."""

    @property
    def texts(self) -> tuple[str, ...]:
        mark, proven = share_proven(self.proven)
        share = f"{mark}{self.thrown_away / self.won_positions:.1%}" if self.won_positions else ""
        return f"{self.won_positions:,}", f"{self.thrown_away:,}", share, proven


class GhostJudge(Judge):
    """On a list every search is played out. The time is for patterns, whose may never end."""

    sides = (0, 1)

    def __init__(
        self, solver: Callable[[], ghost.Solver], kept: Iterable[Sequence[Any]], seconds: float
    ) -> None:
        super().__init__(kept, seconds)
        self._solver = cache(solver)  # a report whose verdicts are all kept needs none

    def verdicts(self, game: GhostResult) -> list[Judgement | None]:
        # From the end, since long fragments are quickest to solve, and help with the shorter.
        values = [self._value(fragment) for fragment in reversed(game.fragments)][::-1]
        found: list[Judgement | None] = []
        afters = [*values[1:], *[_WON_BY_FORFEIT] * bool(game.reason)]
        for number, (before, after) in enumerate(zip(values, afters, strict=False)):
            (worth, best, is_known), (theirs, _, is_known_after) = before, after
            is_proven = is_known and (is_known_after or not worth)
            cost = (worth - (1 - theirs)) * is_known * is_known_after
            found.append(Judgement(number % 2, cost, best, is_proven, was_won=worth == 1))
        return found

    def assessment(self, games: int, verdicts: dict[Judgement, int]) -> GhostAccuracy:
        moves, proven = sum(verdicts.values()), {v: n for v, n in verdicts.items() if v.proven}
        return GhostAccuracy(
            games,
            moves,
            won_positions=sum(n for v, n in proven.items() if v.was_won),
            thrown_away=sum(n for v, n in proven.items() if v.cost and v.was_won),
            draws_lost=sum(n for v, n in proven.items() if v.cost and not v.was_won),
            proven=sum(proven.values()) / moves if moves else 1.0,
        )

    def _value(self, fragment: str) -> Finding:
        """For the player to move."""
        return self._finding(fragment, NO_MOVE, partial(self._solved, fragment))

    def _solved(self, fragment: str) -> Finding:
        solver = self._solver()
        budget = None if solver.is_finite else Budget(self._seconds, USUAL_MEMORY)
        found = solver.solve(fragment, budget=budget, winner_only=True)
        best = "".join(found.winning_moves[:1])
        if found.outcome is Outcome.DRAW:
            drawing = solver.best_move(fragment, solver.moves(fragment), budget=budget)
            best = drawing.fragment * (drawing.outcome is Outcome.DRAW)
        return WORTH.get(found.outcome, 0.0), best, found.outcome in WORTH


_WON_BY_FORFEIT: Finding = 1.0, "", True
