"""Games as they are played: one change at a time, stored first, and then told to all who watch."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol
from weakref import WeakValueDictionary

from cachetools import LRUCache
from msgspec import structs

from letterduel.app import limits
from letterduel.app.encoding import encode
from letterduel.app.games import dispatch, moves
from letterduel.app.games.moves import Update, WrittenView
from letterduel.app.games.requests import NewMove
from letterduel.app.games.stored import StoredGame
from letterduel.app.keys import fingerprint
from letterduel.app.routing import Pools
from letterduel.errors import Busy, Conflict, Forbidden, LetterduelError, Overtaken
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _, locale
from letterduel.play import exercises

_PAUSE = 0.7  # seconds between two computers' moves, so that people can follow them
_PATIENCE = 30  # seconds for which computers play on when nobody looks
_LONGEST_WAIT_FOR_A_REPLY = 5

_GAMES_KEPT, _RECEIPTS_KEPT = 3_000, 20


class Shelf(Protocol):
    """Where games are kept."""

    async def game(self, id: str) -> StoredGame:
        """Raises NotFound."""

    async def add(self, game: StoredGame, replacing: StoredGame | None = None) -> None:
        """`replacing` is the game that now points to it, and is saved in the same step."""

    async def save(self, game: StoredGame) -> None:
        """Raises Overtaken unless it follows the revision that is kept."""

    async def note_hint(self, game: StoredGame) -> None: ...

    async def missing(self, ids: list[str]) -> list[str]: ...

    async def is_long(self, edition: str) -> bool: ...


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
    def __init__(self, shelf: Shelf, pools: Pools) -> None:
        self.shelf, self._pools = shelf, pools
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent = LRUCache[str, Update](_GAMES_KEPT)
        self._drivers: set[asyncio.Task[None]] = set()

    def room(self, id: str) -> Room:
        room = self._rooms.setdefault(id, Room())
        room.last_visit = time.monotonic()
        return room

    async def forget(self) -> None:
        """After a deletion, which may have taken games with it: their watchers are told."""
        self._recent.clear()
        watched = {id: room for id, room in self._rooms.items() if room.watchers}
        for id in await self.shelf.missing([*watched]):
            watched[id].tell(None)

    async def close(self) -> None:
        for driver in self._drivers:
            driver.cancel()
        await asyncio.gather(*self._drivers, return_exceptions=True)

    async def create(self, game: StoredGame) -> Update:
        update = await self.opened(game)
        await self.shelf.add(update.game)
        return await self.with_reply(self.room(game.id), update)

    async def look(self, id: str) -> Update:
        """It also sets the computers going again, as after a restart."""
        room, update = self.room(id), await self.current(id)
        self.announce(room, update)
        return update

    async def views(self, id: str) -> AsyncGenerator[str]:
        """As JSON, until the game is gone. A slow watcher skips to the latest, so none queue up."""
        room = self.room(id)
        with room.watched() as changed:
            await self.look(id)
            changed.set()
            while await changed.wait() and room.latest:
                changed.clear()
                yield (await self.shown_to(room.latest, None)).view.text.decode()

    async def shown_to(self, update: Update, token: str | None) -> Update:
        """Whoever it would spoil the game for sees it as it began, but for its revision."""
        game, view = update
        if not game.would_spoil(token):
            return await self._in_own_language(update)
        room = self.room(game.id)
        if locale() not in room.openings:
            exercise = game.state.kind != "think" and exercises.of_game(game.state)
            assert exercise
            start = structs.replace(game, state=exercise.state, move_number=0, events=())
            room.openings[locale()] = (await self.opened(start)).view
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
                own = room.translations[locale()] = await self.opened(update.game)
        return update._replace(view=own.view.changed(trouble=update.view.trouble))

    async def move(self, id: str, move: NewMove, token: str | None) -> Update:
        room, receipt = self.room(id), fingerprint(f"{token} {encode(move).decode()}")[:16]
        async with room.lock:
            update = await self.current(id)
            game = update.game
            if not game.seats_of(token):
                raise Forbidden(_("you hold no seat in this game"))
            if game.receipts.get(move.number) != receipt:
                _check_turn(update, move.number, token)
                kept = [*game.receipts.items()][1 - _RECEIPTS_KEPT :]
                receipts = dict([*kept, (move.number, receipt)])
                update = await self._moved(structs.replace(game, receipts=receipts), move)
                self.announce(room, update)
        has_reply = update.game.move_number > move.number + 1
        return update if has_reply else await self.with_reply(room, update)

    async def hint(self, id: str, token: str | None) -> str:
        update = game, view = await self.current(id)
        _check_turn(update, game.move_number, token)
        if not view.has_hints:
            raise Forbidden(_("this game is played without hints"))
        room = self.room(id)
        async with room.hinting:  # so that one game never keeps two workers
            if room.hint is None or room.hint[0] != (game.move_number, locale()):
                pool = self._pools[dispatch.for_hinting(game)]
                room.hint = (game.move_number, locale()), await pool.run(moves.hint, game)
            await self.shelf.note_hint(game)
            return room.hint[1]

    async def change(self, room: Room, game: StoredGame) -> Update:
        """Anything but a move, made on a copy while the room is locked."""
        game.revision += 1
        update = await self.opened(game)
        await self.shelf.save(update.game)
        self.announce(room, update)
        return update

    async def current(self, id: str) -> Update:
        """Not to be changed in place: it may be the one that others are shown."""
        return self._recent.get(id) or await self.opened(await self.shelf.game(id))

    async def opened(self, game: StoredGame) -> Update:
        if game.upload and game.has_long_list is None:
            game.has_long_list = await self.shelf.is_long(game.upload)
        return await self._pools[dispatch.for_opening(game)].run(moves.opened, game)

    async def _moved(self, game: StoredGame, move: NewMove | None, computer: str = "") -> Update:
        if game.move_number >= limits.MOVES:
            raise Conflict(_("a game holds at most {most} moves; start another", most=limits.MOVES))
        update = await self._pools[dispatch.for_moving(game, computer)].run(moves.moved, game, move)
        update.game.changed = time.time()
        try:
            await self.shelf.save(update.game)
        except Overtaken:  # another tab shares the database
            await self.forget()
            raise
        return update

    async def with_reply(self, room: Room, update: Update) -> Update:
        """Announce it, and wait a little for the next computer's move, if one is due."""
        self.announce(room, update)
        if _computer_to_move(update):
            with suppress(TimeoutError, Busy), room.watched() as changed:
                async with asyncio.timeout(_LONGEST_WAIT_FOR_A_REPLY):
                    await changed.wait()
        return room.latest or update

    def announce(self, room: Room, update: Update) -> None:
        """For a game that has been stored."""
        if room.latest is None or room.latest.view.revision < update.view.revision:
            room.tell(update)
        self._recent[update.game.id] = room.latest or update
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
                        update = await self.current(id)
                        if computer := _computer_to_move(update):
                            update = await self._moved(update.game, None, computer)
                        self.announce(room, update)
                except (Busy, Overtaken):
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


def _computer_to_move(update: Update | None) -> str | None:
    if update is None or update.view.turn is None:
        return None
    return update.game.seats[update.view.turn].computer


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
