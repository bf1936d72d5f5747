"""Answering the pages as the server would."""

import asyncio
import gc
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from letterduel.app import workbench
from letterduel.app.binding import SITE_ROUTERS, Application, Incoming, refusal
from letterduel.app.games import moves, seating
from letterduel.app.games.requests import NewHangman
from letterduel.app.storage.database import for_reading
from letterduel.errors import LetterduelError
from letterduel.messages.translation import speaking
from letterduel.web.site import pool
from letterduel.web.site.host import Host
from letterduel.web.site.store import BrowserStore


class Engine:
    def __init__(self, folder: str, host: Host) -> None:
        self._store, in_place = BrowserStore(Path(folder), host), pool.InPlace(host)
        pools = defaultdict[Any, pool.InPlace](lambda: in_place)
        self._application = Application(self._store, pools, SITE_ROUTERS)
        self._host, self._reloads = host, 0
        workbench.settle_in(partial(for_reading, self._store.path), in_place.budget)
        gc.freeze()

    def warm_up(self, words: str) -> None:
        """While a visitor reads the home page: what the likeliest first game would wait for."""
        moves.opened(seating.new_game(NewHangman(words=words), ""))

    async def answer(
        self, ticket: str, method: str, url: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, dict[str, str], bytes]:
        """A status, headers and a body. `url` is what would follow /api/v1."""
        pool.ticket.set(ticket)
        (path, _mark, query), token = url.partition("?"), headers.get("authorization", "")
        request = Incoming(method, unquote(path), query, token, bytes(body), "", self._is_abandoned)
        with speaking(headers["accept-language"]):
            try:
                await self._notice_other_tabs()
                return (await self._application.answer(request))[:3]
            except LetterduelError as error:
                return refusal(error)[:3]

    async def watch(
        self, id: str, locale: str, tell: Callable[[str], None], stopped: Awaitable[None]
    ) -> int:
        """Ends with a status; 404 says that the game is gone."""
        telling = asyncio.create_task(self._tell(id, locale, tell))
        await asyncio.wait([telling, asyncio.ensure_future(stopped)], return_when="FIRST_COMPLETED")
        return 200 if telling.cancel() else telling.result()

    async def _tell(self, id: str, locale: str, tell: Callable[[str], None]) -> int:
        with speaking(locale):
            try:
                async with aclosing(self._application.rooms.views(id)) as views:
                    async for view in views:
                        tell(view)
            except LetterduelError as error:
                return refusal(error).status
        return 404

    async def _is_abandoned(self) -> bool:
        return not self._host.is_wanted(pool.ticket.get())

    async def _notice_other_tabs(self) -> None:
        await self._store.perform(lambda: None)
        if self._reloads != self._store.reloads:
            self._reloads = self._store.reloads
            await self._application.rooms.forget()
