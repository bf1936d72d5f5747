"""The terminal's record: a small file for each game, so that two games never write the same one."""

import json
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path

from letterduel.base.files import data_folder, read_record, write_atomically
from letterduel.errors import BadInput
from letterduel.records import history
from letterduel.records.history import Entry, Facts

_MOST_BYTES = 50 << 20
_UNREADABLE = BadInput, OSError, ValueError, RecursionError


def folder() -> Path:
    return data_folder() / "record"


def scan() -> tuple[list[Entry], list[Path]]:
    """The entries, oldest first, and the files that cannot be read."""
    found, damaged = [], []
    for path in folder().glob("*.json"):
        try:
            found += history.load(json.loads(path.read_bytes()))
        except _UNREADABLE:
            damaged.append(path)
    return sorted(found, key=lambda entry: entry.began), damaged


def read(path: Path) -> list[Entry]:
    """An exported record. Raises BadInput."""
    record = read_record(path, history.FORMAT, history.VERSION, _MOST_BYTES)
    return history.load(record, path.name)


def encoded(kept: list[Entry]) -> bytes:
    return (json.dumps(history.dump(kept), indent=1) + "\n").encode()


def keep(entry: Entry) -> None:
    """Raises BadInput or OSError."""
    folder().mkdir(parents=True, exist_ok=True)
    write_atomically(path_of(entry.id), encoded([entry]), is_precious=False)


def note(id: str, facts: Facts, seats: tuple[int, ...], now: float | None = None) -> None:
    """How a game stands; it keeps the time at which it was first noted."""
    began = now or time.time()
    entry = Entry(
        **vars(facts),
        id=id,
        place="terminal",
        seats=seats,
        day=date.fromtimestamp(began),
        began=began,
    )
    with suppress(*_UNREADABLE):
        (earlier,) = history.load(json.loads(path_of(id).read_bytes()))
        if not earlier.is_over or facts.is_over or earlier.began == began:
            entry = replace(entry, day=earlier.day, began=earlier.began)
        else:  # the file's name is being used again
            keep(replace(earlier, id=f"{id} ({earlier.began:.3f})", has_review=False))
    keep(entry)


def path_of(id: str) -> Path:
    return folder() / f"{sha256(id.encode(errors='replace')).hexdigest()[:24]}.json"
