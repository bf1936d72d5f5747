"""The database. A write has reached the operating system when its call returns."""

from __future__ import annotations

import asyncio
import sqlite3
import time
import zlib
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from functools import partial, wraps
from itertools import count
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from letterduel.messages.translation import N_, _
from letterduel.records.states import HangmanState
from letterduel.web import limits
from letterduel.web.denials import Busy, Conflict, Damaged, Denial, DiskFull, NotFound
from letterduel.web.storage import faults
from letterduel.web.storage.migrations import MIGRATIONS, with_typed_state
from letterduel.web.storage.rows import StoredGame, StoredList, StoredPuzzle, list_of
from letterduel.words import bundled

FILE_NAME = "web.sqlite"
_APPLICATION_ID = int.from_bytes(b"LDwb")
VERSION = len(MIGRATIONS)
_HOUR = 60 * 60
_DAY = 24 * _HOUR
_MOST_ATTEMPTS_SHOWN = 200
_TRANSACTIONS_BETWEEN_FLUSHES = 300
_MISSING = {
    "games": N_("there is no such game; it may have been deleted, or the link cut short"),
    "puzzles": N_("there is no such word; it may have been deleted, or the link cut short"),
    "lists": N_("there is no such list; it may have been deleted, or the link cut short"),
    "homework": N_("there is no such homework; it may have been deleted, or the link cut short"),
}

P = ParamSpec("P")
T = TypeVar("T")
Awaited = Callable[Concatenate["Store", P], Coroutine[Any, Any, T]]


def transaction(method: Callable[Concatenate[Store, P], T]) -> Awaited[P, T]:
    @wraps(method)
    async def run(store: Store, /, *args: P.args, **options: P.kwargs) -> T:
        return await store.perform(partial(method, store, *args, **options))

    return run


def long_transaction(method: Callable[Concatenate[Store, P], T]) -> Awaited[P, T]:
    @wraps(method)
    async def run(store: Store, /, *args: P.args, **options: P.kwargs) -> T:
        return await store.perform_long(partial(method, store, *args, **options))

    return run


