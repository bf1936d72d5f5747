"""The game graph near a fragment, coloured by value."""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress

from letterduel.budget import Budget, Meter
from letterduel.dot import Digraph
from letterduel.errors import OutOfBudget
from letterduel.ghost.results import Outcome
from letterduel.ghost.solver import Solver

_FILLS = {
    Outcome.WIN: "#bfe3c0",
    Outcome.LOSS: "#f4b9b2",
    Outcome.DRAW: "#f7e7a8",
    Outcome.UNKNOWN: "#ffffff",
}
_WORD_FILL = "#dddddd"
_MOST_LABELS = 4


def draw(
    solver: Solver, fragment: str = "", *, most: int = 60, budget: Budget | None = None
) -> str:
    """Graphviz DOT for the `most` positions nearest to a fragment.

    Fragments whose futures are alike share a node, named for the shortest, so that endless play
    shows as a loop. Values are for the player to move.
    """
    start = solver.read(fragment)
    nodes: dict[Hashable, str] = {solver._position(start): start}
    labels: dict[tuple[str, str], list[str]] = defaultdict(list)
    unfinished = set()
    queue = [start]
    for here in queue:
        for move in solver.moves(here):
            position = solver._position(move)
            if position not in nodes and len(nodes) < most:
                nodes[position] = move
                queue.append(move)
            if position in nodes:
                labels[here, nodes[position]].append(move)
            else:
                unfinished.add(here)

    picture = Digraph(
        f"\n{solver.rules}; {solver.description}\n"
        "For the player to move: green wins, red loses, yellow draws, white is unknown.\n"
        "Grey is a word. A bold move wins."
        + " A dashed position has more moves."
        * bool(unfinished)
    )
    meter, outcomes = Meter(budget), {}
    for here in queue:
        outcome, value = solver._known_outcome(here), ""
        with suppress(OutOfBudget):
            outcome = solver._outcome(here, meter)
            value = f" in {plies}" if (plies := solver._plies(here, meter)) else ""
        outcomes[here], word = outcome, solver.word(here)
        picture.node(
            here,
            label=word or f"{here or 'ε'}\n{outcome}{value}",
            shape="box",
            style="filled" + ",rounded" * (not word) + ",dashed" * (here in unfinished),
            fillcolor=_WORD_FILL if word else _FILLS[outcome],
        )
    for (tail, head), moves in labels.items():
        label = ", ".join(moves[:_MOST_LABELS]) + ", …" * (len(moves) > _MOST_LABELS)
        width = 2.5 if outcomes[head] is Outcome.LOSS else 1
        picture.edge(tail, head, label="" if moves == [head] else label, penwidth=width)
    return str(picture)
