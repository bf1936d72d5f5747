"""Keeps the first edition of the bundled lists as a difference from the present ones.

Run it in a git checkout, after any change to a list: python scripts/keep_first_edition.py
"""

import gzip
import subprocess

from letterduel.words import bundled
from letterduel.words.reading.bundled_lists import read_bundled
from letterduel.words.reading.editions import Tiers, write_difference

RELEASE = "1bfabdc"  # 0.2.0


def as_released(name: str) -> Tiers:
    is_tiered = name in bundled.DICTIONARIES
    path = f"src/letterduel/words/data/{name}.txt{'.gz' * is_tiered}"
    data = subprocess.run(
        ["git", "show", f"{RELEASE}:{path}"], check=True, capture_output=True
    ).stdout
    if not is_tiered:
        return {0: data.decode().split()}
    sections = map(str.split, gzip.decompress(data).decode().split("#")[1:])
    return {int(size): words for size, *words in sections}


if __name__ == "__main__":
    for name in (*bundled.IN_THE_FIRST_EDITION, bundled.MORE_GERMAN_NOUNS):
        path = write_difference(name, as_released(name), read_bundled(name).entries)
        print(f"{path.name}: {path.stat().st_size:,} bytes")
