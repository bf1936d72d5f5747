"""Proves the first moves of Ghost on the bundled lists, for ghost/solvers/openings.zip.

Entries that are still right are kept, so it can be stopped and run again. From nothing it takes
about fifteen minutes.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from letterduel import Lexicon, ghost
from letterduel.base.budget import Budget
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.ghost.solvers.opening_book import SHIPPED
from letterduel.words import bundled

_FOR_THE_VERDICT = Budget(300, 3 << 30)
_FOR_THE_LINES = replace(_FOR_THE_VERDICT, seconds=300)


def solvers() -> Iterator[tuple[str, ghost.Solver]]:
    """The likeliest first. Familiar words are those of a -standard list."""
    nouns = ghost.Compounds(Lexicon.load(bundled.MORE_GERMAN_NOUNS))
    for variant in ("superghost", "superduperghost"):
        yield f"German Ghost as {variant}", ghost.prepare(nouns, variant=variant)
    for tier in ("-standard", "-common", "", "-large"):
        for name in bundled.DICTIONARIES:
            words = Lexicon.load(name + tier)
            for variant in [*VARIANTS][1:]:
                yield f"{variant} on {name}{tier}", ghost.prepare(words, variant=variant)


def save(entries: dict[str, bytes]) -> None:
    with ZipFile(draft := SHIPPED.with_suffix(".part"), "w") as book:
        for key, text in sorted(entries.items()):
            book.writestr(ZipInfo(key), text, ZIP_DEFLATED, 9)
    draft.replace(SHIPPED)


def main() -> None:
    entries = {}
    for title, solver in solvers():
        book = solver._book
        assert book
        is_whole = book.opening and len(book.opening.lines) == len(solver.moves(""))
        if not is_whole and not solver.solve(budget=_FOR_THE_VERDICT).stopped:
            solver.solve(budget=_FOR_THE_LINES, moves="all")
        if opening := book.opening:
            entries[book.key] = opening.as_json()
        lines = f"{len(opening.lines)} of {len(solver.moves(''))} lines" if opening else "unsolved"
        print(f"{title}: {lines}", flush=True)
    save(entries)


if __name__ == "__main__":
    # What a stopped run has proven waits here.
    os.environ["LETTERDUEL_CACHE"] = str(Path(__file__).parents[1] / "build" / "openings")
    main()
