"""How `ghost solve` presents a solution."""

from letterduel.app.explore import positions
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.ghost import Outcome, Safety, Solution, Solver
from letterduel.ghost.rules.variants import added_at
from letterduel.ghost.solvers.results import best_first

_STYLES = {Outcome.WIN: GOOD, Outcome.LOSS: BAD}


def show(
    terminal: Terminal, solver: Solver, solution: Solution, all_moves: bool, winner_only: bool
) -> None:
    moves = solution.moves if terminal.json_only else best_first(solution.moves)
    terminal.emit(found := positions.position(solver, solution, moves))
    if terminal.json_only:
        return
    from letterduel.app.explore.ghost_sentences import verdict  # --json needs no gettext

    terminal.say((verdict(solver, solution), _STYLES.get(found.outcome, STRONG)))
    if found.stopped:
        terminal.say((f"This is incomplete: {found.stopped}.", "yellow"))
    if found.moves:
        terminal.say()
        terminal.table(
            [
                "Move" if all_moves else "A winning move" if winner_only else "Winning move",
                "Result",
                "Best play ends on",
            ],
            [_row(solver, move) for move in found.moves],
        )
    terminal.say()
    terminal.say((f"{solution.rules}; {solver.description}.", FAINT))


def _row(solver: Solver, move: positions.ValuedMove) -> list[Part]:
    from letterduel.messages.names import with_parts

    result = f"{move.outcome} in {move.plies}" if move.plies else move.outcome
    word = with_parts(move.word or "", move.parts)
    return [
        (solver.shown_fragment(move.fragment), STRONG),
        (result, _STYLES.get(move.outcome, "")),
        word,
    ]


def highlighted(before: str, after: str) -> list[Part]:
    """The new fragment, with the letter that was added picked out."""
    at, is_reversed = added_at(before, after)
    return [
        (after[:at], STRONG),
        (after[at], f"{ACCENT} underline"),
        (after[at + 1 :], STRONG),
        ("  (reversed)" * is_reversed, FAINT),
    ]


def show_safety(terminal: Terminal, solver: Solver, safety: Safety, all_moves: bool) -> None:
    from letterduel.app.explore.ghost_sentences import verdict_among_many

    terminal.emit(found := positions.safe_moves(solver, safety))
    unproven = found.unproven_moves
    style = "" if solver.is_word(found.fragment) else GOOD if found.safe_moves else BAD
    terminal.say((verdict_among_many(solver, safety, not unproven), style))
    if all_moves and found.unsafe_moves:
        terminal.say("Not safe: ", (", ".join(found.unsafe_moves), BAD))
    if unproven:
        terminal.say((f"Not settled, because {found.stopped}: {', '.join(unproven)}", "yellow"))
    terminal.say()
    terminal.say((f"{solver.rules}; {solver.description}.", FAINT))
