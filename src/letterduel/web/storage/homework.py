"""Homework, its pupils and their tries. A game's row keeps its try up to date."""

from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from letterduel.base.text import distinct_names
from letterduel.hangman import Status
from letterduel.messages.translation import _
from letterduel.play.homework import Try
from letterduel.web import limits
from letterduel.web.denials import Conflict, Forbidden
from letterduel.web.storage.database import Store, for_reading, long_transaction, now, transaction
from letterduel.web.storage.rows import StoredHomework, StoredList, new_key


class Pupil(NamedTuple):
    id: str
    name: str
    games: dict[Try, str]


@transaction
def find(store: Store, id: str) -> tuple[StoredHomework, StoredList]:
    homework = StoredHomework.model_validate_json(store.body("homework", id))
    return homework, StoredList.model_validate_json(store.body("lists", homework.list))


@transaction
def of_list(store: Store, list_id: str) -> list[StoredHomework]:
    """Newest first."""
    query = "SELECT body FROM homework WHERE list = ? ORDER BY rowid DESC"
    return [StoredHomework.model_validate_json(b) for (b,) in store.db.execute(query, (list_id,))]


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
    store.check_room()
    store.db.execute(
        "INSERT INTO homework VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
        (homework.id, homework.list, homework.model_dump_json()),
    )
    store.db.execute("UPDATE lists SET used = ? WHERE id = ?", (now(), homework.list))


@long_transaction
def delete(store: Store, id: str) -> None:
    store.db.execute("DELETE FROM homework WHERE id = ?", (id,))


@transaction
def add_pupil(store: Store, homework: str, name: str, holder: str) -> Pupil:
    """A name that is taken gets a number."""
    store.check_room()
    rows = store.db.execute("SELECT name FROM pupils WHERE homework = ?", (homework,))
    if len(names := [taken for (taken,) in rows]) >= limits.PUPILS:
        raise Conflict(_("this homework has as many pupils as it can take; tell your teacher"))
    pupil = Pupil(new_key(), distinct_names([*names, name])[-1], {})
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


def pupils(database: Path, homework: str) -> list[Pupil]:
    """For the workers."""
    query = "SELECT id, name FROM pupils WHERE homework = ? ORDER BY rowid"
    with for_reading(database) as db:
        return [_with_tries(db, *row) for row in db.execute(query, (homework,))]


@transaction
def note_hint(store: Store, game: str, move: int) -> None:
    """The same hint again is not another."""
    store.db.execute(
        "UPDATE tries SET hints = hints + 1, hinted_move = :move "
        "WHERE game = :game AND hinted_move IS NOT :move",
        {"game": game, "move": move},
    )


def _with_tries(db: Connection, id: str, name: str) -> Pupil:
    query = (
        "SELECT game, row, go, status, misses, hints + took_clue, changed "
        "FROM tries WHERE pupil = ?"
    )
    tries = db.execute(query, (id,))
    games = {Try(row, go, Status(status), *rest): game for game, row, go, status, *rest in tries}
    return Pupil(id, name, games)
