"""Keeping a pupil's try up to date, in the same step as its game."""

from letterduel.app.games.stored import StoredGame
from letterduel.app.games.tables import SqlShelf
from letterduel.app.storage.transactions import HOUR, now
from letterduel.records.states import HangmanState


class ShelfWithTries(SqlShelf):
    async def note_hint(self, game: StoredGame) -> None:
        """The same hint again is not another."""
        query = (
            "UPDATE tries SET hints = hints + 1, hinted_move = :move "
            "WHERE game = :game AND hinted_move IS NOT :move"
        )
        if game.homework:
            values = {"game": game.id, "move": game.move_number}
            await self.store.perform(lambda: self.store.db.execute(query, values))

    def _insert(self, game: StoredGame, replacing: StoredGame | None) -> None:
        super()._insert(game, replacing)
        if turn := game.homework:
            self.store.db.execute(
                "INSERT INTO tries (game, pupil, row, go, changed) VALUES (?, ?, ?, ?, ?)",
                (game.id, turn.pupil, turn.row, turn.go, now()),
            )

    def _update(self, game: StoredGame) -> None:
        super()._update(game)
        if game.homework and game.glance and isinstance(game.state, HangmanState):
            status, misses = game.glance.status.value, game.state.lives - game.glance.lives_left
            self.store.db.execute(
                "UPDATE tries SET status = :status, misses = :misses, changed = :now "
                "WHERE game = :id AND (status, misses) != (:status, :misses)",
                {"status": status, "misses": misses, "now": now(), "id": game.id},
            )
            query = "UPDATE tries SET took_clue = ? WHERE game = ?"
            self.store.db.execute(query, (game.is_clue_taken, game.id))
            query = "UPDATE pupils SET used = ? WHERE id = ? AND used < ?"
            self.store.db.execute(query, (now(), game.homework.pupil, now() - HOUR))
