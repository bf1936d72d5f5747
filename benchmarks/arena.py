"""Games a second in the arena, for a whole process with its results on disk."""

import tempfile
from pathlib import Path

from benchmarks.measure import LETTERDUEL, Run, measure, table
from letterduel.arena.bots.skeletons import skeleton

HEADINGS = ["", "Games", "Whole process", "A second"]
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


def figures(games: int, run: Run) -> list[object]:
    return [f"{games:,}", run, f"{games / run.seconds:,.0f}"]


def row(
    name: str, guesser: object, executioner: object, games: int, results: Path, *flags: str
) -> list[object]:
    sides = ["--guesser", guesser, "--executioner", executioner, *flags]
    run = measure(
        [*LETTERDUEL, "arena", "run", *sides, "--games", games, "--results", results, "--json"], 1
    )
    (match,) = run.answer["results"]
    assert (match["games"], match["forfeits"]) == (games, 0)
    return [name, *figures(games, run)]


def ghost_row(name: str, games: int, results: Path, *flags: object) -> list[object]:
    command = [*LETTERDUEL, "arena", "ghost", "--games", games, "--results", results, *flags]
    run = measure([*command, "--json"], 1)
    played, perfect = (
        sum(r["games"] for r in run.answer["results"]),
        run.answer["accuracy"]["perfect"],
    )
    assert not run.answer["forfeits"] and (perfect["thrown_away"], perfect["proven"]) == (0, 1)
    return [name, *figures(played, run), f"{played / run.cpu_seconds:,.0f}"]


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
        table("`greedy` against `fair` on american", HEADINGS, rows)
        (bot := folder / "player.py").write_text(skeleton("player"))
        pair = "--player", "hard", "--player", "perfect"
        rows = [
            ghost_row("the five levels", 10_000, folder / "d.db"),
            ghost_row("`hard` and `perfect`", 50_000, folder / "f.db", *pair),
            ghost_row("a submitted bot and `perfect`", 10_000, folder / "g.db", bot, *pair[2:]),
        ]
        table("Ghost on american, with every move judged", [*HEADINGS, "A second of CPU"], rows)
    run = measure([*LETTERDUEL, "arena", "run", "--baselines", "--json"])
    print(f"\n`arena run --baselines`: {run}; {run.cpu_seconds:.2f} s of CPU")
