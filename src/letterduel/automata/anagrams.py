"""Whether some order of a bag of letters is a word, or is part of one.

Trying orders is quickest for a small bag, but takes exponential time. A larger one is put to each
alternative of the automaton by itself. That seldom tells many letters apart, so its answers repeat
from bag to bag, and what is left is decided by an integer flow.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import inf, prod
from typing import Any

from letterduel.automata.closures import Subsequences
from letterduel.automata.nfa import Nfa, reachable
from letterduel.automata.relations import Relations
from letterduel.base.budget import Meter

_FEW_SUB_BAGS = 64
_MOST_ALTERNATIVES = 500
_TRIES_FOR_EACH_MOVE = 10  # of the automaton; beyond these and a few more, the flow is quicker
_MORE_TRIES = 300 if sys.platform != "emscripten" else inf  # HiGHS does not run in a browser
_MOST_REMEMBERED = 50_000

Word = list[int]


class _TooManyOrders(Exception):
    pass


class Anagrams:
    def __init__(self, nfa: Nfa) -> None:
        self._nfa, self._whole = nfa, _Orders(nfa)

    def order(self, letters: Sequence[int], meter: Meter, may_add: bool = False) -> Word | None:
        """That of a word. With `may_add`, that of a subsequence, perhaps with more letters."""
        bag = Counter(letters)
        if prod(count + 1 for count in bag.values()) <= _FEW_SUB_BAGS:
            return self._whole.tried(letters, may_add, inf, meter)
        found = (part.word(bag, may_add, meter) for part in self._parts)
        return next((word for word in found if word is not None), None)

    @cached_property
    def _parts(self) -> "list[_Part]":
        groups = [*_alternatives(self._nfa)]
        if len(groups) > _MOST_ALTERNATIVES:
            groups = [set(range(len(self._nfa.rows)))]
        alike: dict[Hashable, _Orders] = {}
        return [_Part(self._nfa, states, alike) for states in groups]


def _alternatives(nfa: Nfa) -> Iterator[set[int]]:
    """Groups of states that have no more in common than the start and the words' ends."""
    shared = {state for state, row in enumerate(nfa.rows) if not row} | {0}
    if nfa.backwards[0]:
        yield set(range(len(nfa.rows)))
        return

    def neighbours(state: int) -> Iterator[int]:
        return (s for _, s in (*nfa.rows[state], *nfa.backwards[state]) if s not in shared)

    left = set(range(len(nfa.rows))) - shared
    while left:
        group = reachable([min(left)], neighbours)
        left -= group
        yield group | shared


def _loop_at_the_start(rows: dict[int, set[tuple[int, int]]]) -> int:
    """In `a*b` the start is a copy of the loop's state, but for words of up to one letter.

    Those are lost here, which does no harm: no part is asked about so small a bag.
    """
    for _, state in sorted(rows[0]):
        only_ends = all(not rows[target] for _, target in rows[0] - rows[state])
        if rows[state] <= rows[0] and only_ends:
            return state
    return 0


class _Part:
    """One alternative, with only the letters that it tells apart."""

    def __init__(self, nfa: Nfa, states: set[int], alike: "dict[Hashable, _Orders]") -> None:
        rows = {state: {move for move in nfa.rows[state] if move[1] in states} for state in states}
        start = _loop_at_the_start(rows)
        moves = defaultdict(list)
        for source in sorted(reachable([start], lambda state: (t for _, t in rows[state]))):
            for letter, target in sorted(rows[source]):
                moves[letter].append((source, target))
        # Any number of these can be read first, and they do nothing else.
        self._free = {
            letter
            for letter, pairs in moves.items()
            if (start, start) in pairs and all(source == target for source, target in pairs)
        }
        kinds = sorted({tuple(moves[letter]) for letter in moves.keys() - self._free})
        self._kind_of = {n: kinds.index(tuple(moves[n])) for n in moves.keys() - self._free}
        self._spare = {kind: letter for letter, kind in self._kind_of.items()}
        own = Nfa.explore(
            tuple(map(chr, range(len(kinds)))),
            start,
            lambda state: [(self._kind_of[n], t) for n, t in rows[state] if n not in self._free],
            nfa.accepting.__contains__,
        )
        self._orders = alike[own] = alike.get(own) or _Orders(own)

    def word(self, bag: Counter[int], may_add: bool, meter: Meter) -> Word | None:
        counts = [0] * len(self._spare)
        for letter, count in bag.items():
            if letter in self._kind_of:
                counts[self._kind_of[letter]] += count
            elif letter not in self._free:
                return None
        if (order := self._orders.found(tuple(counts), may_add, meter)) is None:
            return None
        letters = defaultdict[int | None, Word](list)
        for letter, count in bag.items():
            letters[self._kind_of.get(letter)] += [letter] * count
        return letters[None] + [(letters[k] or [self._spare[k]]).pop() for k in order]


class _Orders:
    def __init__(self, nfa: Nfa) -> None:
        self._nfa = nfa
        self._subsets, self._subsequences = Relations(nfa, False), Subsequences(nfa)
        self._remembered, self._meter = lru_cache(_MOST_REMEMBERED)(self._search), Meter()
        self._most_tries = _MORE_TRIES + _TRIES_FOR_EACH_MOVE * sum(map(len, nfa.rows))

    def found(self, counts: tuple[int, ...], may_add: bool, meter: Meter) -> Word | None:
        self._meter = meter  # no part of what is remembered
        return self._remembered(counts, may_add)

    def _search(self, counts: tuple[int, ...], may_add: bool) -> Word | None:
        letters = [letter for letter, count in enumerate(counts) for _ in range(count)]
        try:
            return self.tried(letters, may_add, self._most_tries, self._meter)
        except _TooManyOrders:
            from letterduel.automata.flows import word_with

            return word_with(self._nfa, counts, may_add, self._meter)

    def tried(
        self, letters: Sequence[int], may_add: bool, most: float, meter: Meter
    ) -> Word | None:
        """Depth first, through a deterministic automaton whose dead state is falsy."""
        if not self._nfa.accepting:
            return None
        subsets = self._subsets
        subsets.sets.meter = meter
        start: Any = self._subsequences.start if may_add else subsets.identity(1)
        step: Callable[[Any, int], Any] = (
            self._subsequences.step if may_add else lambda state, n: subsets.step(state, 0, n)
        )
        first = start, "".join(map(chr, sorted(letters)))
        seen, unvisited = {first}, [(*first, "")]
        while unvisited:
            state, rest, order = unvisited.pop()
            if not rest and (may_add or subsets.is_word(state)):
                return [*map(ord, order)]
            for letter in dict.fromkeys(rest):
                after = step(state, ord(letter)), rest.replace(letter, "", 1)
                if after[0] and after not in seen:
                    seen.add(after)
                    unvisited.append((*after, order + letter))
                    if not len(seen) % 1024:
                        meter.spend()
            if len(seen) > most + len(letters) * len(self._nfa.classes):
                raise _TooManyOrders
        return None
