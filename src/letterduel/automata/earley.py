"""Earley's parser, a letter at a time, as a deterministic automaton that is built as it is walked.

Beginnings that leave the same parses open share a state, so many grammars have only finitely
many. For that, a name at the end of a rule goes on where its rule would have, like a tail call.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import heappop, heappush

from letterduel.automata.notation import Alternatives
from letterduel.automata.shortest import LONGEST_EXAMPLE, Measure, Shortest, joined

_HERE, _WHOLE = -1, -2

Item = tuple[int, int, str]
"""A place in the rules; and the state and the name with which to go on at the rule's end."""


class Earley:
    def __init__(self, rules: Alternatives, shortest: Shortest) -> None:
        """Every name must give a word: `shortest` has one for each. The first is the start."""
        self._rules, self._shortest = rules, shortest
        self._symbols = [next(iter(rules)), ""]  # all rules in a row, each closed by ""
        self._starts: dict[str, list[int]] = defaultdict(list)
        for name, options in rules.items():
            for option in options:
                self._starts[name].append(len(self._symbols))
                self._symbols += [*option, ""]
        self._may_end = [True] * len(self._symbols)  # the rest of the rule can read nothing
        for place in reversed(range(len(self._symbols))):
            if symbol := self._symbols[place]:
                may_be_empty = len(symbol) > 1 and not shortest.measures[symbol][0]
                self._may_end[place] = may_be_empty and self._may_end[place + 1]
        self._numbers: dict[frozenset[tuple[str, Item]], int] = {}
        self._waiting: list[dict[str, list[Item]]] = []
        """For each state and symbol, the items that have it behind them. "" marks a word."""
        self._moves: list[dict[str, int]] = []
        self._state([(0, _WHOLE, "")])

    def is_word(self, state: int) -> bool:
        return "" in self._waiting[state]

    def makes_word(self, state: int, letter: str) -> bool:
        """Far quicker than the step, as it looks only at the parses that end here."""
        seen = {(state, letter)}
        for completed in (unvisited := [*seen]):
            for place, origin, name in self._after(*completed):
                if self._may_end[place] and (origin, name) not in seen:
                    if origin == _WHOLE:
                        return True
                    seen.add((origin, name))
                    unvisited.append((origin, name))
        return False

    def letters(self, state: int) -> list[str]:
        """Those after which some word can still be made."""
        return sorted(symbol for symbol in self._waiting[state] if len(symbol) == 1)

    def step(self, state: int, letter: str) -> int:
        if letter not in self._moves[state]:
            self._moves[state][letter] = self._state(self._after(state, letter))
        return self._moves[state][letter]

    def walk(self, text: str) -> int | None:
        """None if no word begins so."""
        state = 0
        for letter in text:
            if letter not in self._waiting[state]:
                return None
            state = self.step(state, letter)
        return state

    def shortest_ending(self, state: int) -> str | None:
        """Of at least one letter; the state must have such. None if it is too long to show."""
        queue: list[tuple[Measure, int]] = []
        ways: list[tuple[int | str, Item]] = []  # each after an earlier way, or the first letter

        def offer(before: int | str, measure: Measure, item: Item) -> None:
            rest = self._shortest.measure(self._rest(item))
            heappush(queue, (joined([measure, rest]), len(ways)))
            ways.append((before, item))

        for letter in self.letters(state):
            for item in self._after(state, letter):
                offer(letter, (1, letter), item)
        seen = set()
        while True:
            measure, number = heappop(queue)
            _, (_, origin, name) = ways[number]
            if measure[0] > LONGEST_EXAMPLE:
                return None
            if origin == _WHOLE:
                break
            if (origin, name) not in seen:
                seen.add((origin, name))
                for item in self._after(origin, name):
                    offer(number, measure, item)
        backwards: list[str] = []
        way: int | str = number
        while isinstance(way, int):
            way, item = ways[way]
            backwards += reversed(self._rest(item))
        return way + self._shortest.word(backwards[::-1])

    @cached_property
    def is_endless(self) -> bool:
        """Whether there are words of any length."""
        longest = {name: length for name, (length, _) in self._shortest.measures.items()}
        for _ in range(len(self._rules) + 1):  # no name need stand below itself otherwise
            before = dict(longest)
            for name in reversed(self._rules):
                sizes = (sum(longest.get(s, 1) for s in option) for option in self._rules[name])
                longest[name] = min(max(sizes), 1 << 62)
            if longest == before:
                return 1 << 62 in longest.values()
        return True

    def _rest(self, item: Item) -> list[str]:
        return self._symbols[item[0] : self._symbols.index("", item[0])]

    def _after(self, state: int, symbol: str) -> Iterator[Item]:
        for place, origin, name in self._waiting[state].get(symbol, ()):
            yield place, state if origin == _HERE else origin, name

    def _state(self, items: Iterable[Item]) -> int:
        seen, waiting = set(items), set[tuple[str, Item]]()
        unvisited = [*seen]
        while unvisited:
            place, origin, name = unvisited.pop()
            symbol, onward = self._symbols[place], (place + 1, origin, name)
            found: list[Item] = []
            if not symbol:
                if origin == _WHOLE:
                    waiting.add(("", (0, _WHOLE, "")))
                elif origin != _HERE:  # a name that reads nothing is stepped over below
                    found += self._after(origin, name)
            elif len(symbol) == 1:
                waiting.add((symbol, onward))
            elif not self._symbols[place + 1]:
                found += [(start, origin, name) for start in self._starts[symbol]]
            else:
                waiting.add((symbol, onward))
                found += [(start, _HERE, symbol) for start in self._starts[symbol]]
                found += [onward] * (not self._shortest.measures[symbol][0])
            for item in found:
                if item not in seen:
                    seen.add(item)
                    unvisited.append(item)
        number = self._numbers.setdefault(frozenset(waiting), len(self._waiting))
        if number == len(self._waiting):
            by_symbol = defaultdict(list)
            for symbol, item in waiting:
                by_symbol[symbol].append(item)
            self._waiting.append(dict(by_symbol))
            self._moves.append({})
        return number
