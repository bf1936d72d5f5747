"""Text with separators: CSV, TSV, Quizlet exports, and lists of words between commas."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from html import unescape
from itertools import chain
from typing import Any

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.words.notation import without_endings
from letterduel.words.reading.columns import columns_of
from letterduel.words.reading.counting import check_cells
from letterduel.words.reading.downloads import has_escapes, unescaped
from letterduel.words.reading.headings import COMMENT, is_heading, is_list_title, is_section
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.model import (
    HEADINGS,
    MAX_ENTRIES,
    Contents,
    Reading,
    Request,
    Row,
    choice,
    filled,
)
from letterduel.words.reading.table import read_table

SEPARATORS = "\t;|,"
DECLARATION = re.compile(r'\s*"?sep=([^\n])"?[,;\t]*\n', re.IGNORECASE)
QUOTED_START = re.compile(r'"(?:[^"]|"")*+" *[\t;|,]')
_QUOTED_CELL = re.compile(r'(?:^|(?<=[\t;|,])) *"(?:[^"]|"")*+"', re.MULTILINE)
_LABEL = re.compile(r"^([^\n\t,;|:\"]{1,60}):(?: +|$)", re.MULTILINE)
_ESCAPED = re.compile(r"""(?:^|[\t;,]) *"?'""", re.MULTILINE)
_ENTITY = re.compile(r"&#?\w{2,8};")
# Other scripts' commas and semicolons, a spaced sign, a wide gap, or a run of signs such as ///.
_OWN_SEPARATOR = re.compile(
    r"(?<=\S)(?: *[،，、؛；] *| +(?:[/~#*^@$%>«»•·↔⇔]|<[-=]?>) +| {3,}(?![-–—=:|;,])"
    r"| *[/\\|#*~:;=@^+%$]{2,} *|(?<=[\w)])[@^$](?=[\w(]))(?=\S)"
)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_TIGHT_COMMA = re.compile(r",(?! )")
_SAMPLE_CHARACTERS = 1 << 15
_MOST_LINES_OF_A_CELL = 20
_MOST_CELLS = 10 * MAX_ENTRIES


def likeliest_separator(text: str) -> tuple[str, bool]:
    """The separator, and whether there is enough of it to make the text a table."""
    sample = text[:_SAMPLE_CHARACTERS]
    masked = _QUOTED_CELL.sub("q", _ENTITY.sub("e", sample))
    lines = [line.strip(" ") for line in masked.split("\n") if line.strip()]

    def evidence(separator: str) -> tuple[bool, int, int]:
        top = (line.split(separator) for line in sample.split("\n", 30)[:30])
        header = any(sum(is_heading(cell.strip(' "')) for cell in row) >= 2 for row in top)
        tight = re.compile(f"[{separator}][^ ]")  # in prose a space follows it
        return (
            header,
            sum(separator in line for line in lines),
            sum(map(bool, map(tight.search, lines))),
        )

    separator = max(SEPARATORS, key=evidence)
    header, count, _ = evidence(separator)
    if header or count * 2 > len(lines) or (separator != "," and count * 4 >= len(lines) > 0):
        return separator, True
    if any("\t" in line.strip() for line in lines):
        return "\t", True
    return separator, masked != sample and "q" in lines  # one column, with quoted cells


def is_table(text: str) -> bool:
    """The comma of 'der Hund, -e' belongs to its entry."""
    return likeliest_separator(without_endings(text[:_SAMPLE_CHARACTERS]))[1]


def _ask_if_rivalled(separator: str, text: str, request: Request) -> None:
    """As in 'go,went;gehen', where on every line another separator comes first."""
    sample = _QUOTED_CELL.sub("q", _ENTITY.sub("e", text[:_SAMPLE_CHARACTERS]))
    lines = [line for line in sample.split("\n")[:30] if line.strip()]
    heads = [line.partition(separator)[0] for line in lines if separator in line]
    for rival in SEPARATORS.replace(separator, "") if separator != "\t" and len(heads) > 1 else "":
        if all(re.search(rf"[{rival}][^\W\d]", head) for head in heads):
            message = Message(
                "{file} could be split at {one} or at {other}; choose with {--separator}",
                file=request.name,
                one=quoted(separator),
                other=quoted(rival),
            )
            choices = [
                choice((line.partition(mark)[0] for line in lines), separator=mark)
                for mark in (separator, rival)
            ]
            raise Reading().question(message, choices)


def separator_named(name: str) -> str:
    return _NAMED.get(name.strip().lower(), name.replace("\\t", "\t"))


