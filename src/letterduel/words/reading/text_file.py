"""From the bytes of a text file to its contents."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from letterduel.base.files import detect_encoding
from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import BadInput, WordListError
from letterduel.words.entries import distinct_characters
from letterduel.words.reading import lone_rows
from letterduel.words.reading.counting import has_over
from letterduel.words.reading.model import MAX_ENTRIES, Contents, Reading, Request
from letterduel.words.reading.unmarked_clues import take_turns

if TYPE_CHECKING:
    from letterduel.words.reading.hunspell import Affixes

_COUNT_LINE = re.compile(rb"(?:\xef\xbb\xbf)?[ \t]*\d+[ \t]*(?:#[^\r\n]*)?[\r\n]")
_LOST_LETTER = re.compile(r"\?[^\W\d]|Ã[¡-¿]")  # Excel's ? for a letter, or UTF-8 in cp1252
_COLOUR_CODE = re.compile(rb"\x1b\[[\d;]*m")  # copied from a terminal
_NARROW_LINE_END = re.compile(rb"(?<!\0)\n(?!\0)")
_WIDE_MARKS = BOM_UTF16_LE, BOM_UTF16_BE
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_ROOM_FOR_TITLES, _TOP_CHARACTERS = 100, 1 << 15


def read_text(data: bytes, request: Request) -> Contents:
    """The other readers are imported only when needed, which spares a bare list 30 ms."""
    affixes = None
    if request.format == "hunspell" or (not request.format and _COUNT_LINE.match(data)):
        from letterduel.words.reading.hunspell import affixes_beside

        affixes = affixes_beside(request)
    if affixes:
        request = replace(request, encoding=request.encoding or affixes.encoding, format="hunspell")
    if _has_far_too_many_lines(data):
        raise request.too_many_entries()
    text, encoding = _decode(_without_stray_codes(data), request)
    affixes = affixes and affixes.decoded(encoding)
    is_as_downloaded = data.startswith(BOM_UTF8) and b"\r" not in data
    mended = None if request.encoding or is_as_downloaded else _mended(text)
    text = mended or text
    for line_end in _LINE_ENDS:
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    text = _within_limits(text, request, affixes)
    if _is_bare(text, request):
        contents = Contents(text.split("\n"), Reading("lines"))
    else:
        from letterduel.words.reading.text_formats import parse_file

        contents = parse_file(text, request, affixes, is_as_downloaded)
        suspects = contents.entries if "?" in text or "Ã" in text else []
        if lost := next(filter(_LOST_LETTER.search, suspects), None):
            contents.reading.doubt(
                "found {word}, whose letters seem lost in saving; "
                "save the original again as UTF-8 or xlsx",
                word=quoted(lost, 30),
            )
    contents.reading.encoding = encoding
    if mended:
        contents.reading.doubt(
            "mended accents that were encoded twice; with utf-8 in {--encoding} they stay"
        )
    return contents


def _without_stray_codes(data: bytes) -> bytes:
    """A terminal's colours, and the odd null in a text whose line ends are not those of UTF-16."""
    nulls = 0 if data.startswith(_WIDE_MARKS) else data.count(b"\0")
    if nulls and nulls <= len(_NARROW_LINE_END.findall(data, 0, _TOP_CHARACTERS)):
        data = data.replace(b"\0", b"")
    return _COLOUR_CODE.sub(b"", data)


def _decode(data: bytes, request: Request) -> tuple[str, str]:
    """The text and its encoding."""
    if not (encoding := request.encoding):
        encoding, _ = detect_encoding(data, request.language.code_pages)
        encoding = "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
        if encoding and not encoding.startswith("utf") and not data.isascii():
            from letterduel.words.reading.code_pages import code_page

            encoding = code_page(data, encoding, request)
    if not encoding:
        raise request.refusal(
            "{file} is a binary file, not a word list; if it is text, use {--encoding}"
        )
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        line = max(data.count(end, 0, error.start) for end in b"\r\n") + 1
        raise request.refusal(
            "{file} is not valid {code} in line {line}; mend it, or use {--encoding}",
            code=encoding,
            line=line,
        ) from None
    except (LookupError, ValueError):
        raise BadInput(
            Message(
                "there is no text encoding {code}; try utf-8, utf-16 or cp1252",
                code=quoted(encoding),
            )
        ) from None
    return text, encoding


def _mended(text: str) -> str | None:
    """Undo UTF-8 that a spreadsheet opened as cp1252 and saved again, such as 'BÃ¤r'."""
    if any(sign in text for sign in "ÃÄÅÐ"):
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return None


def _is_bare(text: str, request: Request) -> bool:
    expects_more = request.format or request.column or request.header or request.is_named_as_table
    parts = text[:_TOP_CHARACTERS], text  # the top mostly settles it, without a copy of the whole
    top = parts[0].split("\n", _ROOM_FOR_TITLES)[:_ROOM_FOR_TITLES]
    return not (
        expects_more or take_turns([*filter(None, top)]) or lone_rows.in_lines(top)
    ) and all(all(map(str.isalpha, distinct_characters(part) - {"\n"})) for part in parts)


def _has_far_too_many_lines(data: bytes) -> bool:
    """This spares the decoding. In UTF-16, which has nulls, a letter may hold a line end's byte."""
    most = MAX_ENTRIES + _ROOM_FOR_TITLES
    is_long = data.count(b"\n") >= most and b"\0" not in data
    return is_long and has_over(most, re.finditer(rb"\S[^\n]*", data))


def _within_limits(text: str, request: Request, affixes: "Affixes | None") -> str:
    """Refuse too many lines before they are split, which is what takes the memory."""
    if not text or text.isspace():
        raise request.refusal("{file} is empty; put one word on each line")
    if (line_ends := text.count("\n")) < MAX_ENTRIES:
        return text
    if has_over(MAX_ENTRIES + _titles(text, request, affixes), re.finditer(r"\S[^\n]*", text)):
        raise request.too_many_entries()
    return re.sub(r"\n\s*\n", "\n", text) if line_ends > MAX_ENTRIES + _ROOM_FOR_TITLES else text


def _titles(text: str, request: Request, affixes: "Affixes | None") -> int:
    """How many of the first lines give no entry."""
    from letterduel.words.reading.text_formats import parse_file

    top = text[:_TOP_CHARACTERS].rpartition("\n")[0]
    try:
        entries = parse_file(top, request, affixes).entries
    except WordListError:  # such as JSON, which cannot be cut, and is counted by its brackets
        return _ROOM_FOR_TITLES
    titles = sum(map(bool, map(str.strip, top.split("\n")))) - sum(map(bool, entries))
    return min(max(titles, 0), _ROOM_FOR_TITLES)
