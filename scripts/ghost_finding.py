"""Finding the positions of Ghost that make good puzzles, and measuring how hard they are."""

from math import log2
from typing import NamedTuple

from letterduel.base.budget import Meter
from letterduel.ghost.coaching.common_words import common_play
from letterduel.ghost.solvers.interface import Solver


class FragmentPuzzle(NamedTuple):
    answer: str
    word: str
    """A common one that the answer leads to."""
    difficulty: float
    """How unlikely the answer is, in bits, plus the letters that its finder has yet to play."""
    lure: float
    """How readily the wrong moves come to mind, where 1 is as readily as the answer."""


def puzzle_at(solver: Solver, fragment: str) -> FragmentPuzzle | None:
    """One move wins, with common words alone, and a wrong one leads to common words too."""
    solution, common = solver.solve(fragment), common_play(solver, 2, Meter())
    if len(solution.winning_moves) != 1 or not (common and (plan := common.win(fragment))):
        return None
    appeals = common.appeals(fragment)
    right = appeals.pop(plan.move)
    if not (lure := sum(appeals.values()) / right):
        return None
    return FragmentPuzzle(plan.move, plan.word, log2(1 + lure) + (solution.plies or 0) / 2, lure)
