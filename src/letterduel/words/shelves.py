"""A bundled dictionary laid out by size, so that a game folds and sorts only what it needs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, compress, filterfalse
from operator import ne
from typing import TypeVar

from letterduel.base.cache import Drawer, fingerprint, stamp_of
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.bundled_lists import Dictionary
from letterduel.words.word_index import grouped_by_size

Shelf = dict[float, str]
"""The entries of one size, a line each, by the frequency of their tier, commonest first."""
Tier = TypeVar("Tier")

_CACHED = Drawer("dictionaries", most=16)
_CHARACTERS_AT_ONCE = 100_000  # so few words reuse the same memory, which halves the time


def shelves_of(dictionary: Dictionary) -> dict[int, Shelf]:
    """By the size of the folded word. Those of a dictionary with rare words are cached."""
    if not dictionary.familiar_part():
        return _shelved(dictionary)
    key = fingerprint(dictionary.address, stamp_of("words", "words/data", "words/reading"))
    if (kept := _CACHED.read(key)) is None:
        shelves = _shelved(dictionary)
        rows = (f"{size} {f} {text}" for size in shelves for f, text in shelves[size].items())
        _CACHED.write(key, b"\0".join(map(str.encode, rows)))
        return shelves
    shelves = {}
    for row in kept.split(b"\0"):
        size, frequency, text = row.split(b" ", 2)
        shelves.setdefault(int(size), {})[float(frequency)] = text.decode()
    return shelves


def _shelved(dictionary: Dictionary) -> dict[int, Shelf]:
    shelves: dict[int, Shelf] = defaultdict(dict)
    for tier, text in dictionary.tiers.items():
        for ligature, letters in _ligatures(dictionary.language).items():
            text = text.replace(ligature, ligature.ljust(len(letters)))  # as long as it is played
        pieces = defaultdict(list)
        for stretch in _stretches(text):
            for size, entries in grouped_by_size(stretch.split("\n")).items():
                pieces[size].append("\n".join(entries).replace(" ", ""))
        for size, texts in pieces.items():
            shelves[size][dictionary.frequencies[tier]] = "\n".join(texts)
    return dict(sorted(shelves.items()))


def _stretches(lines: str) -> Iterator[str]:
    start = 0
    while (end := lines.find("\n", start + _CHARACTERS_AT_ONCE)) >= 0:
        yield lines[start:end]
        start = end + 1
    yield lines[start:]


def distinct_words(tiers: Mapping[Tier, str], language: str) -> dict[Tier, list[str]]:
    """Folded and sorted, each in the first tier that has it."""
    texts = {tier: _folded(text, language) for tier, text in tiers.items()}
    found = {tier: text.split("\n") for tier, text in texts.items()}
    if texts != tiers:  # as they are written, they are sorted and distinct
        seen, earlier = set[str](), list[str]()
        for tier, words in found.items():
            seen.update(earlier)
            words.sort()  # so repeats are neighbours, and the largest tier needs no table
            distinct = compress(words, map(ne, words, chain([""], words)))
            found[tier] = earlier = [*filterfalse(seen.__contains__, distinct)]
    return found


def first_spellings(written: str, language: str) -> dict[str, str]:
    """The first entry of each word that is anywhere written otherwise than it is played."""
    if (played := _folded(written, language)) == written:
        return {}
    words, entries = played.split("\n")[::-1], written.split("\n")[::-1]
    marked = {*compress(words, map(ne, words, entries))}
    return dict(compress(zip(words, entries, strict=True), map(marked.__contains__, words)))


def _folded(text: str, language: str) -> str:
    """As `Language.fold`, which takes ten times as long. The dictionaries are in Latin-1 and œ."""
    for ligature, letters in _ligatures(language).items():
        text = text.replace(ligature, letters)
    return text.encode("latin-1").translate(_byte_table(language)).decode("latin-1")


@cache
def _ligatures(language: str) -> dict[str, str]:
    forms = {char: LANGUAGES[language].fold(char) for char in "æÆœŒß"}
    return {char: letters for char, letters in forms.items() if len(letters) > 1}


@cache
def _byte_table(language: str) -> bytes:
    forms = (LANGUAGES[language].fold(chr(code))[0] for code in range(256))
    return "".join(forms).encode("latin-1", "replace")
