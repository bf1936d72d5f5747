"""Experiments: a reduction beside the direct solver, on extreme and random graphs."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from random import Random

from letterduel.base.budget import Budget, Meter
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography.comparing import compare, solver_of
from letterduel.geography.graph import Graph
from letterduel.geography.reductions import chosen_rules
from letterduel.geography.samples import extremes, german_extremes, random_graph
from letterduel.geography.solving import Solution, solve
from letterduel.ghost import Outcome


@dataclass(frozen=True)
class Comparison:
    via: str
    variant: str
    rule: str
    graphs: int
    """How many were compared. Those that the construction does not apply to are left out."""
    disagreements: int
    smallest: Graph | None
    """The smallest disagreement, after removing every edge and vertex that it can spare."""
    stopped: str | None


def check(
    via: str | Callable[[Graph], object],
    rng: Random,
    *,
    graphs: int = 200,
    most_vertices: int = 6,
    variant: str | None = None,
    rule: str | None = None,
    as_printed: bool = False,
    budget: Budget | None = None,
) -> Comparison:
    """Agreement is evidence, not proof. If the budget runs out, fewer graphs are compared.

    `via` is a reduction's name, or your own function from a graph to a pattern, to words of any
    sort, or to a solver. The first player should win that game just if they win on the graph.
    """
    meter = Meter(budget)
    if isinstance(via, str):
        variant, rule = chosen_rules(via, variant, rule, as_printed)

    def reduced(graph: Graph) -> Solution | None:
        nonlocal variant, rule
        if not isinstance(via, str):
            solver = solver_of(via(graph))
            variant, rule = solver.rules.variant, solver.rules.rule
            found = solver.solve(budget=meter.remaining(), winner_only=True)
            return Solution(found.outcome is Outcome.WIN, stopped=found.stopped)
        with suppress(BadInput):
            left = meter.remaining()
            return solve(graph, via, variant=variant, rule=rule, as_printed=as_printed, budget=left)
        return None

    def disagrees(graph: Graph) -> bool | None:
        if (ours := reduced(graph)) is None:
            return None
        direct = solve(graph, budget=meter.remaining())
        if limit := ours.stopped or direct.stopped:
            raise OutOfBudget(limit)
        return ours.first_player_wins != direct.first_player_wins

    fixed = chain(extremes(most_vertices), german_extremes() if via == "german" else ())
    drawn = chain(islice(fixed, graphs // 2), iter(partial(random_graph, rng, most_vertices), None))
    found = compare(drawn.__next__, graphs, disagrees, _smaller, _size, meter)
    name = via if isinstance(via, str) else getattr(via, "__name__", "your reduction")
    return Comparison(name, variant or "ghost", rule or "standard", len(found.compared), *found[1:])


def _size(graph: Graph) -> tuple[int, int]:
    return len(graph.edges), len(graph.vertices)


def _smaller(graph: Graph) -> Iterator[Graph]:
    for gone in graph.vertices:
        if gone != graph.start:
            vertices = (vertex for vertex in graph.vertices if vertex != gone)
            yield Graph.of((e for e in graph.edges if gone not in e), graph.start, vertices)
    for edge in graph.edges:
        yield Graph.of((e for e in graph.edges if e != edge), graph.start, graph.vertices)
