"""What a newcomer needs to hear at each turn of their first round."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.ghost.coaching.common_words import common_play
from letterduel.ghost.coaching.hints import Hint, hint
from letterduel.ghost.rules.actions import Act, Action
from letterduel.ghost.rules.match import Match
from letterduel.ghost.solvers.interface import Solver
from letterduel.words import Lexicon

_LEAST_SHARE_OF_AN_OPENING = 1 / 200


@dataclass(frozen=True)
class Guidance:
    hint: Hint | None
    """None once the round is over."""
    is_first_turn: bool = False
    trap: str | None = None
    """A word that the next letter could finish."""
    too_short: str | None = None
    """The word that the letters make, as it is written, if it is too short to count."""
    letters_to_lose: int = 0
    """Given once the round is over."""


def lesson(match: Match[Solver], budget: Budget) -> Guidance | None:
    solver, view, number = match.solver, match.view, len(match.rounds) - 1
    is_first_turn = not any(step[:2] == (number, match.turn) for step in match.steps)
    if number:
        is_due = number == 1 and is_first_turn
        return Guidance(None, letters_to_lose=match.letters_to_lose) if is_due else None
    fragment, words = view.fragment, solver.words
    trap = next(
        filter(None, map(solver.word, filter(solver.is_decent, solver.moves(fragment)))), None
    )
    too_short = None
    if isinstance(words, Lexicon) and len(fragment) < solver.rules.min_length:
        too_short = words.spelling(fragment) if fragment in words.common_words else None
    secrets = {*words.secrets} if isinstance(words, Lexicon) and words.is_dictionary else set()
    advice = hint(solver, view, budget, secrets)
    if secrets and not fragment and _is_narrow(solver, advice.action.text):
        with suppress(OutOfBudget):
            advice = _with_a_wider_opening(solver, advice, secrets, Meter(budget))
    return Guidance(advice, is_first_turn, trap, too_short)


def _is_narrow(solver: Solver, opening: str) -> bool:
    """Such as German's y, which wins, but ends the round before it has taught anything."""
    return solver.breadth(opening) < _LEAST_SHARE_OF_AN_OPENING * solver.breadth("")


def _with_a_wider_opening(
    solver: Solver, advice: Hint, secrets: Container[str], meter: Meter
) -> Hint:
    """The winning one after which common words answer most replies."""
    if advice.view.players != 2 or not (common := common_play(solver, 2, meter)):
        return advice
    choices = []
    for opening in solver.solve(budget=meter.remaining()).winning_moves:
        aims = [common.win(reply, secrets) for reply in solver.moves(opening)]
        words = [aim.word for aim in aims if aim and aim.word in secrets]
        if words and not _is_narrow(solver, opening):
            choices.append((aims.count(None) / len(aims), opening, min(words, key=len)))
    if not choices:
        return advice
    _, opening, word = min(choices)
    move = Action(Act.ADD, opening)
    return replace(advice, action=move, word=solver.spelling(word), is_by_common_words=False)
