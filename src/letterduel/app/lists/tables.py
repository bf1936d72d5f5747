"""Lists in the database. `StoredList` is its format: change it only with a migration."""

from msgspec import Struct, structs

from letterduel.app import limits
from letterduel.app.keys import check_owner
from letterduel.app.lists.results import ListReading
from letterduel.app.routing import Call
from letterduel.app.storage.transactions import (
    Store,
    as_body,
    check_room,
    long_transaction,
    now,
    stored_row,
    transaction,
)
from letterduel.errors import Conflict
from letterduel.messages.translation import _


class StoredList(Struct):
    id: str
    owner: str
    name: str
    has_clues: bool
    reading: ListReading
    strict_accents: bool = False
    edits: int = 0
    row_ids: dict[str, str] = {}

    @property
    def edition(self) -> str:
        """The name of its words as they are now. A game keeps the edition that it began on."""
        return f"{self.id}.{self.edits}" if self.edits else self.id


def list_of(edition: str) -> str:
    return edition.partition(".")[0]


@transaction
def word_list(store: Store, id: str) -> StoredList:
    return stored_row(store, "lists", id, StoredList)


async def own_list(call: Call, id: str) -> StoredList:
    kept = await word_list(call.store, id)
    check_owner(kept.owner, call.token)
    return kept


@transaction
def is_long(store: Store, edition: str) -> bool:
    query = "SELECT 1 FROM editions WHERE id = ? AND length(packed) > ?"
    return bool(store.db.execute(query, (edition, limits.SHORT_LIST_BYTES)).fetchone())


@long_transaction
def add(store: Store, kept: StoredList, packed: bytes) -> None:
    check_room(store)
    store.db.execute("INSERT INTO lists VALUES (?, ?, ?)", (kept.id, now(), as_body(kept)))
    store.db.execute("INSERT INTO editions VALUES (?, ?, ?)", (kept.edition, kept.id, packed))


@long_transaction
def edit(store: Store, kept: StoredList, packed: bytes) -> None:
    """It must have one edit more than the list that is stored."""
    check_room(store)
    before = stored_row(store, "lists", kept.id, StoredList)
    if before.edits != kept.edits - 1:
        raise Conflict(
            _("the list was changed elsewhere meanwhile; load the page again to see how")
        )
    row = now(), as_body(structs.replace(kept, owner=before.owner)), kept.id
    store.db.execute("UPDATE lists SET used = ?, body = ? WHERE id = ?", row)
    store.db.execute("INSERT INTO editions VALUES (?, ?, ?)", (kept.edition, kept.id, packed))


@transaction
def give(store: Store, id: str, owner: str) -> None:
    store.db.execute(
        "UPDATE lists SET body = json_set(body, '$.owner', ?) WHERE id = ?", (owner, id)
    )


@long_transaction
def delete(store: Store, id: str) -> None:
    store.db.execute("DELETE FROM lists WHERE id = ?", (id,))
