"""Languages made from a language by dropping or inserting letters."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from letterduel.automata.dfa import Dfa
from letterduel.automata.nfa import Nfa, reachable
from letterduel.base.budget import Meter

# The state with no letter inserted yet, and the states with one inserted somewhere.
Inserting = tuple[int, frozenset[int]]
Insertion = tuple[int, int]  # a gap and a letter
_SETS_KEPT = 1_000


class Subsequences:
    """The deterministic automaton of a language's subsequences, built as it is walked.

    Its states are sets of the original's: all that can be reached after the letters so far.
    """

    def __init__(self, nfa: Nfa) -> None:
        self._targets = [{target for _, target in row} for row in nfa.rows]
        self._moves = nfa.moves_by_letter()
        self.start = frozenset(range(len(nfa.rows)))
        self.step = lru_cache(max(64, 2_000_000 // len(nfa.rows)))(self._step)

    def _step(self, states: frozenset[int], letter: int) -> frozenset[int]:
        after = (target for source, target in self._moves[letter] if source in states)
        found = reachable(after, self._targets.__getitem__)
        return states if len(found) == len(states) else frozenset(found)

    def as_dfa(self, meter: Meter) -> Dfa:
        letters = range(len(self._moves))
        return Dfa.explore(self.start, lambda s: [self.step(s, n) for n in letters], bool, meter)


class Insertions:
    """Which insertions into a text make a word, for little more than reading it both ways."""

    def __init__(self, nfa: Nfa) -> None:
        self._nfa = nfa
        self._after = lru_cache(_SETS_KEPT)(partial(_neighbours, nfa.rows, len(nfa.classes)))
        self._before = lru_cache(_SETS_KEPT)(partial(_neighbours, nfa.backwards, len(nfa.classes)))

    def sorted_out(self, letters: Sequence[int]) -> tuple[list[Insertion], list[Insertion]]:
        """Those that do not make a word, and those that do."""
        ending = [self._nfa.accepting]
        for letter in reversed(letters):
            ending.append(self._before(ending[-1])[letter])
        found, states = (list[Insertion](), list[Insertion]()), frozenset([0])
        for gap, wanted in enumerate(reversed(ending)):
            onward = self._after(states)
            for letter, reached in enumerate(onward):
                found[not reached.isdisjoint(wanted)].append((gap, letter))
            states = onward[letters[gap]] if gap < len(letters) else states
        return found


def _neighbours(
    rows: Sequence[Iterable[tuple[int, int]]], letters: int, states: frozenset[int]
) -> list[frozenset[int]]:
    found: list[list[int]] = [[] for _ in range(letters)]
    for state in states:
        for letter, other in rows[state]:
            found[letter].append(other)
    return [*map(frozenset, found)]


def prefixes(language: Dfa, meter: Meter) -> Dfa:
    dead = language.sink(False)
    return Dfa.explore(0, language.rows.__getitem__, lambda state: state != dead, meter)


def one_letter_deleted(language: Dfa, meter: Meter) -> Dfa:
    """The words that inserting one letter can put in the language."""
    rows, dead, certain = language.rows, language.sink(False), language.sink(True)

    def state(before: int, after: set[int]) -> Inserting:
        after = after.union(rows[before]) - {dead}
        return (certain, frozenset([certain])) if certain in after else (before, frozenset(after))

    def moves(current: Inserting) -> Iterator[Inserting]:
        before, after = current
        for letter, target in enumerate(rows[before]):
            yield state(target, {rows[other][letter] for other in after})

    accepting = language.accepting.__getitem__
    return Dfa.explore(state(0, set()), moves, lambda s: any(map(accepting, s[1])), meter)
