"""Ghost on regular languages."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measure import LETTERDUEL, enable_list, measure, table


def rows(nouns: Path) -> Iterator[list[object]]:
    jobs = [
        (["--regex", "(a|b)*a(a|b){18}"], 3),
        (["--regex", "(a|b)*a(a|b){9}", "--variant", "superduperghost"], 3),
        (["--words", str(nouns), "--compounds", "2-"], 3),
        (["--regex", "(a|b)*a(a|b){40}", "--memory-limit", "500M"], 1),
        (["--regex", "((b|a+)a+bb)*b", "--variant", "spook", "--time-limit", "10"], 1),
    ]
    for options, runs in jobs:
        run = measure([*LETTERDUEL, "ghost", "solve", *options, "--json"], runs)
        answer = run.answer
        verdict = answer["outcome"] + f" in {answer['plies']}" * bool(answer["plies"])
        verdict += f", no end within {answer['horizon']} plies" * bool(answer["horizon"])
        shown = " ".join(options).replace(str(nouns), "50000.txt").replace("|", r"\|")
        yield [f"`{shown}`", verdict, run]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        nouns = Path(folder, "50000.txt")
        words = sorted(set(enable_list().read_text().split()))
        nouns.write_text("\n".join(Random(0).sample(words, 50_000)))
        table("Ghost on patterns", ["`ghost solve`", "Answer", "Whole process"], rows(nouns))
