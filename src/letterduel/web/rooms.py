"""Games as they are played: one change at a time, stored first, and then told to all who watch."""

from __future__ import annotations

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from letterduel.errors import LetterduelError
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _, locale
from letterduel.play import exercises
from letterduel.records.states import ThinkState
from letterduel.web import limits, seating
from letterduel.web.denials import Busy, Conflict, Forbidden
from letterduel.web.schemas.requests import Move, Player, Rematch
from letterduel.web.storage import homework
from letterduel.web.storage.database import Store
from letterduel.web.storage.rows import StoredGame, fingerprint, list_of
from letterduel.web.workers import dispatch, games as jobs
from letterduel.web.workers.dispatch import Pools
from letterduel.web.workers.games import Update, WrittenView
from letterduel.words import bundled

_PAUSE = 0.7  # seconds between two computers' moves, so that people can follow them
_PATIENCE = 30  # seconds for which computers play on when nobody looks
_LONGEST_WAIT_FOR_A_REPLY = 5
_GAMES_KEPT, _REVIEWS_KEPT, _RECEIPTS_KEPT = 3_000, 200, 20


class Room:
    """It lives for as long as a request, a socket or a computer is busy with its game."""

    def __init__(self) -> None:
        self.lock, self.hinting = asyncio.Lock(), asyncio.Lock()
        self.hint: tuple[tuple[int, str], str] | None = None
        self.wording, self.reviewing = asyncio.Lock(), asyncio.Lock()
        self.translations: dict[str, Update] = {}
        self.openings: dict[str, WrittenView] = {}
        self.watchers: set[asyncio.Event] = set()
        self.latest: Update | None = None
        self.driver: asyncio.Task[None] | None = None
        self.last_visit = time.monotonic()

    def tell(self, update: Update | None) -> None:
        """None says that the game is gone."""
        self.latest = update
        for changed in self.watchers:
            changed.set()

    @contextmanager
    def watched(self) -> Iterator[asyncio.Event]:
        """The event is set whenever `latest` changes."""
        if len(self.watchers) >= limits.SOCKETS_IN_A_ROOM:
            raise Busy(_("this game has as many watchers as it can take"))
        self.watchers.add(changed := asyncio.Event())
        try:
            yield changed
        finally:
            self.watchers.discard(changed)


