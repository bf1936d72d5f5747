"""Telling the formats of text apart by their content."""

import re
from dataclasses import replace
from itertools import islice

from letterduel.text import counted, quoted
from letterduel.words.reading import anki, delimited, hunspell, json_lists, plain
from letterduel.words.reading.decoding import decode
from letterduel.words.reading.model import HEADINGS, MAX_ENTRIES, Contents, Request

_LINE = re.compile(r"\S[^\n]*")
_LINES_SAMPLED = 300
_ROOM_FOR_TITLES = 100


def read_text(data: bytes, request: Request) -> Contents:
    affixes = None
    if request.format == "hunspell" or (not request.format and hunspell.COUNT_LINE.match(data)):
        affixes = hunspell.affixes_beside(request)
    if affixes:
        request = replace(request, encoding=request.encoding or affixes.encoding, format="hunspell")
    text, encoding, doubt = decode(data, request)
    contents = _parse(_within_limits(text, request), request, affixes)
    contents.reading.encoding = encoding
    if doubt:
        contents.reading.doubts.insert(0, doubt)
    return contents


def _within_limits(text: str, request: Request) -> str:
    """Refuse too many lines before they are split, which is what takes the memory."""
    if not text or text.isspace():
        raise request.refusal("is empty; put one word on each line")
    most = MAX_ENTRIES + _ROOM_FOR_TITLES
    if text.count("\n") <= most:
        return text
    if next(islice(_LINE.finditer(text), most, None), None):
        raise request.too_many_entries()
    return re.sub(r"\n\s*\n", "\n", text)


def _parse(text: str, request: Request, affixes: hunspell.Affixes | None = None) -> Contents:
    match request.format or _guess_format(text, request):
        case "json":
            return json_lists.read_json(text, request)
        case "anki":
            return anki.read_anki(text, request)
        case "hunspell":
            return hunspell.read_hunspell(text, affixes)
        case "numbered":
            return _read_numbered(text, request)
        case "csv" | "tsv" | "list":
            return delimited.read_delimited(text, request)
        case "counts" | "definitions" as kind:
            return plain.read_split(text.split("\n"), kind, request)
        case _:
            return plain.read_lines(text, request)


def _guess_format(text: str, request: Request, numbered: bool = True) -> str:
    if json_lists.OPENING.match(text):
        return "json"
    if anki.SETTING.match(text):
        return "anki"
    if delimited.DECLARATION.match(text):
        return "csv"
    lines = [found[0][:1000] for found in islice(_LINE.finditer(text), _LINES_SAMPLED)]
    lines = [line for line in lines if not plain.COMMENT.match(line)]
    if lines and hunspell.looks_like_stems(lines):
        return "hunspell"
    if (
        numbered
        and plain.most(lines, plain.MARKER.match)
        and not re.match(r"\d+[.)] [^,]*, *\d+[.)] ", lines[0])
    ):
        return "numbered"
    if plain.most(lines[1:] if lines and plain.is_header(lines[0]) else lines, plain.as_counted):
        return "counts"
    if plain.most(lines, plain.as_defined):
        return "definitions"
    if delimited.likeliest_separator(text)[1] or request.column is not None:
        return "csv"
    return "lines"


def _read_numbered(text: str, request: Request) -> Contents:
    text, unmarked = plain.without_markers(text.split("\n"))
    kind = _guess_format(text, request, numbered=False)
    if kind == "csv" and delimited.likeliest_separator(text)[0] == "," and request.column is None:
        kind = "lines"  # one number, one entry
    contents = _parse(text, replace(request, format=kind, header=False))
    contents.reading.format = "numbered"
    if unmarked:
        contents.reading.doubts.append(
            f"skipped {counted(len(unmarked), 'line')} without a number or bullet, such as "
            f"{quoted(unmarked[0], 30)}; --format lines keeps every line as it is"
        )
    return contents.note_dropped(HEADINGS, unmarked)
