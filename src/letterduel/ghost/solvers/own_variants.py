"""A variant that its user has defined, on a list. Only its two functions are known of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_

from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.regular.searching import UNLIMITED, GraphSolver, KeyedGraph


class OwnVariantSolver(GraphSolver):
    is_finite = True

    def __init__(self, words: Sequence[str], vocabulary: Vocabulary, rules: Rules) -> None:
        self._list, self._listed = words, set(words)
        self._by_fragment = {rules.moves.normal(word): word for word in reversed(words)}
        members = defaultdict[tuple[str, int], bytearray](lambda: bytearray(len(words) // 8 + 1))
        for number, word in enumerate(words):
            for letter, count in Counter(word).items():
                for least in range(1, count + 1):
                    members[letter, least][number // 8] |= 1 << number % 8
        self._having = {key: int.from_bytes(bits, "little") for key, bits in members.items()}
        self._used = "".join(sorted({letter for letter, _ in members}))
        self._positions = KeyedGraph[str](self._by_fragment.__contains__, self._fits, self._after)
        super().__init__(self._positions, vocabulary, rules, self._used)

    def has_word(self, word: str) -> bool:
        return word in self._listed

    def example(self, fragment: str) -> str | None:
        return next((word for word in self._fitting(fragment) if len(word) > len(fragment)), None)

    def _word(self, fragment: str) -> str:
        return self._by_fragment[fragment]

    def _find(self, fragment: str) -> int | None:
        self._graph.use(UNLIMITED)
        return self._positions.node_at(fragment)

    def _fits(self, fragment: str) -> bool:
        return any(self._fitting(fragment))

    def _fitting(self, fragment: str) -> Iterator[str]:
        columns = (self._having.get(pair, 0) for pair in Counter(fragment).items())
        members = reduce(and_, columns, (1 << len(self._list)) - 1)
        bits, at, fits = f"{members:b}"[::-1], -1, self.rules.fits
        while (at := bits.find("1", at + 1)) >= 0:
            if fits(fragment, self._list[at]):
                yield self._list[at]

    def _after(self, fragment: str) -> list[str]:
        name, moves = quoted(self.rules.variant), []
        for letter in self._used:
            made = self.rules.moves.additions(fragment, letter)
            if wrong := [move for move in made if sorted(move) != sorted(fragment + letter)]:
                raise BadInput(
                    f"the variant {name} makes {quoted(wrong[0])} by adding {quoted(letter)} to "
                    f"{quoted(fragment)}; `placements` must give a list of fragments, "
                    "each with that one more letter"
                )
            moves += made
        if all(self._positions.node_at(move) is None for move in moves):
            raise BadInput(
                f"the variant {name} allows {quoted(fragment)} but has no move from it; "
                "`fits` must hold only where a word can still be made"
            )
        return moves

    def moves(self, fragment: str) -> Sequence[str]:
        if not self._find(fragment):
            return ()
        return sorted({*filter(self.is_legal, self._after(fragment))})
