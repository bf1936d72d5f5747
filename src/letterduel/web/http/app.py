"""The ASGI application."""

import asyncio
import mimetypes
import os
import zlib
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractContextManager, asynccontextmanager, closing, suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from letterduel import __version__
from letterduel.app import limits
from letterduel.app.binding import ROUTERS, Application, Incoming
from letterduel.app.games.rooms import Rooms
from letterduel.app.storage.backups import checked_store, claimed
from letterduel.app.storage.database import Database, expire
from letterduel.base.files import data_folder
from letterduel.base.text import printable
from letterduel.errors import LetterduelError
from letterduel.messages import catalogues
from letterduel.web.http.guard import Guard, address_of
from letterduel.web.http.openapi import PREFIX, description
from letterduel.web.http.pools import WorkerPools
from letterduel.web.http.sockets import Sockets

_STATIC = Path(__file__).parents[1] / "static"
PAGES = (
    *("/", "/hangman", "/ghost", "/friends", "/lists", "/lists/{id}", "/puzzles/{id}"),
    *("/more", "/embed", "/daily", "/practice", "/practice/{name}", "/record"),
    *("/lists/{id}/edit", "/lists/{id}/worksheet", "/lists/{id}/projector"),
    *("/homework/{id}", "/homework/{id}/results"),
    *("/games/{id}", "/games/{id}/review"),
    *("/explore/ghost", "/explore/hangman", "/explore/hardest"),
)
_METHODS = ["GET", "POST", "PUT", "DELETE"]
_SECONDS_BETWEEN_SWEEPS = 6 * 60 * 60


class WebApp(Starlette):
    def openapi(self) -> dict[str, Any]:
        """What it serves at /openapi.json."""
        summary = "Play, solve and study the word games Ghost and Hangman."
        info = {"title": "letterduel", "summary": summary, "version": __version__}
        return {"openapi": "3.1.0", "info": info, **_description()}


_description = cache(description)


def create_app(
    folder: str | os.PathLike[str] | None = None,
    *,
    host_names: Collection[str] = (),
    share_host: str | None = None,
) -> WebApp:
    """Its database lives in `folder`, by default the user's data folder. Raises BadInput.

    It answers to `localhost`, to bare addresses and to `host_names`. Links that are made on
    the server's own computer use `share_host`. A folder that another app is using is refused.
    """
    folder = Path(folder or data_folder())
    names = host_names.split() if isinstance(host_names, str) else host_names
    with claimed(folder):  # a running server's database must not be upgraded under it
        return application(folder, claimed(folder), names, share_host)


def application(
    folder: Path,
    claim: AbstractContextManager[None],
    host_names: Collection[str],
    share_host: str | None,
) -> WebApp:
    """It holds the `claim` while it runs."""
    catalogues.own_names()  # a school's own translation may be damaged
    store = checked_store(folder)

    @asynccontextmanager
    async def lifespan(app: WebApp) -> AsyncIterator[None]:
        with claim, closing(store):
            pools = WorkerPools(store.path)
            app.state.database = store
            app.state.application = Application(store, pools, ROUTERS, share_host)
            rooms = app.state.application.rooms
            for _worker in range(limits.QUICK.workers):
                pools[limits.QUICK].grow()
            sweeping = asyncio.create_task(_sweep(store, rooms))
            try:
                yield
            finally:
                sweeping.cancel()
                await rooms.close()
                await pools.close()

    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    return WebApp(
        routes=[
            Route("/openapi.json", _openapi),
            Route(PREFIX + "{path:path}", _answer, methods=_METHODS),
            WebSocketRoute(PREFIX + "/games/{id}/live", Sockets().watch_game),
            *(Route(path, _page) for path in PAGES),
            Route("/health", _health),
            Route("/static/locales/{code}.json", _messages),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        middleware=[Middleware(Guard, host_names=host_names)],
        exception_handlers={HTTPException: _refuse},
        lifespan=lifespan,
    )


async def _openapi(request: Request) -> Response:
    root = request.scope.get("root_path", "").rstrip("/")
    return JSONResponse(request.app.openapi() | ({"servers": [{"url": root}]} if root else {}))


async def _answer(request: Request) -> Response:
    incoming = Incoming(
        request.method,
        request.path_params["path"],
        request.scope["query_string"].decode(errors="replace"),
        request.headers.get("authorization", ""),
        await request.body(),
        address_of(request.scope),
        request.is_disconnected,
    )
    reply = await request.app.state.application.answer(incoming)
    request.scope["endpoint"] = reply.handler  # for the log
    return Response(reply.body, reply.status, reply.headers)


async def _page(request: Request, status: int = 200) -> Response:
    """One document serves every page; its script reads the path."""
    page = (_STATIC / "index.html").read_text(encoding="utf-8")
    root = quote(request.scope.get("root_path", ""))
    return HTMLResponse(page.replace('"/static/', f'"{root}/static/'), status)


async def _health(request: Request) -> Response:
    """For a monitor: the database can be used, and a worker answers."""
    try:
        await request.app.state.database.check_health()
        await request.app.state.application.pools[limits.QUICK].run(os.getpid)
    except LetterduelError as error:
        return JSONResponse({"status": "failing", "detail": printable(str(error))}, 503)
    return JSONResponse({"status": "ok", "version": __version__})


async def _messages(request: Request) -> Response:
    """A catalogue for the pages' scripts; `index` names them all."""
    if (code := request.path_params["code"]) not in ["index", *catalogues.codes()[1:]]:
        raise HTTPException(404)
    body = catalogues.as_json(code)
    tag = f'"{zlib.crc32(body)}"'
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304)
    return Response(body, media_type="application/json", headers={"etag": tag})


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return await _page(request, 404)
    return JSONResponse({"detail": error.detail.lower()}, error.status_code, error.headers)


async def _sweep(store: Database, rooms: Rooms) -> None:
    while True:
        with suppress(LetterduelError):
            await expire(store)
            await rooms.forget()
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
