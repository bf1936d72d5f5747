"""The index of a bundled dictionary."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property
from itertools import accumulate, chain, repeat
from typing import Self

from letterduel.words.alphabet import Alphabet
from letterduel.words.folding import Language
from letterduel.words.languages import language_named
from letterduel.words.reading.bundled_lists import Dictionary
from letterduel.words.shelves import Shelf, distinct_words, first_spellings, shelves_of
from letterduel.words.word_index import MAX_COMMON_WORDS, WordIndex


class LazyIndex(WordIndex):
    """Its words need no checking, and are read only when they are asked for."""

    def __init__(self, dictionary: Dictionary, name: str, is_literal: bool = False) -> None:
        self._dictionary, self.name, self.reading = dictionary, name, dictionary.reading
        language = language_named(dictionary.language)
        language = language.literal if is_literal else language
        self.alphabet, self.dropped = Alphabet(language.letters, language), {}
        self._unsuggested, self._clue_column = frozenset(), []
        self._verdicts, self._ranked_by_size = {}, {}
        self._tiers_by_size: dict[int, dict[float, list[str]]] = {}
        self._respelled_by_size: dict[int, dict[str, str]] = {}

    has_frequencies = True
    phrases = frozenset()

    @cached_property
    def familiar_part(self) -> Self | None:
        part = self._dictionary.familiar_part()
        return type(self)(part, self.name, self.alphabet.language.is_literal) if part else None

    def _read_whole(self, language: Language) -> Self:
        twin = type(self)(self._dictionary, self.name, language.is_literal)
        twin.origin, twin._allows_coarse = self.origin, self._allows_coarse
        return twin

    @cached_property
    def entries(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self._dictionary.entries())

    @cached_property
    def tiers(self) -> dict[int, list[str]]:
        return distinct_words(self._dictionary.tiers, self._dictionary.language)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self.tiers.values()))

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(self._shelves)

    def of_size(self, size: int) -> tuple[str, ...]:
        if size not in self._ranked_by_size:
            self._ranked_by_size[size] = tuple(chain.from_iterable(self._tiers_of(size).values()))
        return self._ranked_by_size[size]

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        return tuple(self._secret_spellings) or super().secrets

    @cached_property
    def common_words(self) -> tuple[str, ...]:
        if self.familiar_part:
            return self.familiar_part.common_words
        least = min((len(self.words) + 1) // 2, MAX_COMMON_WORDS)
        ends = accumulate(map(len, self.tiers.values()))
        return self.words[: next(end for end in ends if end >= least)]

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = self.alphabet.fold(word)
        return word in self._secret_spellings or self.frequency(word) > 0

    def spelling(self, word: str) -> str:
        if word in self._secret_spellings:
            return self._secret_spellings[word]
        part = self.familiar_part
        if part and part.frequency(word):
            return part.spelling(word)
        if part and not self.frequency(word):
            return word  # the table of rare spellings takes more memory than a browser can spare
        return self._respelled(len(word)).get(word, word)

    def frequency(self, word: str) -> float:
        """A rare word is found by bisection: a table of them all would take a second to make."""
        if not (part := self.familiar_part):
            return super().frequency(word)
        if known := part.frequency(word):
            return known
        for frequency, words in self._tiers_of(len(word)).items():
            if (at := bisect_left(words, word)) < len(words) and words[at] == word:
                return frequency
        return 0

    def clue(self, word: str) -> None:
        return None

    @cached_property
    def _secret_spellings(self) -> dict[str, str]:
        written = self._dictionary.secrets()
        words = self.alphabet.fold("\n".join(written)).split()
        return dict(zip(words, written, strict=True))

    @cached_property
    def _shelves(self) -> dict[int, Shelf]:
        return shelves_of(self._dictionary)

    def _tiers_of(self, size: int) -> dict[float, list[str]]:
        if size not in self._tiers_by_size:
            shelf = self._shelves.get(size, {})
            self._tiers_by_size[size] = distinct_words(shelf, self._dictionary.language)
        return self._tiers_by_size[size]

    def _respelled(self, size: int) -> dict[str, str]:
        if size not in self._respelled_by_size:
            written = "\n".join(self._shelves.get(size, {}).values())
            self._respelled_by_size[size] = first_spellings(written, self._dictionary.language)
        return self._respelled_by_size[size]

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        found: dict[str, float] = {}
        for size, words in self.tiers.items():
            found.update(zip(words, repeat(self._dictionary.frequencies[size])))
        return found
