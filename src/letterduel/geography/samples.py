"""The graphs that a reduction is tried on."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from letterduel.geography.graph import Graph
from letterduel.geography.machines import NOUNS

_LARGEST_COMPLETE = 6  # its games grow as a factorial, and would use up the whole budget


def random_graph(rng: Random, most_vertices: int) -> Graph:
    """Half are sparse, with long games; the rest may have any share of all the edges."""
    vertices = range(max(rng.randint(1, most_vertices) for _ in range(2)))
    density = rng.choice([rng.uniform(1, 3) / (len(vertices) + 1), rng.uniform(0.4, 1)])
    edges = [edge for edge in product(vertices, vertices) if rng.random() < density]
    return Graph.of(edges, 0, vertices)


def extremes(size: int) -> Iterator[Graph]:
    """What chance seldom draws: no edge, every edge, the longest game, and the widest choice."""
    vertices = range(size)
    yield Graph.of([], 0, [0])
    few = vertices[:_LARGEST_COMPLETE]
    yield Graph.of(product(few, few), 0)
    yield Graph.of(pairwise(vertices), 0, vertices)
    yield Graph.of(pairwise([*vertices, 0]), 0)
    if size > 1:
        yield fan(size - 1, size - 1)


def german_extremes() -> Iterator[Graph]:
    """Each noun as the only winning move, and then choices too wide for one noun."""
    for winner in range(1, len(NOUNS) + 1):
        yield fan(len(NOUNS), winner)
    yield fan(len(NOUNS) + 1, len(NOUNS) + 1)
    yield fan(2 * len(NOUNS), len(NOUNS))


def fan(width: int, winner: int) -> Graph:
    """Of so many first moves only one wins, as each of the others leads on to it."""
    heads = range(1, width + 1)
    return Graph.of([*((0, n) for n in heads), *((n, winner) for n in heads if n != winner)], 0)
