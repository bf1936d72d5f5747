"""The reductions that give a pattern: polynomial forms of Theorems 2 and 4, and Theorem 3."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product

from letterduel.automata.rewriting import any_of
from letterduel.base.budget import Meter
from letterduel.errors import BadInput
from letterduel.geography.codes import GERMAN, bits_for
from letterduel.geography.graph import Graph
from letterduel.geography.instance import Instance, fresh_symbols, spelled

_MOST_VERTICES = 400
_MOST_GERMAN_VERTICES = 256
_MOST_SPOOK_VERTICES = 40
_MOST_ORDER_FREE_VERTICES = 36  # beyond, its automaton is over the limit
_MOST_STARLESS_VERTICES = 18  # its automaton grows as the fifth power
# The wrong histories that Theorem 3 as printed does not forbid.
REPAIRS = ("same turn", "first move", "back to start")


def _wrong_walks(graph: Graph, letters: int, written: Callable[[Iterable[int]], str]) -> str:
    """Those whose last step breaks a rule. A letter is a vertex's number, or else always wrong."""
    number = {vertex: n for n, vertex in enumerate(graph.vertices)}
    everything = set(range(letters))
    anything = written(everything) + "*"
    not_after = {
        number[tail]: everything.difference(number[head] for head in heads)
        for tail, heads in graph.successors.items()
    }
    start = number[graph.start]
    endings = [
        written([start]),
        *(written([n]) + anything + written([n]) for n in number.values()),
        *(written([tail]) + written(heads) for tail, heads in not_after.items() if heads),
    ]
    openings = [written(not_after[start])] if not_after[start] else []
    return "|".join([f"{anything}({'|'.join(endings)})", *openings])


def _of_walks(text: str, source: str, graph: Graph, symbols: Sequence[str]) -> Instance:
    symbol_of = dict(zip(graph.vertices, symbols, strict=True))
    meanings = {symbol: vertex for vertex, symbol in symbol_of.items()}
    return Instance(text, source, symbols=meanings, spell=partial(spelled, symbol_of))


def polynomial(graph: Graph) -> Instance:
    _check_size(graph, _MOST_VERTICES)
    symbols = fresh_symbols(len(graph.vertices))
    text = _wrong_walks(graph, len(symbols), lambda some: any_of(symbols[n] for n in some))
    return _of_walks(text, "Theorem 2, as a polynomial pattern", graph, symbols)


def in_german(graph: Graph) -> Instance:
    _check_size(graph, _MOST_GERMAN_VERTICES)
    bits = bits_for(len(graph.vertices))
    text = f"({_wrong_walks(graph, 1 << bits, partial(GERMAN.any_of, bits=bits))}){GERMAN.stem}"
    codes = [GERMAN.spelled(n, bits) for n in range(len(graph.vertices))]
    return _of_walks(text, "Theorem 4, as a polynomial pattern", graph, codes)


class _Histories:
    """Theorem 3's letters, one for each vertex and turn, and what makes a bag of them wrong."""

    def __init__(
        self, graph: Graph, repairs: Collection[str], meter: Meter, star: str = "*"
    ) -> None:
        turns = range(1, len(graph.vertices) + 1)
        visits = list(product(turns, graph.vertices))
        self.letter = dict(zip(visits, fresh_symbols(len(visits)), strict=True))
        self.anything = any_of(self.letter.values()) + star

        def clash(one: tuple[int, str], other: tuple[int, str]) -> bool:
            (turn, vertex), (other_turn, other_vertex) = one, other
            no_edge = other_turn == turn + 1 and other_vertex not in graph.successors[vertex]
            return (
                vertex == other_vertex or no_edge or ("same turn" in repairs and turn == other_turn)
            )

        self.clashes: dict[str, list[str]] = {}
        for one, symbol in self.letter.items():
            meter.spend()
            self.clashes[symbol] = [self.letter[other] for other in visits if clash(one, other)]
        first_moves = graph.successors[graph.start]
        self.wrong_alone = [
            symbol
            for (turn, vertex), symbol in self.letter.items()
            if ("back to start" in repairs and vertex == graph.start)
            or ("first move" in repairs and turn == 1 and vertex not in first_moves)
        ]
        self.turns = [{self.letter[turn, vertex] for vertex in graph.vertices} for turn in turns]
        self._star = star

    def out_of_turn(self, among: set[str]) -> Iterator[tuple[str, str]]:
        """For each later turn: one of its letters, and any but those of the turn before."""
        for before, turn in pairwise(self.turns):
            if turn & among:
                yield any_of(turn & among), any_of(among - before) + self._star

    def instance(self, terms: list[str], source: str, variant: str, rule: str) -> Instance:
        meanings = {symbol: f"{v} on turn {turn}" for (turn, v), symbol in self.letter.items()}
        return Instance("|".join(terms), source, variant, rule, "", meanings, self.spell)

    def spell(self, path: Sequence[str]) -> str:
        return "".join(self.letter[visit] for visit in enumerate(path[1:], 1))


def theorem_3(graph: Graph, repairs: Collection[str], meter: Meter) -> Instance:
    _check_size(graph, _MOST_SPOOK_VERTICES)
    bags = _Histories(graph, repairs, meter)
    beginnings = [first + any_of(seconds) for first, seconds in bags.clashes.items()]
    beginnings += [any_of(bags.wrong_alone)] if bags.wrong_alone else []
    terms = [f"({'|'.join(beginnings)}){bags.anything}"]
    terms += [letters + others for letters, others in bags.out_of_turn({*bags.clashes})]
    source = "Theorem 3, repaired" if repairs else "Theorem 3, as printed"
    return bags.instance(terms, source, "spook", "standard")


def order_free(graph: Graph, variant: str, rule: str, meter: Meter) -> Instance:
    """Theorem 3 with each word in every order, so that it no longer matters where a letter goes."""
    _check_size(graph, _MOST_ORDER_FREE_VERTICES)
    bags = _Histories(graph, REPAIRS, meter)
    return bags.instance(_in_every_order(bags), "Theorem 3, repaired and order-free", variant, rule)


def starless(graph: Graph, variant: str, rule: str, meter: Meter) -> Instance:
    """The order-free form, cut to the length of a game: Theorem 10 of docs/research/proofs.md."""
    _check_size(graph, _MOST_STARLESS_VERTICES)
    bags = _Histories(graph, REPAIRS, meter, star=f"{{0,{len(graph.vertices) - 1}}}")
    return bags.instance(_in_every_order(bags), "Theorem 3, with no star", variant, rule)


def _in_every_order(bags: _Histories) -> list[str]:
    # No game reaches the last turn. Letters that are always wrong can stay out of the other terms.
    wrong = {*bags.wrong_alone, *bags.turns[-1]}
    partners = {first: set[str]() for first in bags.clashes if first not in wrong}
    for first, own in partners.items():
        for second in partners.keys() & bags.clashes[first]:
            own.add(second)
            partners[second].add(first)
    middles = [first + bags.anything + any_of(seconds) for first, seconds in partners.items()]
    terms = [f"{bags.anything}({'|'.join([*middles, any_of(wrong)])}){bags.anything}"]
    return terms + [others + letters + others for letters, others in bags.out_of_turn({*partners})]


def _check_size(graph: Graph, most: int) -> None:
    if len(graph.vertices) > most:
        raise BadInput(f"this reduction takes at most {most} vertices; use a smaller graph")
