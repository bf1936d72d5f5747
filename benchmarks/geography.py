"""Generalized Geography: the winner through Theorem 2's automaton, and directly."""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

from benchmarks.measure import LETTERDUEL, Run, measure, table

GRAPHS = 20
SPARSE_SIZES = 10_000, 100_000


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


def sparse_shapes(size: int) -> dict[str, list[tuple[int, int]]]:
    chain, rng = [*pairwise(range(size))], Random(0)
    return {
        "chain": chain,
        "two-way chain": chain + [(head, tail) for tail, head in chain],
        "chain of triangles": chain + [(v, v - 2) for v in range(2, size, 3)],
        "acyclic": [(v, v + step) for v in range(size) for step in rng.sample(range(1, 20), 3)],
    }


def sparse_rows(path: Path) -> Iterator[list[object]]:
    for shape in sparse_shapes(2):
        runs = []
        for size in SPARSE_SIZES:
            path.write_text("".join(f"{t} {h}\n" for t, h in sparse_shapes(size)[shape]))
            runs.append(
                measure([*LETTERDUEL, "geography", "solve", path, "--start", 0, "--json"], 1)
            )
        yield [shape, *runs]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        headings = ["Graph", *(f"{size:,} vertices" for size in SPARSE_SIZES)]
        table("Large sparse graphs, directly", headings, sparse_rows(Path(folder, "graph.txt")))
        table(
            f"Geography on {GRAPHS} graphs of out-degree 2-3: median, slowest, peak memory",
            ["Vertices", "Through the automaton", "Directly"],
            (row(vertices, Path(folder, "graph.txt")) for vertices in (40, 60)),
        )
