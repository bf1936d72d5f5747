"""Ghost on a context-free language, in the variants that add letters at the ends."""

from collections.abc import Iterator
from functools import cache, partial

from letterduel.automata.earley import Earley
from letterduel.automata.grammar import Grammar, parser_for
from letterduel.automata.shortest import LONGEST_EXAMPLE
from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary, too_short
from letterduel.ghost.solvers.regular.graph import PositionGraph
from letterduel.ghost.solvers.regular.searching import UNLIMITED, GraphSolver, KeyedGraph

Position = tuple[int, int]
"""The parser's state, and how many more letters a word needs before it counts."""
_ANY_WORD = -1, 0


def solver_for_grammar(grammar: Grammar, rules: Rules) -> GraphSolver:
    if rules.variant == "ghost":
        return _ClassicSolver(grammar, rules)
    if rules.variant not in ("superghost", "superduperghost"):
        raise BadInput(Message("a grammar is for Ghost, Superghost and Superduperghost only"))
    if rules.min_length > 1:
        raise BadInput(
            Message("on a grammar, only classic Ghost takes a minimum length; set it to 1")
        )
    return _BothEndsSolver(grammar, rules)


class _GrammarSolver(GraphSolver):
    def __init__(self, graph: PositionGraph, grammar: Grammar, rules: Rules) -> None:
        self._parser = parser_for(grammar)
        vocabulary = Vocabulary(grammar.name, grammar.name, grammar)
        super().__init__(graph, vocabulary, rules, grammar.symbols)
        if not self.is_legal(""):
            raise too_short(grammar.name, rules.min_length)

    @property
    def is_endless(self) -> bool:
        return self._parser.is_endless

    def has_word(self, word: str) -> bool:
        return self.is_word(word)


class _ClassicSolver(_GrammarSolver):
    """A position is what the parser has left open."""

    def __init__(self, grammar: Grammar, rules: Rules) -> None:
        self._dead_ends: set[Position] = set()
        self._positions = KeyedGraph[Position](self._is_word, self._is_legal, self._moves_from)
        super().__init__(self._positions, grammar, rules)

    def example(self, fragment: str) -> str | None:
        if (state := self._parser.walk(fragment)) is None:
            return None
        self._graph.use(UNLIMITED)
        missing = max(self.rules.min_length - len(fragment), 1)
        if (onward := self._way_on((state, missing))) is None:
            return None
        return _finished(self._parser, fragment + onward[:-1])

    def _find(self, fragment: str) -> int | None:
        self._graph.use(UNLIMITED)
        if (state := self._parser.walk(fragment)) is None:
            return None
        return self._positions.node_at((state, max(self.rules.min_length - len(fragment), 0)))

    def _is_word(self, position: Position) -> bool:
        return position == _ANY_WORD or (not position[1] and self._parser.is_word(position[0]))

    def _is_legal(self, position: Position) -> bool:
        return self._way_on(position) is not None

    def _moves_from(self, position: Position) -> Iterator[Position]:
        (state, missing), parser = position, self._parser
        if missing > 1:
            yield from self._following(position)
            return
        for letter in parser.letters(state):
            yield _ANY_WORD if parser.makes_word(state, letter) else (parser.step(state, letter), 0)

    def _following(self, position: Position) -> list[Position]:
        state, missing = position
        parser = self._parser
        return [(parser.step(state, each), max(missing - 1, 0)) for each in parser.letters(state)]

    def _way_on(self, start: Position) -> str | None:
        """As many letters as are missing. Any beginning that the parser reads leads to a word."""
        unvisited, seen = [(start, "")], {start}
        while unvisited:
            position, text = unvisited.pop()
            if not position[1]:
                return text
            self._graph.meter.spend()
            pairs = zip(self._following(position), self._parser.letters(position[0]), strict=True)
            for after, letter in reversed([*pairs]):
                if after not in seen and after not in self._dead_ends:
                    seen.add(after)
                    unvisited.append((after, text + letter))
        self._dead_ends |= seen
        return None


class _BothEndsSolver(_GrammarSolver):
    """Each fragment is a position of its own."""

    def __init__(self, grammar: Grammar, rules: Rules) -> None:
        self._parser_of = cache(partial(parser_for, grammar))
        self._positions = KeyedGraph[str](self._is_word, self._is_legal, self._additions)
        super().__init__(self._positions, grammar, rules)

    def example(self, fragment: str) -> str | None:
        if self.rules.rule == "prefix":
            return _finished(self._parser, fragment)
        if not self.is_legal(fragment):
            return None
        ending = _finished(self._parser_of(mirrored=False, endings=True), fragment)
        mirror = self._parser_of(mirrored=True)
        found = [_finished(mirror, text[::-1]) for text in (fragment, ending) if text is not None]
        words = [ending] if ending and self._is_word(ending) else []
        return min([*words, *(word[::-1] for word in found if word)], key=len, default=None)

    def _find(self, fragment: str) -> int | None:
        self._graph.use(UNLIMITED)
        return self._positions.node_at(fragment)

    def _is_word(self, fragment: str) -> bool:
        state = self._parser.walk(fragment[:-1])
        return bool(fragment) and state is not None and self._parser.makes_word(state, fragment[-1])

    def _is_legal(self, fragment: str) -> bool:
        if not fragment:
            return bool(self._parser.letters(0))
        if self.rules.rule == "prefix":
            return fragment[-1] in _letters_after(self._parser, fragment[:-1])
        return fragment[-1] in self._neighbours(fragment[:-1], mirrored=False)

    def _additions(self, fragment: str) -> Iterator[str]:
        may_reverse = self.rules.variant == "superduperghost"
        for text in (fragment, fragment[::-1])[: 1 + may_reverse]:
            yield from (text + letter for letter in self._neighbours(text, mirrored=False))
            yield from (letter + text for letter in self._neighbours(text[::-1], mirrored=True))

    def _neighbours(self, text: str, *, mirrored: bool) -> list[str]:
        """The letters that follow it somewhere in a word."""
        parser = self._parser_of(mirrored=mirrored, endings=True)
        # Its last letters often show that there is none, which saves parsing it all.
        return _letters_after(parser, text[-2:]) and _letters_after(parser, text)


def _letters_after(parser: Earley, text: str) -> list[str]:
    return [] if (state := parser.walk(text)) is None else parser.letters(state)


def _finished(parser: Earley, text: str) -> str | None:
    """A shortest word that begins so and is longer, if there is one that can be shown."""
    if not _letters_after(parser, text):
        return None
    ending = parser.shortest_ending(parser.walk(text) or 0)
    return text + ending if ending and len(text + ending) <= LONGEST_EXAMPLE else None
