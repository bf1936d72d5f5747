"""Starting, playing and reviewing games."""

from typing import Annotated

from pydantic import Field

from letterduel.web import limits, seating
from letterduel.web.routes.context import GameAnswer, Id, Services, Token, your_game
from letterduel.web.routes.router import Request, Router
from letterduel.web.schemas.requests import Move, NewGame, Player, Rematch, Retry
from letterduel.web.schemas.views import Hint
from letterduel.web.storage.rows import fingerprint, new_key
from letterduel.web.workers import games as jobs
from letterduel.words import bundled

router = Router("/games")
SeatNumber = Annotated[int, Field(ge=0, le=limits.SEATS)]
Review = Annotated[jobs.Review, Field(discriminator="game")]


@router.post("", status_code=201)
async def start_game(
    setup: NewGame, token: Token, request: Request, server: Services
) -> GameAnswer:
    """The new token holds every seat that is neither open nor a computer's. Hints name the words
    of an uploaded list only in a game that was started with that list's token."""
    server.new_games.spend(request.scope)
    hides_words = False
    if setup.words and setup.words not in bundled.LISTS:
        kept = await server.store.word_list(setup.words)
        hides_words = fingerprint(token) != kept.owner
        unguided = {"guided": False} if hides_words and setup.game == "ghost" else {}
        setup = setup.model_copy(update={"words": kept.edition, **unguided})
    game = seating.new_game(setup, issued := new_key())
    game.hides_words = hides_words
    return await your_game(server, await server.rooms.create(game), None, issued)


@router.get("/{id}")
async def get_game(id: Id, token: Token, server: Services) -> GameAnswer:
    """Anyone with the id may look. The WebSocket `/games/{id}/live` sends each new `game`.
    Without its player's token, a daily game, puzzle or drill is shown as it began."""
    return await your_game(server, await server.rooms.look(id), token)


@router.post("/{id}/moves")
async def make_move(id: Id, move: Move, token: Token, server: Services) -> GameAnswer:
    """The move is stored before the answer, which includes the next computer's reply if that
    takes under five seconds. The same move sent again changes nothing."""
    return await your_game(server, await server.rooms.move(id, move, token), token)


@router.get("/{id}/hint")
async def get_hint(id: Id, token: Token, request: Request, server: Services) -> Hint:
    """For the player whose turn it is."""
    server.studies.spend(request.scope)
    return Hint(hint=await server.rooms.hint(id, token))


@router.put("/{id}/seats/{seat}")
async def take_seat(
    id: Id, seat: SeatNumber, player: Player, token: Token, server: Services
) -> GameAnswer:
    """Take an open seat, rename your own, or give either to a computer. A `lost_seat` can be taken
    back from a computer."""
    update, issued = await server.rooms.seat(id, seat, player, token)
    return await your_game(server, update, token, issued)


@router.delete("/{id}/seats/{seat}")
async def leave_seat(id: Id, seat: SeatNumber, token: Token, server: Services) -> GameAnswer:
    """Open your seat to others. The host may also open a computer's, and any player one whose
    holder has not moved within the game's `patience`. A host with no seat hands that role on."""
    update, _issued = await server.rooms.seat(id, seat, None, token)
    return await your_game(server, update, token)


@router.post("/{id}/rematch")
async def rematch(
    id: Id, token: Token, request: Request, server: Services, wish: Rematch | None = None
) -> GameAnswer:
    """A new game like this finished one, for the same tokens. All who ask get the same game,
    for as long as it is open to them."""
    server.new_games.spend(request.scope)
    return await your_game(server, await server.rooms.rematch(id, wish or Rematch(), token), token)


@router.get("/{id}/review")
async def review_game(
    id: Id,
    token: Token,
    request: Request,
    server: Services,
    round: Annotated[int | None, Field(ge=1, le=limits.MOVES)] = None,
) -> Review:
    """Of a finished game, or of a finished round of Ghost. That of a daily game, puzzle or drill
    needs its player's token, as does a retry."""
    server.studies.spend(request.scope)
    return await server.rooms.review(id, round, token, request.is_disconnected)


@router.post("/{id}/retry", status_code=201)
async def retry_move(
    id: Id, retry: Retry, token: Token, request: Request, server: Services
) -> GameAnswer:
    """A practice game from before that move. Hangman draws a new word that fits the board."""
    server.new_games.spend(request.scope)
    update = await server.rooms.retry(id, retry.move, token, issued := new_key())
    return await your_game(server, update, None, issued)
