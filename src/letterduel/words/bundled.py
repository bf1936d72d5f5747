"""The word lists that come with letterduel.

A file of English has its words in tiers, commonest first, each under a line such as ``#35``
that gives its SCOWL size. scripts/build_english.py writes them.
"""

import zlib
from pathlib import Path

from letterduel.words.reading.model import Contents, Reading

DEFAULT = "american"
GERMAN_NOUNS = "german-nouns"
FOLDER = Path(__file__).with_name("data")

_TIERS = {"-everyday": 20, "-common": 35, "-standard": 50, "-large": 70, "": 80}
_ENGLISH = {
    dialect + tier: (dialect, size)
    for dialect in ("american", "british")
    for tier, size in _TIERS.items()
}
LISTS = (*_ENGLISH, GERMAN_NOUNS)


def read(name: str) -> Contents:
    if name == GERMAN_NOUNS:
        nouns = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()
        return Contents(nouns, Reading("bundled"), language="de")
    words, frequencies = _english(*_ENGLISH[name])
    reading = Reading("bundled", credit="derived from SCOWL, by Kevin Atkinson and others")
    return Contents(words, reading, frequencies=frequencies, language="en")


def _english(dialect: str, largest_size: int) -> tuple[list[str], list[float]]:
    """The words, and a frequency for each: by Zipf's law, one over its tier's middle rank."""
    text = zlib.decompress((FOLDER / f"{dialect}.txt.gz").read_bytes(), wbits=31).decode()
    words: list[str] = []
    frequencies: list[float] = []
    for section in text.split("#")[1:]:
        size, *tier = section.split()
        if int(size) > largest_size:
            break
        frequencies += [1 / (len(words) + len(tier) / 2)] * len(tier)
        words += tier
    return words, frequencies
