"""The first edition of a bundled list, which is kept as its difference from the latest.

NAME-first.json.gz has a mark for each of the latest edition's words, in sorted order: the letter of
its tier in the first edition, or a dash. Each tier also lists those of its words that have gone.
scripts/keep_first_edition.py writes it, and must run again whenever a list changes.
"""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from pathlib import Path
from string import ascii_lowercase

from letterduel.words.bundled import FOLDER

Tiers = Mapping[int, Sequence[str]]


def first_edition(name: str, latest: Iterable[str]) -> dict[int, list[str]]:
    """Its words, by the size of their tier."""
    difference, words = json.loads(gzip.decompress(_path(name).read_bytes())), sorted(latest)
    tiers = {}
    for mark, (size, gone) in zip(ascii_lowercase, difference["gone"].items(), strict=False):
        kept = compress(words, map(mark.__eq__, difference["marks"]))
        tiers[int(size)] = sorted([*kept, *gone.split()])
    return tiers


def write_difference(name: str, first: Tiers, latest: Sequence[str]) -> Path:
    marked = zip(ascii_lowercase, first.values(), strict=False)
    marks, staying = {word: mark for mark, words in marked for word in words}, set(latest)
    difference = {
        "marks": "".join(marks.get(word, "-") for word in sorted(latest)),
        "gone": {size: " ".join(w for w in first[size] if w not in staying) for size in first},
    }
    text = json.dumps(difference, ensure_ascii=False)
    _path(name).write_bytes(gzip.compress(text.encode(), mtime=0))
    return _path(name)


def _path(name: str) -> Path:
    return FOLDER / f"{name}-first.json.gz"
