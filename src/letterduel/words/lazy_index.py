"""The index of a bundled dictionary."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate, chain, compress, filterfalse, repeat
from operator import ne
from typing import Self

from letterduel.base.cache import Drawer, fingerprint, stamp_of
from letterduel.words.alphabet import Alphabet
from letterduel.words.folding import Language
from letterduel.words.languages import language_named
from letterduel.words.reading.bundled_lists import Dictionary
from letterduel.words.word_index import MAX_COMMON_WORDS, WordIndex, grouped_by_size

_CACHED = Drawer("dictionaries", most=16)
_Groups = dict[int, list[str]]


class _KeptGroups(Mapping[int, list[str]]):
    """A line is split only when it is wanted: Hangman needs the words of one length."""

    def __init__(self, kept: bytes) -> None:
        rows = (line.partition(b" ") for line in kept.splitlines())
        self._lines = {int(size): words for size, _, words in rows}

    def __getitem__(self, size: int) -> list[str]:
        return self._lines[size].decode().split()

    def __iter__(self) -> Iterator[int]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


class LazyIndex(WordIndex):
    """Its words need no checking, and are read only when they are asked for."""

    def __init__(self, dictionary: Dictionary, name: str, is_literal: bool = False) -> None:
        self._dictionary, self.name, self.reading = dictionary, name, dictionary.reading
        language = language_named(dictionary.language)
        language = language.literal if is_literal else language
        self.alphabet, self.dropped = Alphabet(language.letters, language), {}
        self._unsuggested, self._clue_column = frozenset(), []
        self._verdicts, self._ranked_by_size = {}, {}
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
        return dict(self._kept("tiers", self._distinct_tiers))

    def _kept(self, part: str, make: Callable[[], _Groups]) -> Mapping[int, list[str]]:
        """A dictionary with rare words takes long to unpack, fold and sort, so that is cached."""
        if not self.familiar_part:
            return make()
        code = stamp_of("words", "words/data", "words/reading")
        key = fingerprint(self._dictionary.address, part, code)
        if (kept := _CACHED.read(key)) is not None:
            return _KeptGroups(kept)
        groups = make()
        lines = (f"{size} {' '.join(words)}" for size, words in groups.items())
        _CACHED.write(key, "\n".join(lines).encode())
        return groups

    def _distinct_tiers(self) -> dict[int, list[str]]:
        seen, tiers = set[str](), {}
        for size, words in self._dictionary.folded_tiers.items():
            if self._is_as_written:
                tiers[size] = words
            else:
                ordered = sorted(words)  # so repeats are neighbours, and need no table
                distinct = compress(ordered, map(ne, ordered, chain([""], ordered)))
                tiers[size] = [*filterfalse(seen.__contains__, distinct)]
                seen.update(words if size != max(self._dictionary.tiers) else ())
        return tiers

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self.tiers.values()))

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
        folded = self.alphabet.fold(word)
        return folded in self._secret_spellings or self.frequency(folded) > 0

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
        for size, words in self.tiers.items():
            if (at := bisect_left(words, word)) < len(words) and words[at] == word:
                return self._dictionary.frequencies[size]
        return 0

    def clue(self, word: str) -> None:
        return None

    @cached_property
    def _secret_spellings(self) -> dict[str, str]:
        written = self._dictionary.secrets()
        folded = self.alphabet.fold("\n".join(written)).split()
        return dict(zip(folded, written, strict=True))

    def _respelled(self, size: int) -> dict[str, str]:
        """The first entry of each word that is anywhere written otherwise than it is played."""
        if size not in self._respelled_by_size:
            pairs = self._marked_pairs.get(size, [])
            self._respelled_by_size[size] = dict(zip(pairs[-2::-2], pairs[::-2], strict=True))
        return self._respelled_by_size[size]

    @cached_property
    def _marked_pairs(self) -> Mapping[int, list[str]]:
        return self._kept("spellings", self._marked_by_size)

    def _marked_by_size(self) -> _Groups:
        """Each such word, followed by its entry."""
        if self._is_as_written:
            return {}
        entries, words = self._dictionary.entries(), self._folded
        groups: _Groups = defaultdict(list)
        marked = {*compress(words, map(ne, words, entries))}
        for pair in compress(zip(words, entries, strict=True), map(marked.__contains__, words)):
            groups[len(pair[0])].extend(pair)
        return groups

    @cached_property
    def _is_as_written(self) -> bool:  # type: ignore[override]
        return all(text.isascii() and text.islower() for text in self._dictionary.tiers.values())

    @cached_property
    def _folded(self) -> list[str]:  # type: ignore[override]
        return [*chain.from_iterable(self._dictionary.folded_tiers.values())]

    @cached_property
    def _by_size(self) -> Mapping[int, list[str]]:
        return self._kept("sizes", lambda: grouped_by_size(self.words))

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        found: dict[str, float] = {}
        for size, words in self.tiers.items():
            found.update(zip(words, repeat(self._dictionary.frequencies[size])))
        return found

    def _ranked(self, words: list[str]) -> tuple[str, ...]:
        return tuple(words)
