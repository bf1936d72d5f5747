"""Which words of a list people are likeliest to know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, repeat
from operator import neg
from zlib import crc32

from letterduel.words import bundled
from letterduel.words.caching import cached_per_list
from letterduel.words.lexicon import Lexicon
from letterduel.words.reading.bundled_lists import read_bundled

_SMALLEST_DICTIONARY = 5_000
# With the words that tie, these make the bundled -common and -standard lists.
_COMMON, _FAMILIAR = 20_000, 50_000


class Familiarity:
    def __init__(
        self, words: Sequence[str], scores: Sequence[float], is_by_use: bool = True
    ) -> None:
        self._is_by_use = is_by_use
        tiers = sorted(Counter(scores).items(), reverse=True)
        above = accumulate([count for _, count in tiers], initial=0)
        ranks = dict(zip([score for score, _ in tiers], above, strict=False))
        self._ranks = dict(zip(words, map(ranks.__getitem__, scores), strict=True))

    def rank(self, word: str) -> int:
        """How many words are more familiar."""
        return self._ranks.get(word, len(self._ranks))

    def common(self, words: Iterable[str]) -> list[str]:
        """Those that would come to a player's mind. In a list that does not say, all would."""
        ranks, unknown = self._ranks.get, len(self._ranks)
        return [word for word in words if not self._is_by_use or ranks(word, unknown) < _COMMON]

    def is_familiar(self, word: str) -> bool:
        """Would a player know it on seeing it?"""
        return not self._is_by_use or self.rank(word) < _FAMILIAR

    def ranked(self, words: Iterable[str]) -> list[str]:
        """Ties are scattered, so that the first few are not all from the start of the alphabet."""
        return sorted(sorted(words, key=lambda word: crc32(word.encode())), key=self.rank)


@cached_per_list
def familiarity(lexicon: Lexicon) -> Familiarity:
    """By frequency. An English dictionary with none borrows ours; else short words come first."""
    words = lexicon.words
    if lexicon.has_frequencies:
        return Familiarity(words, [*map(lexicon.frequency, words)])
    if len(words) >= _SMALLEST_DICTIONARY and lexicon.alphabet.language.base in (None, "en"):
        english = read_bundled(bundled.DEFAULT)
        known = dict(zip(english.entries, english.frequencies or (), strict=True))
        scores: list[float] = [*map(known.get, words, repeat(0.0))]
        if scores.count(0.0) < len(words) / 2:
            return Familiarity(words, scores)
    return Familiarity(words, [*map(neg, map(len, words))], is_by_use=False)
