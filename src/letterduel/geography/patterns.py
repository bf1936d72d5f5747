"""The reductions that give a pattern: a polynomial form of Theorem 2, and Theorem 3."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import product

from letterduel.automata.rewriting import any_of
from letterduel.errors import BadInput
from letterduel.geography.graph import Graph
from letterduel.geography.instance import Instance, fresh_symbols, spelled

_MOST_VERTICES = 400
_MOST_SPOOK_VERTICES = 40
_MOST_ORDER_FREE_VERTICES = 36  # beyond, its automaton is over the limit
# The wrong histories that Theorem 3 as printed does not forbid.
REPAIRS = ("same turn", "first move", "back to start")


def polynomial(graph: Graph) -> Instance:
    """A letter is a vertex, and the words are the walks whose last step breaks a rule."""
    _check_size(graph, _MOST_VERTICES)
    letter = dict(zip(graph.vertices, fresh_symbols(len(graph.vertices)), strict=True))
    anything = any_of(letter.values()) + "*"
    not_after = {
        tail: [letter[head] for head in graph.vertices if head not in heads]
        for tail, heads in graph.successors.items()
    }
    endings = [
        letter[graph.start],
        *(symbol + anything + symbol for symbol in letter.values()),
        *(letter[tail] + any_of(heads) for tail, heads in not_after.items() if heads),
    ]
    openings = [any_of(not_after[graph.start])] if not_after[graph.start] else []
    return Instance(
        "|".join([f"{anything}({'|'.join(endings)})", *openings]),
        "Theorem 2, as a polynomial pattern",
        symbols={symbol: vertex for vertex, symbol in letter.items()},
        spell=partial(spelled, letter),
    )


class _Histories:
    """Theorem 3's letters, one for each vertex and turn, and what makes a bag of them wrong."""

    def __init__(self, graph: Graph, repairs: Collection[str]) -> None:
        turns = range(1, len(graph.vertices) + 1)
        visits = list(product(turns, graph.vertices))
        self.letter = dict(zip(visits, fresh_symbols(len(visits)), strict=True))
        self.anything = any_of(self.letter.values()) + "*"

        def clash(one: tuple[int, str], other: tuple[int, str]) -> bool:
            (turn, vertex), (other_turn, other_vertex) = one, other
            no_edge = other_turn == turn + 1 and other_vertex not in graph.successors[vertex]
            return (
                vertex == other_vertex or no_edge or ("same turn" in repairs and turn == other_turn)
            )

        self.clashes = {
            self.letter[one]: [self.letter[other] for other in visits if clash(one, other)]
            for one in visits
        }
        first_moves = graph.successors[graph.start]
        self.wrong_alone = [
            symbol
            for (turn, vertex), symbol in self.letter.items()
            if ("back to start" in repairs and vertex == graph.start)
            or ("first move" in repairs and turn == 1 and vertex not in first_moves)
        ]
        # For each later turn: its letters, and every letter but those of the turn before.
        self.out_of_turn = [
            (
                any_of(self.letter[turn, vertex] for vertex in graph.vertices),
                any_of(symbol for visit, symbol in self.letter.items() if visit[0] != turn - 1)
                + "*",
            )
            for turn in turns[1:]
        ]

    def instance(self, terms: list[str], source: str, variant: str, rule: str) -> Instance:
        meanings = {symbol: f"{v} on turn {turn}" for (turn, v), symbol in self.letter.items()}
        return Instance("|".join(terms), source, variant, rule, "", meanings, self.spell)

    def spell(self, path: Sequence[str]) -> str:
        return "".join(self.letter[visit] for visit in enumerate(path[1:], 1))


def theorem_3(graph: Graph, repairs: Collection[str]) -> Instance:
    _check_size(graph, _MOST_SPOOK_VERTICES)
    bags = _Histories(graph, repairs)
    beginnings = [first + any_of(seconds) for first, seconds in bags.clashes.items()]
    beginnings += [any_of(bags.wrong_alone)] if bags.wrong_alone else []
    terms = [f"({'|'.join(beginnings)}){bags.anything}"]
    terms += [letters + others for letters, others in bags.out_of_turn]
    source = "Theorem 3, repaired" if repairs else "Theorem 3, as printed"
    return bags.instance(terms, source, "spook", "standard")


def order_free(graph: Graph, variant: str, rule: str) -> Instance:
    """Theorem 3 with each word in every order, so that it no longer matters where a letter goes."""
    _check_size(graph, _MOST_ORDER_FREE_VERTICES)
    bags = _Histories(graph, REPAIRS)
    partners = {first: set(seconds) for first, seconds in bags.clashes.items()}
    for first, seconds in bags.clashes.items():
        for second in seconds:
            partners[second].add(first)
    middles = [first + bags.anything + any_of(seconds) for first, seconds in partners.items()]
    terms = [f"{bags.anything}({'|'.join(middles)}|{any_of(bags.wrong_alone)}){bags.anything}"]
    terms += [others + letters + others for letters, others in bags.out_of_turn]
    return bags.instance(terms, "Theorem 3, repaired and order-free", variant, rule)


def _check_size(graph: Graph, most: int) -> None:
    if len(graph.vertices) > most:
        raise BadInput(f"this reduction takes at most {most} vertices; use a smaller graph")
