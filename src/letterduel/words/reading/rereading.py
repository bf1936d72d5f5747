"""A long file is parsed once, and then found in the cache by its bytes."""

import json
from collections.abc import Callable
from dataclasses import asdict

from letterduel.base.cache import Drawer, fingerprint, stamp_of
from letterduel.base.message import Message
from letterduel.words.reading.model import Contents, Reading, Request

_CACHED = Drawer("lists", most=8)
_LONG_BYTES = 50_000


def read_once(
    data: bytes, request: Request, read: Callable[[bytes, Request], Contents]
) -> Contents:
    if len(data) < _LONG_BYTES:
        return read(data, request)
    options = vars(request) | {"language": request.language.code}
    key = fingerprint(data, options, stamp_of("words", "words/reading"))
    if kept := _CACHED.read(key):
        return _unpacked(kept)
    contents = read(data, request)
    if request.encoding and contents.reading.format == "lines":
        return contents  # as quick as the cache
    # Hunspell reads a second file, and a doubt's values are not plain data.
    if contents.reading.format != "hunspell" and not contents.reading.doubts:
        _keep(key, contents)
    return contents


def _keep(key: str, contents: Contents) -> None:
    """The entries come apart from the JSON, since splitting them is several times as quick."""
    entries = "\0".join(contents.entries)
    has_plain_reasons = all(getattr(each, "template", None) == each for each in contents.dropped)
    if has_plain_reasons and entries.count("\0") + 1 == len(contents.entries):
        rest = vars(contents) | {"entries": [], "reading": asdict(contents.reading)}
        _CACHED.write(key, f"{json.dumps(rest)}\0{entries}".encode(errors="surrogatepass"))


def _unpacked(kept: bytes) -> Contents:
    entries = kept.decode(errors="surrogatepass").split("\0")
    contents = Contents(**json.loads(entries.pop(0)) | {"entries": entries})
    contents.reading = reading = Reading(**contents.reading)  # type: ignore[arg-type]
    reading.first_rows = [*map(tuple, reading.first_rows)]
    contents.dropped = {Message(reason): rows for reason, rows in contents.dropped.items()}
    return contents
