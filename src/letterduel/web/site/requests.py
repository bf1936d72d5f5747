"""Finding the route for a page's request, and its arguments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from letterduel.errors import BadInput
from letterduel.messages.translation import _
from letterduel.web import routes
from letterduel.web.denials import NotFound, invalid
from letterduel.web.routes.router import Route

_MODULES = {f"{routes.__name__}.{name}": starts for name, starts in routes.SUBJECTS.items()}
_MODULES["letterduel.web.site.routes"] = "parcels", "storage"


@dataclass
class PageRequest:
    method: str
    url: str
    token: str | None
    content: bytes
    is_json: bool
    scope: dict[str, Any] = field(default_factory=dict)

    async def body(self) -> bytes:
        return self.content

    async def is_disconnected(self) -> bool:
        return False  # a search asks the host instead

    def routed(self, **provided: object) -> tuple[Route, dict[str, Any]]:
        """Raises NotFound or BadInput."""
        path, _mark, query = self.url.partition("?")
        for route in _routes_under(path.split("/")[1]):
            if route.method == self.method and (found := _pattern(route.path).fullmatch(path)):
                named = {name: unquote(text) for name, text in found.groupdict().items()}
                provided |= {"token": self.token, "request": self}
                return route, self._arguments(route, dict(parse_qsl(query)), named, provided)
        raise NotFound(_("There is no such page."))

    def _arguments(
        self, route: Route, query: dict[str, str], named: dict[str, str], provided: dict[str, Any]
    ) -> dict[str, Any]:
        given, arguments = {**query, "options": query, **named}, {}
        for name, parameter in signature(route.handler).parameters.items():
            try:
                if name in provided:
                    arguments[name] = provided[name]
                elif name in given:
                    arguments[name] = _adapter(route.handler, name).validate_python(given[name])
                elif self.is_json or parameter.default is parameter.empty:
                    arguments[name] = _adapter(route.handler, name).validate_json(self.content)
            except ValidationError as error:
                fault = error.errors()[0]
                raise BadInput(invalid({**fault, "loc": (name, *fault["loc"])})[1]) from None
        return arguments


def _routes_under(start: str) -> Iterator[Route]:
    """Only these are imported, so that the first move waits for no other."""
    for name, starts in _MODULES.items():
        if start in starts:
            yield from import_module(name).router


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path.replace(".", r"\.")))


@cache
def _adapter(handler: Any, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(handler.__annotations__[name])
