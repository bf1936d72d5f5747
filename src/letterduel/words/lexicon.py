"""A word list, ready for games."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress
from operator import ne
from pathlib import Path

from letterduel.errors import WordListError
from letterduel.text import counted, listed
from letterduel.words import bundled
from letterduel.words.alphabet import Alphabet
from letterduel.words.entries import distinct_characters, faults, tidy, with_any_of
from letterduel.words.languages import is_letter, language_named
from letterduel.words.reading import read_lines

MAX_ENTRIES = 5_000_000
MAX_COMMON_WORDS = 10_000


class Lexicon:
    """Distinct words, folded for play, with their spellings and how common each is.

    >>> words = Lexicon(["Öl", "Café", "öl"], language="de")
    >>> words.words, words.spelling("cafe"), "CAFÉ" in words
    (('cafe', 'öl'), 'Café', True)

    `frequencies` has one number for each entry, on any scale where more is commoner.
    Raises WordListError if no entry is playable or a limit is passed.
    """

    words: tuple[str, ...]
    """The folded words: commonest first, then alphabetical."""
    entries: tuple[str, ...]
    """The playable entries as written, in the order given, repeats included."""
    dropped: dict[str, tuple[str, ...]]
    """The entries that were left out, by reason."""

    def __init__(
        self,
        entries: Iterable[str],
        *,
        language: str | None = None,
        name: str = "your words",
        frequencies: Iterable[float] | None = None,
    ) -> None:
        if isinstance(entries, str):
            raise TypeError("give a list of words; Lexicon.load() reads a file")
        self.name = name
        rules = language_named(language)
        written = tidy(list(entries))
        if len(written) > MAX_ENTRIES:
            raise WordListError(f"{name} has over {MAX_ENTRIES:,} entries; use a shorter list")
        as_written = "\n".join(written)
        text = rules.fold(as_written)
        folded = written if text == as_written else text.split("\n")
        characters = distinct_characters(text) - {"\n"}
        unplayable = faults(folded, characters)
        self.dropped = _by_reason(written, folded, unplayable)

        playable = (
            [word not in unplayable and word != "" for word in folded] if unplayable else folded
        )
        self.entries = tuple(compress(written, playable))
        self._folded = list(compress(folded, playable))
        if not self.entries:
            raise WordListError(self._why_empty())
        if unplayable:
            characters = distinct_characters("".join(self._folded))
        self.alphabet = Alphabet(filter(is_letter, characters), rules)
        self._symbols = characters.difference(self.alphabet.letters)

        words = sorted(self._folded)
        words[1:] = compress(words[1:], map(ne, words[1:], words))  # repeats are now neighbours
        self._frequencies: dict[str, float] = {}
        if frequencies is not None:
            self._frequencies = _highest(self._folded, list(compress(frequencies, playable)))
            words.sort(key=self._frequencies.__getitem__, reverse=True)
        self.words = tuple(words)

    @classmethod
    def load(
        cls, source: str | os.PathLike[str] = bundled.DEFAULT, *, language: str | None = None
    ) -> Lexicon:
        """Read a file, standard input (``"-"``) or the bundled list of that name."""
        if isinstance(source, str) and source in bundled.LISTS:
            if language_named(language).code not in (None, "en"):
                raise WordListError(
                    f"the bundled list {source} is English; give a word list in your language"
                )
            entries, frequencies = bundled.read(source)
            return cls(entries, language="en", name=source, frequencies=frequencies)
        return cls(read_lines(source), language=language, name=Path(source).name)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.alphabet.fold(word) in self._first_entries

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}, {counted(len(self), 'word')}>"

    def spelling(self, word: str) -> str:
        """A folded word as the list first writes it. Any other word is returned as it is."""
        place = self._first_entries.get(word)
        return word if place is None else self.entries[place]

    def frequency(self, word: str) -> float:
        """How common a folded word is, on the list's own scale; 0 if the list does not say."""
        return self._frequencies.get(word, 0)

    @cached_property
    def common_words(self) -> tuple[str, ...]:
        """The commoner half of the words, at most 10,000, and any that tie with the last."""
        return self.commonest(self.words)

    def commonest(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """The common ones among some of the words, which must be in the list's order."""
        last = words[min((len(words) + 1) // 2, MAX_COMMON_WORDS) - 1]
        return words[: bisect_right(words, -self.frequency(last), key=lambda w: -self.frequency(w))]

    @cached_property
    def phrases(self) -> frozenset[str]:
        """The words that hold something besides letters: a space, hyphen, digit and so on."""
        return frozenset(with_any_of(self._symbols, self.words))

    @cached_property
    def _first_entries(self) -> dict[str, int]:
        return dict(zip(reversed(self._folded), reversed(range(len(self._folded))), strict=True))

    def _why_empty(self) -> str:
        reasons = [f"{len(entries):,} {reason}" for reason, entries in self.dropped.items()]
        if reasons:
            return f"{self.name} has no playable words (dropped: {listed(reasons)})"
        return f"{self.name} has no words; put one on each line"


def _by_reason(
    written: list[str], folded: list[str], unplayable: dict[str, str]
) -> dict[str, tuple[str, ...]]:
    dropped: dict[str, list[str]] = {}
    if unplayable:
        for entry, word in zip(written, folded, strict=True):
            if word in unplayable:
                dropped.setdefault(unplayable[word], []).append(entry)
    return {reason: tuple(entries) for reason, entries in dropped.items()}


def _highest(words: list[str], numbers: list[float]) -> dict[str, float]:
    highest = dict(zip(words, numbers, strict=True))
    if len(highest) < len(words):
        for word, number in zip(words, numbers, strict=True):
            if number > highest[word]:
                highest[word] = number
    return highest
