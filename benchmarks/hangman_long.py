"""Long solves: total misses, a solve that is killed, and one on a cluster."""

import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from benchmarks.measure import LETTERDUEL, enable_list, measure, table

SOLVE = [*LETTERDUEL, "hangman", "solve", "--json", "--words"]
SECONDS_BEFORE_A_KILL = 3


def total_misses(length: int) -> list[object]:
    job = [*SOLVE, enable_list(), "--objective", "misses", "--length", length]
    early = measure([*job, "--time-limit", 10], 1).answer
    with tempfile.TemporaryDirectory() as folder:
        run = measure([*job, "--export", file := Path(folder, "strategy")], 1)
        subprocess.check_output([*LETTERDUEL, "hangman", "replay", file])
    assert run.answer["proven"]
    return [
        length,
        f"{run.answer['lower']:,}",
        run,
        f"{1 - early['lower'] / run.answer['lower']:.0%}",
    ]


def killed(job: list[str]) -> list[object]:
    with tempfile.TemporaryDirectory() as cache:
        started, kills, answer = time.perf_counter(), -1, None
        while answer is None:
            kills += 1
            with suppress(subprocess.TimeoutExpired):
                answer = subprocess.check_output(
                    job,
                    env={**os.environ, "LETTERDUEL_CACHE": cache},
                    timeout=SECONDS_BEFORE_A_KILL,
                )
    took, whole = time.perf_counter() - started, measure(job, 1)
    return [f"{whole.seconds:.1f} s", kills, f"{took:.1f} s", answer.decode() == whole.output]


def on_a_cluster(job: list[str]) -> list[object]:
    import distributed

    dask: Any = distributed
    with (
        dask.LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster,
        dask.Client(cluster) as client,
        dask.get_task_stream(client) as stream,
    ):
        run = measure([*job, "--scheduler", cluster.scheduler_address], 1)
    rounds, spans = defaultdict(list), defaultdict(list)
    for task in stream.data:
        name, times = task["key"].partition("-")[0], task["startstops"][-1]
        if name.startswith("round"):
            rounds[name].append(times["stop"] - times["start"])
            spans[name] += times["start"], times["stop"]
    sizes = [size for each in rounds.values() for size in each]
    alone = run.seconds - sum(max(times) - min(times) for times in spans.values())
    on_64 = alone + sum(max(*each, sum(each) / 64) for each in rounds.values())
    return [
        f"{run.seconds:.1f} s",
        f"{len(sizes):,} in {len(rounds)}",
        f"{statistics.median(sizes):.3f} s, {max(sizes):.1f} s, {sum(sizes):.0f} s",
        f"{alone:.1f} s",
        f"{on_64:.0f} s",
    ]


def main() -> None:
    wins = [*SOLVE, str(enable_list()), "--length", "6"]
    misses = [*SOLVE, str(enable_list()), "--length", "7", "--objective", "misses"]
    table("Killed", ["Undisturbed", "Kills", "With them", "Same answer"], [killed(wins)])
    table(
        "On two workers",
        ["Whole", "Tasks in rounds", "Median, longest, sum", "Outside rounds", "On 64 cores"],
        map(on_a_cluster, [wins, misses]),
    )
    headings = ["Length", "Total misses", "Whole process", "Lower bound short after 10 s"]
    table("Total misses on ENABLE", headings, map(total_misses, range(3, 8)))
