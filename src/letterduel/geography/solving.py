"""Who wins, and a game to show it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from letterduel.base.budget import Budget, Meter
from letterduel.base.notebooks import as_html
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography.direct import DirectSolver
from letterduel.geography.graph import Graph, GraphLike, as_graph
from letterduel.geography.instance import Instance
from letterduel.geography.reductions import reduce
from letterduel.ghost import Outcome, Solver

Path = tuple[str, ...]


@dataclass(frozen=True)
class Solution:
    """`first_player_wins` is None if the budget ran out, and `stopped` then names the limit."""

    first_player_wins: bool | None
    line: Path = ()
    """The token's path, from the start, in one game that the winner plays correctly."""
    instance: Instance | None = None
    ghost_outcome: Outcome | None = None
    fragment: str | None = None
    """The line, as a fragment of the instance."""
    stopped: str | None = None

    def _repr_html_(self) -> str:
        if self.first_player_wins is None:
            return as_html(f"The winner is unknown: {self.stopped}.")
        rows = [("Line", " → ".join(self.line)), ("In Ghost", self.fragment)]
        winner = "first" if self.first_player_wins else "second"
        return as_html(f"The {winner} player wins.", (), [row for row in rows if row[1]])


def solve(
    graph: GraphLike,
    via: str = "direct",
    *,
    variant: str | None = None,
    rule: str | None = None,
    as_printed: bool = False,
    budget: Budget | None = None,
) -> Solution:
    """Solve the game directly, or by giving a reduction of it to the Ghost solver.

    >>> solution = solve(Graph.of([(0, 1), (1, 0), (1, 2)], 0), via="german")
    >>> solution.first_player_wins, solution.line, solution.fragment
    (False, ('0', '1', '2'), 'jungemädchen')
    """
    graph, meter = as_graph(graph), Meter(budget)
    if via == "direct" and (variant or rule or as_printed):
        raise BadInput("a variant, a rule and the printed form belong to a reduction; name one")
    instance = None
    try:
        if via == "direct":
            direct = DirectSolver(graph, meter)
            return Solution(direct.first_player_wins(), tuple(direct.line()))
        instance = reduce(
            graph, via, variant=variant, rule=rule, as_printed=as_printed, budget=meter.remaining()
        )
        solver = instance.solver(meter.remaining())
        outcome = solver._outcome(instance.fragment, meter, winner_only=True)
    except OutOfBudget as limit:
        unknown = None if via == "direct" else Outcome.UNKNOWN
        return Solution(None, (), instance, unknown, stopped=str(limit))
    wins = outcome is Outcome.WIN
    if outcome is Outcome.DRAW:
        return Solution(wins, (), instance, outcome)
    line = _line(graph, wins, instance, solver, meter)
    return Solution(wins, line, instance, outcome, instance.spell(line))


def _line(graph: Graph, first_wins: bool, instance: Instance, solver: Solver, meter: Meter) -> Path:
    """As much as the budget allows. The loser takes the first move that there is."""

    def keeps_the_win(path: Path, value: Callable[[str], Outcome]) -> bool:
        meter.spend()
        fragment = solver.rules.moves.normal(instance.spell(path))
        winner_moves = (len(fragment) - len(instance.fragment)) % 2 != first_wins
        wanted = Outcome.WIN if winner_moves else Outcome.LOSS
        return solver.is_legal(fragment) and value(fragment) is wanted

    # First without a search, which finds the move that the proof itself used.
    values = solver._known_outcome, partial(solver._outcome, meter=meter, winner_only=True)
    line: Path = (graph.start,)
    with suppress(OutOfBudget):
        while paths := [(*line, vertex) for vertex in graph.moves(line)]:
            winning = (path for value in values for path in paths if keeps_the_win(path, value))
            longer = next(winning, None) if len(line) % 2 == first_wins else paths[0]
            if longer is None:
                break
            line = longer
    return line
