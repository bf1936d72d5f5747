"""Rerun the figures of docs/develop/performance.md, and print them as Markdown."""

import argparse
import os
import platform
from importlib import import_module

SUITES = [
    "ghost_lists",
    "ghost_patterns",
    "ghost_levels",
    "geography",
    "theory",
    "hangman_strategies",
    "hangman_exact",
    "hangman_long",
    "hangman_tables",
    "jazz",
    "suicide",
    "puzzles",
    "arena",
    "reading",
    "waiting",
    "web",
    "homework",
    "site",
]

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of: {', '.join(SUITES)}")
chosen = parser.parse_args().suites or SUITES
if unknown := set(chosen) - set(SUITES):
    parser.error(f"there is no suite {unknown.pop()}")

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for suite in chosen:
    import_module(f"benchmarks.{suite}").main()
