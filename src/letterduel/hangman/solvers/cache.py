"""Results and notes kept on disk. A file that is damaged, or from another version, is absent."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from hashlib import sha256
from pathlib import Path

from letterduel.base.files import cache_folder, write_atomically
from letterduel.errors import BadInput
from letterduel.hangman.solvers.kernels.table import Notes
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import Number, Objective, SearchResult
from letterduel.hangman.solvers.strategies.tree import Choice

_VERSION = 1
_DIGEST_BYTES = 32


def load(problem: BoardProblem, objective: Objective) -> SearchResult | None:
    if (text := _read(_path(problem, objective))) is None:
        return None
    head, *states = text.split(b"\n")
    lower, upper, lost, mix = json.loads(head)
    return SearchResult(_number(lower), _number(upper), partial(_StoredTree, states), lost, mix)


def save(problem: BoardProblem, objective: Objective, result: SearchResult) -> None:
    """A line for the bounds, and one for each state."""
    head = [str(result.lower), str(result.upper), result.lost, result.mix]
    lines = map(json.JSONEncoder(separators=(",", ":")).encode, [head, *result.tree()])
    _write(_path(problem, objective), "\n".join(lines).encode())


def load_notes(problem: BoardProblem, objective: Objective) -> Notes:
    rows = json.loads(_read(_notes_path(problem, objective)) or b"[]")
    return {(low, high): (value, note, effort) for low, high, value, note, effort in rows}


def save_notes(problem: BoardProblem, objective: Objective, notes: Notes) -> None:
    rows = [key + entry for key, entry in notes.copy().items()]  # other threads are adding to it
    _write(_notes_path(problem, objective), json.dumps(rows).encode())


def forget_notes(problem: BoardProblem, objective: Objective) -> None:
    with suppress(OSError):
        _notes_path(problem, objective).unlink()


def _number(text: str) -> Number:
    return Fraction(text) if "/" in text else int(text)


class _StoredTree:
    """A game visits a few of what may be a million states, so each is parsed when wanted."""

    def __init__(self, lines: list[bytes]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[list[Choice]]:
        return map(json.loads, self._lines)

    def __getitem__(self, state: int) -> list[Choice]:
        return list(json.loads(self._lines[state]))


def _path(problem: BoardProblem, objective: Objective) -> Path:
    """Its name holds a fingerprint of the words."""
    question = [_VERSION, objective, problem.lives * objective.counts_lives, problem.weights]
    digest = sha256(f"{question}{chr(10).join(problem.words)}".encode()).hexdigest()
    return cache_folder() / "hangman" / f"{objective}-{problem.length}-{digest[:40]}"


def _notes_path(problem: BoardProblem, objective: Objective) -> Path:
    return _path(problem, objective).with_suffix(".notes")


def _seal(path: Path, body: bytes) -> bytes:
    return sha256(path.name.encode() + body).digest()


def _read(path: Path) -> bytes | None:
    try:
        data = path.read_bytes()
    except OSError:
        return None
    seal, body = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
    return zlib.decompress(body) if seal == _seal(path, body) else None


def _write(path: Path, text: bytes) -> None:
    body = zlib.compress(text, 1)
    with suppress(OSError, BadInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(path, body) + body, is_precious=False)
