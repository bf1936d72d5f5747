"""Refusing too many entries before they are made into objects, which is what takes the memory."""

import re
from collections.abc import Iterator
from itertools import islice

from letterduel.words.reading.model import MAX_ENTRIES, Request

_CHUNK = 1 << 20
_NOT_STRUCTURE = bytes(set(range(256)) - set(b"[]{},"))
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_INNERMOST = re.compile(rb"\[,*+\]")
_DEEPEST = 6


def has_over(most: int, items: Iterator[object]) -> bool:
    return next(islice(items, most, None), None) is not None


def check_cells(text: str, separator: str, request: Request) -> None:
    """For a text in which every cell is an entry."""
    mark = re.escape(separator)
    if has_over(MAX_ENTRIES, re.finditer(rf'"[^"\n]*"|[^\s{mark}][^\n{mark}]*', text)):
        raise request.too_many_entries()


def check_brackets(text: str, request: Request) -> None:
    """For the arrays and objects of JSON, and those that YAML writes in the same way."""
    if text.count(",") < MAX_ENTRIES:
        return
    outline = b"".join(_INNERMOST.sub(b"", part) for part in _outside_strings(text))
    for _ in range(_DEEPEST):
        if b"[" + b"," * MAX_ENTRIES in outline:
            raise request.too_many_entries()
        outline = _INNERMOST.sub(b"", outline)


def _outside_strings(text: str) -> Iterator[bytes]:
    """The brackets and commas, in parts."""
    text, quotes = text.replace("\\\\", "").replace('\\"', ""), 0
    for start in range(0, len(text), _CHUNK):
        parts = text[start : start + _CHUNK].split('"')
        outside = "".join(parts[quotes % 2 :: 2]).encode("ascii", "ignore")
        yield outside.translate(_AS_SQUARE, _NOT_STRUCTURE)
        quotes += len(parts) - 1
