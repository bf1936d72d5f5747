"""How time and memory grow with the size of a word list."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks.measure import LETTERDUEL, enable_list, measure, table


def lines(words: list[str]) -> str:
    return "\n".join(words)


def spreadsheet(words: list[str]) -> str:
    rows = (f"{word};a clue for {word};{len(word) * n % 9973}" for n, word in enumerate(words))
    return "\n".join(["Word;Clue;Count", *rows])


def shuffled(words: list[str]) -> str:
    return lines(Random(0).sample(words, len(words)))


JOBS: list[tuple[list[str], Callable[[list[str]], str]]] = [
    (["words", "list"], lines),
    (["words", "list"], shuffled),
    (["words", "list"], spreadsheet),
    (["ghost", "solve", "--words"], lines),
    (["ghost", "solve", "--words"], shuffled),
    (["ghost", "solve", "--words"], spreadsheet),
    (["hangman", "hint", "_a___", "--words"], lines),
    (["hangman", "hint", "_a___", "--words"], shuffled),
]


def rows(folder: Path) -> Iterator[list[object]]:
    words = enable_list().read_text().split()
    tenfold = [word + ending for word in words for ending in ["", *"bfjkpqvwz"]]
    for command, form in JOBS:
        runs = []
        for entries in (words, tenfold):
            (folder / "list").write_text(form(entries))
            runs.append(measure([*LETTERDUEL, *command, folder / "list", "--json"], 3))
        small, large = runs
        growth = f"{large.seconds / small.seconds:.1f}x, {large.megabytes / small.megabytes:.1f}x"
        yield [f"`{' '.join(command[:2])}`", form.__name__, small, large, growth]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        headings = ["Command", "File", "ENABLE", "Ten times its size", "Growth"]
        table("Reading lists", headings, rows(Path(folder)))
