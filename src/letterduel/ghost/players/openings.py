"""Positions to start from, drawn at random."""

from random import Random

from letterduel.ghost.solvers.interface import Solver


def random_fragment(solver: Solver, letters: int, rng: Random) -> str:
    """Broad lines are the likelier. It stops short where every move would make a word."""
    fragment = ""
    while len(fragment) < letters:
        if not (moves := [move for move in solver.moves(fragment) if not solver.is_word(move)]):
            break
        moves = [*filter(solver.is_decent, moves)] or moves
        (fragment,) = rng.choices(moves, [*map(solver.breadth, moves)])
    return fragment
