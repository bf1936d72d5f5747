"""The reductions that give an automaton: Theorem 2, and its German form in Theorem 4."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from letterduel.automata.nfa import MAX_TRANSITIONS, too_large
from letterduel.base.budget import Meter
from letterduel.errors import BadInput
from letterduel.geography.graph import Edge, Graph, edge_labels
from letterduel.geography.instance import Instance, Machine, along_edges, marked

# Each has an odd length and a first letter of its own. No first letter is any noun's second, or
# Xghost could turn a begun noun into another: 'a' into 'ta'. The first four are the paper's.
NOUNS = (
    "junge", "mädchen", "tag", "nacht", "bauer", "curry", "dampf", "euter", "faden", "gabel",
    "hafen", "katze", "lampe", "pause", "quark", "raupe", "vater", "wagen", "yacht", "zug",
)  # fmt: skip
MARKER = "sonnesonne"
STUCK = "stuck"
_COLOURING_STEPS = 200_000


def theorem_2(graph: Graph, meter: Meter) -> Instance:
    labels = edge_labels(graph)
    # With no edge there is no label, yet the stuck player needs a letter to lose with.
    return _instance(graph, labels, [*labels.values()] or ["a"], "Theorem 2", meter)


def theorem_4(graph: Graph, as_printed: bool, meter: Meter) -> Instance:
    if as_printed:
        colours = _four_colouring(graph, meter)
        labels = {edge: NOUNS[colours[edge[1]]] for edge in graph.edges}
        return _instance(graph, labels, NOUNS[:4], "Theorem 4, as printed", meter)
    labels = {
        (tail, head): label
        for tail, heads in graph.successors.items()
        for head, label in zip(heads, _choices(len(heads)), strict=False)
    }
    return _instance(graph, labels, NOUNS[:4], "Theorem 4, repaired", meter)


def _choices(count: int) -> Sequence[str]:
    """At least so many labels of odd length, among which only the player who begins can choose.

    Where nouns are too few, the other player has to spell a fixed one and hand the choice back.
    """
    if count <= len(NOUNS):
        return NOUNS
    endings = _choices(ceil(count / len(NOUNS)))
    return [noun + "tag" + ending for ending in endings for noun in NOUNS]


def corollary_5(german: Instance, variant: str, rule: str, as_printed: bool) -> Instance:
    source = f"Corollary 5 on {german.source}"
    if variant == "xghost":
        return replace(german, source=source, variant=variant, rule=rule)
    if isinstance(words := german.language, Machine):
        entry = ("entry", MARKER, words.start)
        words = replace(words, transitions=(entry, *words.transitions), start=entry[0])
    else:
        words = f"{MARKER}({words})"
    return replace(
        german,
        language=words,
        source=source,
        variant=variant,
        rule=rule,
        fragment=MARKER if rule == "standard" and not as_printed else "",
        spell=partial(marked, german.spell, (MARKER, "", "")),
    )


def _instance(
    graph: Graph, labels: dict[Edge, str], every_label: Sequence[str], source: str, meter: Meter
) -> Instance:
    """The graph itself, and for each vertex a copy that accepts on coming back to it."""
    if len(graph.vertices) * len(graph.edges) > MAX_TRANSITIONS // 4:
        raise too_large()
    names = {vertex: _state_name(vertex) for vertex in graph.vertices}
    copy_of: dict[str, str] = {}

    def copied(vertex: str, watched: str) -> str:
        copy_of[name := f"{names[vertex]} in G{names[watched]}"] = watched
        return name

    transitions = [(names[tail], label, names[head]) for (tail, head), label in labels.items()]
    accept = []
    for vertex, heads in graph.successors.items():
        meter.spend()
        if not heads:
            transitions += [(names[vertex], label, STUCK) for label in every_label]
            continue
        transitions += [
            (names[vertex], labels[vertex, head], copied(head, vertex)) for head in heads
        ]
        transitions += [
            (copied(t, vertex), label, copied(h, vertex)) for (t, h), label in labels.items()
        ]
        accept.append(copied(vertex, vertex))
    accept += [STUCK] * (not all(graph.successors.values()))

    meanings: dict[str, list[str]] = {}
    for (tail, head), label in labels.items():
        meanings.setdefault(label, []).append(f"{tail}→{head}")
    return Instance(
        Machine(tuple(transitions), names[graph.start], tuple(accept), copy_of),
        source,
        symbols={label: ", ".join(edges) for label, edges in meanings.items()},
        spell=partial(along_edges, labels),
    )


def _state_name(vertex: str) -> str:
    """Quoted unless it is plain, so that no vertex can pass for another state."""
    return vertex if vertex.isalnum() and vertex not in (STUCK, "entry") else repr(vertex)


def _four_colouring(graph: Graph, meter: Meter) -> dict[str, int]:
    """A proper colouring, by backtracking. Loops are ignored."""
    neighbours: dict[str, set[str]] = {vertex: set() for vertex in graph.vertices}
    for tail, head in graph.edges:
        if tail != head:
            neighbours[tail].add(head)
            neighbours[head].add(tail)
    # A vertex with under four neighbours can always be coloured after them.
    easy: list[str] = []
    core = dict.fromkeys(graph.vertices)
    while spare := [v for v in core if len(neighbours[v] & core.keys()) < 4]:
        meter.spend()
        easy = spare + easy
        for vertex in spare:
            del core[vertex]
    order = [*core, *easy]

    colours: dict[str, int] = {}
    least = 0
    for _ in range(_COLOURING_STEPS + len(order)):
        if len(colours) == len(order):
            return colours
        vertex = order[len(colours)]
        taken = {colours.get(other) for other in neighbours[vertex]}
        if free := [colour for colour in range(least, 4) if colour not in taken]:
            colours[vertex], least = free[0], 0
        elif colours:
            least = colours.popitem()[1] + 1
        else:
            break
    raise BadInput(
        "no four-colouring of this graph was found, and Theorem 4 as printed needs one; "
        "use a planar graph, or the repaired reduction"
    )
