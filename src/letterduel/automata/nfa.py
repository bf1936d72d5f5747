"""The one form of automaton that the algorithms work on, and how to build it."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import TypeVar

from letterduel.base.budget import Meter
from letterduel.base.message import Message
from letterduel.errors import BadInput

MAX_TRANSITIONS = 4_000_000
MAX_SYMBOLS = 100_000
_MOST_EMPTY_MOVES = MAX_TRANSITIONS // 4

State = TypeVar("State", bound=Hashable)
Row = tuple[tuple[int, int], ...]  # (letter, target) pairs


@dataclass(frozen=True)
class Nfa:
    """State 0 is the start. No move is empty, and every state lies on the way to a word.

    A letter is a number that stands for a class of symbols which no state tells apart.
    """

    classes: tuple[str, ...]
    rows: tuple[Row, ...]
    accepting: frozenset[int]

    @classmethod
    def explore(
        cls,
        classes: tuple[str, ...],
        start: State,
        moves: Callable[[State], Iterable[tuple[int, State]]],
        accepts: Callable[[State], bool],
    ) -> Nfa:
        """The automaton of what can be reached from `start`. Raises BadInput if it is huge."""
        numbers, states, rows, size = {start: 0}, [start], [], 0
        for state in states:
            row = set()
            for letter, target in moves(state):
                if target not in numbers:
                    numbers[target] = len(states)
                    states.append(target)
                row.add((letter, numbers[target]))
            rows.append(tuple(sorted(row)))
            size += len(row) + 1
            if size > MAX_TRANSITIONS:
                raise too_large()
        accepting = frozenset(number for number, state in enumerate(states) if accepts(state))
        return cls(classes, tuple(rows), accepting)._trimmed()

    def _trimmed(self) -> Nfa:
        useful = reachable(self.accepting, lambda state: (s for _, s in self.backwards[state]))
        if len(useful) == len(self.rows):
            return self
        numbers = {old: new for new, old in enumerate(sorted(useful | {0}))}
        rows = tuple(
            tuple((letter, numbers[t]) for letter, t in self.rows[old] if t in useful)
            for old in numbers
        )
        return Nfa(self.classes, rows, frozenset(numbers[state] for state in self.accepting))

    @cached_property
    def backwards(self) -> list[list[tuple[int, int]]]:
        """For each state, the (letter, source) of the moves into it."""
        rows: list[list[tuple[int, int]]] = [[] for _ in self.rows]
        for source, row in enumerate(self.rows):
            for letter, target in row:
                rows[target].append((letter, source))
        return rows

    def moves_by_letter(self) -> list[list[tuple[int, int]]]:
        """For each letter, the (source, target) of the moves that read it."""
        moves: list[list[tuple[int, int]]] = [[] for _ in self.classes]
        for source, row in enumerate(self.rows):
            for letter, target in row:
                moves[letter].append((source, target))
        return moves

    @cached_property
    def letter_of(self) -> dict[str, int]:
        return {symbol: n for n, symbols in enumerate(self.classes) for symbol in symbols}

    def accepts(self, word: str) -> bool:
        states = {0}
        for symbol in word:
            wanted = self.letter_of.get(symbol)
            states = {t for state in states for letter, t in self.rows[state] if letter == wanted}
        return not self.accepting.isdisjoint(states)

    def at_least(self, length: int) -> Nfa:
        """Without the words that are shorter."""
        if length == 1 and 0 not in self.accepting:
            return self
        if length > MAX_TRANSITIONS // 40:
            raise BadInput(
                Message("a minimum length of {length} letters is too large", length=length)
            )

        # Only the states that are met in the first letters need copies, one for each count.
        levels, size = [{0}], 0
        while len(levels) <= length and levels[-1]:
            levels.append({target for state in levels[-1] for _, target in self.rows[state]})
            if (size := size + len(levels[-1])) > MAX_TRANSITIONS // 2:
                raise too_large()
        if not levels[-1]:
            return Nfa(self.classes, ((),), frozenset())
        for count in reversed(range(length)):
            onward = levels[count + 1]
            levels[count] = {s for s in levels[count] if any(t in onward for _, t in self.rows[s])}
        levels[-1] = reachable(levels[-1], lambda state: map(itemgetter(1), self.rows[state]))

        fresh = itertools.count()
        numbers = [dict(zip(sorted(level), fresh, strict=False)) for level in levels]
        rows = (
            tuple([(letter, later[t]) for letter, t in self.rows[state] if t in later])
            for level, later in zip(numbers, [*numbers[1:], numbers[-1]], strict=True)
            for state in level
        )
        accepting = frozenset(numbers[-1][s] for s in self.accepting if s in numbers[-1])
        return Nfa(self.classes, tuple(rows), accepting)

    def with_fewest_letters(self) -> Nfa:
        """Merge the letters that have the same moves, and drop those that have none."""
        alike = defaultdict(list)
        for letter, moves in enumerate(self.moves_by_letter()):
            if moves:
                alike[tuple(moves)].append(letter)
        if len(alike) == len(self.classes):
            return self
        numbers = {letters[0]: new for new, letters in enumerate(alike.values())}
        return Nfa(
            tuple("".join(self.classes[n] for n in letters) for letters in alike.values()),
            tuple(tuple((numbers[n], t) for n, t in row if n in numbers) for row in self.rows),
            self.accepting,
        )

    @cached_property
    def order(self) -> list[int] | None:
        """The states, each after all that it leads to; None if there is a cycle."""
        unmet = [*map(len, self.rows)]
        order = [state for state, count in enumerate(unmet) if not count]
        for state in order:
            for _, source in self.backwards[state]:
                unmet[source] -= 1
                if not unmet[source]:
                    order.append(source)
        return order if len(order) == len(self.rows) else None

    def words(self, most: int, longest: int) -> set[str] | None:
        """Every word; None if the language is infinite or may exceed either limit."""
        if (order := self.order) is None:
            return None
        paths: dict[int, int] = {}
        depths: dict[int, int] = {}
        for state in order:
            onward = sum(len(self.classes[letter]) * paths[t] for letter, t in self.rows[state])
            paths[state] = onward + (state in self.accepting)
            depths[state] = max((depths[target] + 1 for _, target in self.rows[state]), default=0)
            if paths[state] > most or depths[state] > longest:
                return None
        words: set[str] = set()
        beginnings: dict[int, list[str]] = defaultdict(list, {0: [""]})
        for state in reversed(order):
            here = beginnings.pop(state)
            if state in self.accepting:
                words.update(here)
            for letter, target in self.rows[state]:
                for symbol in self.classes[letter]:
                    beginnings[target] += [beginning + symbol for beginning in here]
        return words


class Builder:
    """An automaton with empty moves, whose other moves are labelled with sets of symbols."""

    def __init__(self, meter: Meter | None = None) -> None:
        self._meter = meter or Meter()
        self._moves: list[list[tuple[str, int]]] = []
        self._empty_moves: dict[int, list[int]] = defaultdict(list)
        self._room_for_empty_moves = _MOST_EMPTY_MOVES

    def state(self) -> int:
        if len(self._moves) % 1024 == 1023:
            self._meter.spend()
        self._moves.append([])
        return len(self._moves) - 1

    def move(self, source: int, symbols: str, target: int) -> None:
        """A move on any one of the symbols."""
        self._moves[source].append((symbols, target))

    def empty_move(self, source: int, target: int) -> None:
        self._room_for_empty_moves -= 1
        if self._room_for_empty_moves < 0:
            raise too_large()
        self._empty_moves[source].append(target)

    def finish(self, start: int, accepting: set[int]) -> Nfa:
        classes, letters = _classes({symbols for row in self._moves for symbols, _ in row})
        if sum(len(letters[label]) for row in self._moves for label, _ in row) > MAX_TRANSITIONS:
            raise too_large()
        ends = set(accepting)
        work = 0

        def moves(state: int) -> Iterator[tuple[int, int]]:
            nonlocal work
            self._meter.spend()
            closure: Iterable[int] = (state,)
            if state in self._empty_moves:
                closure = reachable(closure, lambda s: self._empty_moves.get(s, ()))
                work += len(closure)
                if work > _MOST_EMPTY_MOVES:
                    raise too_large()
                if not accepting.isdisjoint(closure):
                    ends.add(state)
            for member in closure:
                for symbols, target in self._moves[member]:
                    for letter in letters[symbols]:
                        yield letter, target

        nfa = Nfa.explore(classes, start, moves, ends.__contains__)
        self._meter.spend()
        nfa = nfa.with_fewest_letters()
        self._meter.spend()
        return nfa


def too_large() -> BadInput:
    return BadInput("the automaton would be too large; use smaller repeats or fewer words")


def reachable(starts: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    found = set(starts)
    unvisited = list(found)
    while unvisited:
        for state in neighbours(unvisited.pop()):
            if state not in found:
                found.add(state)
                unvisited.append(state)
    return found


def _classes(labels: set[str]) -> tuple[tuple[str, ...], dict[str, list[int]]]:
    """The classes of symbols that the labels tell apart, and the classes in each label."""
    labels_of = defaultdict(list)
    for number, label in enumerate(labels):
        for symbol in label:
            labels_of[symbol].append(number)
    if len(labels_of) > MAX_SYMBOLS:
        raise BadInput(
            Message("the language has over {most} symbols; use narrower classes", most=MAX_SYMBOLS)
        )
    members = defaultdict(list)
    for symbol in sorted(labels_of):
        members[tuple(labels_of[symbol])].append(symbol)
    in_order = list(labels)
    letters: dict[str, list[int]] = {label: [] for label in labels}
    for letter, numbers in enumerate(members):
        for number in numbers:
            letters[in_order[number]].append(letter)
    return tuple(map("".join, members.values())), letters
