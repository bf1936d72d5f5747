"""Counting some words for more than others."""

from collections.abc import Callable
from weakref import proxy

from letterduel.errors import BadInput
from letterduel.hangman.rules.candidates import Candidates, Group
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

HEAVIEST = 1 << 20
_MOST_EXACT_TOTAL = 1 << 48


class Weighting:
    """A whole number from 1 to HEAVIEST for each word, so that sums are exact."""

    def __init__(self, share_of_heaviest: Callable[[str], float]) -> None:
        self._share = share_of_heaviest
        self._planes: dict[Group, list[tuple[int, int]]] = {}

    def of(self, word: str) -> int:
        return max(1, round(self._share(word) * HEAVIEST))

    def total(self, words: Candidates) -> int:
        return sum(
            (words.members & plane).bit_count() << bit for bit, plane in self._bits(words.group)
        )

    def letter_weights(self, words: Candidates, tried: frozenset[str]) -> dict[str, int]:
        """As `letter_counts`, with weights for counts."""
        return {
            letter: self.total(words.containing(letter)) for letter in words.letter_counts(tried)
        }

    def _bits(self, group: Group) -> list[tuple[int, int]]:
        """For each binary place, the set of words whose weight has a 1 there."""
        if group not in self._planes:
            width = HEAVIEST.bit_length()
            digits = "".join([f"{self.of(word):0{width}b}" for word in reversed(group.words)])
            planes = (
                (bit, int(digits[width - 1 - bit :: width] or "0", 2)) for bit in range(width)
            )
            self._planes[group] = [(bit, plane) for bit, plane in planes if plane]
        return self._planes[group]


@cached_per_list
def commonness(lexicon: Lexicon) -> Weighting:
    """By frequency. Negative frequencies are taken for logarithms to base ten."""
    words: Lexicon = proxy(lexicon)
    numbers = [*map(words.frequency, words)] if words.has_frequencies else [0]
    most = max(numbers)
    if min(numbers) < 0:
        return Weighting(lambda word: 10 ** (words.frequency(word) - most))
    return Weighting(lambda word: words.frequency(word) / most if most else 1)


def whole_weights(lexicon: Lexicon) -> Callable[[str], int]:
    """The list's own counts where they are whole, and else its `commonness`. Raises BadInput."""
    if not lexicon.has_frequencies:
        raise BadInput(f"{lexicon.name} has no frequencies to weigh its words by; add a column")
    numbers = [*map(lexicon.frequency, lexicon)]
    if (
        min(numbers) >= 0
        and 0 < sum(numbers) < _MOST_EXACT_TOTAL
        and not any(n % 1 for n in numbers)
    ):
        return lambda word: int(lexicon.frequency(word))
    return commonness(lexicon).of
