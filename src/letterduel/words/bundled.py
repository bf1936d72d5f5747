"""The word lists that come with letterduel.

A file of English has its words in tiers, commonest first, each under a line such as ``#35``
that gives its SCOWL size. scripts/build_english.py writes them.
"""

import zlib
from pathlib import Path

DEFAULT = "american"
CREDIT = "derived from SCOWL, by Kevin Atkinson and others"
FOLDER = Path(__file__).with_name("data")

_TIERS = {"-everyday": 20, "-common": 35, "-standard": 50, "-large": 70, "": 80}
LISTS = {
    dialect + tier: (dialect, size)
    for dialect in ("american", "british")
    for tier, size in _TIERS.items()
}


def read(name: str) -> tuple[list[str], list[float]]:
    """The words, and a frequency for each: by Zipf's law, one over its tier's middle rank."""
    dialect, largest_size = LISTS[name]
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
