"""The game graphs of Xghost and Spook, in which every fragment is a position of its own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from letterduel.automata.anagrams import Anagrams
from letterduel.automata.closures import Insertions, Subsequences
from letterduel.automata.nfa import Nfa
from letterduel.automata.relations import Relations
from letterduel.base.budget import Meter
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.solvers.regular.searching import KeyedGraph

_STATES_KEPT = 4_096


class FragmentGraph(KeyedGraph[str]):
    """Fragments are kept as strings whose code points are the automaton's letters."""

    def __init__(self, nfa: Nfa, rules: Rules) -> None:
        super().__init__(self._spells_a_word, self._fits_a_word, self._additions)
        self._rules = rules
        self._letters = [chr(letter) for letter in range(len(nfa.classes))]
        self._subsets = Relations(nfa, False)
        self._start = self._subsets.identity(1)
        self._onward = lru_cache(_STATES_KEPT)(self._live_steps)
        self._subsequences = Subsequences(nfa)
        self.anagrams, self.insertions = Anagrams(nfa), Insertions(nfa)

    def use(self, meter: Meter) -> None:
        self.meter = self._subsets.sets.meter = meter

    def node(self, letters: Sequence[int]) -> int | None:
        """None if the fragment is not legal."""
        return self.node_at(self._rules.moves.normal("".join(map(chr, letters))))

    def _additions(self, fragment: str) -> Iterator[str]:
        if self._rules.rule == "prefix":
            yield from self._insertions_that_begin_a_word(fragment)
        elif self._rules.moves.ordered:
            others, words = self.insertions.sorted_out([*map(ord, fragment)])
            for gap, letter in words[:1] + others:  # one word stands for all
                yield fragment[:gap] + chr(letter) + fragment[gap:]
        else:
            for symbol in self._letters:
                yield from self._rules.moves.additions(fragment, symbol)

    def _insertions_that_begin_a_word(self, fragment: str) -> Iterator[str]:
        letters, state, subsets = [*map(ord, fragment)], self._start, self._subsets
        for gap, old in enumerate(letters):
            for letter, after in self._onward(state):
                if letter != old and subsets.walk(after, letters[gap:]):
                    yield fragment[:gap] + chr(letter) + fragment[gap:]
            state = subsets.step(state, 0, old)
        yield from (fragment + chr(letter) for letter, _ in self._onward(state))

    def _live_steps(self, state: int) -> list[tuple[int, int]]:
        steps = ((n, self._subsets.step(state, 0, n)) for n in range(len(self._letters)))
        return [(letter, after) for letter, after in steps if after]

    def _spells_a_word(self, fragment: str) -> bool:
        letters = [*map(ord, fragment)]
        if self._rules.moves.ordered:
            return self._subsets.is_word(self._subsets.walk(self._start, letters))
        return self.anagrams.order(letters, self.meter) is not None

    def _fits_a_word(self, fragment: str) -> bool:
        letters = [*map(ord, fragment)]
        if self._rules.rule == "prefix":
            return self._subsets.walk(self._start, letters) != 0
        if not self._rules.moves.ordered:
            return self.anagrams.order(letters, self.meter, may_add=True) is not None
        states, step = self._subsequences.start, self._subsequences.step
        for letter in letters:
            states = step(states, letter)
        return bool(states)
