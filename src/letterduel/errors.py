"""Everything that letterduel raises on purpose. Each message is one line, fit to show a user."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

__all__ = [
    "BadInput",
    "IllegalMove",
    "LetterduelError",
    "OutOfBudget",
    "ReadingChoice",
    "UnclearWordList",
    "UnreadableMove",
    "WordListError",
]


class LetterduelError(Exception):
    """The base of all our errors."""

    details: Mapping[str, object] = {}
    """For a client of the HTTP API, beside the line."""


class BadInput(LetterduelError, ValueError):
    """An argument, file or position that cannot be used."""


class WrongType(BadInput, TypeError):
    """An argument of another kind than is wanted."""


class WordListError(BadInput):
    """A word list that cannot be read, or is over a limit."""


class ReadingChoice(NamedTuple):
    """One way to read a file: arguments for `Lexicon.load`, and the first texts that they give."""

    options: Mapping[str, Any]
    preview: tuple[str, ...]


class UnclearWordList(WordListError):
    """A file that can be read in several ways. Load it again with the options of one choice.

    Of a table, `rows` are the first rows, and `column` is that of the words, if it is known.
    """

    def __init__(
        self,
        message: str,
        choices: Sequence[ReadingChoice] = (),
        rows: Sequence[Sequence[str]] = (),
        column: str | None = None,
    ) -> None:
        super().__init__(message)
        self.choices, self.rows, self.column = choices, rows, column

    @property
    def setting(self) -> str:
        """The argument of `Lexicon.load` that is in doubt, such as 'clue_column'."""
        return next(iter(self.choices[0].options))


class UnreadableMove(BadInput):
    """Text that does not describe a move."""


class IllegalMove(BadInput):
    """A move or an answer that the rules forbid in this position."""


class OutOfBudget(LetterduelError):
    """A search reached its time or memory limit."""


class Forbidden(LetterduelError):
    """A request that its token does not allow."""


class NotFound(LetterduelError):
    """A game, list or page that is not there."""


class Conflict(LetterduelError):
    """A request that does not suit how things now stand."""


class Overtaken(Conflict):
    """Somebody else has changed it first."""


class BadRequest(LetterduelError):
    """A request that is for another server, or never arrives whole."""


class TooLarge(LetterduelError):
    """A request that is over its limit."""


class Busy(LetterduelError):
    """Work that may succeed if it is asked for again later."""


class DiskFull(Busy):
    """A change that there is no room to store."""


class Damaged(LetterduelError):
    """A database that cannot be read."""


def unknown_name(kind: str, name: object, known: Iterable[str]) -> BadInput:
    return BadInput(f"there is no {kind} {name!r}; choose from {', '.join(known)}")
