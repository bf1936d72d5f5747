"""Finding the entries in what students hand in: files, folders and zips."""

from __future__ import annotations

import io
import lzma
import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from letterduel.arena.bots.classes import NEEDED
from letterduel.arena.bots.languages import as_run
from letterduel.arena.bots.starts import is_one_entry, is_source, starts_in
from letterduel.base.files import cause_of
from letterduel.base.text import nfc, printable, quoted
from letterduel.errors import BadInput

MOST_BYTES, _MOST_FILES = 50 << 20, 2_000
_MOODLE_SUFFIX = re.compile(r"_\d+_assignsubmission_file_?$")
_LITTER = ("__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini")
_SQLITE_ENDS = ("", "-wal", "-shm", "-journal")  # a file of results is up to four
_UNREADABLE = (OSError, EOFError, MemoryError, RuntimeError, ValueError)
_DAMAGED = (zipfile.BadZipFile, zlib.error, lzma.LZMAError)

Tree = dict[str, Callable[[], IO[bytes]]]  # a way to open each file, by its path


@dataclass(frozen=True)
class Submission:
    label: str
    """The whole name of its file or folder."""
    is_one_file: bool
    listing: Callable[[], Tree]

    @classmethod
    def at(cls, path: Path, private: Iterable[Path] = ()) -> Submission:
        label = Path(os.path.abspath(path)).name  # noqa: PTH100 (a link keeps its own name)
        if path.is_dir():
            return cls(label, False, partial(_folder, path, private))
        return cls.of_file(label, lambda: path.open("rb"))

    @classmethod
    def of_file(cls, label: str, opener: Callable[[], IO[bytes]]) -> Submission:
        if _is_zip(label):
            return cls(label, False, lambda: _zipped(opener))
        return cls(label, True, lambda: {label: opener})

    @property
    def name(self) -> str:
        has_suffix = self.is_one_file or _is_zip(self.label)
        name = Path(self.label).stem if has_suffix else self.label
        return printable(nfc(_MOODLE_SUFFIX.sub("", name) or name))

    def files(self) -> dict[str, bytes]:
        """Out of any folder or zip that holds them all. Raises BadInput."""
        try:
            files = _contents(tree := _unwrapped(self.listing()))
            zips = [*filter(_is_zip, tree)]
            if len(zips) == 1 and not starts_in(files):  # it may lie beside a report
                files = _contents(_unwrapped(_zipped(tree[zips[0]])))
        except BadInput:
            raise
        except _UNREADABLE + _DAMAGED as error:
            raise BadInput(f"it cannot be read: {cause_of(error)[:200]}") from None
        return {name: as_run(name, content) for name, content in files.items()}


def submissions_in(path: Path, private: Iterable[Path]) -> list[Submission]:
    """Those of a class's folder or zip, or just itself if it is one entry. Raises BadInput."""
    whole = Submission.at(path, private)
    try:
        tree = whole.listing()
        if whole.is_one_file or _is_one_entry(tree):
            return [whole]
        if path.is_dir():
            kept_back = _kept_back(private)
            inside = [p for p in sorted(path.iterdir()) if path.resolve() / p.name not in kept_back]
            found = [Submission.at(each, private) for each in inside]
        else:
            found = [whole] if _is_one_entry(tree := _unwrapped(tree)) else _parts_of(tree)
    except _UNREADABLE + _DAMAGED:
        return [whole]  # which is then listed with the reason
    if not (found := [each for each in found if not _is_litter(each.label)]):
        raise BadInput(f"{quoted(str(path), 200)} is empty")
    return found


def files_under(folder: Path, private: Iterable[Path]) -> dict[str, bytes]:
    """Just as they lie. Raises BadInput."""
    return _contents(_folder(folder, private))


def why_no_start(files: Mapping[str, bytes]) -> str:
    if sum(map(_is_zip, files)) > 1:
        return "it has several zips; keep only the one to play"
    return f"it has no bot.py, and no class with {NEEDED}" if files else "it has no file"


def runnable(content: bytes) -> bytes:
    """A script that was saved on Windows would not run."""
    return content.replace(b"\r\n", b"\n") if content.startswith(b"#!") else content


def _contents(tree: Tree) -> dict[str, bytes]:
    if len(tree) > _MOST_FILES:
        raise BadInput(f"it has over {_MOST_FILES:,} files")
    files, room = {}, MOST_BYTES
    for name, opener in tree.items():
        with opener() as file:
            content = file.read(room + 1)
        if (room := room - len(content)) < 0:
            raise BadInput(f"it is over the limit of {MOST_BYTES >> 20} MB")
        files[name] = runnable(content)
    return files


def _is_one_entry(tree: Tree) -> bool:
    sources = {}
    for name, opener in tree.items():
        if "/" not in name or is_source(name):
            with opener() as file:
                sources[name] = file.read(1 << 20)
    return not any(map(_is_zip, tree)) and is_one_entry(tree, sources)


def _parts_of(tree: Tree) -> list[Submission]:
    folders, parts = defaultdict[str, Tree](dict), []
    for name, opener in tree.items():
        first, _, rest = name.partition("/")
        if rest:
            folders[first][rest] = opener
        else:
            parts.append(Submission.of_file(name, opener))
    parts += [Submission(label, False, inner.copy) for label, inner in folders.items()]
    return sorted(parts, key=lambda part: part.label)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_litter(part: str) -> bool:
    """This also drops a zip's paths that lead out of it."""
    return part[:1] in ("", ".") or part in _LITTER


def _kept_back(private: Iterable[Path]) -> set[Path]:
    return {Path(os.path.realpath(path) + end) for path in private for end in _SQLITE_ENDS}


def _folder(root: Path, private: Iterable[Path]) -> Tree:
    """Without what is private, and without links, which could lead to the organiser's files."""
    root, kept_back = Path(os.path.realpath(root)), _kept_back(private)
    tree: Tree = {}
    for folder, inner, names in os.walk(root):
        for found in (inner, names):
            found[:] = [n for n in found if not (_is_litter(n) or Path(folder, n) in kept_back)]
        for path in (Path(folder, name) for name in names):
            if path.is_file() and not path.is_symlink():
                tree[path.relative_to(root).as_posix()] = partial(io.FileIO, path)
    return tree


def _zipped(opener: Callable[[], IO[bytes]]) -> Tree:
    with opener() as file:
        archive = zipfile.ZipFile(io.BytesIO(file.read(20 * MOST_BYTES)))
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    return {
        name: partial(archive.open, member)
        for name, member in members.items()
        if not any(map(_is_litter, name.split("/")))
    }


def _unwrapped(tree: Tree) -> Tree:
    while len({name.partition("/")[0] for name in tree}) == 1 and all("/" in n for n in tree):
        tree = {name.partition("/")[2]: opener for name, opener in tree.items()}
    return tree
