"""Taking a graph apart, so that a search need only remember the part that the token is in."""

from collections.abc import Iterator

from letterduel.base.budget import Meter
from letterduel.geography.graph import Graph

Neighbours = dict[str, dict[str, None]]  # each vertex's, as an ordered set


def playable_edges(graph: Graph, meter: Meter) -> tuple[Neighbours, Neighbours]:
    """Heads and tails, without some edges that always lead to a visited vertex.

    Among those are the edges straight back to the only way in, so a two-way tree becomes one-way.
    """
    heads: Neighbours = {vertex: {} for vertex in graph.vertices}
    tails: Neighbours = {vertex: {} for vertex in graph.vertices}
    for tail, head in graph.edges:
        meter.spend()
        if head not in (tail, graph.start):
            heads[tail][head] = tails[head][tail] = None
    for vertex in (unvisited := [*graph.vertices]):
        if len(tails[vertex]) == 1 and (way_in := next(iter(tails[vertex]))) in heads[vertex]:
            del heads[vertex][way_in], tails[way_in][vertex]
            unvisited.append(way_in)
    return heads, tails


def components(
    start: str, heads: Neighbours, tails: Neighbours, meter: Meter
) -> Iterator[list[str]]:
    """The strongly connected components that the start leads to, by Kosaraju's two passes."""
    finished, unplaced, stack = [], {start}, [(start, iter(heads[start]))]
    while stack:
        meter.spend()
        if (head := next(stack[-1][1], None)) is None:
            finished.append(stack.pop()[0])
        elif head not in unplaced:
            unplaced.add(head)
            stack.append((head, iter(heads[head])))
    for root in reversed(finished):
        if root in unplaced:
            unplaced.remove(root)
            for member in (members := [root]):
                members += (found := [tail for tail in tails[member] if tail in unplaced])
                unplaced.difference_update(found)
            yield members
