"""The way in: choose the solver that suits the words."""

from letterduel.budget import Budget
from letterduel.ghost.lists.solver import ListSolver
from letterduel.ghost.results import Solution
from letterduel.ghost.rules import Rules
from letterduel.ghost.solver import Detail, Solver
from letterduel.words import Lexicon


def prepare(
    words: Lexicon, *, variant: str = "ghost", rule: str = "standard", min_length: int | None = None
) -> Solver:
    """A solver for games and for repeated questions. `min_length` is 4 unless given.

    Raises BadInput for unknown rules, or if no word is long enough.
    """
    return ListSolver(words, Rules(variant, rule, 4 if min_length is None else min_length))


def solve(
    words: Lexicon,
    fragment: str = "",
    *,
    variant: str = "ghost",
    rule: str = "standard",
    min_length: int | None = None,
    budget: Budget | None = None,
    moves: Detail = None,
) -> Solution:
    """The exact value of one position; short for `prepare(...).solve(...)`.

    >>> solution = solve(Lexicon(["bear", "beast"]), "bea")
    >>> solution.outcome.value, solution.plies, solution.winning_moves
    ('win', 2, ('beas',))
    """
    solver = prepare(words, variant=variant, rule=rule, min_length=min_length)
    return solver.solve(fragment, budget=budget, moves=moves)
