"""The solver for automata."""

from collections import defaultdict

from letterduel.automata.nfa import Nfa
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.regular.ends import PairGraph, RelationGraph
from letterduel.ghost.solvers.regular.examples import shortest_fit
from letterduel.ghost.solvers.regular.fixpoint import fixpoint_for
from letterduel.ghost.solvers.regular.fragments import FragmentGraph
from letterduel.ghost.solvers.regular.graph import NO_END
from letterduel.ghost.solvers.regular.searching import UNLIMITED, GraphSolver

_LONGEST_TO_REORDER = 12


class RegularSolver(GraphSolver):
    _graph: RelationGraph | FragmentGraph

    def __init__(self, nfa: Nfa, vocabulary: Vocabulary, rules: Rules) -> None:
        super().__init__(_graph_for(nfa, rules), vocabulary, rules, "".join(sorted(nfa.letter_of)))
        self._nfa = nfa
        self._fixpoint = fixpoint_for(nfa, rules)

    @property
    def is_endless(self) -> bool:
        return self._nfa.order is None

    def _word(self, fragment: str) -> str:
        return fragment if self.rules.moves.ordered else self._in_order(fragment, may_add=False)

    def _in_order(self, bag: str, may_add: bool) -> str:
        assert isinstance(self._graph, FragmentGraph)
        symbols = defaultdict(list)
        for symbol in reversed(bag):
            symbols[self._nfa.letter_of[symbol]].append(symbol)
        order = self._graph.anagrams.order(self._letters(bag), UNLIMITED, may_add) or ()
        return "".join((symbols[n] or [self._nfa.classes[n][0]]).pop() for n in order)

    def _quiet_moves(self, fragment: str) -> list[str]:
        if not (isinstance(self._graph, FragmentGraph) and self.rules.moves.ordered):
            return super()._quiet_moves(fragment)
        places, _words = self._graph.insertions.sorted_out(self._letters(fragment))
        classes = self._nfa.classes
        made = {fragment[:gap] + one + fragment[gap:] for gap, n in places for one in classes[n]}
        return sorted(filter(self.is_legal, made))

    def has_word(self, word: str) -> bool:
        return self._nfa.accepts(word)

    def example(self, fragment: str) -> str | None:
        if not self.is_legal(fragment):
            return None
        if self.rules.moves.ordered or len(fragment) <= _LONGEST_TO_REORDER:
            return shortest_fit(self._nfa, self.rules, fragment)
        if not (longer := self._legal_additions(fragment)):
            return None
        order = self._in_order(longer[0], may_add=True)
        return shortest_fit(self._nfa, Rules("xghost"), order, must_grow=False)

    def _letters(self, fragment: str) -> list[int]:
        return [self._nfa.letter_of[symbol] for symbol in fragment]

    def _find(self, fragment: str) -> int | None:
        if not self._nfa.letter_of.keys() >= set(fragment):
            return None
        self._graph.use(UNLIMITED)
        return self._graph.node(self._letters(fragment))

    def _node(self, fragment: str) -> int:
        """The node of a legal fragment, told what the fixpoint knows of it."""
        node = super()._node(fragment)
        if self._fixpoint and not self._graph.is_exact(node):
            plies = self._fixpoint.plies(self._letters(fragment))
            if plies is not None or self._fixpoint.is_reached:
                self._graph.settle(node, NO_END if plies is None else plies)
        return node


def _graph_for(nfa: Nfa, rules: Rules) -> RelationGraph | FragmentGraph:
    prefix_rule = rules.rule == "prefix"
    if rules.variant in ("xghost", "spook"):
        return FragmentGraph(nfa, rules)
    if rules.variant == "superduperghost":
        return PairGraph(nfa, prefix_rule)
    return RelationGraph(nfa, rules.variant == "superghost", prefix_rule)
