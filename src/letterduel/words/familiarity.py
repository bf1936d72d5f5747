"""Which words of a list people are likeliest to know."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, islice, repeat
from math import inf
from operator import neg
from weakref import proxy
from zlib import crc32

from letterduel.words import bundled
from letterduel.words.caching import cached_per_list
from letterduel.words.lexicon import Lexicon
from letterduel.words.reading.bundled_lists import read_bundled

_SMALLEST_DICTIONARY = 5_000
_COMMON, _FAMILIAR = 20_000, 50_000  # and the words that tie with the last
# A stored game does not say whose tiers its own list borrowed, so these may never change.
_LENDER = f"{bundled.DEFAULT}@1"


class Familiarity:
    """Words with a rank below `common` come to mind, and those below `familiar` are known."""

    def __init__(self, ranks: Mapping[str, int], common: float, familiar: float) -> None:
        self._ranks, self._common, self._familiar = ranks, common, familiar

    def rank(self, word: str) -> int:
        """How many words are more familiar."""
        return self._ranks.get(word, len(self._ranks))

    def common(self, words: Iterable[str]) -> list[str]:
        """Those that would come to a player's mind. In a list that does not say, all would."""
        ranks, unknown = self._ranks.get, len(self._ranks)
        return [word for word in words if ranks(word, unknown) < self._common]

    def is_familiar(self, word: str) -> bool:
        """Would a player know it on seeing it?"""
        return self._ranks.get(word, len(self._ranks)) < self._familiar

    def ranked(self, words: Iterable[str]) -> list[str]:
        """Ties are scattered, so that the first few are not all from the start of the alphabet."""
        return sorted(sorted(words, key=lambda word: crc32(word.encode())), key=self.rank)


@cached_per_list
def familiarity(lexicon: Lexicon) -> Familiarity:
    """By frequency. An English dictionary with none borrows ours; else short words come first."""
    if lexicon.familiar_part or lexicon.tiers:
        return _ByTiers(lexicon)
    words = lexicon.words
    if lexicon.has_frequencies:
        return Familiarity(_ranks(words, [*map(lexicon.frequency, words)]), _COMMON, _FAMILIAR)
    if len(words) >= _SMALLEST_DICTIONARY and lexicon.alphabet.language.base in (None, "en"):
        english = read_bundled(_LENDER)
        known = dict(zip(english.entries, english.frequencies or (), strict=True))
        scores: list[float] = [*map(known.get, words, repeat(0.0))]
        if scores.count(0.0) < len(words) / 2:
            return Familiarity(_ranks(words, scores), _COMMON, _FAMILIAR)
    return Familiarity(_ranks(words, [*map(neg, map(len, words))]), inf, inf)


def _ranks(words: Sequence[str], scores: Sequence[float]) -> dict[str, int]:
    tiers = sorted(Counter(scores).items(), reverse=True)
    above = accumulate([count for _, count in tiers], initial=0)
    ranks = dict(zip([score for score, _ in tiers], above, strict=False))
    return dict(zip(words, map(ranks.__getitem__, scores), strict=True))


class _ByTiers(Familiarity):
    """The bundled -common and -standard lists say which words are which. Rarer ones are read only
    if they are asked about."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, ranks, common = proxy(lexicon), dict[str, int](), 0
        for size, words in (lexicon.familiar_part or lexicon).tiers.items():
            if size <= bundled.FAMILIAR:
                ranks.update(zip(words, repeat(len(ranks))))
            if size <= bundled.COMMON:
                common = len(ranks)
        super().__init__(ranks, common, len(ranks))

    def common(self, words: Iterable[str]) -> list[str]:
        return [*filter({*islice(self._ranks, int(self._common))}.__contains__, words)]

    def rank(self, word: str) -> int:
        rank = self._ranks.get(word)
        return int(1 / (self._lexicon.frequency(word) or 1e-9)) if rank is None else rank
