"""Games a second in the arena, for a whole process with its results on disk."""

import tempfile
from pathlib import Path

from benchmarks.measure import LETTERDUEL, measure, table

GUESSER = """
from letterduel import hangman
class Bot:
    def __init__(self, words, rng):
        self.greedy = hangman.Greedy(words)
    def guess(self, board):
        return self.greedy.guess(board)
"""
EXECUTIONER = """
from letterduel import hangman
class Bot:
    def __init__(self, words, rng):
        self.fair = hangman.Fair(words, rng)
    def choose(self, length):
        return self.fair.choose(length)
"""


def row(
    name: str, guesser: object, executioner: object, games: int, results: Path, *flags: str
) -> list[object]:
    sides = ["--guesser", guesser, "--executioner", executioner, *flags]
    run = measure(
        [*LETTERDUEL, "arena", "run", *sides, "--games", games, "--results", results, "--json"], 1
    )
    (match,) = run.answer["results"]
    assert (match["games"], match["forfeits"]) == (games, 0)
    return [name, f"{games:,}", run, f"{games / run.seconds:,.0f}"]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bots = folder / "guesser.py", folder / "executioner.py"
        for path, source in zip(bots, (GUESSER, EXECUTIONER), strict=True):
            path.write_text(source)
        rows = [
            row("built in", "greedy", "fair", 50_000, folder / "a.db"),
            row("both as submitted bots", *bots, 10_000, folder / "b.db"),
            row("the same with `--no-sandbox`", *bots, 10_000, folder / "c.db", "--no-sandbox"),
        ]
    table("`greedy` against `fair` on american", ["", "Games", "Whole process", "A second"], rows)
