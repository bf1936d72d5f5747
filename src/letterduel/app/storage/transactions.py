"""What each feature's tables are written with. It needs no SQLite until it is run."""

from __future__ import annotations

import time
from collections.abc import Callable, Coroutine
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Protocol, TypeVar

import msgspec

from letterduel.app import limits
from letterduel.app.encoding import encode
from letterduel.errors import Busy, NotFound
from letterduel.messages.translation import N_, _

if TYPE_CHECKING:
    from sqlite3 import Connection

HOUR = 60 * 60
_MISSING = {
    "games": N_("there is no such game; it may have been deleted, or the link cut short"),
    "puzzles": N_("there is no such word; it may have been deleted, or the link cut short"),
    "lists": N_("there is no such list; it may have been deleted, or the link cut short"),
    "homework": N_("there is no such homework; it may have been deleted, or the link cut short"),
}
P = ParamSpec("P")
T = TypeVar("T")
Awaited = Callable[Concatenate["Store", P], Coroutine[Any, Any, T]]


class Store(Protocol):
    db: Connection
    holds_all_work: bool
    """Whether pupils play homework where it was set."""

    async def perform(self, work: Callable[[], T]) -> T:
        """All of it, or none."""

    async def perform_long(self, work: Callable[[], T]) -> T:
        """For much work, and for deletions."""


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


def stored_row(store: Store, table: str, id: str, kind: type[T]) -> T:
    for (body,) in store.db.execute(f"SELECT body FROM {table} WHERE id = ?", (id,)):
        return msgspec.json.decode(body, type=kind)
    raise NotFound(_(_MISSING[table]))


def as_body(row: object) -> str:
    return encode(row).decode()


def check_room(store: Store) -> None:
    pages, free, size = (
        store.db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    if (pages - free) * size >= limits.STORED_BYTES:
        raise Busy(_("the server's storage is full; games that have begun can still be played"))


def now() -> int:
    return int(time.time())
