"""Reading the lists that come with letterduel.

A dictionary's file has its words in tiers, commonest first, each under a line such as ``#35`` that
gives its SCOWL size. scripts/dictionaries/ writes them.
"""

import zlib
from functools import cached_property

from letterduel.words import bundled
from letterduel.words.bundled import DICTIONARIES, FOLDER, MORE_GERMAN_NOUNS, TIERED
from letterduel.words.reading.editions import first_edition
from letterduel.words.reading.model import Contents, Reading

_CREDITS = {
    "en": "derived from SCOWL, by Kevin Atkinson and others",
    "de": "derived from igerman98 by Björn Jacke, Wiktionary, and wordfreq with SUBTLEX",
    "fr": "derived from Grammalecte's dictionary, Wiktionary, Apertium and wordfreq",
    "es": "derived from RLA-ES by Santiago Bosio and others, Wiktionary, Apertium and wordfreq",
    "it": "derived from LibreItalia's dictionary, Wiktionary, Apertium and wordfreq",
    "nl": "derived from OpenTaal, Wiktionary, Apertium, and wordfreq with SUBTLEX",
    "pt": "derived from VERO, Projecto Natura, Wiktionary, Apertium and wordfreq",
}


class Dictionary:
    """Its files are read only as far as they are needed: Hangman can start on the secrets alone."""

    def __init__(self, name: str) -> None:
        self._name, self._largest_size = TIERED[bundled.plain(name)]
        self._edition, self.address = bundled.edition_of(name), bundled.pinned(name)
        self.language = DICTIONARIES[self._name]
        self.reading = Reading("bundled", credit=_CREDITS[self.language])

    def familiar_part(self) -> "Dictionary | None":
        is_larger = self._largest_size > bundled.FAMILIAR
        return Dictionary(f"{self._name}-standard@{self._edition}") if is_larger else None

    @cached_property
    def tiers(self) -> dict[int, str]:
        """By size, the words as written, one a line."""
        if self._edition == bundled.EDITION:
            return _tiers(self._name, self._largest_size)
        latest = Dictionary(self._name).entries()
        first = first_edition(self._name, latest).items()
        return {size: "\n".join(words) for size, words in first if size <= self._largest_size}

    @cached_property
    def frequencies(self) -> dict[int, float]:
        """By Zipf's law, a tier's words have one over its middle rank."""
        found, before = {}, 0
        for size, text in self.tiers.items():
            count = text.count("\n") + 1
            found[size], before = 1 / (before + count / 2), before + count
        return found

    def secrets(self) -> list[str]:
        """As written. The first edition had no list of them."""
        path = FOLDER / f"{self._name}-secrets.txt.gz"
        if self._edition != bundled.EDITION or not path.exists():
            return []
        words = zlib.decompress(path.read_bytes(), wbits=31).decode().split()
        if self._largest_size >= bundled.FAMILIAR:
            return words
        return [*filter({*self.entries()}.__contains__, words)]

    def entries(self) -> list[str]:
        return "\n".join(self.tiers.values()).split("\n")

    def contents(self) -> Contents:
        contents = Contents(self.entries(), self.reading, language=self.language)
        contents.frequencies, contents.secrets = [], self.secrets
        for size, text in self.tiers.items():
            contents.frequencies += [self.frequencies[size]] * (text.count("\n") + 1)
            contents.tier_sizes[self.frequencies[size]] = size
        return contents


def dictionary_named(name: object) -> Dictionary | None:
    return Dictionary(name) if bundled.is_list(name) and bundled.plain(name) in TIERED else None


def read_bundled(name: str) -> Contents:
    if dictionary := dictionary_named(name):
        return dictionary.contents()
    plain = bundled.plain(name)
    nouns = (FOLDER / f"{plain}.txt").read_text(encoding="utf-8").split()
    if plain == MORE_GERMAN_NOUNS and bundled.edition_of(name) != bundled.EDITION:
        (nouns,) = first_edition(plain, nouns).values()
    credit = _CREDITS["de"] if plain == MORE_GERMAN_NOUNS else None
    return Contents(nouns, Reading("bundled", credit=credit), language="de")


def _tiers(name: str, largest_size: int) -> dict[int, str]:
    """The larger tiers are not even unpacked."""
    packed, unpacker = (FOLDER / f"{name}.txt.gz").read_bytes(), zlib.decompressobj(wbits=31)
    data = b""
    for start in range(0, len(packed), 1 << 16):
        data += unpacker.decompress(packed[start : start + (1 << 16)])
        if data[data.rfind(b"#") :][1:3] > b"%d" % largest_size:
            break
    sections = (section.rstrip().partition(b"\n") for section in data.split(b"#")[1:])
    return {
        int(size): _spelled_out(tier.decode())
        for size, _, tier in sections
        if tier and int(size) <= largest_size
    }


def _spelled_out(tier: str) -> str:
    """A line with spaces is a start and its endings: 'cant a o' is 'canta' and 'canto'."""
    if " " not in tier:
        return tier
    runs = (line.partition(" ") for line in tier.split("\n"))
    return "\n".join([start + endings.replace(" ", "\n" + start) for start, _, endings in runs])
