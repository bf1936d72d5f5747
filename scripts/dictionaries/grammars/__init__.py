"""What ties forms to their bases where no analyser does.

A module has `forms(base, part)`, which may overshoot: only forms that a source has are kept.
"""

from collections.abc import Iterator
from functools import cache

from ..files import HERE


@cache
def _irregular(code: str) -> dict[str, list[str]]:
    text = (HERE / "labels" / f"{code}-irregular.txt").read_text(encoding="utf-8")
    rows = [row.split() for line in text.splitlines() if line[0] != "#" for row in line.split(",")]
    return {row[0]: row[1:] for row in rows if row}


def irregular_stems(code: str, base: str, is_verb: bool) -> Iterator[tuple[str, str]]:
    """Each with the verb's prefix, if it has one."""
    table = _irregular(code)
    for at in (0, *range(2, len(base) - 2)) if is_verb else (0,):
        if base[at:] in table and is_verb == base.endswith("n"):
            yield from ((base[:at], stem) for stem in table[base[at:]])
            return
