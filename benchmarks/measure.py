"""Timing whole processes, and printing tables."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

LETTERDUEL = [str(Path(sys.executable).with_name("letterduel"))]

# A child starts with its parent's peak memory on record, so a small launcher stands between.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
seconds = time.perf_counter() - start
with open(sys.argv[1], "w") as report:
    print(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss,
          os.waitstatus_to_exitcode(status), file=report)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    cpu_seconds: float = 0.0

    @property
    def answer(self) -> Any:
        return json.loads(self.output)

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(command: Sequence[object], runs: int = 5, cache: str = "") -> Run:
    """The median wall time and the highest peak memory, by default with an empty cache."""
    results = [_run_once([str(part) for part in command], cache) for _ in range(runs)]
    seconds = statistics.median(result.seconds for result in results)
    cpu_seconds = statistics.median(result.cpu_seconds for result in results)
    return Run(seconds, max(result.megabytes for result in results), results[0].output, cpu_seconds)


def _run_once(command: list[str], cache: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report")
        output = subprocess.check_output(
            [sys.executable, "-S", "-c", _LAUNCHER, report, *command],
            env={**os.environ, "LETTERDUEL_CACHE": cache or folder},
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
        )
        seconds, cpu_seconds, peak, status = report.read_text().split()
    if int(status):
        sys.exit(f"{' '.join(command)} exited with {status}")
    megabytes = int(peak) / (1 << (20 if sys.platform == "darwin" else 10))
    return Run(float(seconds), megabytes, output, float(cpu_seconds))


def enable_list() -> Path:
    if not os.environ.get("LETTERDUEL_WORD_LST"):
        sys.exit("set LETTERDUEL_WORD_LST to the path of the ENABLE list, WORD.LST")
    return Path(os.environ["LETTERDUEL_WORD_LST"])


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
