"""Experiments: a reduction beside the direct solver, on extreme and random graphs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice, tee
from random import Random

from letterduel.automata import Automaton
from letterduel.base.budget import Budget, Meter
from letterduel.errors import BadInput
from letterduel.geography.comparing import compare, solver_of
from letterduel.geography.direct import DirectSolver
from letterduel.geography.graph import Graph
from letterduel.geography.reductions import chosen_rules, reduce
from letterduel.geography.samples import extremes, german_extremes, random_graph
from letterduel.ghost import Outcome, Solver, prepare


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
    if isinstance(via, str):
        return check_variants(via, [variant], rng, graphs, most_vertices, rule, as_printed, budget)[
            0
        ]
    meter, rules = Meter(budget), (variant or "ghost", rule or "standard")

    def disagrees(graph: Graph) -> bool:
        nonlocal rules
        solver = solver_of(via(graph))
        rules = solver.rules.variant, solver.rules.rule
        return _has_other_winner(graph, solver, "", meter)

    drawn = _drawn(rng, graphs, most_vertices, ())
    found = compare(drawn.__next__, graphs, disagrees, Graph.smaller, _size, meter)
    name = getattr(via, "__name__", "your reduction")
    return Comparison(name, rules[0], rules[1], len(found.compared), *found[1:])


def check_variants(
    via: str,
    variants: Sequence[str | None],
    rng: Random,
    graphs: int,
    most_vertices: int,
    rule: str | None,
    as_printed: bool,
    budget: Budget | None,
) -> list[Comparison]:
    """As `check`, with all the variants on one graph before the next."""
    meter, results = Meter(budget), list[Comparison]()
    forms = [chosen_rules(via, variant, rule, as_printed) for variant in variants]

    @cache
    def judged(graph: Graph) -> dict[tuple[str, str], bool]:
        with suppress(BadInput):
            return dict(
                zip(forms, disagreements(graph, via, forms, as_printed, meter), strict=True)
            )
        return {}

    def disagrees(form: tuple[str, str], graph: Graph) -> bool | None:
        return judged(graph).get(form)

    drawn = _drawn(rng, graphs, most_vertices, german_extremes() if via == "german" else ())
    for form, same in zip(forms, tee(drawn, len(forms)), strict=True):
        # The first variant does the work, and the others must not run out while they look it up.
        looking = Meter() if results else meter
        found = compare(
            same.__next__, graphs, partial(disagrees, form), Graph.smaller, _size, looking
        )
        results.append(Comparison(via, form[0], form[1], len(found.compared), *found[1:]))
    return results


def disagreements(
    graph: Graph, via: str, forms: Iterable[tuple[str, str]], as_printed: bool, meter: Meter
) -> Iterator[bool]:
    """For each variant and rule. Those that have the same words share an automaton."""
    last: tuple[object, Automaton] | None = None
    for variant, rule in forms:
        left = meter.remaining()
        made = reduce(graph, via, variant=variant, rule=rule, as_printed=as_printed, budget=left)
        if not last or last[0] != made.language:
            last = made.language, made.automaton(meter.remaining())
        solver = prepare(last[1], variant=variant, rule=rule, budget=left)
        yield _has_other_winner(graph, solver, made.fragment, meter)


def _drawn(rng: Random, graphs: int, most_vertices: int, more: Iterable[Graph]) -> Iterator[Graph]:
    fixed = islice(chain(extremes(most_vertices), more), graphs // 2)
    return chain(fixed, iter(partial(random_graph, rng, most_vertices), None))


def _has_other_winner(graph: Graph, solver: Solver, fragment: str, meter: Meter) -> bool:
    wins = solver._outcome(fragment, meter, winner_only=True) is Outcome.WIN
    return wins != DirectSolver(graph, meter).first_player_wins()


def _size(graph: Graph) -> tuple[int, int]:
    return len(graph.edges), len(graph.vertices)
