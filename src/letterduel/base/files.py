"""Where and how letterduel keeps files."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from letterduel.base.message import Message
from letterduel.base.text import nfc, quoted
from letterduel.errors import BadInput

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"


def cache_folder() -> Path:
    """The folder for what is safe to delete. It may not exist yet."""
    if chosen := os.environ.get("LETTERDUEL_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("letterduel")


def data_folder() -> Path:
    """The folder for what users keep. It may not exist yet."""
    if chosen := os.environ.get("LETTERDUEL_DATA"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("letterduel")


def write_atomically(path: Path, data: bytes, is_precious: bool = True) -> None:
    """Replace the file whole or not at all; if precious, even on a power cut. Raises BadInput."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be replaced
            return
        target = real_path(path)
        draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                if is_precious:
                    file.flush()
                    os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot write {quoted(str(path), 200)}: {cause_of(error)}") from None


def check_writable(path: Path) -> None:
    """Raise BadInput now, and not after long work, if the file's folder will not take it."""
    folder = real_path(path).parent
    if not (os.path.exists(path) or (os.path.isdir(folder) and os.access(folder, os.W_OK))):  # noqa: PTH110, PTH112
        raise BadInput(f"cannot write {quoted(str(path), 200)}: its folder is missing or read-only")


def real_path(path: str | os.PathLike[str]) -> Path:
    """Unlike Path.resolve, it does not raise for a loop of links."""
    return Path(os.path.realpath(path))


def cause_of(error: Exception) -> str:
    """Such as 'Permission denied'. A name with a null in it gives a ValueError."""
    return getattr(error, "strerror", None) or str(error)


def name_of(source: str | os.PathLike[str]) -> str:
    return "standard input" if source == "-" else Path(source).name or os.fspath(source)


def _address_of(source: str | os.PathLike[str]) -> str:
    return name_of(source) if source == "-" else quoted(os.fspath(source), 200)


def detect_encoding(data: bytes, code_pages: Sequence[str]) -> tuple[str | None, float]:
    """Unicode or one of the code pages, or None if it is no text; and how sure, from 0 to 1."""
    import chardet

    found = chardet.detect(
        data.removesuffix(b"\x1a"),  # DOS's end mark makes a short text look binary
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE.split(), *code_pages],
        no_match_encoding=code_pages[0],
        compat_names=False,
    )
    return found["encoding"], found["confidence"]


def read_text(source: str | os.PathLike[str], most_bytes: int) -> str:
    """A file, or standard input for '-', in Unicode or cp1252. Raises BadInput."""
    name = _address_of(source)
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read {name}: {cause_of(error)}") from None
    if len(data) > most_bytes:
        raise BadInput(f"{name} is over the limit of {most_bytes >> 20} MB")
    encoding, _ = detect_encoding(data, ["cp1252"])
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := data.decode(encoding)):
            return nfc(text.replace("\r\n", "\n").replace("\r", "\n"))
    raise BadInput(f"{name} is not a text file; save it as UTF-8")


def read_record(
    source: str | os.PathLike[str],
    format: str,
    version: int,
    most_bytes: int,
    most_lists: int | None = None,
) -> dict[str, Any]:
    """A JSON object that names this format, in this version or an earlier one. Raises BadInput."""
    name, text = _address_of(source), read_text(source, most_bytes)
    # Parsed, a short list takes twenty times the room of its text.
    if most_lists is not None and text.count("[") + text.count("{") > most_lists:
        raise BadInput(f"{name} has over {most_lists:,} rows, the limit; use a smaller file")
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"{name} is cut short, damaged or not JSON: see {where}") from None
    except (ValueError, RecursionError):
        record = None
    return check_format(record, name, format, version)


def check_format(record: object, name: str, format: str, version: int) -> dict[str, Any]:
    if not isinstance(record, dict) or record.get("format") != format:
        raise BadInput(
            Message(
                '{name} is another kind of file: it does not say "format": "{format}"',
                name=name,
                format=format,
            )
        )
    if type(found := record.get("version")) is not int or not 0 < found < 10**6:
        raise BadInput(Message("{name} is damaged: it has no version", name=name))
    if found > version:
        raise BadInput(
            Message(
                "{name} is of version {version}, from a newer letterduel; upgrade to read it",
                name=name,
                version=found,
            )
        )
    return record
