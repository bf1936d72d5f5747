"""What the explorer says of a position in Ghost."""

from letterduel.base.text import quoted
from letterduel.ghost import MoveValue, Outcome, Safety, Solution, Solver
from letterduel.messages.names import quoted_compound
from letterduel.messages.translation import N_, _, ngettext, together

_BEST_MOVES = {
    Outcome.WIN: N_("{move} wins soonest."),
    Outcome.DRAW: N_("{move} keeps the draw."),
    Outcome.LOSS: N_("{move} holds out longest."),
}


# From the start, and from a fragment.
_VERDICTS = {
    Outcome.WIN: (
        N_("From the start, the first player wins."),
        N_("From {letters}, the player to move wins."),
    ),
    Outcome.LOSS: (
        N_("From the start, the first player loses."),
        N_("From {letters}, the player to move loses."),
    ),
    Outcome.DRAW: (
        N_("From the start, the game is a draw: best play never ends."),
        N_("From {letters}, the game is a draw: best play never ends."),
    ),
    Outcome.UNKNOWN: (
        N_("From the start, the result is unknown."),
        N_("From {letters}, the result is unknown."),
    ),
}


def verdict(solver: Solver, solution: Solution) -> str:
    fragment, plies = quoted(solution.fragment), solution.plies
    if plies == 0:
        word = quoted_compound(solver, solver.word(solution.fragment) or "")
        return together(
            _("{word} is a word.", word=word)
            if word == fragment
            else _("{letters} makes {word}.", letters=fragment, word=word),
            _("Whoever made it has lost, so the player to move has won."),
        )
    result = _(_VERDICTS[solution.outcome][bool(solution.fragment)], letters=fragment)
    if solution.outcome is Outcome.UNKNOWN and solution.horizon:
        return together(
            result,
            ngettext(
                "There is no forced end within {count} letter.",
                "There is no forced end within {count} letters.",
                solution.horizon,
            ),
        )
    if not plies:
        return result
    length = ngettext(
        "Best play lasts {count} more letter.", "Best play lasts {count} more letters.", plies
    )
    return together(result, length)


def verdict_among_many(solver: Solver, safety: Safety, is_settled: bool) -> str:
    if word := solver.word(safety.fragment):
        return _("{word} is a word: whoever made it has lost.", word=quoted(word))
    if safety.safe:
        return _("Safe against all the others together: {moves}.", moves=", ".join(safety.safe))
    if is_settled:
        return _("No move is safe against all the others together.")
    return _("No move is proven safe against all the others together.")


def best_move(move: MoveValue, is_settled: bool) -> str | None:
    if is_settled:
        return _(_BEST_MOVES[move.outcome], move=quoted(move.fragment))
    return _("{move} wins.", move=quoted(move.fragment)) if move.outcome is Outcome.WIN else None


def left_out(moves: int) -> str | None:
    if not moves:
        return None
    return ngettext(
        "{count} move that leads only to rude words is left out.",
        "{count} moves that lead only to rude words are left out.",
        moves,
    )


def common_win(move: str, word: str) -> str:
    return together(
        _("{move} wins with common words.", move=quoted(move)),
        _("Think of {word}.", word=quoted(word)),
    )
