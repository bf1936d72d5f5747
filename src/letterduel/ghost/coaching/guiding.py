"""What a newcomer needs to hear at each turn of their first round."""

from dataclasses import dataclass

from letterduel.base.budget import Budget
from letterduel.ghost.coaching.hints import Hint, hint
from letterduel.ghost.rules.match import Match
from letterduel.ghost.solvers.interface import Solver
from letterduel.words import Lexicon


@dataclass(frozen=True)
class Guidance:
    hint: Hint | None
    """None once the round is over."""
    is_first_turn: bool = False
    trap: str | None = None
    """A word that the next letter could finish."""
    is_too_short: bool = False
    """The letters make a word, but one that is too short to count."""


def lesson(match: Match[Solver], budget: Budget) -> Guidance | None:
    solver, view, number = match.solver, match.view, len(match.rounds) - 1
    is_first_turn = not any(step[:2] == (number, match.turn) for step in match.steps)
    if number:
        return Guidance(None) if number == 1 and is_first_turn else None
    fragment, words = view.fragment, solver.words
    trap = next(
        filter(None, map(solver.word, filter(solver.is_decent, solver.moves(fragment)))), None
    )
    is_too_short = (
        isinstance(words, Lexicon)
        and len(fragment) < solver.rules.min_length
        and fragment in words.common_words
    )
    return Guidance(hint(solver, view, budget), is_first_turn, trap, is_too_short)
