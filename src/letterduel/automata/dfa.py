"""Minimal deterministic automata, and the operations that combine them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from letterduel.automata.nfa import Nfa, State
from letterduel.base.budget import Meter


class _TooManyStates(Exception):
    pass


@dataclass(frozen=True)
class Dfa:
    """Complete, minimal and numbered in one fixed way, so equal languages compare equal."""

    rows: tuple[tuple[int, ...], ...]
    accepting: tuple[bool, ...]

    @classmethod
    def explore(
        cls,
        start: State,
        moves: Callable[[State], Iterable[State]],
        accepts: Callable[[State], bool],
        meter: Meter,
        most: int | None = None,
    ) -> Dfa:
        """`moves` gives the next state for each letter in turn."""
        numbers, states, rows = {start: 0}, [start], []
        for state in states:
            meter.spend()
            row = []
            for target in moves(state):
                if target not in numbers:
                    numbers[target] = len(states)
                    states.append(target)
                row.append(numbers[target])
            rows.append(row)
            if most is not None and len(states) > most:
                raise _TooManyStates
        return _minimal(rows, [accepts(state) for state in states], meter)

    @classmethod
    def from_subsets(
        cls,
        starts: Iterable[State],
        letters: int,
        moves: Callable[[State], Iterable[tuple[int, State]]],
        accepts: Callable[[State], bool],
        meter: Meter,
        most: int | None = None,
    ) -> Dfa:
        """The subset construction. `moves` gives (letter, state) pairs."""

        def subset_moves(states: frozenset[State]) -> Iterable[frozenset[State]]:
            targets: list[list[State]] = [[] for _ in range(letters)]
            for state in states:
                for letter, target in moves(state):
                    targets[letter].append(target)
            return map(frozenset, targets)

        return cls.explore(
            frozenset(starts), subset_moves, lambda states: any(map(accepts, states)), meter, most
        )

    @classmethod
    def from_nfa(cls, nfa: Nfa, meter: Meter, most: int | None = None) -> Dfa:
        moves, accepts = nfa.rows.__getitem__, nfa.accepting.__contains__
        return cls.from_subsets([0], len(nfa.classes), moves, accepts, meter, most)

    def accepts(self, letters: Iterable[int]) -> bool:
        state = 0
        for letter in letters:
            state = self.rows[state][letter]
        return self.accepting[state]

    def combined(self, other: Dfa, rule: Callable[[bool, bool], bool], meter: Meter) -> Dfa:
        return Dfa.explore(
            (0, 0),
            lambda pair: zip(self.rows[pair[0]], other.rows[pair[1]], strict=True),
            lambda pair: rule(self.accepting[pair[0]], other.accepting[pair[1]]),
            meter,
        )

    def sink(self, accepting: bool) -> int | None:
        """The state after which nothing, or everything, is accepted."""
        for state, row in enumerate(self.rows):
            if self.accepting[state] == accepting and all(target == state for target in row):
                return state
        return None

    def as_nfa(self, classes: tuple[str, ...]) -> Nfa:
        return Nfa.explore(
            classes, 0, lambda s: enumerate(self.rows[s]), self.accepting.__getitem__
        )


def _minimal(rows: Sequence[Sequence[int]], accepting: Sequence[bool], meter: Meter) -> Dfa:
    """Moore's refinement. States come in breadth-first order, and so do their blocks."""
    blocks, count = [int(flag) for flag in accepting], 0
    while True:
        numbers: dict[tuple[int, ...], int] = {}
        refined = []
        for state, row in enumerate(rows):
            if not state % 1024:
                meter.spend()
            signature = (blocks[state], *map(blocks.__getitem__, row))
            refined.append(numbers.setdefault(signature, len(numbers)))
        blocks = refined
        if len(numbers) == count:
            break
        count = len(numbers)
    members = dict(zip(blocks, range(len(rows)), strict=True)).values()
    return Dfa(
        tuple(tuple(blocks[target] for target in rows[state]) for state in members),
        tuple(accepting[state] for state in members),
    )


def smallest(nfa: Nfa) -> Nfa:
    """The minimal deterministic automaton if it is quick to find and no larger."""
    if len(nfa.rows) > 300 or len(nfa.classes) > 100:
        return nfa
    try:
        minimal = Dfa.from_nfa(nfa, Meter(), 3 * len(nfa.rows) + 30).as_nfa(nfa.classes)
    except _TooManyStates:
        return nfa
    return minimal.with_fewest_letters() if len(minimal.rows) <= len(nfa.rows) else nfa
