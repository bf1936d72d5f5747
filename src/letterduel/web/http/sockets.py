"""The WebSocket that tells a game's watchers of each change."""

import asyncio
from collections import Counter
from contextlib import aclosing, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from letterduel.app import limits
from letterduel.app.games.rooms import Rooms
from letterduel.errors import LetterduelError, NotFound
from letterduel.web.http.guard import address_of

_GONE, _TRY_LATER = 4404, 1013


class Sockets:
    def __init__(self) -> None:
        self._open = Counter[str]()

    async def watch_game(self, socket: WebSocket) -> None:
        """Until the other side sends anything, or leaves."""
        address, sockets = address_of(socket.scope), self._open
        sockets[address] += 1
        try:
            await socket.accept()
            if sockets[address] > limits.SOCKETS_OF_AN_ADDRESS or sockets.total() > limits.SOCKETS:
                return await socket.close(_TRY_LATER)
            sending = asyncio.create_task(_send_views(socket))
            try:
                await socket.receive()
            finally:
                sending.cancel()
        finally:
            sockets[address] -= 1
            if not sockets[address]:
                del sockets[address]


async def _send_views(socket: WebSocket) -> None:
    rooms: Rooms = socket.app.state.application.rooms
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            async with aclosing(rooms.views(socket.path_params["id"])) as views:
                async for view in views:
                    await socket.send_text(view)
        except LetterduelError as error:
            return await socket.close(_GONE if isinstance(error, NotFound) else _TRY_LATER)
        await socket.close(_GONE)
