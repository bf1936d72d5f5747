"""Results and notes kept on disk. A file that is damaged, or from another version, is absent."""

import json
import zlib
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from hashlib import sha256

from letterduel.base.cache import Drawer
from letterduel.hangman.solvers.kernels.table import Notes
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import Number, Objective, SearchResult
from letterduel.hangman.solvers.strategies.tree import Choice

_VERSION = 1
# A file may hold days of search, so its name and seal stay the same from release to release.
_CACHED = Drawer("hangman", seal=lambda key, body: sha256(key.encode() + body).digest())


def load(problem: BoardProblem, objective: Objective) -> SearchResult | None:
    if (text := _read(_key(problem, objective))) is None:
        return None
    head, *states = text.split(b"\n")
    lower, upper, lost, mix = json.loads(head)
    return SearchResult(_number(lower), _number(upper), partial(_StoredTree, states), lost, mix)


def save(problem: BoardProblem, objective: Objective, result: SearchResult) -> None:
    """A line for the bounds, and one for each state."""
    head = [str(result.lower), str(result.upper), result.lost, result.mix]
    lines = map(json.JSONEncoder(separators=(",", ":")).encode, [head, *result.tree()])
    _write(_key(problem, objective), "\n".join(lines).encode())


def load_notes(problem: BoardProblem, objective: Objective) -> Notes:
    rows = json.loads(_read(_notes_key(problem, objective)) or b"[]")
    return {(low, high): (value, note, effort) for low, high, value, note, effort in rows}


def save_notes(problem: BoardProblem, objective: Objective, notes: Notes) -> None:
    rows = [key + entry for key, entry in notes.copy().items()]  # other threads are adding to it
    _write(_notes_key(problem, objective), json.dumps(rows).encode())


def forget_notes(problem: BoardProblem, objective: Objective) -> None:
    _CACHED.forget(_notes_key(problem, objective))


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


def _key(problem: BoardProblem, objective: Objective) -> str:
    question = [_VERSION, objective, problem.lives * objective.counts_lives, problem.weights]
    digest = sha256((str(question) + "\n".join(problem.words)).encode(errors="surrogatepass"))
    return f"{objective}-{problem.length}-{digest.hexdigest()[:40]}"


def _notes_key(problem: BoardProblem, objective: Objective) -> str:
    return f"{_key(problem, objective)}.notes"


def _read(key: str) -> bytes | None:
    body = _CACHED.read(key)
    return body and zlib.decompress(body)


def _write(key: str, text: bytes) -> None:
    _CACHED.write(key, zlib.compress(text, 1))