class Store:
    journal_mode = "WAL"
    holds_all_work = True
    """Whether pupils play homework where it was set."""

    def __init__(self, folder: Path) -> None:
        """Raises BadInput."""
        self.path = folder.resolve() / FILE_NAME
        with faults.as_bad_input(self.path):
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)  # it holds secrets
            self._open()
        self.fault: Denial | None = None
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

    @transaction
    def game(self, id: str) -> StoredGame:
        return StoredGame.model_validate_json(self.body("games", id))

    @transaction
    def add_game(self, game: StoredGame, replacing: StoredGame | None = None) -> None:
        """`replacing` is the game that now points to it, and is saved in the same step."""
        self.check_room()
        edition = game.setup.words
        words = list_of(edition) if edition and edition not in bundled.LISTS else None
        body, turn = game.model_dump_json(), game.homework
        row = game.id, now(), game.revision, words, game.puzzle, body, turn and turn.pupil
        self.db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        if turn:
            self.db.execute(
                "INSERT INTO tries (game, pupil, row, go, changed) VALUES (?, ?, ?, ?, ?)",
                (game.id, turn.pupil, turn.row, turn.go, now()),
            )
        self.db.execute("UPDATE lists SET used = ? WHERE id = ?", (now(), words))
        self.db.execute("UPDATE puzzles SET used = ? WHERE id = ?", (now(), game.puzzle))
        if replacing:
            self._update(replacing)

    @transaction
    def missing_games(self, ids: list[str]) -> list[str]:
        query = "SELECT 1 FROM games WHERE id = ?"
        return [id for id in ids if not self.db.execute(query, (id,)).fetchone()]

    @transaction
    def save_game(self, game: StoredGame) -> None:
        self._update(game)

    @long_transaction
    def delete_games(self) -> None:
        """All but homework."""
        self.db.execute("DELETE FROM games WHERE pupil IS NULL")

    @transaction
    def puzzle(self, id: str) -> StoredPuzzle:
        return StoredPuzzle.model_validate_json(self.body("puzzles", id))

    @transaction
    def add_puzzle(self, puzzle: StoredPuzzle) -> None:
        self.check_room()
        row = puzzle.id, now(), puzzle.model_dump_json()
        self.db.execute("INSERT INTO puzzles VALUES (?, ?, ?)", row)

    @transaction
    def attempts(self, puzzle: str) -> list[StoredGame]:
        """Newest first."""
        query = "SELECT body FROM games WHERE puzzle = ? ORDER BY rowid DESC LIMIT ?"
        rows = self.db.execute(query, (puzzle, _MOST_ATTEMPTS_SHOWN))
        return [StoredGame.model_validate_json(body) for (body,) in rows]

    @long_transaction
    def delete_puzzle(self, id: str) -> None:
        self.db.execute("DELETE FROM puzzles WHERE id = ?", (id,))

    @transaction
    def word_list(self, id: str) -> StoredList:
        return StoredList.model_validate_json(self.body("lists", id))

    @transaction
    def is_long(self, edition: str) -> bool:
        query = "SELECT 1 FROM editions WHERE id = ? AND length(packed) > ?"
        return bool(self.db.execute(query, (edition, limits.SHORT_LIST_BYTES)).fetchone())

    @transaction
    def check_health(self) -> None:
        """Raises Denial."""
        self.db.execute("SELECT body FROM games ORDER BY rowid DESC LIMIT 1").fetchall()
        if self.fault:
            raise self.fault.with_traceback(None)

    @long_transaction
    def add_list(self, words: StoredList, packed: bytes) -> None:
        self.check_room()
        row = words.id, now(), words.model_dump_json()
        self.db.execute("INSERT INTO lists VALUES (?, ?, ?)", row)
        self.db.execute("INSERT INTO editions VALUES (?, ?, ?)", (words.edition, words.id, packed))

    @long_transaction
    def edit_list(self, words: StoredList, packed: bytes) -> None:
        """It must have one edit more than the list that is stored."""
        self.check_room()
        stored = StoredList.model_validate_json(self.body("lists", words.id))
        if stored.edits != words.edits - 1:
            raise Conflict(
                _("the list was changed elsewhere meanwhile; load the page again to see how")
            )
        row = now(), words.model_copy(update={"owner": stored.owner}).model_dump_json(), words.id
        self.db.execute("UPDATE lists SET used = ?, body = ? WHERE id = ?", row)
        self.db.execute("INSERT INTO editions VALUES (?, ?, ?)", (words.edition, words.id, packed))

    @transaction
    def give_list(self, id: str, owner: str) -> None:
        query = "UPDATE lists SET body = json_set(body, '$.owner', ?) WHERE id = ?"
        self.db.execute(query, (owner, id))

    @long_transaction
    def delete_list(self, id: str) -> None:
        self.db.execute("DELETE FROM lists WHERE id = ?", (id,))

    @long_transaction
    def expire(self) -> None:
        """A list or a set word stays for as long as a game on it does."""
        days = limits.DAYS_FOR_A_GAME, limits.DAYS_FOR_A_PUPIL, limits.DAYS_FOR_A_LIST
        games, pupils, lists = (now() - n * _DAY for n in days)
        self.db.execute("DELETE FROM games WHERE used < ? AND pupil IS NULL", (games,))
        self.db.execute("DELETE FROM pupils WHERE used < ?", (pupils,))
        self.db.execute(
            "DELETE FROM editions "
            "WHERE rowid NOT IN (SELECT max(rowid) FROM editions GROUP BY list) AND id NOT IN "
            "(SELECT json_extract(body, '$.setup.words') FROM games WHERE list IS NOT NULL)"
        )
        for table, column in (("lists", "list"), ("puzzles", "puzzle")):
            in_use = f"SELECT {column} FROM games WHERE {column} IS NOT NULL"
            self.db.execute(f"DELETE FROM {table} WHERE used < ? AND id NOT IN ({in_use})", [lists])

    def _update(self, game: StoredGame) -> None:
        done = self.db.execute(
            "UPDATE games SET used = ?, revision = ?, body = ? WHERE id = ? AND revision = ?",
            (now(), game.revision, game.model_dump_json(), game.id, game.revision - 1),
        )
        if not done.rowcount:
            raise Conflict(_("the game has changed or been deleted meanwhile; load it again"))
        if game.homework and game.glance and isinstance(game.state, HangmanState):
            status, misses = game.glance.status.value, game.state.lives - game.glance.lives_left
            self.db.execute(
                "UPDATE tries SET status = :status, misses = :misses, changed = :now "
                "WHERE game = :id AND (status, misses) != (:status, :misses)",
                {"status": status, "misses": misses, "now": now(), "id": game.id},
            )
            query = "UPDATE tries SET took_clue = ? WHERE game = ?"
            self.db.execute(query, (game.is_clue_taken, game.id))
            query = "UPDATE pupils SET used = ? WHERE id = ? AND used < ?"
            self.db.execute(query, (now(), game.homework.pupil, now() - _HOUR))

    def body(self, table: str, id: str) -> str:
        for (body,) in self.db.execute(f"SELECT body FROM {table} WHERE id = ?", (id,)):
            return str(body)
        raise NotFound(_(_MISSING[table]))

    def check_room(self) -> None:
        pages = self._pragma("page_count") - self._pragma("freelist_count")
        if pages * self._pragma("page_size") >= limits.STORED_BYTES:
            raise Busy(_("the server's storage is full; games that have begun can still be played"))

    def _pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])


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


def stored_entries(database: Path, id: str) -> bytes:
    with for_reading(database) as db:
        for (packed,) in db.execute("SELECT packed FROM editions WHERE id = ?", (id,)):
            return zlib.decompress(packed)
    raise NotFound(_("there is no such list; give a bundled one, or the id of an upload"))


def now() -> int:
    return int(time.time())
