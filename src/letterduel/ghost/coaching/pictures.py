"""The game graph near a fragment, coloured by value."""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from letterduel.base.budget import Budget, Meter
from letterduel.base.dot import Digraph
from letterduel.errors import OutOfBudget
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.results import Outcome

_FILLS = {
    Outcome.WIN: "#bfe3c0",
    Outcome.LOSS: "#f4b9b2",
    Outcome.DRAW: "#f7e7a8",
    Outcome.UNKNOWN: "#ffffff",
}
_WORD_FILL = "#dddddd"
_MOST_LABELS, _MOST_POSITIONS = 4, 60


class DrawnPosition(NamedTuple):
    fragment: str
    word: str | None
    outcome: Outcome
    """For the player to move."""
    plies: int | None
    has_more_moves: bool


class Neighbourhood(NamedTuple):
    positions: list[DrawnPosition]
    """Nearest first."""
    moves: dict[tuple[str, str], list[str]]
    """The moves that lead from one position to another."""


def graph_near(solver: Solver, fragment: str, most: int, budget: Budget | None) -> Neighbourhood:
    start = solver.read(fragment)
    nodes: dict[Hashable, str] = {solver._position(start): start}
    moves: dict[tuple[str, str], list[str]] = defaultdict(list)
    unfinished = set()
    queue = [start]
    for here in queue:
        for move in filter(solver.is_decent, solver.moves(here)):
            position = solver._position(move)
            if position not in nodes and len(nodes) < most:
                nodes[position] = move
                queue.append(move)
            if position in nodes:
                moves[here, nodes[position]].append(move)
            else:
                unfinished.add(here)
    meter, positions = Meter(budget), []
    for here in queue:
        outcome, plies = solver._known_outcome(here), None
        with suppress(OutOfBudget):
            outcome = solver._outcome(here, meter)
            plies = solver._plies(here, meter)
        positions.append(DrawnPosition(here, solver.word(here), outcome, plies, here in unfinished))
    return Neighbourhood(positions, moves)


def draw_graph(solver: Solver, fragment: str = "", *, budget: Budget | None = None) -> str:
    """Graphviz DOT for the 60 positions nearest to a fragment.

    Fragments whose futures are alike share a node, named for the shortest, so that endless play
    shows as a loop. Values are for the player to move.
    """
    graph = graph_near(solver, fragment, _MOST_POSITIONS, budget)
    picture = Digraph(
        f"\n{solver.rules}; {solver.description}\n"
        "For the player to move: green wins, red loses, yellow draws, white is unknown.\n"
        "Grey is a word. A bold move wins."
        + " A dashed position has more moves."
        * any(position.has_more_moves for position in graph.positions)
    )
    for here, word, outcome, plies, has_more_moves in graph.positions:
        picture.node(
            here,
            label=word or f"{here or 'ε'}\n{outcome}{f' in {plies}' * bool(plies)}",
            shape="box",
            style="filled" + ",rounded" * (not word) + ",dashed" * has_more_moves,
            fillcolor=_WORD_FILL if word else _FILLS[outcome],
        )
    lost = {each.fragment for each in graph.positions if each.outcome is Outcome.LOSS}
    for (tail, head), moves in graph.moves.items():
        label = ", ".join(moves[:_MOST_LABELS]) + ", …" * (len(moves) > _MOST_LABELS)
        width = 2.5 if head in lost else 1
        picture.edge(tail, head, label="" if moves == [head] else label, penwidth=width)
    return str(picture)
