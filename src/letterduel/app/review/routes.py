"""Reviewing a game, and trying one of its moves again."""

from typing import Annotated

from cachetools import LRUCache
from msgspec import Meta, structs

from letterduel.app import limits, workbench
from letterduel.app.fields import GhostRules, Id
from letterduel.app.games import dispatch, moves
from letterduel.app.games.moves import Update
from letterduel.app.games.results import YourGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.routes import your_game
from letterduel.app.games.stored import StoredGame, StoredSeat
from letterduel.app.keys import fingerprint, new_key
from letterduel.app.review import ghost, hangman
from letterduel.app.review.replay import Retry
from letterduel.app.routing import Call, Router
from letterduel.errors import BadInput, Forbidden
from letterduel.messages.translation import _, locale
from letterduel.play.game import Move
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.records.states import HangmanState
from letterduel.words import bundled

router = Router()
Review = hangman.HangmanReview | ghost.GhostReview
_reviews = LRUCache[object, Review](200)


@router.get("/games/{id}/review", rate=limits.STUDIES)
async def review_game(
    id: Id,
    call: Call,
    rooms: Rooms,
    round: Annotated[int, Meta(ge=1, le=limits.MOVES)] | None = None,
    longer: bool = False,
    sooner: bool = False,
) -> Review:
    """Of a finished game, or of a finished round of Ghost. That of a daily game, puzzle or drill
    needs its player's token, as does a retry. `longer` gives more time to one that was not
    `proven`, and `sooner` answers at once with the first verdicts."""
    room = rooms.room(id)
    async with room.reviewing:  # so that it is worked out once, however many ask
        game = await rooms.shelf.game(id)
        _check_spoils_nothing(game, call.token)
        seat = next(iter(game.seats_of(call.token)), None)
        key = id, game.revision, round, seat, locale()
        if (review := _reviews.get(key)) is None:
            usual = limits.SECONDS_FOR_A_GLANCE if sooner else limits.SECONDS_FOR_A_REVIEW
            seconds = limits.SECONDS_FOR_A_STUDY if longer else usual
            review = await call.study(_review, game, round, seat, seconds)
            if review.proven and not sooner:
                _reviews[key] = review
        return review


@router.post("/games/{id}/retry", 201, limits.NEW_GAMES)
async def retry_move(id: Id, body: Retry, call: Call, rooms: Rooms) -> YourGame:
    """A practice game from before that move. Hangman draws a new word that fits the board."""
    old, issued = (await rooms.current(id)).game, new_key()
    _check_spoils_nothing(old, call.token)
    kind = limits.CUSTOM if dispatch.for_opening(old) is limits.CUSTOM else limits.PREPARING
    update = await call.pools[kind].run(_retried, old, body, fingerprint(issued))
    await rooms.shelf.add(update.game)
    return await your_game(rooms, update, None, issued)


def _check_spoils_nothing(game: StoredGame, token: str | None) -> None:
    if game.would_spoil(token):
        raise Forbidden(_("that would give the answer away; play this game yourself first"))
    if game.homework:
        raise BadInput(_("homework has no review, which would give its other words away"))


def _review(stored: StoredGame, only_round: int | None, seat: int | None, seconds: float) -> Review:
    """In Ghost, of the people's moves or, if only computers played, of all."""
    game, budget = moves.replayed(stored), workbench.budget(seconds)
    if isinstance(game, Hangman) and stored.puzzle and game.outcome and not game.has_review:
        return hangman.review(game.saved(), None)
    if not isinstance(game, Ghost):
        return hangman.review(game.finished(), budget)
    by_people = {
        move: step.seat
        for move, step in enumerate(game.match.steps)
        if not stored.seats[step.seat].occupant_at(move).computer
    }
    remarks = game.review(only_round and only_round - 1, budget, sorted({*by_people.values()}))
    remarks = [remark for remark in remarks if remark.number in by_people or not by_people]
    assert isinstance(stored.setup, GhostRules)
    words = stored.setup.words and bundled.unpinned(stored.setup.words)
    rules = structs.replace(stored.setup.rules_alone(), words=words)
    can_explore = len(stored.seats) == 2 and (words is None or words in bundled.LISTS)
    return ghost.review(
        game.match, remarks, stored.players_at, rules if can_explore else None, seat
    )


def _retried(old: StoredGame, wish: Retry, host: str) -> Update:
    instead = Move(wish.act, wish.text) if wish.act else None
    game, setup = moves.replayed(old).retried(wish.move - 1, instead), old.setup
    if isinstance(game.state, HangmanState):
        setup = structs.replace(setup, executioner=game.state.executioner)
    seats = [
        StoredSeat(computer=seat.computer, holder=None if seat.computer else host)
        for seat in game.seats
    ]
    new = StoredGame(
        id=new_key(), setup=setup, seats=seats, host=host, state=game.state, is_practice=True
    )
    new.hides_words, new.has_long_list = old.hides_words, old.has_long_list
    new.has_notation = old.has_notation
    return moves.shown(new, game)
