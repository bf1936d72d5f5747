"""Set words in the database."""

from msgspec import Struct, json

from letterduel.app.games.requests import NewSetWord
from letterduel.app.games.stored import StoredGame
from letterduel.app.set_words.results import SetWordView
from letterduel.app.storage.transactions import (
    Store,
    as_body,
    check_room,
    long_transaction,
    now,
    stored_row,
    transaction,
)
from letterduel.words.folding import Language
from letterduel.words.languages import language_named
from letterduel.words.notation import Notation

_MOST_ATTEMPTS_SHOWN = 200


class StoredSetWord(Struct):
    """Change it only with a migration."""

    id: str
    owner: str
    setup: NewSetWord

    @property
    def language(self) -> Language:
        return language_named(self.setup.language, self.setup.strict_accents)

    def public(self) -> SetWordView:
        setup = self.setup
        pattern = "".join(Notation(setup.secret, self.language).blanks)
        return SetWordView(id=self.id, pattern=pattern, lives=setup.lives, language=setup.language)


@transaction
def find(store: Store, id: str) -> StoredSetWord:
    return stored_row(store, "puzzles", id, StoredSetWord)


@transaction
def the_same_as(store: Store, setup: NewSetWord) -> StoredSetWord | None:
    """The latest."""
    rows = store.db.execute("SELECT body FROM puzzles ORDER BY rowid DESC")
    words = (json.decode(body, type=StoredSetWord) for (body,) in rows.fetchall())
    return next((word for word in words if word.setup == setup), None)


@transaction
def add(store: Store, word: StoredSetWord) -> None:
    check_room(store)
    store.db.execute("INSERT INTO puzzles VALUES (?, ?, ?)", (word.id, now(), as_body(word)))


@transaction
def games_on(store: Store, id: str) -> list[StoredGame]:
    """Newest first."""
    query = "SELECT body FROM games WHERE puzzle = ? ORDER BY rowid DESC LIMIT ?"
    rows = store.db.execute(query, (id, _MOST_ATTEMPTS_SHOWN))
    return [json.decode(body, type=StoredGame) for (body,) in rows]


@long_transaction
def remove(store: Store, id: str) -> None:
    store.db.execute("DELETE FROM puzzles WHERE id = ?", (id,))
