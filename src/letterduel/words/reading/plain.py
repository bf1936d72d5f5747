"""Text without separators: an entry a line, perhaps numbered, counted or defined."""

import re
from collections.abc import Callable, Sequence

from letterduel.text import counted, quoted
from letterduel.words.entries import MAX_WORD_LETTERS
from letterduel.words.reading.headings import Role, is_heading
from letterduel.words.reading.model import HEADINGS, Contents, Reading, Request, Row
from letterduel.words.reading.numbers import NUMBER
from letterduel.words.reading.table import read_table

MARKER = re.compile(r"\s*(?:\(?\d{1,7}(?:[.):]+(?![\d,;|])| [-–] )|[-*•–·]\s)\s*(?=\S)")
_COUNTED = re.compile(
    rf"((?:{NUMBER} +){{0,3}}?)"
    r"([^\s\d,;|][^\t,;|]{0,300}?|\d\S{0,60}?[^\s\d,;|.%]{1,60})"  # a phrase, or such as 2nd
    rf"((?::? +{NUMBER}){{0,3}})"
)
_DEFINED = re.compile(r"([^\t,;|]{1,80}?)(?: +[-–—=] +|: +|=)(\S[^\t]*)")
_SCRABBLE_NOTE = re.compile(r" *\[(?:n|v|adj|adv|interj|prep|pron|conj|article)\b[^\[\]]*\]")
COMMENT = re.compile(r"(?:#+|//) ")


def most(lines: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(line)) for line in lines) * 2 > len(lines)


def as_counted(line: str) -> Row | None:
    """The cells of 'word 12', '12 word' or '1 word 12'."""
    match = _COUNTED.fullmatch(line.strip())
    if not match or not (match[1] or match[3]):
        return None
    return (*match[1].split(), match[2], *match[3].lstrip(":").split())


def as_defined(line: str) -> Row | None:
    """The cells of 'OTTER a river mammal [n -S]' or 'otter - a river mammal'."""
    line = line.strip()
    word, _, rest = line.partition(" ")
    is_scrabble = word.isalpha() and (
        _SCRABBLE_NOTE.search(rest) or (word.isupper() and len(word) > 1 and rest != rest.upper())
    )
    if is_scrabble and "\t" not in line:
        return word, _SCRABBLE_NOTE.sub("", rest).lstrip(" -–—=:")
    match = _DEFINED.fullmatch(line)
    return (match[1], match[2]) if match else None


def read_split(lines: Sequence[str], kind: str, request: Request) -> Contents:
    """Counts or definitions. A line without one is an entry all the same."""
    split = as_counted if kind == "counts" else as_defined
    if request.format == "definitions" and not most(lines[:100], as_defined):
        rows: list[Row] = [line.split(None, 1) for line in lines]
    else:
        rows = [
            split(line) or (line.split() if is_header(line) else [line.strip()]) for line in lines
        ]
    if kind == "counts":
        rows = _lined_up(rows)
    return read_table(rows, Reading(kind), request, first_is_word=True)


def is_header(line: str) -> bool:
    """Such as 'word count'."""
    words = line.split()
    return len(words) > 1 and all(map(is_heading, words))


def _lined_up(rows: list[Row]) -> list[Row]:
    """Put the word of a line that has no count in the words' column."""
    model = next((row for row in reversed(rows) if len(row) > 1), ())
    place = next((n for n, cell in enumerate(model) if not re.fullmatch(NUMBER, cell)), 0)
    return [[""] * place + [*row] if len(row) == 1 else row for row in rows] if place else rows


def read_lines(text: str, request: Request) -> Contents:
    contents = Contents(text.split("\n"), Reading("lines"))
    if request.format is None and (" " in text or "," in text):
        _drop_headings(contents)
        _doubt_separators(contents)
        if len(lone := text.strip()) > 2 * MAX_WORD_LETTERS and "\n" not in lone:
            contents.entries, contents.reading.format = lone.split(), "list"
    first = text[:100].lstrip().partition("\n")[0].strip()
    if request.header:
        contents.entries = text.lstrip().split("\n")[1:]
        contents.note_dropped(HEADINGS, [first])
    elif request.header is None and request.is_named_as_table and is_heading(first, Role.WORD):
        contents.reading.doubts.append(f"took {quoted(first)} for a word; --header drops it")
    return contents


def _drop_headings(contents: Contents) -> None:
    """Comments, lines such as 'Week 2:', and a title set apart from a list of single words."""
    lines = contents.entries
    headings = [
        line
        for line in lines
        if COMMENT.match(line) or (" " in line and line.rstrip().endswith(":"))
    ]
    if (
        len(lines) > 3
        and len(lines[0].split()) > 2
        and not lines[1].strip()
        and lines[0] not in headings
        and not any(" " in line.strip() for line in lines[1:])
    ):
        headings.append(lines[0])
        contents.reading.doubts.append(
            f"took {quoted(lines[0], 40)} for a title; --format lines keeps it"
        )
    if unwanted := set(headings):
        contents.entries = [line for line in lines if line not in unwanted]
    contents.note_dropped(HEADINGS, headings)


def _doubt_separators(contents: Contents) -> None:
    if odd := [line for line in contents.entries if "," in line or ";" in line]:
        contents.reading.doubts.append(
            f"took {counted(len(odd), 'line')} such as {quoted(odd[0], 30)} as one entry each; "
            "--format list or --format csv splits them"
        )


def without_markers(lines: Sequence[str]) -> tuple[str, list[str]]:
    """A numbered or bulleted list's text without its markers, and the lines that had none."""
    marked = [(line, MARKER.match(line)) for line in lines if line.strip()]
    text = "\n".join(line[marker.end() :] for line, marker in marked if marker)
    return text, [line.strip() for line, marker in marked if not marker]
