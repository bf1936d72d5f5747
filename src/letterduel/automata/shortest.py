"""The shortest word of each name in a grammar.

A few rules can make a vast word, so words are measured, and spelled out only when asked for.
"""

from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush

from letterduel.automata.notation import Alternatives

LONGEST_EXAMPLE = 5_000
_LETTERS_COMPARED = 32

Measure = tuple[int, str]
"""A word's length, or one more than the longest example; and its first letters, to break ties."""


def joined(measures: Iterable[Measure]) -> Measure:
    length, beginning = 0, ""
    for more, letters in measures:
        length += more
        beginning += letters[: _LETTERS_COMPARED - len(beginning)]
    return min(length, LONGEST_EXAMPLE + 1), beginning


class Shortest:
    def __init__(self, rules: Alternatives) -> None:
        """Knuth's way: a name is settled by its best alternative whose own names all are."""
        self.measures: dict[str, Measure] = {}
        """Of each name that gives any word."""
        self._chosen: dict[str, tuple[str, ...]] = {}
        options = [(name, option) for name in rules for option in dict.fromkeys(rules[name])]
        unsettled, users = [0] * len(options), defaultdict(list)
        for number, (_, option) in enumerate(options):
            for name in {symbol for symbol in option if len(symbol) > 1}:
                unsettled[number] += 1
                users[name].append(number)
        queue: list[tuple[Measure, int]] = []

        def offer(number: int) -> None:
            if not unsettled[number]:
                heappush(queue, (self.measure(options[number][1]), number))

        for number in range(len(options)):
            offer(number)
        while queue:
            measure, number = heappop(queue)
            name, option = options[number]
            if name not in self.measures:
                self.measures[name], self._chosen[name] = measure, option
                for user in users[name]:
                    unsettled[user] -= 1
                    offer(user)

    def measure(self, symbols: Iterable[str]) -> Measure:
        return joined(self.measures.get(symbol) or (1, symbol) for symbol in symbols)

    def word(self, symbols: list[str]) -> str:
        """For symbols that measure no more than the longest example."""
        needed = set(symbols)
        for name in reversed(self._chosen):  # each was settled after those that it is made of
            if name in needed:
                needed.update(self._chosen[name])
        words: dict[str, str] = {}
        for name in filter(needed.__contains__, self._chosen):
            words[name] = "".join(filter(None, (words.get(s, s) for s in self._chosen[name])))
        return "".join(words.get(symbol, symbol) for symbol in symbols)
