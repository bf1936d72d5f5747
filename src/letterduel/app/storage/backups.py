"""Whole copies of the database, and keeping a folder to one server."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from letterduel.app.storage import faults
from letterduel.app.storage.database import FILE_NAME, VERSION, Database, connected, version_of
from letterduel.base.files import cause_of, real_path
from letterduel.base.text import quoted
from letterduel.errors import BadInput

_COMPANIONS = "-wal", "-shm", "-journal"


class Holdings(NamedTuple):
    games: int
    lists: int


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Raises BadInput if a server has it. The system lifts the claim of a process that dies."""
    with faults.as_bad_input(folder / FILE_NAME):
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "web.lock", timeout=0, check_same_thread=False)
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise BadInput(faults.advice(error, folder / "web.lock")) from None
            raise BadInput(
                f"a letterduel server is already using {quoted(str(folder), 200)}; "
                "stop it first, or set LETTERDUEL_DATA to another folder"
            ) from None
        yield


def checked_store(folder: Path) -> Database:
    """A database of an earlier version is copied before it is brought up to date."""
    if (file := folder / FILE_NAME).is_file():
        with faults.as_bad_input(file), connected(file) as database:
            version = version_of(database)
            _check_pages(database)
            if 0 < version < VERSION:
                _write(database, folder / f"web-v{version}.sqlite")
    return Database(folder)


def back_up(folder: Path, target: Path) -> Holdings:
    """Safe while a server runs. Raises BadInput."""
    if not (file := folder / FILE_NAME).is_file():
        raise BadInput(
            f"there is nothing to back up in {quoted(str(folder), 200)}; "
            "set LETTERDUEL_DATA to the server's folder"
        )
    _check_is_elsewhere(target, file)
    with faults.as_bad_input(file), connected(file) as database:
        version_of(database)
        return _write(database, target)


def restore(folder: Path, source: Path) -> tuple[Holdings, Path | None]:
    """Also returns the folder to which the database that was there has moved. Raises BadInput."""
    _check_is_elsewhere(source, file := folder / FILE_NAME)
    with claimed(folder), faults.as_bad_input(file), TemporaryDirectory(dir=folder) as drafts:
        try:
            source.stat()
            with connected(source) as database:
                if not version_of(database):
                    raise faults.StrangeDatabase("it is empty")
                holdings = _write(database, draft := Path(drafts, FILE_NAME))
        except (OSError, sqlite3.Error) as error:
            raise BadInput(
                f"cannot restore {quoted(str(source), 200)}: {cause_of(error)}; nothing changed"
            ) from None
        # An old log left beside the new file would damage it.
        old = [each for each in _files_of(file) if each.exists()]
        aside = folder / time.strftime(f"replaced-%Y%m%d-%H%M%S-{os.getpid()}")
        for each in old:
            aside.mkdir(exist_ok=True)
            each.rename(aside / each.name)
        draft.rename(file)
    return holdings, aside if old else None


def _files_of(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", *_COMPANIONS)]


def _check_is_elsewhere(copy: Path, database: Path) -> None:
    if real_path(copy) in map(real_path, _files_of(database)):
        raise BadInput(f"{quoted(str(copy), 200)} is the server's own file; give another")


def _check_pages(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")


def _write(database: sqlite3.Connection, target: Path) -> Holdings:
    """One file, checked before it replaces anything. Raises sqlite3.Error for a damaged source."""
    try:
        with TemporaryDirectory(dir=real_path(target).parent) as drafts:
            (draft := Path(drafts, FILE_NAME)).touch(mode=0o600)  # it holds secrets
            with closing(sqlite3.connect(draft)) as copy:
                database.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _check_pages(copy)
                counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM lists)"
                holdings = Holdings(*copy.execute(counts).fetchone())
            draft.replace(real_path(target))
    except (OSError, sqlite3.Error) as error:
        if faults.is_damage(error):
            raise
        raise BadInput(f"cannot write {quoted(str(target), 200)}: {cause_of(error)}") from None
    return holdings
