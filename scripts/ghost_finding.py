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


def puzzle_at(solver: Solver, fragment: str) -> FragmentPuzzle | None:
    """One move wins, with common words alone, and wrong ones come to mind at least as readily."""
    solution, common = solver.solve(fragment), common_play(solver, 2, Meter())
    if len(solution.winning_moves) != 1 or not (common and (plan := common.win(fragment))):
        return None
    appeals = common.appeals(fragment)
    right = appeals.pop(plan.move)
    if sum(appeals.values()) < right:
        return None
    surprise = log2(1 + sum(appeals.values()) / right)
    return FragmentPuzzle(plan.move, plan.word, surprise + (solution.plies or 0) / 2)
