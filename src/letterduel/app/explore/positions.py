"""The value of a position in Ghost. `ghost solve --json` starts with little else."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from letterduel.app.results import Result
from letterduel.ghost import MoveValue, Outcome, Safety, Solution, Solver
from letterduel.ghost.rules.variants import added_at


class ValuedMove(Result):
    fragment: str
    added_at: int
    outcome: Outcome
    """For the player who makes the move."""
    plies: int | None
    word: str | None
    """Where best play ends."""
    parts: Sequence[str]
    """Those of that word, if it is a compound."""


class Solved(Result):
    """What every answer on a fragment says."""

    fragment: str
    variant: str
    rule: str
    min_length: int
    familiar: bool
    source: str
    stopped: str | None
    """The limit that ran out."""


class GhostPosition(Solved):
    outcome: Outcome
    plies: int | None
    winning_moves: Sequence[str]
    horizon: int | None
    """If the outcome is unknown, neither player can force an end within so many plies."""
    moves: list[ValuedMove]


class SafeMoves(Solved):
    players: int
    safe_moves: Sequence[str]
    unsafe_moves: Sequence[str]
    unproven_moves: Sequence[str]


def position(solver: Solver, found: Solution, moves: Iterable[MoveValue]) -> GhostPosition:
    return GhostPosition(
        **_solved(solver, found),
        outcome=found.outcome,
        plies=found.plies,
        winning_moves=found.winning_moves,
        horizon=found.horizon,
        moves=[
            ValuedMove(
                fragment=move.fragment,
                added_at=added_at(found.fragment, move.fragment)[0],
                outcome=move.outcome,
                plies=move.plies,
                word=move.line.word if move.line else None,
                parts=solver.parts(move.line.word) if move.line else (),
            )
            for move in moves
        ],
    )


def safe_moves(solver: Solver, found: Safety) -> SafeMoves:
    settled = {*found.safe, *found.unsafe}
    return SafeMoves(
        **_solved(solver, found),
        players=found.players,
        safe_moves=found.safe,
        unsafe_moves=found.unsafe,
        unproven_moves=[move for move in solver.moves(found.fragment) if move not in settled],
    )


def _solved(solver: Solver, found: Solution | Safety) -> dict[str, Any]:
    rest = {"fragment": found.fragment, "source": solver.name, "stopped": found.stopped}
    return asdict(solver.rules) | rest
