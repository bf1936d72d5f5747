"""From the name of a source to its contents."""

import os
import sys
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from letterduel.base import files, watchdog
from letterduel.base.message import Setting
from letterduel.base.text import quoted
from letterduel.errors import WordListError, unknown_name
from letterduel.words import bundled
from letterduel.words.reading.bundled_lists import read_bundled
from letterduel.words.reading.container import (
    opened_archive,
    read_limited,
    refuse_other_files,
    refused_if_damaged,
    unpacked,
)
from letterduel.words.reading.model import FORMATS, LONE_ROWS, NO_COLUMN, Contents, Request
from letterduel.words.reading.rereading import read_once
from letterduel.words.reading.text_file import read_text

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BYTES_FOR_A_LINE = 80


@dataclass(frozen=True)
class Upload:
    """A file's content. Its name is only a label: nothing is looked for on disk."""

    name: str
    data: bytes
    most_unpacked_bytes: int


Source = str | os.PathLike[str] | Upload


def name_of(source: Source) -> str:
    if bundled.is_list(source):
        return bundled.plain(source)
    return source.name if isinstance(source, Upload) else files.name_of(source)


def lasting_address(source: Source) -> str | None:
    """What names the same list from any folder; None for standard input or a pipe."""
    if isinstance(source, str) and (bundled.is_list(source) or source.startswith("wordfreq:")):
        return bundled.pinned(source)
    if isinstance(source, Upload) or source == "-" or not _path_of(source).is_file():
        return None
    return str(_path_of(source).resolve())


def rereadable(source: str) -> Source:
    """Standard input or a pipe gives its bytes only once, so they are kept."""
    path = None if source == "-" else _path_of(source)
    if path and (bundled.is_list(source) or not path.is_fifo()):
        return source
    request = Request(name_of(source), path)
    return Upload(request.name, _file_bytes(request), request.most_bytes)


def _path_of(source: str | os.PathLike[str]) -> Path:
    """Unlike Path.expanduser, it leaves an unknown user's ~ as it is."""
    return Path(os.path.expanduser(source))  # noqa: PTH111


def read_source(source: Source, request: Request) -> Contents:
    """A Path is always a file; a string may also be '-', a bundled list or 'wordfreq:CODE'."""
    if request.format is not None and request.format not in FORMATS:
        raise unknown_name("format", request.format, FORMATS)
    if request.lone_rows is not None and request.lone_rows not in LONE_ROWS:
        raise unknown_name("kind of row", request.lone_rows, LONE_ROWS)
    if isinstance(source, Upload):
        contents = read_bytes(source.data, replace(request, most_bytes=source.most_unpacked_bytes))
    elif bundled.is_list(source):
        contents = read_bundled(source)
    elif isinstance(source, str) and source.startswith("wordfreq:"):
        from letterduel.words.reading.wordfreq_lists import read_wordfreq

        contents = read_wordfreq(source, request)
    else:
        request = replace(request, path=None if source == "-" else _path_of(source))
        contents = read_once(_file_bytes(request), request, read_bytes)
    is_file = contents.reading.format not in ("bundled", "wordfreq")
    for flag in () if is_file else ("encoding", "format", "header", "separator", "lone_rows"):
        if getattr(request, flag) is not None:
            raise request.refusal(
                "{file} is no file of yours; leave out {setting}", setting=Setting[flag.upper()]
            )
    for flag in ("column", "clue_column", "sheet"):
        if (
            getattr(request, flag) not in (None, NO_COLUMN)
            and getattr(contents.reading, flag) is None
        ):
            if flag == "sheet":
                raise request.refusal("{file} has no sheets; leave out {--sheet}")
            raise request.refusal(
                "{file} was not read as columns; leave out {setting}, or use {--format csv}",
                setting=Setting[flag.upper()],
            )
    return contents


def read_bytes(data: bytes, request: Request) -> Contents:
    data = unpacked(data, request)
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(data, request)
    if data.startswith(_OLD_OFFICE) or request.format == "xlsx":
        from letterduel.words.reading.workbook import read_workbook

        return read_workbook(data, request)
    if request.format != "lines":  # whose first entry may be <html>
        refuse_other_files(data, request)
    watchdog.expect(2 * len(data) + _BYTES_FOR_A_LINE * data.count(b"\n"))
    return read_text(data, request)


def _read_archive(data: bytes, request: Request) -> Contents:
    from letterduel.words.reading import anki, docx, text_formats, workbook

    with refused_if_damaged(
        request, "{file} is not a readable workbook, document or deck; save it again"
    ):
        archive = opened_archive(data, request)
        names = archive.namelist()
        kind = archive.open("mimetype").read(100) if "mimetype" in names else b""
        if b"spreadsheet" in kind or any(name.startswith("xl/") for name in names):
            return workbook.read_workbook(data, request)
        if any(name.startswith("word/") for name in names):
            return docx.read_docx(archive, request, text_formats.parse)
        if collections := [name for name in names if name.startswith("collection.anki")]:
            # A new deck keeps a decoy under the oldest name.
            return anki.read_deck(archive.read(max(collections)), request)
    raise request.refusal(
        "{file} is a zip archive, not a workbook; unpack it, or save it as xlsx or CSV"
    )


def _file_bytes(request: Request) -> bytes:
    path = request.path
    try:
        if "\0" in str(path):
            raise FileNotFoundError
        with nullcontext(sys.stdin.buffer) if path is None else path.open("rb") as file:
            return read_limited(file, request)
    except FileNotFoundError:
        raise WordListError(
            f"there is no file {quoted(str(path), 200)}; give a path, or a bundled list: "
            f"{', '.join(bundled.LISTS)}"
        ) from None
    except OSError as error:
        where = "standard input" if path is None else quoted(str(path), 200)
        raise WordListError(f"cannot read {where}: {error.strerror}") from None