class Rooms:
    def __init__(self, store: Store, pools: Pools) -> None:
        self._store, self._pools = store, pools
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Update] = OrderedDict()
        self._reviews: OrderedDict[object, jobs.Review] = OrderedDict()
        self._drivers: set[asyncio.Task[None]] = set()

    def room(self, id: str) -> Room:
        room = self._rooms.setdefault(id, Room())
        room.last_visit = time.monotonic()
        return room

    async def forget(self) -> None:
        """After a deletion, which may have taken games with it: their watchers are told."""
        self._recent.clear()
        watched = {id: room for id, room in self._rooms.items() if room.watchers}
        for id in await self._store.missing_games([*watched]):
            watched[id].tell(None)

    async def close(self) -> None:
        for driver in self._drivers:
            driver.cancel()
        await asyncio.gather(*self._drivers, return_exceptions=True)

    async def create(self, game: StoredGame) -> Update:
        update = await self._opened(game)
        await self._store.add_game(update.game)
        return await self._with_reply(self.room(game.id), update)

    async def look(self, id: str) -> Update:
        """It also sets the computers going again, as after a restart."""
        room, update = self.room(id), await self._current(id)
        self._announce(room, update)
        return update

    async def views(self, id: str) -> AsyncGenerator[str]:
        """As JSON, until the game is gone. A slow watcher skips to the latest, so none queue up."""
        room = self.room(id)
        with room.watched() as changed:
            await self.look(id)
            changed.set()
            while await changed.wait() and room.latest:
                changed.clear()
                yield (await self.shown_to(room.latest, None)).view.text

    async def shown_to(self, update: Update, token: str | None) -> Update:
        """Whoever it would spoil the game for sees it as it began, but for its revision."""
        game, view = update
        if not game.would_spoil(token):
            return await self._in_own_language(update)
        room = self.room(game.id)
        if locale() not in room.openings:
            start = {"state": exercises.named(game.exercise or "").state, "move_number": 0}
            room.openings[locale()] = (await self._opened(game.model_copy(update=start))).view
        opening = room.openings[locale()]
        return Update(game, opening.changed(revision=view.revision, trouble=view.trouble))

    async def _in_own_language(self, update: Update) -> Update:
        """A view is made in the language of whoever caused it, and again for each other one."""
        if update.view.locale == locale():
            return update
        room = self.room(update.game.id)
        async with room.wording:
            own = room.translations.get(locale())
            if own is None or own.view.revision != update.view.revision:
                own = room.translations[locale()] = await self._opened(update.game)
        return update._replace(view=own.view.changed(trouble=update.view.trouble))

    async def move(self, id: str, move: Move, token: str | None) -> Update:
        room, receipt = self.room(id), fingerprint(f"{token} {move.model_dump_json()}")[:16]
        async with room.lock:
            update = await self._current(id)
            game = update.game
            if not game.seats_of(token):
                raise Forbidden(_("you hold no seat in this game"))
            if game.receipts.get(move.number) != receipt:
                _check_turn(update, move.number, token)
                kept = [*game.receipts.items()][1 - _RECEIPTS_KEPT :]
                receipts = dict([*kept, (move.number, receipt)])
                update = await self._moved(game.model_copy(update={"receipts": receipts}), move)
                self._announce(room, update)
        has_reply = update.game.move_number > move.number + 1
        return update if has_reply else await self._with_reply(room, update)

    async def hint(self, id: str, token: str | None) -> str:
        update = game, view = await self._current(id)
        _check_turn(update, game.move_number, token)
        if not view.has_hints:
            raise Forbidden(_("this game is played without hints"))
        room = self.room(id)
        async with room.hinting:  # so that one game never keeps two workers
            if room.hint is None or room.hint[0] != (game.move_number, locale()):
                pool = self._pools[dispatch.for_hinting(game)]
                room.hint = (game.move_number, locale()), await pool.run(jobs.hint, game)
            if game.homework:
                await homework.note_hint(self._store, id, game.move_number)
            return room.hint[1]

    async def take_clue(self, id: str, token: str | None) -> Update:
        room = self.room(id)
        async with room.lock:
            update = game, view = await self._current(id)
            if not game.seats_of(token):
                raise Forbidden(_("you hold no seat in this game"))
            if view.offers_clue:
                changes = {"is_clue_taken": True, "revision": game.revision + 1}
                update = await self._opened(game.model_copy(update=changes))
                await self._store.save_game(update.game)
                self._announce(room, update)
            elif not view.has_hints:
                raise Forbidden(_("this game is played without hints"))
        return update

    async def review(
        self,
        id: str,
        round: int | None,
        token: str | None,
        is_abandoned: Callable[[], Awaitable[bool]],
    ) -> jobs.Review:
        """Worked out once, however many ask."""
        room = self.room(id)
        async with room.reviewing:
            game = await self._store.game(id)
            _check_not_spoiling(game, token)
            key = id, game.revision, round, locale()
            if (review := self._reviews.get(key)) is None:
                pool = self._pools[limits.STUDYING]
                review = await pool.run(jobs.review, game, round, is_abandoned=is_abandoned)
                self._reviews[key] = review
                if len(self._reviews) > _REVIEWS_KEPT:
                    self._reviews.popitem(last=False)
            return review

    async def seat(
        self, id: str, number: int, player: Player | None, token: str | None
    ) -> tuple[Update, str | None]:
        """Seat a player, or with None free the seat. Also returns any new token."""
        room, issued = self.room(id), None
        async with room.lock:
            before = await self._current(id)
            if player is None:
                game = seating.free_seat(before, number, token)
            else:
                game, issued = seating.seat_player(before, number, player, token)
            game.revision += 1
            if player and number == before.view.turn:
                game.changed = time.time()
            update = await self._opened(game)
            await self._store.save_game(update.game)
            self._announce(room, update)
        return update, issued

    async def rematch(self, id: str, wish: Rematch, token: str | None) -> Update:
        """All who ask get the same game, unless the series has moved on from what they ask for."""
        old, view = await self._current(id)
        if not (old.seats_of(token) or fingerprint(token) == old.host):
            raise Forbidden(_("only its players can ask for a rematch"))
        if old.puzzle or old.homework:
            raise Conflict(_("a set word has no rematch"))
        if view.result is None:
            raise Conflict(_("the game is not over"))
        while True:
            room = self.room(id)
            async with room.lock:
                old, view = latest = await self._current(id)
                if old.next:
                    id = old.next
                    continue
                if _will_do(latest, wish):
                    return await self.look(id)
                update = await self._opened(await self._successor(old, wish))
                changes = {"next": update.game.id, "revision": old.revision + 1}
                closed = Update(old.model_copy(update=changes), view.changed(**changes))
                await self._store.add_game(update.game, replacing=closed.game)
                self._announce(room, closed)
            return await self._with_reply(self.room(update.game.id), update)

    async def retry(self, id: str, move: int, token: str | None, issued: str) -> Update:
        old, host = (await self._current(id)).game, fingerprint(issued)
        _check_not_spoiling(old, token)
        kind = limits.CUSTOM if dispatch.for_opening(old) is limits.CUSTOM else limits.PREPARING
        update = await self._pools[kind].run(jobs.retried, old, move, host)
        await self._store.add_game(update.game)
        return update

    async def _current(self, id: str) -> Update:
        """Not to be changed in place: it may be the one that others are shown."""
        return self._recent.get(id) or await self._opened(await self._store.game(id))

    async def _opened(self, game: StoredGame) -> Update:
        words = game.setup.words
        if words and words not in bundled.LISTS:
            game.has_long_list = await self._store.is_long(words)
        return await self._pools[dispatch.for_opening(game)].run(jobs.opened, game)

    async def _successor(self, old: StoredGame, wish: Rematch) -> StoredGame:
        words = old.setup.words
        if words and words not in bundled.LISTS:
            words = (await self._store.word_list(list_of(words))).edition
        pool = self._pools[dispatch.for_opening(old)]
        return await pool.run(jobs.successor, old, wish.shape, words)

    async def _moved(self, game: StoredGame, move: Move | None, computer: str = "") -> Update:
        if game.move_number >= limits.MOVES:
            raise Conflict(_("a game holds at most {most} moves; start another", most=limits.MOVES))
        update = await self._pools[dispatch.for_moving(game, computer)].run(jobs.moved, game, move)
        update.game.changed = time.time()
        try:
            await self._store.save_game(update.game)
        except Conflict:  # another tab shares the database
            await self.forget()
            raise
        return update

    async def _with_reply(self, room: Room, update: Update) -> Update:
        """Announce it, and wait a little for the next computer's move, if one is due."""
        self._announce(room, update)
        if _computer_to_move(update):
            with suppress(TimeoutError, Busy), room.watched() as changed:
                async with asyncio.timeout(_LONGEST_WAIT_FOR_A_REPLY):
                    await changed.wait()
        return room.latest or update

    def _announce(self, room: Room, update: Update) -> None:
        """For a game that has been stored."""
        if room.latest is None or room.latest.view.revision < update.view.revision:
            room.tell(update)
        self._recent[update.game.id] = room.latest or update
        self._recent.move_to_end(update.game.id)
        if len(self._recent) > _GAMES_KEPT:
            self._recent.popitem(last=False)
        if _computer_to_move(room.latest) and room.driver is None:
            room.driver = asyncio.create_task(self._drive(room, update.game.id))
            self._drivers.add(room.driver)
            room.driver.add_done_callback(self._drivers.discard)

    async def _drive(self, room: Room, id: str) -> None:
        """Play the computers' turns until a person's comes, or nobody looks any more."""
        try:
            while room.watchers or time.monotonic() - room.last_visit < _PATIENCE:
                try:
                    async with room.lock:
                        update = await self._current(id)
                        if computer := _computer_to_move(update):
                            update = await self._moved(update.game, None, computer)
                        self._announce(room, update)
                except Busy:
                    pass  # it is tried again after the pause
                if not _computer_to_move(room.latest):
                    return
                await asyncio.sleep(_PAUSE)
        except LetterduelError as error:
            if room.latest:
                view = room.latest.view.changed(trouble=for_the_pages(error))
                room.tell(room.latest._replace(view=view))
        finally:
            room.driver = None


def _will_do(update: Update, wish: Rematch) -> bool:
    """As a rematch: others are playing it, or it is untouched and of the shape that is wished."""
    game, view = update
    if isinstance(game.state, ThinkState) and wish.shape not in (None, game.state.shape):
        return False
    has_others = len({seat.holder for seat in game.seats if not seat.computer}) > 1
    return view.result is None and (has_others or not game.receipts)


def _computer_to_move(update: Update | None) -> str | None:
    if update is None or update.view.turn is None:
        return None
    return update.game.seats[update.view.turn].computer


def _check_not_spoiling(game: StoredGame, token: str | None) -> None:
    if game.would_spoil(token):
        raise Forbidden(_("that would give the answer away; play this game yourself first"))


def _check_turn(update: Update, number: int, token: str | None) -> None:
    game, view = update
    if view.turn is None:
        raise Conflict(_("the game is over"))
    if number != game.move_number:
        raise Conflict(
            _(
                "the game is at move {current}, not {number}; nothing was played",
                current=game.move_number,
                number=number,
            )
        )
    if view.turn not in game.seats_of(token):
        raise Forbidden(_("it is not your turn"))
