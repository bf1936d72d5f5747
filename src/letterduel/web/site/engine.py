"""Answering the pages as the server would."""

import asyncio
import gc
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from letterduel.errors import LetterduelError
from letterduel.messages.translation import speaking
from letterduel.web import seating
from letterduel.web.denials import explained
from letterduel.web.rooms import Rooms
from letterduel.web.routes.context import Services
from letterduel.web.routes.router import File
from letterduel.web.schemas.requests import NewHangman
from letterduel.web.site import pool
from letterduel.web.site.host import Host
from letterduel.web.site.requests import PageRequest
from letterduel.web.site.store import BrowserStore
from letterduel.web.workers import cache, games

_JSON = "application/json"


class Engine:
    def __init__(self, folder: str, host: Host) -> None:
        self._store, in_place = BrowserStore(Path(folder), host), pool.InPlace(host)
        pools = defaultdict[Any, pool.InPlace](lambda: in_place)
        self._services = Services(self._store, pools, Rooms(self._store, pools), None)
        self._reloads = 0
        cache.settle_in(self._store.path, in_place.budget)
        gc.freeze()

    def warm_up(self) -> None:
        """While a visitor reads the home page: what the likeliest first game would wait for."""
        usual = seating.new_game(NewHangman(game="hangman", base_forms=True), "")
        games.opened(usual).game.model_dump_json()

    async def answer(
        self, ticket: str, method: str, url: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, dict[str, str], bytes]:
        """A status, headers and a body. `url` is what would follow /api/v1."""
        pool.ticket.set(ticket)
        token = headers.get("authorization", "").removeprefix("Bearer ") or None
        request = PageRequest(method, url, token, bytes(body), headers.get("content-type") == _JSON)
        with speaking(headers["accept-language"]):
            try:
                await self._notice_other_tabs()
                route, arguments = request.routed(server=self._services)
                status, answer = route.status_code, await route.handler(**arguments)
            except LetterduelError as error:
                status, detail, more = explained(error)
                answer = {"detail": detail, **more}
        file = answer if isinstance(answer, File) else File(to_json(answer), _JSON)
        return status, {"content-type": file.media_type, **file.headers}, file.data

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
                async with aclosing(self._services.rooms.views(id)) as views:
                    async for view in views:
                        tell(view)
            except LetterduelError as error:
                return explained(error)[0]
        return 404

    async def _notice_other_tabs(self) -> None:
        await self._store.perform(lambda: None)
        if self._reloads != self._store.reloads:
            self._reloads = self._store.reloads
            await self._services.rooms.forget()
