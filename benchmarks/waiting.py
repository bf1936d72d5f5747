"""The longest waits that are no search: compiling, and the first use of a large model."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import LETTERDUEL, measure, table

ROOT = Path(__file__).resolve().parents[1]
COMMANDS = ["hangman hint qqz__", "ghost solve --compounds 2 --words american"]


def compiling() -> str:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src", Path(folder, "src"), ignore=shutil.ignore_patterns("*.so"))
        start = time.perf_counter()
        build = [sys.executable, ROOT / "setup.py", "build_ext", "--inplace"]
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
        return f"{time.perf_counter() - start:.0f} s"


def main() -> None:
    rows = [[f"`{each}`", measure([*LETTERDUEL, *each.split(), "--json"], 3)] for each in COMMANDS]
    table("Waits", ["What", "Whole process"], [["Compiling the kernels", compiling()], *rows])
