"""What SQLite's errors mean, for a player and for whoever runs the server."""

import logging
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError

from letterduel.base.files import cause_of
from letterduel.base.text import quoted
from letterduel.errors import BadInput, Busy, Damaged, DiskFull, LetterduelError, NotFound
from letterduel.messages.translation import _

_LEAST_FREE_BYTES = 1 << 20
_SECONDS_BETWEEN_WARNINGS = 60
_warned: dict[str, float] = {}


class StrangeDatabase(LetterduelError, sqlite3.DatabaseError):
    """A sound database that this release cannot use. It is caught with SQLite's own faults."""


class NewerDatabase(StrangeDatabase):
    """One from a later release."""


def is_damage(error: Exception) -> bool:
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, DecodeError | zlib.error)
    # Python's own complaint, about text that cannot be decoded, has no name.
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    is_ours = isinstance(error, StrangeDatabase | sqlite3.ProgrammingError)
    return not is_ours and name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def is_full_disk(error: Exception, file: Path) -> bool:
    """SQLite reports some of these as other failures."""
    if getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return True
    with suppress(OSError):
        return not is_damage(error) and shutil.disk_usage(file.parent).free < _LEAST_FREE_BYTES
    return False


def advice(error: Exception, file: Path) -> str:
    """For whoever runs the server. It quotes nothing that is stored."""
    name = quoted(str(file), 200)
    if is_damage(error):
        return (
            f"{name} is damaged, or not a database; stop the server and run 'letterduel restore' "
            "with a backup, or set LETTERDUEL_DATA to another folder to start afresh"
        )
    if isinstance(error, NewerDatabase):
        return f"cannot use {name}: {error}; upgrade letterduel"
    if is_full_disk(error, file):
        return f"the disk that holds {name} is full; free some space, and leave that file as it is"
    return (
        f"cannot use {name}: {cause_of(error)}; mend that, or set LETTERDUEL_DATA to another folder"
    )


@contextmanager
def as_bad_input(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise BadInput(advice(error, file)) from None


@contextmanager
def as_denial(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError:
        raise NotFound(_("the list or word of this game has been deleted")) from None
    except (sqlite3.DatabaseError, DecodeError, zlib.error) as error:
        _warn(advice(error, file))
        if is_damage(error):
            raise Damaged(
                _("the stored games are damaged; whoever runs the server can restore a backup")
            ) from None
        if is_full_disk(error, file):
            raise DiskFull(
                _("the server's disk is full, so nothing changed; tell whoever runs it")
            ) from None
        raise Busy(
            _("the server cannot use its database ({error}); nothing changed", error=error)
        ) from None


def _warn(text: str) -> None:
    if time.monotonic() >= _warned.get(text, 0):
        _warned[text] = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
        logging.getLogger("letterduel").error(text)
