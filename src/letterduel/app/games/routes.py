"""Starting and playing games."""

import time
from typing import Annotated

from msgspec import Meta, Raw, structs

from letterduel.app import limits
from letterduel.app.fields import Id
from letterduel.app.games import dispatch, moves, seating
from letterduel.app.games.moves import Update
from letterduel.app.games.requests import NewGame, NewGhost, NewMove, NewPlayer, Rematch
from letterduel.app.games.results import HintText, YourGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.keys import fingerprint, new_key
from letterduel.app.lists import tables as lists
from letterduel.app.routing import Call, Router
from letterduel.errors import Conflict, Forbidden
from letterduel.messages.translation import _
from letterduel.records.states import ThinkState
from letterduel.words import bundled

router = Router()
SeatNumber = Annotated[int, Meta(ge=0, le=limits.SEATS)]


@router.post("/games", 201, limits.NEW_GAMES)
async def start_game(body: NewGame, call: Call, rooms: Rooms) -> YourGame:
    """The new token holds every seat that is neither open nor a computer's. Hints name the words
    of an uploaded list only in a game that was started with that list's token."""
    hides_words = False
    if body.words and not bundled.is_list(body.words):
        kept = await lists.word_list(call.store, body.words)
        hides_words = fingerprint(call.token) != kept.owner
        unguided = {"guided": False} if hides_words and isinstance(body, NewGhost) else {}
        body = structs.replace(body, words=kept.edition, **unguided)
    game = seating.new_game(body, issued := new_key())
    game.hides_words = hides_words
    return await your_game(rooms, await rooms.create(game), None, issued)


@router.post("/games/{id}/moves")
async def make_move(id: Id, body: NewMove, call: Call, rooms: Rooms) -> YourGame:
    """The move is stored before the answer, which includes the next computer's reply if that
    takes under five seconds. The same move sent again changes nothing."""
    return await your_game(rooms, await rooms.move(id, body, call.token), call.token)


@router.get("/games/{id}")
async def get_game(id: Id, call: Call, rooms: Rooms) -> YourGame:
    """Anyone with the id may look. The WebSocket `/games/{id}/live` sends each new `game`.
    Without its player's token, a daily game, puzzle or drill is shown as it began."""
    return await your_game(rooms, await rooms.look(id), call.token)


@router.get("/games/{id}/hint", rate=limits.STUDIES)
async def get_hint(id: Id, call: Call, rooms: Rooms) -> HintText:
    """For the player whose turn it is."""
    return HintText(hint=await rooms.hint(id, call.token))


@router.post("/games/{id}/clue")
async def take_clue(id: Id, call: Call, rooms: Rooms) -> YourGame:
    """Show a clue that is one of the hints. In homework it counts as one."""
    async with (room := rooms.room(id)).lock:
        update = game, view = await rooms.current(id)
        if not game.seats_of(call.token):
            raise Forbidden(_("you hold no seat in this game"))
        if view.offers_clue:
            update = await rooms.change(room, structs.replace(game, is_clue_taken=True))
        elif not view.has_hints:
            raise Forbidden(_("this game is played without hints"))
    return await your_game(rooms, update, call.token)


@router.put("/games/{id}/seats/{seat}")
async def take_seat(
    id: Id, seat: SeatNumber, body: NewPlayer, call: Call, rooms: Rooms
) -> YourGame:
    """Take an open seat, rename your own, or give either to a computer. A `lost_seat` can be taken
    back from a computer."""
    async with (room := rooms.room(id)).lock:
        before = await rooms.current(id)
        game, issued = seating.seat_player(before, seat, body, call.token)
        if seat == before.view.turn:
            game.changed = time.time()
        update = await rooms.change(room, game)
    return await your_game(rooms, update, call.token, issued)


@router.delete("/games/{id}/seats/{seat}")
async def leave_seat(id: Id, seat: SeatNumber, call: Call, rooms: Rooms) -> YourGame:
    """Open your seat to others. The host may also open a computer's, and any player one whose
    holder has not moved within the game's `patience`. A host with no seat hands that role on."""
    async with (room := rooms.room(id)).lock:
        game = seating.free_seat(await rooms.current(id), seat, call.token)
        update = await rooms.change(room, game)
    return await your_game(rooms, update, call.token)


@router.post("/games/{id}/rematch", rate=limits.NEW_GAMES)
async def rematch(id: Id, call: Call, rooms: Rooms, body: Rematch | None = None) -> YourGame:
    """A new game like this finished one, for the same tokens. All who ask get the same game,
    for as long as it is open to them."""
    old, view = await rooms.current(id)
    if not (old.seats_of(call.token) or fingerprint(call.token) == old.host):
        raise Forbidden(_("only its players can ask for a rematch"))
    if old.puzzle or old.homework:
        raise Conflict(_("a set word has no rematch"))
    if view.result is None:
        raise Conflict(_("the game is not over"))
    update = await _next_in_series(id, body.shape if body else None, call, rooms)
    return await your_game(rooms, update, call.token)


async def _next_in_series(id: str, shape: str | None, call: Call, rooms: Rooms) -> Update:
    while True:
        async with (room := rooms.room(id)).lock:
            old, view = latest = await rooms.current(id)
            if old.next:
                id = old.next
                continue
            if _will_do(latest, shape):
                return await rooms.look(id)
            words = old.setup.words
            if words and not old.exercise:
                words = bundled.pinned(bundled.plain(words))
            if old.upload:
                words = (await lists.word_list(call.store, lists.list_of(old.upload))).edition
            pool = call.pools[dispatch.for_opening(old)]
            update = await rooms.opened(await pool.run(moves.successor, old, shape, words))
            changes = {"next": update.game.id, "revision": old.revision + 1}
            closed = Update(structs.replace(old, **changes), view.changed(**changes))
            await rooms.shelf.add(update.game, replacing=closed.game)
            rooms.announce(room, closed)
        return await rooms.with_reply(rooms.room(update.game.id), update)


def _will_do(update: Update, shape: str | None) -> bool:
    """As a rematch: others are playing it, or it is untouched and of the shape that is wished."""
    game, view = update
    if isinstance(game.state, ThinkState) and shape not in (None, game.state.shape):
        return False
    has_others = len({seat.holder for seat in game.seats if not seat.computer}) > 1
    return view.result is None and (has_others or not game.receipts)


async def your_game(
    rooms: Rooms, update: Update, token: str | None, issued: str | None = None
) -> YourGame:
    game, view = await rooms.shown_to(update, token := issued or token)
    return YourGame(
        game=Raw(view.text),
        your_seats=game.seats_of(token),
        is_host=fingerprint(token) == game.host,
        lost_seat=seating.lost_seat(game, token),
        waited=max(0, time.time() - game.changed),
        token=issued,
    )
