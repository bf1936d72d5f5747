"""The database. A write has reached the operating system when its call returns."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from itertools import count
from pathlib import Path
from typing import Any

from letterduel.app import limits
from letterduel.app.storage import faults
from letterduel.app.storage.migrations import MIGRATIONS, with_typed_state
from letterduel.app.storage.transactions import HOUR, Store, T, long_transaction, now
from letterduel.errors import Damaged, DiskFull

FILE_NAME = "web.sqlite"
_APPLICATION_ID = int.from_bytes(b"LDwb")
VERSION = len(MIGRATIONS)
_TRANSACTIONS_BETWEEN_FLUSHES = 300


class Database:
    journal_mode = "WAL"
    holds_all_work = True

    def __init__(self, folder: Path) -> None:
        """Raises BadInput."""
        self.path = folder.resolve() / FILE_NAME
        with faults.as_bad_input(self.path):
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)  # it holds secrets
            self._open()
        self.fault: Damaged | DiskFull | None = None
        """Damage that has been met, or a full disk until something is written again."""
        self._thread = ThreadPoolExecutor(1, "store")
        self._transactions = count(1)
        self._latest_job: asyncio.Future[Any] | None = None

    async def perform(self, work: Callable[[], T]) -> T:
        """Small work touches only the system's cache, which is quicker than waking a thread."""
        if next(self._transactions) % _TRANSACTIONS_BETWEEN_FLUSHES == 0:
            await self._in_thread(lambda: None, "PASSIVE")
        while self._latest_job and not self._latest_job.done():
            await asyncio.wait([self._latest_job])
        return self._atomically(work)

    async def perform_long(self, work: Callable[[], T]) -> T:
        """Off the event loop. The log is emptied, or it would keep what has been deleted."""
        return await self._in_thread(work, "TRUNCATE")

    def _atomically(self, work: Callable[[], T], checkpoint: str = "") -> T:
        try:
            changes = self.db.total_changes
            with faults.as_denial(self.path), self.db:
                result = work()
        except (Damaged, DiskFull) as fault:
            self.fault = fault
            raise
        if isinstance(self.fault, DiskFull) and self.db.total_changes > changes:
            self.fault = None
        if checkpoint:
            with suppress(sqlite3.DatabaseError):  # the log keeps it until the next time
                self.db.execute(f"PRAGMA wal_checkpoint({checkpoint})").fetchall()
        return result

    async def _in_thread(self, work: Callable[[], T], checkpoint: str) -> T:
        """It also flushes the log, which waits for the disk."""
        job = self._thread.submit(copy_context().run, self._atomically, work, checkpoint)
        self._latest_job = done = asyncio.wrap_future(job)
        return await asyncio.shield(done)

    def _open(self) -> None:
        self.db = sqlite3.connect(self.path, check_same_thread=False)
        version = version_of(self.db)
        self.db.executescript(
            f"PRAGMA journal_mode = {self.journal_mode}; PRAGMA synchronous = NORMAL;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 0"
        )
        self.db.create_function("with_typed_state", 1, with_typed_state)
        self.db.create_function("in_lower_case", 1, str.lower)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self.db.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT"
            )

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()

    async def check_health(self) -> None:
        """Raises Damaged or Busy."""
        query = "SELECT body FROM games ORDER BY rowid DESC LIMIT 1"
        await self.perform(lambda: self.db.execute(query).fetchall())
        if self.fault:
            raise self.fault.with_traceback(None)


@long_transaction
def expire(store: Store) -> None:
    """A list or a set word stays for as long as a game on it does."""
    days = limits.DAYS_FOR_A_GAME, limits.DAYS_FOR_A_PUPIL, limits.DAYS_FOR_A_LIST
    games, pupils, lists = (now() - n * 24 * HOUR for n in days)
    store.db.execute("DELETE FROM games WHERE used < ? AND pupil IS NULL", (games,))
    store.db.execute("DELETE FROM pupils WHERE used < ?", (pupils,))
    store.db.execute(
        "DELETE FROM editions "
        "WHERE rowid NOT IN (SELECT max(rowid) FROM editions GROUP BY list) AND id NOT IN "
        "(SELECT json_extract(body, '$.setup.words') FROM games WHERE list IS NOT NULL)"
    )
    for table, column in (("lists", "list"), ("puzzles", "puzzle")):
        in_use = f"SELECT {column} FROM games WHERE {column} IS NOT NULL"
        store.db.execute(f"DELETE FROM {table} WHERE used < ? AND id NOT IN ({in_use})", [lists])


def version_of(db: sqlite3.Connection) -> int:
    """0 if it is empty. Raises sqlite3.Error unless this letterduel can use it."""
    owner, version, changes = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if owner != _APPLICATION_ID and changes:
        raise faults.StrangeDatabase("it is another program's database")
    if version > VERSION:
        raise faults.NewerDatabase(f"it is of version {version}, from a newer letterduel")
    return int(version)


def connected(database: Path) -> closing[sqlite3.Connection]:
    """By its path, since SQLite takes no URI for a file on a Windows share."""
    return closing(sqlite3.connect(database))


@contextmanager
def for_reading(database: Path) -> Iterator[sqlite3.Connection]:
    """For the workers."""
    with faults.as_denial(database), connected(database) as db:
        db.execute("PRAGMA query_only = ON")
        yield db
