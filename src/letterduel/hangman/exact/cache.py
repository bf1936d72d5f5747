"""Findings kept on disk. A file that is damaged, or from another version, counts as absent."""

import json
import zlib
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from letterduel.errors import BadInput
from letterduel.hangman.exact.problem import Problem
from letterduel.hangman.exact.results import Finding, Number, Objective
from letterduel.storage import cache_folder, write_atomically

_VERSION = 1
_DIGEST_BYTES = 32


def _path(problem: Problem, objective: Objective) -> Path:
    question = [_VERSION, objective, problem.lives * objective.counts_lives, problem.weights]
    digest = sha256(f"{question}{chr(10).join(problem.words)}".encode()).hexdigest()
    return cache_folder() / "hangman" / f"{objective}-{problem.length}-{digest[:40]}"


def _seal(path: Path, body: bytes) -> bytes:
    return sha256(path.name.encode() + body).digest()


def _number(text: str) -> Number:
    return Fraction(text) if "/" in text else int(text)


def load(problem: Problem, objective: Objective) -> Finding | None:
    path = _path(problem, objective)
    try:
        data = path.read_bytes()
    except OSError:
        return None
    if data[:_DIGEST_BYTES] != _seal(path, data[_DIGEST_BYTES:]):
        return None
    head, tree = zlib.decompress(data[_DIGEST_BYTES:]).split(b"\n")
    lower, upper, lost, mix = json.loads(head)
    return Finding(_number(lower), _number(upper), cache(partial(json.loads, tree)), lost, mix)


def save(problem: Problem, objective: Objective, finding: Finding) -> None:
    head = [str(finding.lower), str(finding.upper), finding.lost, finding.mix]
    lines = (json.dumps(part, separators=(",", ":")) for part in (head, finding.tree()))
    path, body = _path(problem, objective), zlib.compress("\n".join(lines).encode(), 1)
    with suppress(OSError, BadInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(path, body) + body, is_precious=False)
