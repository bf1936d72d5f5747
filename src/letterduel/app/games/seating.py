"""Who sits where, and who may change that."""

import time

from msgspec import structs

from letterduel.app import limits
from letterduel.app.games.moves import Update
from letterduel.app.games.requests import NewGame, NewGhost, NewPlayer
from letterduel.app.games.stored import FormerOccupant, StoredGame, StoredSeat
from letterduel.app.keys import fingerprint, new_key
from letterduel.errors import Conflict, Forbidden, NotFound
from letterduel.ghost import HouseRules
from letterduel.messages.translation import _
from letterduel.play.game import tidy_or_blank
from letterduel.records.states import GhostState, HangmanState, State, ThinkState
from letterduel.words import bundled


def new_game(setup: NewGame, token: str, state: State | None = None) -> StoredGame:
    """Not yet dealt, unless its `state` is given. Raises BadInput."""
    host, state = fingerprint(token), state or _asked_for(setup)
    if isinstance(setup, NewGhost):
        setup = setup.with_its_edition()
    else:
        setup = structs.replace(setup, words=bundled.pinned(setup.words))
    seats = [
        StoredSeat() if wish.open and not wish.computer else _seat(wish, host)
        for wish in setup.players
    ]
    if isinstance(state, ThinkState):
        seats.append(StoredSeat(holder=host))
    return StoredGame(
        id=new_key(), setup=setup, seats=seats, host=host, state=state, has_notation=True
    )


def _asked_for(setup: NewGame) -> State:
    if isinstance(setup, NewGhost):
        return GhostState(
            house=HouseRules(
                bluffs=setup.bluffs, auto_call=setup.auto_call, accept_words=setup.accept_words
            ),
            letters_to_lose=setup.letters_to_lose,
            start=setup.start,
            is_guided=setup.guided,
        )
    if setup.shape is not None:
        return ThinkState(shape=setup.shape, lives=setup.lives)
    return HangmanState(
        executioner=setup.executioner,
        lives=setup.lives,
        length=setup.length,
        base_forms=setup.base_forms,
    )


def seat_player(
    update: Update, number: int, player: NewPlayer, token: str | None
) -> tuple[StoredGame, str | None]:
    """Anyone may take an open seat; its holder or the host may give it to a computer, and so may
    any player whom it has kept waiting.

    Also returns a new token for a player who had none in this game.
    """
    game = structs.replace(update.game, seats=[*update.game.seats])
    seat, asker = _changeable(game, number), fingerprint(token)
    is_holder, is_owed = seat.holder == asker, number == lost_seat(game, token)
    if not (is_holder or seat.is_open or (is_owed and seat.computer)):
        raise Conflict(_("that seat is taken"))
    may_fill = is_holder or asker == game.host or _has_waited_enough(update, number, token)
    if player.computer and not may_fill:
        raise Forbidden(_("only the host can seat a computer"))
    is_known = asker == game.host or game.seats_of(token) or lost_seat(game, token) is not None
    issued = None if is_known else new_key()
    _replace(game, number, _seat(player, fingerprint(issued or token)), asker)
    return game, issued


def free_seat(update: Update, number: int, token: str | None) -> StoredGame:
    """The host may free a computer's seat, and any player one that keeps everybody waiting."""
    game = structs.replace(update.game, seats=[*update.game.seats])
    seat, asker = _changeable(game, number), fingerprint(token)
    if seat.holder != asker:
        if not (asker == game.host or (seat.holder and game.seats_of(token))):
            raise Forbidden(_("only a seat's holder can leave it"))
        if seat.holder and not _has_waited_enough(update, number, token):
            if game.setup.slow:
                raise Forbidden(_("in a slow game a player keeps their seat for two weeks"))
            minutes = limits.SECONDS_TO_KEEP_A_SEAT // 60
            raise Forbidden(
                _("a player keeps their seat for {minutes} minutes of their turn", minutes=minutes)
            )
    _replace(game, number, StoredSeat(), asker)
    return game


def lost_seat(game: StoredGame, token: str | None) -> int | None:
    """The seat that was reopened under this token's holder, who has none now."""
    asker = fingerprint(token)
    for number, seat in enumerate(() if game.seats_of(token) else game.seats):
        if [each.was_removed for each in seat.former if each.holder == asker][-1:] == [True]:
            return number
    return None


def _has_waited_enough(update: Update, number: int, token: str | None) -> bool:
    game, view = update
    is_player = fingerprint(token) == game.host or bool(game.seats_of(token))
    return is_player and number == view.turn and time.time() - game.changed >= view.patience


def _replace(game: StoredGame, number: int, new: StoredSeat, asker: str) -> None:
    """The seat remembers who had it, and a host who is left with none hands the role on."""
    old = game.seats[number]
    new.former, game.seats[number] = old.former, new
    if not old.is_open and (old.holder, old.computer) != (new.holder, new.computer):
        was_removed = old.holder not in (None, asker)
        gone = FormerOccupant(
            old.name, old.computer, old.holder, until=game.moves_made, was_removed=was_removed
        )
        new.former = (*old.former, gone)[-limits.CHANGES_OF_A_SEAT :]
    holders = [seat.holder for seat in game.seats if seat.holder]
    if old.holder == game.host and holders and game.host not in holders:
        game.host = asker if asker in holders else holders[0]
    game.seating += 1


def _changeable(game: StoredGame, number: int) -> StoredSeat:
    if not 0 <= number < len(game.seats):
        raise NotFound(_("the game has no seat {number}", number=number))
    if game.homework:
        raise Conflict(_("homework is for its own pupil, so the seat cannot change"))
    if isinstance(game.state, ThinkState):
        raise Conflict(_("the word is in its player's head, so the seats cannot change"))
    return game.seats[number]


def _seat(player: NewPlayer, holder: str) -> StoredSeat:
    if player.computer:
        return StoredSeat(computer=player.computer)
    return StoredSeat(name=tidy_or_blank(player.name), holder=holder)
