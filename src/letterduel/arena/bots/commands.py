"""A bot that is given as a command, such as `node bot.js`. The files that it names go with it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Iterable
from pathlib import Path

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.bots.submissions import MOST_BYTES, Submission, files_under, runnable
from letterduel.base.text import printable, quoted
from letterduel.errors import BadInput


def words_of(command: str) -> list[str]:
    """None at all unless it is a program with arguments."""
    try:
        words = shlex.split(command)
    except ValueError:
        return []
    return words if len(words) > 1 and shutil.which(words[0]) else []


def paths_in(command: str) -> list[Path]:
    """Of the bot's own files and folders."""
    words = enumerate(words_of(command))
    return [each for n, word in words for each in _pieces(word, n) if isinstance(each, Path)]


def entrant_of(command: str, role: Role, private: Iterable[Path]) -> Entrant:
    """It is named after its first file. Raises BadInput."""
    folders = [path for path in paths_in(command) if path.is_dir()]
    words, files, names = [], dict[str, bytes](), []
    for number, word in enumerate(typed := words_of(command)):
        words.append("")
        for piece in _pieces(word, number):
            if isinstance(piece, Path):
                files |= _files(piece, place := _place(piece, folders), private)
                names += [piece.stem] * piece.is_file()
                piece = f"./{place}" if piece.is_file() else place
            words[-1] += piece
    name = names[0] if names else Path(typed[-1] if files else typed[0]).name
    return Entrant(printable(name or Path(typed[0]).name), role, False, tuple(words), files)


def _place(path: Path, folders: list[Path]) -> str:
    """What lies in a folder that goes along stays in it, beside what it may import."""
    for folder in folders:
        if folder.resolve() in path.resolve().parents:
            return f"{Submission.at(folder).label}/{path.resolve().relative_to(folder.resolve())}"
    return Submission.at(path).label


def _pieces(word: str, number: int) -> list[str | Path]:
    """A word may hold several paths, as do `-cp a.jar:classes` and `--weights=net.bin`."""
    if not number:  # an interpreter that is given by its whole path stays where it is
        return [Path(word) if os.path.isfile(word) and not Path(word).is_absolute() else word]  # noqa: PTH113
    pieces = [word] if _is_own(word) else re.split("([:=])", word)
    return [Path(piece) if _is_own(piece) else piece for piece in pieces]


def _is_own(name: str) -> bool:
    return bool(name.strip("/")) and (os.path.isfile(name) or os.path.isdir(name))  # noqa: PTH112, PTH113


def _files(path: Path, place: str, private: Iterable[Path]) -> dict[str, bytes]:
    if path.is_dir():
        try:
            return {f"{place}/{name}": data for name, data in files_under(path, private).items()}
        except BadInput as error:
            raise BadInput(f"{quoted(str(path), 200)} cannot go with its bot: {error}") from None
    if path.stat().st_size > MOST_BYTES:
        raise BadInput(f"{quoted(str(path), 200)} is over the limit of {MOST_BYTES >> 20} MB")
    return {place: runnable(path.read_bytes())}
