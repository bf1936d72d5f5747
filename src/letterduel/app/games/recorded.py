"""Taking over a game that the static site began from recorded answers, before it had an engine."""

from msgspec import structs

from letterduel.app.fields import Id, Input
from letterduel.app.games import seating, tables
from letterduel.app.games.requests import NewGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.routing import Call, Router
from letterduel.records.states import State

router = Router()


class EarlyGame(Input, frozen=True):
    """A browser may keep one across an update, so a change here needs a migration."""

    setup: NewGame
    state: State
    move_number: int
    revision: int


@router.put("/recorded/{id}", 204)
async def take_over(id: Id, body: EarlyGame, call: Call, rooms: Rooms) -> None:
    """The referee plays its moves again. A copy that is no later than the kept one is dropped."""
    game = seating.new_game(body.setup, call.token or "", body.state)
    game = structs.replace(game, id=id, move_number=body.move_number, revision=body.revision)
    await tables.keep_if_later(call.store, (await rooms.opened(game)).game)
    await call.forget_games()
