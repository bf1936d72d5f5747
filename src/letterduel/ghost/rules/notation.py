"""Reading a move as a person types it."""

from letterduel.errors import IllegalMove, Refusal, UnreadableMove
from letterduel.ghost.rules.refusals import Reason
from letterduel.ghost.solvers.interface import Solver


def read_move(solver: Solver, fragment: str, typed: str, bluffs: bool = False) -> list[str]:
    """The fragments that the text may mean; several if a lone letter has several legal places.

    With `bluffs` every place is offered, since leaving any out would give the list away.
    Raises UnreadableMove, or IllegalMove for a letter that has no legal place.
    """
    variant = solver.rules.moves
    text = solver.fold(typed)
    if len(text) == 1:
        placed = variant.additions(fragment, text)
        legal = placed if bluffs else [move for move in placed if solver.is_legal(move)]
        if legal or len(placed) == 1:
            return legal or placed
        raise IllegalMove(Refusal(Reason.NO_PLACE_FITS, text, name=solver.name))
    if len(text) == len(fragment) + 1 and variant.follows(fragment, variant.normal(text)):
        return [variant.normal(text)]
    if len(text) == 2 and "+" in text:
        return [variant.normal(fragment + text[1] if text[0] == "+" else text[0] + fragment)]
    reason = Reason.UNREADABLE if text else Reason.NO_MOVE
    raise UnreadableMove(Refusal(reason, typed, rule=variant.name))
