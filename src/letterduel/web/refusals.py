"""Why a request is not granted. The engine's own errors are answered with 422."""

import re
from typing import ClassVar

from letterduel.errors import LetterduelError


class Refusal(LetterduelError):
    status: ClassVar[int] = 400


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class Busy(Refusal):
    status = 429


def without_flags(message: str) -> str:
    """The engine's advice names flags, and the pages have settings of the same names."""
    settings = {
        "no-header": "'First row: a word'",
        "no-names": "'Drop capitalised entries'",
        "bare": "'Bare words'",
        "clue-column": "Clues",
    }
    flag = rf"(?<!\S)--({'|'.join(settings)}|column|sheet|format|encoding|language|alphabet)\b"
    return re.sub(flag, lambda found: settings.get(found[1], found[1].title()), message)
