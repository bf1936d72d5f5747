"""What every request must pass: its Host and Origin, its rate and its size."""

from __future__ import annotations

import asyncio
import ipaddress
import time
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, QueryParams
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterduel.app import limits
from letterduel.app.binding import refusal
from letterduel.app.rates import Rates
from letterduel.base.text import quoted
from letterduel.errors import BadRequest, Busy, Forbidden, LetterduelError, TooLarge
from letterduel.messages import catalogues
from letterduel.messages.translation import _, speaking
from letterduel.web.http.logs import log, request_line

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; require-trusted-types-for 'script'"
)
_HEADERS = {
    b"content-security-policy": f"{_POLICY}; frame-ancestors 'none'".encode(),
    b"cross-origin-opener-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
}
# The one page that may be framed. It reads none of the tokens that the browser keeps.
_EMBED_HEADERS = _HEADERS | {
    b"content-security-policy": _POLICY.encode(),
    b"cross-origin-resource-policy": b"cross-origin",
}
_SECONDS_FOR_A_BODY = 120


def address_of(scope: Scope) -> str:
    return str((scope.get("client") or ["unknown"])[0])


class Guard:
    def __init__(self, app: ASGIApp, host_names: Collection[str]) -> None:
        self._app = app
        self._names = {"localhost", *map(str.lower, host_names)}
        self._rates = Rates()
        self._bytes_in_flight = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        asked = Headers(scope=scope).get("accept-language", "")
        if scope["type"] == "websocket":  # a page cannot set a socket's headers
            asked = QueryParams(scope["query_string"]).get("locale") or asked
        with speaking(catalogues.asked_for(asked)):
            await self._serve(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, started = scope["path"].removeprefix(scope.get("root_path", "")), time.monotonic()
        caching = b"no-store" if path.startswith("/api/") else b"no-cache"
        # As it was sent: the page would not know an escaped path for its own.
        is_embed = path == "/embed" and (scope.get("raw_path") or b"/embed").endswith(b"/embed")
        headers = (_EMBED_HEADERS if is_embed else _HEADERS) | {b"cache-control": caching}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers.items()]
                took = 1000 * (time.monotonic() - started)
                log.info("%s %d %.0f ms", request_line(scope), message["status"], took)
            await send(message)

        try:
            self._check_sender(Headers(scope=scope))
            self._rates.spend(limits.REQUESTS, address_of(scope))
            if scope["type"] == "http":
                is_upload = path.startswith(("/api/v1/lists", "/api/v1/record"))
                await self._serve_whole(scope, receive, send_with_headers, is_upload)
            else:
                await self._app(scope, receive, send)
        except asyncio.CancelledError:  # only a server that is stopping does this
            if scope["type"] == "http":
                with suppress(RuntimeError):  # the answer had begun
                    await JSONResponse({"detail": _("the server is stopping")}, 503)(
                        scope, receive, send
                    )
        except LetterduelError as error:
            if scope["type"] == "http":
                reply = refusal(error)
                await Response(reply.body, reply.status, reply.headers)(
                    scope, receive, send_with_headers
                )
            else:
                await send({"type": "websocket.close", "code": 1008})

    def _check_sender(self, headers: Headers) -> None:
        """A page elsewhere can aim its own name at this machine, but never a bare address."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name = ""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
        if name not in self._names and not _is_address(name):
            raise BadRequest(
                _(
                    "this server does not answer to {name}; start it with --allow-host",
                    name=quoted(name),
                )
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Forbidden(_("requests from other sites are not accepted"))

    async def _serve_whole(
        self, scope: Scope, receive: Receive, send: Send, is_upload: bool
    ) -> None:
        """Read the body first, within its limit, and count it until the answer has gone."""
        most, body = limits.UPLOAD_BYTES if is_upload else limits.BODY_BYTES, bytearray()
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_BODY) as wait:
                while (message := await receive())["type"] == "http.request":
                    body += message.get("body", b"")
                    self._bytes_in_flight += len(message.get("body", b""))
                    if len(body) > most:
                        size = f"{most >> 20} MB" if is_upload else f"{most >> 10} kB"
                        raise TooLarge(_("that is over the limit of {size}", size=size))
                    if is_upload and self._bytes_in_flight > limits.BYTES_IN_FLIGHT:
                        raise Busy(_("too many uploads at once; wait a moment"))
                    if not message.get("more_body"):
                        break
                else:
                    return
            unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(scope, receive_again, send)
        except TimeoutError:
            if not wait.expired():
                raise
            raise BadRequest(_("the request took too long to arrive")) from None
        finally:
            self._bytes_in_flight -= len(body)


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
