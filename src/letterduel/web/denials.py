"""Why a request is not granted. The engine's own errors are answered with 422."""

from collections.abc import Mapping
from typing import Any, ClassVar

from letterduel.base.text import printable
from letterduel.errors import LetterduelError
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _


class Denial(LetterduelError):
    status: ClassVar[int] = 400
    details: Mapping[str, Any] = {}
    """For a program, beside the line."""


class Forbidden(Denial):
    status = 403


class NotFound(Denial):
    status = 404


class Conflict(Denial):
    status = 409


class TooLarge(Denial):
    status = 413


class Busy(Denial):
    status = 429


class DiskFull(Busy):
    status = 503


class Damaged(Denial):
    status = 503


def explained(error: Exception) -> tuple[int, str, Mapping[str, Any]]:
    """The status, the line and any details that answer one of our errors."""
    line = printable(for_the_pages(error))
    return (error.status, line, error.details) if isinstance(error, Denial) else (422, line, {})


def invalid(fault: Mapping[str, Any]) -> tuple[int, str]:
    """The same for one of pydantic's, whose place begins with the part of the request."""
    if fault["type"].startswith("union_tag"):
        return 422, "game: give hangman or ghost"
    field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))[:80]
    problem = fault["msg"].split("error, ")[-1]
    # Translators: the problem is told in English, so say that the value cannot be used.
    return 422, printable(_("{field}: {problem}", field=field, problem=problem))
