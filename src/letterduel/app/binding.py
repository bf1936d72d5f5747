"""From a request to its route, and from the result to JSON: for the server and the site alike."""

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from inspect import Parameter, signature
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import msgspec

from letterduel.app.encoding import encode
from letterduel.app.games.rooms import Rooms
from letterduel.app.homework.shelf import ShelfWithTries
from letterduel.app.rates import Rates
from letterduel.app.routing import Call, Content, Pools, Route
from letterduel.app.storage.transactions import Store
from letterduel.base.text import printable
from letterduel.errors import (
    BadInput,
    BadRequest,
    Busy,
    Conflict,
    Damaged,
    DiskFull,
    Forbidden,
    LetterduelError,
    NotFound,
    TooLarge,
    unknown_name,
)
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _

ROUTERS = {
    "games.routes": ("games",),
    "set_words.routes": ("puzzles",),
    "review.routes": ("games",),
    "practice.routes": ("exercises", "record"),
    "lists.routes": ("lists",),
    "homework.routes": ("lists", "homework"),
    "explore.routes": ("explore", "words"),
    "catalog": ("catalog", "qr"),
}
"""Each module, and how its paths begin. It is imported when such a path is first asked for."""
SITE_ROUTERS = ROUTERS | {
    "sharing.routes": ("parcels", "storage"),
    "games.recorded": ("recorded",),
}
_STATUSES = {
    BadRequest: 400,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    DiskFull: 503,
    Busy: 429,
    Damaged: 503,
    LetterduelError: 422,
}


class Incoming(NamedTuple):
    method: str
    path: str
    """What follows /api/v1, unquoted."""
    query: str
    authorization: str
    body: bytes
    address: str
    is_abandoned: Callable[[], Awaitable[bool]]


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes
    handler: object = None


class Application:
    def __init__(
        self,
        store: Store,
        pools: Pools,
        routers: Mapping[str, tuple[str, ...]],
        share_host: str | None = None,
    ) -> None:
        self.store, self.pools, self.rooms = store, pools, Rooms(ShelfWithTries(store), pools)
        self._routers, self._share_host, self._rates = routers, share_host, Rates()

    async def answer(self, request: Incoming) -> Reply:
        allowed = []
        for route, named in self._matches(request.path):
            if route.method == request.method:
                try:
                    reply = _reply(route.status, await self._run(route, named, request))
                except LetterduelError as error:
                    reply = refusal(error)
                return reply._replace(handler=route.handler)
            allowed.append(route.method)
        if not allowed:
            return refusal(NotFound(_("There is no such page.")))
        reply = _reply(405, {"detail": "method not allowed"})
        return reply._replace(headers=reply.headers | {"allow": ", ".join(allowed)})

    def _matches(self, path: str) -> Iterator[tuple[Route, dict[str, str]]]:
        start = path.lstrip("/").partition("/")[0]
        for name in (name for name, starts in self._routers.items() if start in starts):
            for pattern, route in _patterns(name):
                if found := pattern.fullmatch(path):
                    yield route, found.groupdict()

    async def _run(self, route: Route, named: dict[str, str], request: Incoming) -> object:
        if route.rate:
            self._rates.spend(route.rate, request.address)
        scheme, _space, token = request.authorization.partition(" ")
        call = Call(
            (scheme.lower() == "bearer" and token.strip()) or None,
            self.store,
            self.pools,
            request.is_abandoned,
            self.rooms.forget,
            self._share_host,
        )
        query = dict(parse_qsl(request.query, keep_blank_values=True))
        provided = {"call": call, "rooms": self.rooms, "upload": request.body}
        texts, arguments = {**query, **named, "options": query}, {}
        for name, parameter in parameters(route.handler).items():
            if name in provided:
                arguments[name] = provided[name]
                continue
            given = request.body or None if name == "body" else texts.get(name)
            if given is not None or parameter.default is parameter.empty:
                arguments[name] = _checked(given, parameter)
        return await route.handler(**arguments)


def routes_of(name: str) -> list[Route]:
    return [*import_module(f"{__package__}.{name}").router]


@cache
def _patterns(name: str) -> list[tuple[re.Pattern[str], Route]]:
    return [
        (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path.replace(".", r"\."))), route)
        for route in routes_of(name)
    ]


@cache
def parameters(handler: Callable[..., object]) -> Mapping[str, Parameter]:
    return signature(handler).parameters


def _checked(given: object, wanted: Parameter) -> Any:
    """Raises BadInput."""
    try:
        if isinstance(given, bytes):
            return msgspec.json.decode(given, type=wanted.annotation, strict=False)
        return msgspec.convert(given, wanted.annotation, strict=False)
    except (ValueError, RecursionError) as error:
        problem, _at, place = str(error).replace("`", "").partition(" - at $")
    if names := re.search(r"regex '\^\((.*?)\)", problem):  # from `one_of`
        value: Any = msgspec.json.decode(given) if isinstance(given, bytes) else given
        for key in re.findall(r"\w+", place):
            value = value[int(key) if isinstance(value, list) else key]
        problem = str(unknown_name(place.rpartition(".")[2], value[:40], names[1].split("|")))
    field = place.lstrip(".")[:80] or wanted.name
    problem = re.sub("^[A-Z](?![A-Z])", lambda first: first[0].lower(), problem[:1000])
    # Translators: the problem is told in English, so say that the value cannot be used.
    raise BadInput(_("{field}: {problem}", field=field, problem=problem))


def refusal(error: LetterduelError) -> Reply:
    status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
    return _reply(status, {"detail": printable(for_the_pages(error)), **error.details})


def _reply(status: int, answer: object) -> Reply:
    if status == 204:
        return Reply(status, {}, b"")
    content = answer if isinstance(answer, Content) else Content(encode(answer))
    headers = {"content-type": content.media_type}
    if content.is_download:
        headers["content-disposition"] = "attachment"
    if status == _STATUSES[Busy]:
        headers["retry-after"] = "1"
    return Reply(status, headers, content.data)
