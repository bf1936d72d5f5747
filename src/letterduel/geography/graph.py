"""A position of Generalized Geography, and its picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from letterduel.base.dot import MOST_NODES_SHOWN, START_FILL, Digraph, as_svg
from letterduel.base.text import listed, quoted
from letterduel.errors import BadInput, WrongType
from letterduel.geography.instance import fresh_symbols

Edge = tuple[str, str]
Successors = Mapping[Any, Iterable[object]]


@dataclass(frozen=True)
class Graph:
    """Players in turn move a token along an edge to a vertex that it has not yet been on.

    The start counts as visited, and whoever cannot move loses. Make one with `of`.
    """

    vertices: tuple[str, ...]
    edges: tuple[Edge, ...]
    start: str

    @classmethod
    def of(
        cls,
        edges: Iterable[tuple[object, object]] | Successors,
        start: object,
        vertices: Iterable[object] = (),
    ) -> Graph:
        """Vertices are named by their text. `vertices` adds those that have no edge.

        The edges are pairs, or a dict from each vertex to those that it leads to.

        >>> Graph.of([(0, 1), (1, 2), (0, 1)], 0).successors
        {'0': ('1',), '1': ('2',), '2': ()}
        """
        try:
            if isinstance(edges, Mapping):
                vertices = [*edges, *vertices]
                edges = [(tail, head) for tail in edges for head in _heads(edges[tail], edges)]
            named = tuple(dict.fromkeys((str(tail), str(head)) for tail, head in edges))
        except (TypeError, ValueError):
            raise WrongType("give the edges as pairs, or as a dict of lists") from None
        ends = [vertex for edge in named for vertex in edge]
        if isinstance(vertices, str) and max(map(len, [str(start), *ends])) > 1:
            vertices = vertices.splitlines()  # "abc" is three only among one-letter names
        return cls(tuple(dict.fromkeys([*map(str, vertices), *ends])), named, str(start))

    def __post_init__(self) -> None:
        if strays := {end for edge in self.edges for end in edge}.difference(self.vertices):
            raise BadInput(f"{quoted(min(strays))} is on an edge but is no vertex; use Graph.of")
        if self.start not in self.vertices:
            some = listed(map(quoted, self.vertices[:5]), "or") if self.vertices else "one of them"
            raise BadInput(
                f"the start {quoted(self.start)} is not a vertex; give one such as {some}"
            )

    def __str__(self) -> str:
        edges = ", ".join(f"{tail}→{head}" for tail, head in self.edges)
        return f"{edges or 'no edges'}, from {self.start}"

    def _repr_svg_(self) -> str | None:
        return as_svg(draw_graph(self)) if len(self.vertices) <= MOST_NODES_SHOWN else None

    @cached_property
    def successors(self) -> dict[str, tuple[str, ...]]:
        heads: dict[str, list[str]] = {vertex: [] for vertex in self.vertices}
        for tail, head in self.edges:
            heads[tail].append(head)
        return {vertex: tuple(found) for vertex, found in heads.items()}

    def moves(self, path: tuple[str, ...]) -> list[str]:
        """Where the token may go after this path, which begins with the start."""
        return [vertex for vertex in self.successors[path[-1]] if vertex not in path]

    def smaller(self) -> Iterator[Graph]:
        """Each with one vertex or one edge less."""
        for gone in self.vertices:
            if gone != self.start:
                vertices = (vertex for vertex in self.vertices if vertex != gone)
                yield Graph.of((e for e in self.edges if gone not in e), self.start, vertices)
        for edge in self.edges:
            yield Graph.of((e for e in self.edges if e != edge), self.start, self.vertices)


GraphLike = Graph | Successors


def as_graph(given: GraphLike) -> Graph:
    """On a dict, the token starts at the first key."""
    if not isinstance(given, Graph | Mapping) or not given:
        raise WrongType("give a Graph, or a dict from each vertex to those that it leads to")
    return given if isinstance(given, Graph) else Graph.of(given, next(iter(given)))


def edge_labels(graph: Graph) -> dict[Edge, str]:
    return dict(zip(graph.edges, fresh_symbols(len(graph.edges)), strict=True))


def draw_graph(graph: GraphLike, line: Sequence[str] = ()) -> str:
    """Graphviz DOT. Edges carry their labels in Theorem 2, and those of the line are bold."""
    graph = as_graph(graph)
    line = [line] if isinstance(line, str) and line in graph.vertices else line
    caption = "\nThe token starts on the blue vertex." + " Bold: a winning line." * (len(line) > 1)
    picture, played = Digraph(caption), set(pairwise(line))
    for vertex in graph.vertices:
        fill = START_FILL if vertex == graph.start else "white"
        picture.node(vertex, label=vertex, shape="circle", style="filled", fillcolor=fill)
    for edge, label in edge_labels(graph).items():
        picture.edge(*edge, label=label, penwidth=2.5 if edge in played else 1)
    return str(picture)


def _heads(given: Any, graph: Successors) -> Iterable[object]:
    """A string is one name, unless it is no vertex and each of its characters is one."""
    if isinstance(given, str):
        return given if given not in graph and all(c in graph for c in given) else [given]
    return given if isinstance(given, Iterable) else [given]
