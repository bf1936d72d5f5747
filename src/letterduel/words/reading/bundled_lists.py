"""Reading the lists that come with letterduel.

A dictionary's file has its words in tiers, commonest first, each under a line such as ``#35`` that
gives its SCOWL size. scripts/build_english.py and build_dictionaries.py write them.
"""

import zlib

from letterduel.words.bundled import DICTIONARIES, FOLDER, MORE_GERMAN_NOUNS, NOUN_LISTS, TIERED
from letterduel.words.reading.model import Contents, Reading

_CREDITS = {
    "en": "derived from SCOWL, by Kevin Atkinson and others",
    "de": "derived from igerman98 by Björn Jacke, wordfreq with SUBTLEX, and Wiktionary",
    "fr": "derived from wfrench by Paul Leyland, and wordfreq",
    "es": "derived from wordfreq by Robyn Speer, and Debian's wspanish",
}


def read_bundled(name: str) -> Contents:
    if name in NOUN_LISTS:
        nouns = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()
        credit = _CREDITS["de"] if name == MORE_GERMAN_NOUNS else None
        return Contents(nouns, Reading("bundled", credit=credit), language="de")
    words, frequencies = _tiers(*TIERED[name])
    language = DICTIONARIES[TIERED[name][0]]
    reading = Reading("bundled", credit=_CREDITS[language])
    return Contents(words, reading, frequencies=frequencies, language=language, is_prepared=True)


def _tiers(name: str, largest_size: int) -> tuple[list[str], list[float]]:
    """The words, and a frequency for each: by Zipf's law, one over its tier's middle rank."""
    text = zlib.decompress((FOLDER / f"{name}.txt.gz").read_bytes(), wbits=31).decode()
    words: list[str] = []
    frequencies: list[float] = []
    for section in text.split("#")[1:]:
        size, *tier = section.split()
        if int(size) > largest_size:
            break
        frequencies += [1 / (len(words) + len(tier) / 2)] * len(tier)
        words += tier
    return words, frequencies
