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


def written_meanings(name: str) -> dict[str, tuple[str, str]]:
    """From a text file in labels/: by word, its part of speech and its meaning."""
    path, found, part = HERE / "labels" / f"{name}.txt", {}, ""
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if line.startswith("["):
            part = line[1]
        elif line and not line.startswith("#"):
            word, meaning = line.split(": ", 1)
            found[word] = part, meaning
    return found


def write(path: Path, lines: Iterable[str]) -> None:
    """With no time in it, so that a rebuild gives the same bytes."""
    path.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0))
