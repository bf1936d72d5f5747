"""Getting a file's bytes within the size limit, and telling which files are no word list."""

from __future__ import annotations

import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO

from letterduel.base.message import Message
from letterduel.errors import LetterduelError, WordListError
from letterduel.words.reading.model import MAX_BYTES, Request

if TYPE_CHECKING:
    from zipfile import ZipFile

_GZIP = b"\x1f\x8b"
_MOST_LAYERS = 3
_HIGHEST_COMPRESSION = 100  # sheets of words shrink about tenfold
_OTHER_FILES = {
    (b"%PDF-",): Message("a PDF"),
    (b"{\\rtf",): Message("a rich-text document"),
    (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"): Message("a web page or XML"),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): Message("a picture"),
}
_ARCHIVES = b"BZh91AY", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"(\xb5/\xfd"


def too_large(request: Request, is_unpacked: bool = False) -> WordListError:
    most = request.most_bytes >> 20
    if is_unpacked:
        return request.refusal(
            "{file} is over the limit of {most} MB when unpacked; use a shorter list", most=most
        )
    return request.refusal("{file} is over the limit of {most} MB; use a shorter list", most=most)


def read_limited(
    stream: BinaryIO | io.BufferedIOBase, request: Request, is_unpacked: bool = False
) -> bytes:
    with suppress(OSError):
        if not is_unpacked and os.fstat(stream.fileno()).st_size > request.most_bytes:
            raise too_large(request)
    whole = io.BytesIO()  # unlike joining the chunks, it needs no second copy
    while chunk := stream.read(1 << 22):
        if whole.tell() + len(chunk) > request.most_bytes:
            raise too_large(request, is_unpacked)
        whole.write(chunk)
    return whole.getvalue()


def unpacked(data: bytes, request: Request) -> bytes:
    for _ in range(_MOST_LAYERS):
        if not data.startswith(_GZIP):
            return data
        import gzip

        try:
            data = read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), request, is_unpacked=True)
        except (OSError, EOFError, zlib.error):
            raise request.refusal(
                "{file} is a damaged or cut-off gzip file; fetch it again"
            ) from None
    raise request.refusal("{file} is compressed over and over; unpack it first")


def unpacked_zstandard(data: bytes, request: Request) -> bytes:
    if sys.version_info >= (3, 14):  # as on the static site, which has no `zstandard`
        with suppress(ImportError):  # Python can be built without it
            from compression.zstd import ZstdFile

            return read_limited(ZstdFile(io.BytesIO(data)), request, is_unpacked=True)
    import zstandard

    stream = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data))
    return read_limited(stream, request, is_unpacked=True)


def opened_archive(data: bytes, request: Request) -> ZipFile:
    """No reader unpacks more of a member than the size that it declares."""
    from zipfile import ZipFile

    archive = ZipFile(io.BytesIO(data))
    is_deck = any(name.startswith("collection.anki") for name in archive.namelist())
    read = [each for each in archive.infolist() if not is_deck or "collection" in each.filename]
    if (size := sum(member.file_size for member in read)) > request.most_bytes:
        raise too_large(request, is_unpacked=True)
    if size > max(_HIGHEST_COMPRESSION * len(data), MAX_BYTES // 20):
        raise request.refusal(
            "{file} is compressed far more than any real document; save it as CSV"
        )
    return archive


@contextmanager
def refused_if_damaged(request: Request, problem: str) -> Iterator[None]:
    try:
        yield
    except (LetterduelError, ImportError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # the libraries raise anything, and a panic in Rust is no Exception
        raise request.refusal(problem) from None


def refuse_other_files(data: bytes, request: Request) -> None:
    start = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip()
    is_vocabulary = any(root in data[:2_000] for root in (b"<kvtml", b"<GLOSSARY>"))
    for signatures, what in _OTHER_FILES.items():
        if start.startswith(signatures) and not is_vocabulary:
            raise request.refusal(
                "{file} is {kind}; save the words as plain text, CSV or xlsx", kind=what
            )
    if start.startswith(_ARCHIVES):
        raise request.refusal("{file} is an archive; unpack it")
