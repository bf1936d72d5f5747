"""Who wins, and a game to show it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from letterduel.base.budget import Budget, Meter
from letterduel.base.notebooks import as_html
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography.direct import DirectSolver
from letterduel.geography.graph import Graph, GraphLike, as_graph
from letterduel.geography.instance import Instance
from letterduel.geography.reductions import reduce
from letterduel.ghost import Outcome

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
    if via != "direct":
        instance = reduce(graph, via, variant=variant, rule=rule, as_printed=as_printed)
        return _through(graph, instance, meter)
    if variant or rule or as_printed:
        raise BadInput("a variant, a rule and the printed form belong to a reduction; name one")
    solver = DirectSolver(graph, meter)
    try:
        wins = solver.mover_wins((graph.start,))
    except OutOfBudget as limit:
        return Solution(None, stopped=str(limit))
    return Solution(
        wins, _line(graph, wins, lambda paths: next(p for p in paths if not solver.mover_wins(p)))
    )


def _through(graph: Graph, instance: Instance, meter: Meter) -> Solution:
    solver = instance.solver()
    root = solver.solve(instance.fragment, budget=meter.remaining(), winner_only=True)
    if root.outcome is Outcome.UNKNOWN:
        return Solution(None, (), instance, root.outcome, stopped=root.stopped)
    wins = root.outcome is Outcome.WIN
    if root.outcome is Outcome.DRAW:
        return Solution(wins, (), instance, root.outcome)

    def keeps_the_win(path: Path, budget: Budget) -> bool:
        fragment = instance.spell(path)
        winner_moves = (len(fragment) - len(instance.fragment)) % 2 != wins
        wanted = Outcome.WIN if winner_moves else Outcome.LOSS
        with suppress(BadInput):
            return solver.solve(fragment, budget=budget, winner_only=True).outcome is wanted
        return False

    def winning(paths: list[Path]) -> Path | None:
        # First with no time, which finds the move that the proof itself used.
        budgets = (replace(meter.budget, seconds=0), meter.remaining())
        return next(
            (path for budget in budgets for path in paths if keeps_the_win(path, budget)), None
        )

    line = _line(graph, wins, winning)
    return Solution(wins, line, instance, root.outcome, instance.spell(line))


def _line(graph: Graph, first_wins: bool, winning: Callable[[list[Path]], Path | None]) -> Path:
    """The loser takes the first move that there is."""
    line: Path = (graph.start,)
    with suppress(OutOfBudget):
        while paths := [(*line, vertex) for vertex in graph.moves(line)]:
            longer = winning(paths) if len(line) % 2 == first_wins else paths[0]
            if longer is None:
                break
            line = longer
    return line
