"""Games that travel in links, for two browsers with no server between them.

Each browser keeps its own copy. A link holds all the moves, so that any device can go on from it,
and the referee plays them again before any is kept.
"""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, structs

from letterduel.app import limits
from letterduel.app.fields import Fragment, Id, Input, Name
from letterduel.app.games import moves, seating
from letterduel.app.games.requests import NewGhost, NewMove, NewPlayer, SeatWish
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.stored import StoredGame, StoredSeat
from letterduel.app.keys import new_key
from letterduel.app.results import Result
from letterduel.app.set_words.routes import attempt_at
from letterduel.app.set_words.tables import StoredSetWord
from letterduel.errors import BadInput, LetterduelError, NotFound
from letterduel.ghost import Act
from letterduel.messages.translation import _
from letterduel.play.game import tidy_or_blank
from letterduel.records.states import DrawOffer, GhostState, HangmanState

_AFAR = "afar"
"""Holds the friend's seat. No token has this fingerprint."""
Seat = Literal[0, 1]
Key = Annotated[Id, Meta(pattern="^[0-9a-f]{32}$(?!\\n)")]


class MatchSoFar(Input, frozen=True, kw_only=True):
    key: Key
    setup: NewGhost
    sender: Seat
    number: Annotated[int, Meta(ge=0, le=limits.MOVES)]
    """It also rises with an offer of a draw, and with its answer."""
    moves: Annotated[tuple[tuple[Act, Fragment], ...], Meta(max_length=limits.MOVES)] = ()
    agreed: Annotated[tuple[Seat, ...], Meta(max_length=1)] = ()
    declined_by: Seat | None = None


class AttemptMade(Input, frozen=True, kw_only=True):
    key: Key
    name: Name = ""
    guesses: Annotated[tuple[Fragment, ...], Meta(max_length=200)]


class Opened(Result):
    path: str
    token: str | None = None
    """For the game that the path names."""


def packed_match(game: StoredGame, token: str | None) -> MatchSoFar:
    own, setup, state = game.seats_of(token), game.setup, game.state
    if not (isinstance(setup, NewGhost) and isinstance(state, GhostState) and _is_duel(game, own)):
        raise BadInput(_("only a game of Ghost between two people travels in a link"))
    players = tuple(SeatWish(seat.name) for seat in game.seats)
    return MatchSoFar(
        key=game.id,
        setup=structs.replace(setup, players=players, words=None if game.upload else setup.words),
        sender=own[0],  # type: ignore[arg-type]
        number=game.move_number,
        moves=state.moves,
        agreed=state.draw.agreed,  # type: ignore[arg-type]
        declined_by=state.draw.declined_by,  # type: ignore[arg-type]
    )


def _is_duel(game: StoredGame, own: list[int]) -> bool:
    return len(game.seats) == 2 and len(own) == 1 and not any(s.computer for s in game.seats)


async def open_match(sent: MatchSoFar, upload: str | None, name: str, rooms: Rooms) -> Opened:
    """`upload` is this browser's copy of the list that came with it. A link that brings nothing
    new leads to the game as it is, and its query says why."""
    path, token = f"/games/{sent.key}", new_key()
    async with (room := rooms.room(sent.key)).lock:
        kept = None
        with suppress(NotFound):
            kept = await rooms.shelf.game(sent.key)
        game = _game_of(sent, upload, token)
        own = 1 - sent.sender
        if kept:
            own = next((at for at, seat in enumerate(kept.seats) if seat.holder != _AFAR), own)
            if why := _why_not(sent, game, kept, own):
                return Opened(path=path if why == "same" else f"{path}?link={why}")
            game.setup, game.revision, game.seating = kept.setup, kept.revision, kept.seating + 1
            name = kept.seats[own].name or name
        game.hides_words = kept.hides_words if kept else bool(upload)
        game.seats[own] = StoredSeat(game.seats[own].name or tidy_or_blank(name), holder=game.host)
        game.seats[1 - own].holder = _AFAR
        try:
            update = await rooms.opened(game)
        except LetterduelError:
            raise _altered() from None
        await (rooms.change(room, update.game) if kept else rooms.shelf.add(update.game))
    return Opened(path=path, token=token)


def _game_of(sent: MatchSoFar, upload: str | None, token: str) -> StoredGame:
    if len(players := sent.setup.players) != 2:
        raise _altered()
    people = tuple(SeatWish(each.name) for each in players)
    setup = structs.replace(sent.setup, players=people, words=upload or sent.setup.words)
    game = seating.new_game(setup, token)
    draw = DrawOffer(sent.agreed, sent.declined_by)
    state = structs.replace(game.state, moves=sent.moves, draw=draw)
    return structs.replace(game, id=sent.key, state=state, move_number=sent.number)


def _why_not(sent: MatchSoFar, game: StoredGame, kept: StoredGame, own: int) -> str | None:
    def rules(each: StoredGame) -> object:
        return structs.replace(each.setup, players=(), words=not each.upload and each.setup.words)

    if not isinstance(kept.state, GhostState) or rules(game) != rules(kept):
        return "altered"
    is_later = sent.number > kept.move_number
    earlier, later = (kept.state.moves, sent.moves) if is_later else (sent.moves, kept.state.moves)
    if later[: len(earlier)] != earlier:
        return "altered"
    if is_later:
        return None
    return "own" if sent.sender == own else "old" if sent.number < kept.move_number else "same"


def packed_attempt(game: StoredGame) -> AttemptMade:
    assert isinstance(game.state, HangmanState)
    guesses = tuple(guess.text for guess in game.state.guesses)
    return AttemptMade(key=game.id, name=game.seats[0].name, guesses=guesses)


async def open_attempt(sent: AttemptMade, word: StoredSetWord, rooms: Rooms) -> Opened:
    """It joins the attempts at that word."""
    if await rooms.shelf.missing([sent.key]):
        game = structs.replace(attempt_at(word, NewPlayer(sent.name), new_key()), id=sent.key)
        update = await rooms.opened(game)
        try:
            for number, guess in enumerate(sent.guesses):
                update = moves.moved(update.game, NewMove(number, "guess", guess))
        except LetterduelError:
            raise _altered() from None
        if update.view.result is None:
            raise _altered()
        await rooms.shelf.add(update.game)
    return Opened(path=f"/games/{sent.key}/review")


def _altered() -> BadInput:
    return BadInput(_("that link has been altered: its moves are not a game; ask for it again"))
