"""Computer players."""

from random import Random
from typing import Protocol

from letterduel.budget import Budget
from letterduel.errors import IllegalMove
from letterduel.ghost.results import MoveValue
from letterduel.ghost.solver import Solver


class Player(Protocol):
    def move(self, fragment: str) -> str:
        """The fragment that this player makes next."""


class PerfectPlayer:
    """The opponent of ITA Software's Ghost puzzle.

    It picks at random among all winning moves and, when lost, among those that make the game
    longest. With a budget, which is for each move, a move may be left unproven.
    """

    def __init__(self, solver: Solver, rng: Random, budget: Budget | None = None) -> None:
        self._solver = solver
        self._rng = rng
        self._budget = budget

    def move(self, fragment: str) -> str:
        return self.choose(fragment).fragment

    def choose(self, fragment: str) -> MoveValue:
        """The move, with the outcome that it is proven to lead to."""
        fragment = self._solver.read(fragment)
        choices = list(self._solver.moves(fragment))
        if not choices:
            raise IllegalMove("the game is over")
        # The first best move of a shuffle is a fair pick, and spares solving the rest.
        self._rng.shuffle(choices)
        return self._solver.best_move(fragment, choices, budget=self._budget)
