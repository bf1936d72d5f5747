"""The reductions from machines: a long run, and agreement on random ones."""

import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.measure import LETTERDUEL, measure, table
from letterduel import theory
from letterduel.theory.checking import KINDS

MACHINES = 400


def long_run(program: theory.Program, to: str) -> list[object]:
    instance = theory.reduce(program, to)
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "game")).write_text(instance.text, encoding="utf-8")
        flag = "--grammar" if to == "grammar" else "--regex-file"
        solving = ["ghost", "solve", flag, file, "--variant", instance.variant, "--json"]
        run = measure([*LETTERDUEL, *solving], 1)
    return [to, f"{run.answer['outcome']} in {run.answer['plies']}", run]


def agreement(to: str) -> list[object]:
    start = time.perf_counter()
    found = theory.check(to, Random(1), machines=MACHINES)
    seconds = f"{time.perf_counter() - start:.0f} s"
    return [to, f"{found.machines:,}", found.long_runs, found.disagreements, seconds]


def main() -> None:
    program = theory.load_machine("collatz").with_inputs({"a": 6})
    rows = (long_run(program, to) for to in ("spook", "xghost", "grammar"))
    table(f"Collatz from 6: {program.steps()} steps", ["As", "Answer", "Whole process"], rows)
    headings = ["Reduction", "Machines", "Over ten steps", "Wrong", "Time"]
    table("Random machines", headings, map(agreement, KINDS))