def own_separator(lines: Sequence[str]) -> str | None:
    """One that most lines have before any of the usual ones."""
    if lines and all(line.count(" :: ") == 1 and "\t" not in line for line in lines):
        return "::"
    colons = {len(re.findall(r"(?<=[^\s:]):(?=[^\s:/])", line)) for line in lines}
    if (
        len(lines) > 2
        and min(colons) == max(colons) > 1
        and not any("\t" in line for line in lines)
    ):
        return ":" if all(re.match("[^,;|]*:", line) for line in lines) else None
    heads = (re.split(r"\t| - |[,;|](?![;|])(?<![;|].)", line, maxsplit=1)[0] for line in lines)
    found = Counter(match[0].strip() for head in heads if (match := _OWN_SEPARATOR.search(head)))
    for separator, count in found.most_common(1):
        if count * 2 > len(lines):
            return {"": "   ", "/": " / "}.get(separator, separator)
    return None


def _dialect(separator: str) -> dict[str, Any]:
    return {"delimiter": separator, "skipinitialspace": separator != "\t", "strict": True}


def split_rows(text: str, separator: str, reading: Reading, request: Request) -> list[Row]:
    if text.count(separator) > _MOST_CELLS:
        raise request.too_many_entries()
    try:
        try:
            rows = csv.reader(io.StringIO(text), **_dialect(separator))
            return [tuple(map(str.strip, row)) for row in rows]
        except csv.Error:
            unpadded = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
            if unpadded != text:
                return split_rows(unpadded, separator, reading, request)
            return _line_by_line(text, separator, rows.line_num, reading)
    except (csv.Error, ValueError):
        raise request.refusal(
            "{file} has a cell too long to be a word or a clue; check {--format}"
        ) from None


def _line_by_line(text: str, separator: str, line_number: int, reading: Reading) -> list[Row]:
    """For quotes that do not pair up: a stray one must not swallow the lines after it."""
    span = 1 if separator == "\t" else _MOST_LINES_OF_A_CELL
    if span > 1:  # flash-card exports do not quote at all
        reading.doubt(
            "found a stray quotation mark by line {line}, and read that line by itself",
            line=line_number,
        )
    rows: list[Row] = []
    lines, at = text.split("\n"), 0
    while at < len(lines):
        reader = csv.reader((line + "\n" for line in lines[at : at + span]), **_dialect(separator))
        try:
            cells, at = next(reader), at + reader.line_num
        except csv.Error:
            cells, at = [_unquoted(cell.strip()) for cell in lines[at].split(separator)], at + 1
        rows.append(tuple(map(str.strip, cells)))
    return rows


def _unquoted(cell: str) -> str:
    return cell.strip('"') if cell.count('"') == 1 or cell[:1] == cell[-1:] == '"' else cell


def read_delimited(text: str, request: Request) -> Contents:
    if declared := DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    elif request.separator:
        separator = separator_named(request.separator)
        if len(separator) > 1:
            text, separator = re.sub(f"{re.escape(separator)} *", "\t", text), "\t"
    else:
        separator = "\t" if request.format == "tsv" else likeliest_separator(text)[0]
        if request.format != "list":
            _ask_if_rivalled(separator, text, request)
    if cards := _cards_on_one_line(text):
        text, separator = cards
    reading = Reading("tsv" if separator == "\t" else "csv")
    if separator == "," and request.format != "list" and _has_unquoted_commas(text):
        text, separator = _TIGHT_COMMA.sub("\t", text), "\t"
    if separator == "\t" and "\t\t" in text and _is_lined_up(text):
        text = re.sub(r"(?<=[^\t\n])\t{2,}", "\t", text)
    if '="' in text:
        text = re.sub(r'(?:^|(?<=[\t;|,]))=(?=")', "", text, flags=re.MULTILINE)  # Excel's ="text"
    if separator == ";":
        text = _ENTITY.sub(
            lambda found: found[0] if found[0] == "&quot;" else unescape(found[0]), text
        )
    may_be_list = request.format is None and request.column is None and request.header is None

    def is_list(rows: Sequence[Row]) -> bool:
        return request.format == "list" or (
            may_be_list and not declared and _is_list(rows, text, separator, request)
        )

    if text.count(separator) + text.count("\n") >= MAX_ENTRIES:
        top = text[:_SAMPLE_CHARACTERS]
        top = top.rpartition("\n")[0] or top  # a row that is cut short would look ragged
        if is_list(split_rows(top, separator, Reading(), request)):
            check_cells(text, separator, request)
    rows = split_rows(text, separator, reading, request)
    # Its apostrophes still show a download that has been given a title or another column.
    is_escaped = bool(_ESCAPED.search(text)) and has_escapes(rows)
    if is_list(rows):
        contents = every_cell(rows, reading, request)
    else:
        contents = read_table(rows, reading, request, keeps_markup=is_escaped)
    if is_escaped:
        contents.entries = [*map(unescaped, contents.entries)]
        contents.clues = contents.clues and [*map(unescaped, contents.clues)]
    return contents


