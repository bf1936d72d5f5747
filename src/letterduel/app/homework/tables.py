"""Homework, its pupils and their tries, in the database."""

from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct, json

from letterduel.app import limits, workbench
from letterduel.app.homework.marks import Try
from letterduel.app.homework.requests import HomeworkSettings
from letterduel.app.keys import new_key
from letterduel.app.lists.tables import StoredList
from letterduel.app.storage.transactions import (
    Store,
    as_body,
    check_room,
    long_transaction,
    now,
    stored_row,
    transaction,
)
from letterduel.base.text import distinct_names
from letterduel.errors import Conflict, Forbidden
from letterduel.hangman import Status
from letterduel.messages.translation import _


class StoredHomework(Struct):
    """Change it only with a migration."""

    id: str
    list: str
    settings: HomeworkSettings
    key: str | None = None
    """What the static site's links know it by."""
    revision: int = 0
    """It rises with each change of its settings."""


class Pupil(NamedTuple):
    id: str
    name: str
    games: dict[Try, str]


@transaction
def find(store: Store, id: str) -> tuple[StoredHomework, StoredList]:
    homework = stored_row(store, "homework", id, StoredHomework)
    return homework, stored_row(store, "lists", homework.list, StoredList)


@transaction
def of_list(store: Store, list_id: str) -> list[StoredHomework]:
    """Newest first."""
    query = "SELECT body FROM homework WHERE list = ? ORDER BY rowid DESC"
    return [json.decode(b, type=StoredHomework) for (b,) in store.db.execute(query, (list_id,))]


@transaction
def played_rows(store: Store, list_id: str) -> set[str] | None:
    """None if any may have been."""
    has_homework = store.db.execute("SELECT 1 FROM homework WHERE list = ?", (list_id,)).fetchone()
    if has_homework and not store.holds_all_work:
        return None
    query = (
        "SELECT DISTINCT row FROM homework JOIN pupils ON pupils.homework = homework.id "
        "JOIN tries ON tries.pupil = pupils.id WHERE list = ?"
    )
    return {row for (row,) in store.db.execute(query, (list_id,))}


@transaction
def save(store: Store, homework: StoredHomework) -> None:
    check_room(store)
    store.db.execute(
        "INSERT INTO homework VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
        (homework.id, homework.list, as_body(homework)),
    )
    store.db.execute("UPDATE lists SET used = ? WHERE id = ?", (now(), homework.list))


@long_transaction
def delete(store: Store, id: str) -> None:
    store.db.execute("DELETE FROM homework WHERE id = ?", (id,))


@transaction
def add_pupil(store: Store, homework: str, name: str, holder: str) -> Pupil:
    """A name that is taken gets a number, in brackets lest a spreadsheet take it for a date."""
    check_room(store)
    rows = store.db.execute("SELECT name FROM pupils WHERE homework = ?", (homework,))
    if len(names := [taken for (taken,) in rows]) >= limits.PUPILS:
        raise Conflict(_("this homework has as many pupils as it can take; tell your teacher"))
    pupil = Pupil(new_key(), distinct_names([*names, name], "{} ({})")[-1], {})
    row = pupil.id, homework, holder, pupil.name, now()
    store.db.execute("INSERT INTO pupils VALUES (?, ?, ?, ?, ?)", row)
    return pupil


@long_transaction
def remove_pupil(store: Store, homework: str, id: str) -> None:
    store.db.execute("DELETE FROM pupils WHERE homework = ? AND id = ?", (homework, id))


@transaction
def pupil(store: Store, homework: str, holder: str) -> Pupil:
    query = "SELECT id, name FROM pupils WHERE homework = ? AND holder = ?"
    for row in store.db.execute(query, (homework, holder)):
        return _with_tries(store.db, *row)
    raise Forbidden(_("your name is not on this homework any more; give it again to start afresh"))


def pupils(homework: str) -> list[Pupil]:
    """For the workers."""
    query = "SELECT id, name FROM pupils WHERE homework = ? ORDER BY rowid"
    with workbench.database() as db:
        return [_with_tries(db, *row) for row in db.execute(query, (homework,))]


def _with_tries(db: Connection, id: str, name: str) -> Pupil:
    query = (
        "SELECT game, row, go, status, misses, hints + took_clue, changed "
        "FROM tries WHERE pupil = ?"
    )
    tries = db.execute(query, (id,))
    games = {Try(row, go, Status(status), *rest): game for game, row, go, status, *rest in tries}
    return Pupil(id, name, games)
