"""The API's description, made from the routes' own annotations and docstrings."""

import ast
import inspect
from collections.abc import Iterable
from itertools import pairwise
from textwrap import dedent
from types import UnionType
from typing import Any, get_args

from msgspec.json import schema_components

from letterduel.app.binding import ROUTERS, parameters, routes_of
from letterduel.app.fields import Input
from letterduel.app.games.results import View
from letterduel.app.homework.corrections import Replacement
from letterduel.app.lists.results import ListQuestion
from letterduel.app.results import Result
from letterduel.app.routing import Route

PREFIX = "/api/v1"
_REFUSALS = {
    400: "The request cannot be read, or its Host is unknown.",
    403: "The token does not allow this, or the request comes from another site.",
    404: "There is no such game, word or list.",
    409: "The game is not in that state.",
    413: "The body is over its limit.",
    422: "A value, a file or a move cannot be used.",
    429: "A limit on rates or storage has been reached; try again later.",
    503: "The server's disk is full, or its database is damaged.",
}

_FILE = {"schema": {"type": "string", "format": "binary"}, "example": "bear\nbeast\nbison\n"}
_TOKEN = {"type": "http", "scheme": "bearer", "description": "Given with a game, word or list."}
_REFERENCE = "#/components/schemas/{name}"


class Problem(Result):
    detail: str
    """One line, fit to show a user."""
    replacements: list[Replacement] | None = None
    """In an edit of a list, the rows that must say what becomes of their `results`."""
    question: ListQuestion | None = None
    """Of a file that can be read in several ways."""


def description(routers: Iterable[str] = ROUTERS) -> dict[str, Any]:
    """Its `paths` and `components`."""
    schemas: dict[str, Any] = {}
    paths: dict[str, Any] = {}
    for name in routers:
        for route in routes_of(name):
            operation = _operation(route, schemas) | {"tags": [name.partition(".")[0]]}
            paths.setdefault(PREFIX + route.path, {})[route.method.lower()] = operation
    schemas["YourGame"]["properties"]["game"] = _schema(View, schemas)
    for kind in (*_subclasses(Input), *_subclasses(Result)):
        _annotate(kind, schemas.get(kind.__name__, {}))
    schemas["Problem"]["required"] = ["detail"]
    components = {"schemas": dict(sorted(schemas.items())), "securitySchemes": {"token": _TOKEN}}
    return {"paths": paths, "components": components}


def _operation(route: Route, schemas: dict[str, Any]) -> dict[str, Any]:
    def as_json(kind: Any) -> dict[str, Any]:
        return {"application/json": {"schema": _schema(kind, schemas)}}

    def parameter(name: str, schema: object, is_required: bool) -> dict[str, Any]:
        place = "path" if f"{{{name}}}" in route.path else "query"
        return {"name": name, "in": place, "required": is_required, "schema": schema}

    handler, gives = route.handler, route.gives or route.handler.__annotations__["return"]
    content = {kind: {} for kind in gives} if isinstance(gives, list) else gives and as_json(gives)
    refusal = as_json(Problem)
    operation: dict[str, Any] = {
        "operationId": handler.__name__,
        "description": inspect.getdoc(handler) or "",
        "security": [{"token": []}, {}],
        "parameters": [],
        "responses": {
            str(route.status): {"description": "Done.", "content": content or {}},
            **{str(n): {"description": why, "content": refusal} for n, why in _REFUSALS.items()},
        },
    }
    for name, each in parameters(handler).items():
        is_required = each.default is each.empty
        if name in ("body", "upload"):
            taken = (
                as_json(each.annotation) if name == "body" else {"application/octet-stream": _FILE}
            )
            operation["requestBody"] = {"required": is_required, "content": taken}
        elif name == "options":
            _schema(each.annotation, schemas)
            fields = schemas[each.annotation.__name__]["properties"].items()
            operation["parameters"] += [parameter(key, schema, False) for key, schema in fields]
        elif name not in ("call", "rooms"):
            schema = _schema(each.annotation, schemas)
            operation["parameters"].append(parameter(name, schema, is_required))
    return operation


def _schema(kind: Any, schemas: dict[str, Any]) -> dict[str, Any]:
    """What it refers to is added to `schemas`."""
    if isinstance(kind, UnionType) and {*get_args(kind)} <= {*_subclasses(Result)}:
        return {"oneOf": [_schema(each, schemas) for each in get_args(kind)]}
    (schema,), named = schema_components([kind], ref_template=_REFERENCE)
    for name, component in named.items():
        schemas.setdefault(name, component)
    return schema


def _subclasses(base: type[object]) -> list[type[object]]:
    return [each for kind in base.__subclasses__() for each in (kind, *_subclasses(kind))]


def _annotate(kind: type, schema: dict[str, Any]) -> None:
    """A result always has every field. Python keeps a field's docstring only in its source."""
    fields = schema.get("properties", {})
    if issubclass(kind, Result):
        schema["required"] = [*fields]
    for base in (each for each in kind.__mro__ if each.__module__.startswith("letterduel")):
        (definition,) = ast.parse(dedent(inspect.getsource(base))).body
        for pair in pairwise(getattr(definition, "body", ())):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    fields.get(name, {}).setdefault("description", inspect.cleandoc(text))
