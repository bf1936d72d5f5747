"""Classic Ghost on a context-free language. A position is what its parser has left open."""

from letterduel.automata.grammar import Grammar, parser_for
from letterduel.automata.shortest import LONGEST_EXAMPLE
from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary, too_short
from letterduel.ghost.solvers.regular.searching import UNLIMITED, GraphSolver, KeyedGraph

Position = tuple[int, int]
"""The parser's state, and how many more letters a word needs before it counts."""


class GrammarSolver(GraphSolver):
    def __init__(self, grammar: Grammar, rules: Rules) -> None:
        if rules.variant != "ghost":
            raise BadInput(
                Message(
                    "a grammar is for classic Ghost only, since its parser reads from left to right"
                )
            )
        self._parser = parser_for(grammar)
        self._dead_ends: set[Position] = set()
        self._positions = KeyedGraph[Position](self._is_word, self._is_legal, self._following)
        vocabulary = Vocabulary(grammar.name, grammar.name, grammar)
        super().__init__(self._positions, vocabulary, rules, grammar.symbols)
        if not self.is_legal(""):
            raise too_short(grammar.name, rules.min_length)

    @property
    def is_endless(self) -> bool:
        return self._parser.is_endless

    def has_word(self, word: str) -> bool:
        return self.is_word(word)

    def example(self, fragment: str) -> str | None:
        if (state := self._parser.walk(fragment)) is None:
            return None
        self._graph.use(UNLIMITED)
        missing = max(self.rules.min_length - len(fragment), 1)
        if (onward := self._way_on((state, missing))) is None:
            return None
        start = fragment + onward[:-1]
        ending = self._parser.shortest_ending(self._parser.walk(start) or 0)
        return start + ending if ending and len(start + ending) <= LONGEST_EXAMPLE else None

    def _find(self, fragment: str) -> int | None:
        self._graph.use(UNLIMITED)
        if (state := self._parser.walk(fragment)) is None:
            return None
        return self._positions.node_at((state, max(self.rules.min_length - len(fragment), 0)))

    def _is_word(self, position: Position) -> bool:
        return not position[1] and self._parser.is_word(position[0])

    def _is_legal(self, position: Position) -> bool:
        return self._way_on(position) is not None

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