def _is_lined_up(text: str) -> bool:
    """Two columns, with as many tabs between them as it took."""
    lines = text[:_SAMPLE_CHARACTERS].split("\n")[:300]
    rows = [line.strip().split("\t") for line in lines if not COMMENT.match(line)]
    return max(map(len, map(filled, rows)), default=0) == 2 and len({*map(len, rows)} - {1}) > 1


def _has_unquoted_commas(text: str) -> bool:
    """As Quizlet writes 'otter,swims, dives': only a comma with no space after it separates."""
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n")[:300] if line.strip()]
    if len(lines) < 2 or "\t" in text or re.search(r'(?:^|,) *"', text, re.MULTILINE):
        return False
    if len(text) > _SAMPLE_CHARACTERS:
        del lines[-1]  # it may be cut short
    widths = {len(_TIGHT_COMMA.split(line.rstrip(", "))) for line in lines}
    return min(widths) == max(widths) > 1 and ", " in text


def is_titled_list(lines: Sequence[str]) -> bool:
    """Such as 'Week 1: ant, bee, cat', or a title with one line of words below it."""
    if len(lines) == 2 and _is_title(lines[0]) and lines[1].count(", ") > 1:
        return True
    labels = [_LABEL.match(line) for line in lines if "," in line]
    return bool(labels) and all(label and _is_title(label[1]) for label in labels)


def _is_title(text: str) -> bool:
    text = text.strip()
    return "," not in text and (is_section(text) or is_list_title(text))


def read_list(text: str, request: Request) -> Contents:
    """Words between separators, or between spaces if there is no other, less any labels."""
    labels = _LABEL.findall(text)
    text = re.sub("[،，、]", ",", _LABEL.sub("", text))
    if not (request.separator or any(separator in text for separator in SEPARATORS)):
        text = text.replace(" ", ",")
    return read_delimited(text, replace(request, format="list")).note_dropped(HEADINGS, labels)


def every_cell(rows: Sequence[Row], reading: Reading, request: Request) -> Contents:
    reading.format = "list"
    start = find_start(rows, request).row if request.header else 0
    above = [", ".join(filled(row)) for row in rows[:start] if any(row)]
    cells = list(filter(None, chain.from_iterable(rows[start:])))
    titles = {cell for cell in cells if not cell.isalpha() and _is_title(cell)}
    entries = [cell for cell in cells if cell not in titles]
    if entries:  # the brackets of a program's list, or the end of a sentence
        entries[0] = entries[0].removeprefix("[")
        entries[-1] = entries[-1].removesuffix("]")
        if entries[-1].count(".") == 1 and not any("." in entry for entry in entries[:-1]):
            entries[-1] = entries[-1].removesuffix(".")
    if all(entry[:1] in "'‘“„«" and entry[-1:] in "'’”“»" for entry in entries):
        entries = [entry[1:-1] for entry in entries]
    return Contents(entries, reading).note_dropped(HEADINGS, above + sorted(titles))


def _cards_on_one_line(text: str) -> tuple[str, str] | None:
    """Quizlet can put a semicolon between cards, in place of a line end."""
    if "\n" in text.strip() or not 0 < text.count(";") <= MAX_ENTRIES:
        return None
    cards = [card for card in text.split(";") if card.strip()]
    for separator in "\t,":
        if len(cards) > 1 and all(separator in card for card in cards):
            return "\n".join(cards), separator
    return None


def _is_list(rows: Sequence[Row], text: str, separator: str, request: Request) -> bool:
    """Words between separators, perhaps wrapped over lines, as opposed to a table."""
    body = [row for row in rows[:300] if any(row)]
    if not body or any(column.is_numeric for column in columns_of((), body)):
        return False
    if len(body) == 1:
        cells = filled(body[0])
        is_card = separator != "," and len(cells) == 2
        return not (is_card or all(map(is_heading, cells)) or _has_clues(body))
    if separator not in ",;،，、؛；" or _has_clues(body) or find_start(rows, request).has_header:
        return False
    starts = "\n".join(", ".join(row[:2]) for row in body)
    if without_endings(starts) != starts:  # 'der Hund, -e, dog'
        return False
    if max(len(filled(row)) for row in body) <= 2:
        return all(len(row) == 3 and not row[-1] for row in body[:-1]) and len(body[-1]) < 3
    is_ragged = len({len(row) for row in body}) > 1
    return is_ragged or text.count(f"{separator} ") * 2 > text.count(separator)


def _has_clues(rows: Sequence[Row]) -> bool:
    columns = columns_of((), rows)
    if len(rows) == 1:
        return len(columns) == 2 and columns[1].words_a_cell > columns[0].words_a_cell
    return any(len(c.sample) * 2 > len(rows) and c.words_a_cell >= 2.3 for c in columns)
