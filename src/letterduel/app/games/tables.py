"""Games in the database."""

from functools import partial

from msgspec import structs

from letterduel.app.games.stored import StoredGame
from letterduel.app.lists import tables as lists
from letterduel.app.storage.transactions import (
    Store,
    as_body,
    check_room,
    long_transaction,
    now,
    stored_row,
    transaction,
)
from letterduel.errors import Overtaken
from letterduel.messages.translation import _


class SqlShelf:
    def __init__(self, store: Store) -> None:
        self.store = store

    async def game(self, id: str) -> StoredGame:
        return await self.store.perform(partial(stored_row, self.store, "games", id, StoredGame))

    async def add(self, game: StoredGame, replacing: StoredGame | None = None) -> None:
        await self.store.perform(partial(self._insert, game, replacing))

    async def save(self, game: StoredGame) -> None:
        await self.store.perform(partial(self._update, game))

    async def missing(self, ids: list[str]) -> list[str]:
        def find() -> list[str]:
            query = "SELECT 1 FROM games WHERE id = ?"
            return [id for id in ids if not self.store.db.execute(query, (id,)).fetchone()]

        return await self.store.perform(find)

    async def is_long(self, edition: str) -> bool:
        return await lists.is_long(self.store, edition)

    def _insert(self, game: StoredGame, replacing: StoredGame | None) -> None:
        check_room(self.store)
        db, words = self.store.db, game.upload and lists.list_of(game.upload)
        pupil = game.homework and game.homework.pupil
        row = game.id, now(), game.revision, words, game.puzzle, _body(game), pupil
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        db.execute("UPDATE lists SET used = ? WHERE id = ?", (now(), words))
        db.execute("UPDATE puzzles SET used = ? WHERE id = ?", (now(), game.puzzle))
        if replacing:
            self._update(replacing)

    def _update(self, game: StoredGame) -> None:
        done = self.store.db.execute(
            "UPDATE games SET used = ?, revision = ?, body = ? WHERE id = ? AND revision = ?",
            (now(), game.revision, _body(game), game.id, game.revision - 1),
        )
        if not done.rowcount:
            raise Overtaken(_("the game has changed or been deleted meanwhile; load it again"))


@transaction
def keep_if_later(store: Store, game: StoredGame) -> None:
    store.db.execute("DELETE FROM games WHERE id = ? AND revision < ?", (game.id, game.revision))
    if not store.db.execute("SELECT 1 FROM games WHERE id = ?", (game.id,)).fetchone():
        SqlShelf(store)._insert(game, None)


@long_transaction
def remove_all_but_homework(store: Store) -> None:
    store.db.execute("DELETE FROM games WHERE pupil IS NULL")


def _body(game: StoredGame) -> str:
    return as_body(structs.replace(game, events=()))
