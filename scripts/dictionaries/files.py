"""What the recipe reads and writes."""

import gzip
import tomllib
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "build" / "dictionaries"


def labelled_words(name: str) -> dict[str, set[str]]:
    """From a TOML file in labels/."""
    table = tomllib.loads((HERE / "labels" / f"{name}.toml").read_text(encoding="utf-8"))
    return {label: set(words.split()) for label, words in table.items()}


def write(path: Path, lines: Iterable[str]) -> None:
    """With no time in it, so that a rebuild gives the same bytes."""
    path.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0))
