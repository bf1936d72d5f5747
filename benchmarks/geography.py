"""Generalized Geography: the winner through Theorem 2's automaton, and directly."""

import statistics
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measure import LETTERDUEL, Run, measure, table

GRAPHS = 20


def edge_list(vertices: int, rng: Random) -> str:
    return "".join(
        f"{tail} {head}\n"
        for tail in range(vertices)
        for head in rng.sample([v for v in range(vertices) if v != tail], rng.randint(2, 3))
    )


def summary(runs: list[Run]) -> str:
    seconds = [run.seconds for run in runs]
    peak = max(run.megabytes for run in runs)
    return f"{statistics.median(seconds):.2f} s, {max(seconds):.2f} s, {peak:,.0f} MB"


def row(vertices: int, path: Path) -> list[object]:
    runs: dict[str, list[Run]] = {"nfa": [], "direct": []}
    for seed in range(GRAPHS):
        path.write_text(edge_list(vertices, Random(seed)))
        for via, results in runs.items():
            command = ["geography", "solve", path, "--start", 0, "--via", via, "--json"]
            results.append(measure([*LETTERDUEL, *command], 1))
        if len({results[-1].answer["first_player_wins"] for results in runs.values()}) > 1:
            sys.exit(f"{vertices} vertices, seed {seed}: the answers differ, or one is unknown")
    return [vertices, *map(summary, runs.values())]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        table(
            f"Geography on {GRAPHS} graphs of out-degree 2-3: median, slowest, peak memory",
            ["Vertices", "Through the automaton", "Directly"],
            (row(vertices, Path(folder, "graph.txt")) for vertices in (40, 60)),
        )
