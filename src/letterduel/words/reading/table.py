"""From rows of cells to entries, clues and frequencies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, filterfalse, islice

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import UnclearWordList
from letterduel.words.reading import lone_rows, quizzes
from letterduel.words.reading.columns import (
    ROWS_SAMPLED,
    Column,
    clue_column,
    columns_of,
    frequency_column,
    side_by_side,
    word_column,
)
from letterduel.words.reading.headings import ColumnRole, is_section
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.markup import looks_like_html, plain_text
from letterduel.words.reading.model import (
    HEADINGS,
    NO_WORD,
    Contents,
    Reading,
    Request,
    Row,
    choice,
    filled,
)
from letterduel.words.reading.numbers import as_frequencies, is_number, parse_numbers
from letterduel.words.reading.truth_values import without_ticks

_WRITTEN_BY_PROGRAMS = ("anki", "apkg", "counts", "json", "kvtml", "moodle", "yaml")
_TOTAL = re.compile(r"(grand )?totals?:?|summe|gesamt|toplam|итого", re.IGNORECASE)


def read_table(
    rows: Sequence[Row],
    reading: Reading,
    request: Request,
    *,
    first_is_word: bool = False,
    keeps_markup: bool = False,
) -> Contents:
    """The cells must be stripped. `first_is_word` is for formats that fix the order of columns."""
    if not keeps_markup and looks_like_html("".join(chain.from_iterable(rows[:ROWS_SAMPLED]))):
        rows = [tuple(map(plain_text, row)) for row in rows]
    rows, request, above = quizzes.answered(rows, request)
    rows = without_ticks(rows)
    start = find_start(rows, request)
    skipped = [row for row in (*above, *rows[: start.row]) if any(row)]
    body: Sequence[Row] = [row for row in rows[start.row :] if not row or row != start.header]
    is_title = partial(is_section_row, header=start.header)
    if sections := list(filter(is_title, body)):
        skipped += sections
        body = list(filterfalse(is_title, body))
    reading.note_rows(start.header, [*islice(filter(any, body), ROWS_SAMPLED)])
    if start.is_toss_up and reading.first_rows:
        lines = [", ".join(filled(row)) for row in reading.first_rows]
        raise whether_header(lines, reading, request)
    is_typed = request.format in (None, "definitions")
    if request.lone_rows or (is_typed and reading.format not in _WRITTEN_BY_PROGRAMS):
        body, titles = lone_rows.settled(body, lone_rows.in_table(body, request), request)
        skipped += titles
    body = [*filter(any, body)]
    columns = columns_of(start.header, body)
    if not columns:
        if start.header:
            raise request.refusal(
                "{file} has no words under its header; {--no-header} reads that row as an entry"
            )
        raise request.refusal("{file} has no words")
    if len(body) > 2 and is_total(body[-1], body[:-1], columns):
        skipped.append(body.pop())
    if lists := side_by_side(columns, request):
        body = stacked(body, lists)
        one = replace(request, column=str(lists[0].place + 1))
        contents = take_columns(body, columns_of(start.header, body), reading, one)
        reading.column, reading.columns = ", ".join(map(str, lists)), [*map(str, columns)]
    else:
        contents = take_columns(body, columns, reading, request, first_is_word)
    return contents.note_dropped(HEADINGS, [", ".join(filled(row)) for row in skipped])


def whether_header(lines: Sequence[str], reading: Reading, request: Request) -> UnclearWordList:
    message = Message(
        "{file} starts with {line}; say whether that is a header, with {--header} or {--no-header}",
        file=request.name,
        line=quoted(lines[0], 40),
    )
    return reading.question(message, [choice(lines[1:], header=True), choice(lines, header=False)])


def stacked(body: Sequence[Row], lists: list[Column]) -> list[Row]:
    """Each list, with the columns up to the next, goes under the first."""
    margin, width = [""] * lists[0].place, lists[1].place - lists[0].place
    parts = (row[first.place : first.place + width] for first in lists for row in body)
    return [[*margin, *part] for part in parts if part and part[0]]


def take_columns(
    body: Sequence[Row],
    columns: list[Column],
    reading: Reading,
    request: Request,
    first_is_word: bool = False,
) -> Contents:
    """Every row is an entry."""
    words = word_column(columns, request, reading, first_is_word)
    others = [column for column in columns if column is not words]
    entries = words.cells(body)
    if others and len(body) > 1 and all(cell.endswith(":") for cell in words.sample):
        entries = [entry.removesuffix(":") for entry in entries]
    contents = Contents(entries, reading)
    reading.column, reading.columns = str(words), [*map(str, columns)]
    if clues := clue_column(columns, words, request, reading):
        contents.clues, reading.clue_column = clues.cells(body), str(clues)
    if counts := frequency_column(others):
        numbers = parse_numbers(counts.cells(body))
        if counts.role is ColumnRole.RANK:
            numbers = [1 / rank if rank and rank > 0 else None for rank in numbers]
        contents.frequencies, reading.frequency_column = as_frequencies(numbers), str(counts)
    wordless = [row for row, entry in zip(body, entries, strict=True) if not entry]
    return contents.note_dropped(NO_WORD, [", ".join(filled(row)) for row in wordless])


def read_words_and_clues(rows: Sequence[Row], format: str, request: Request) -> Contents:
    """For formats that say which is which."""
    if not any(word for word, _ in rows):
        raise request.refusal("{file} has no words")
    return take_columns(rows, columns_of(("Word", "Clue"), rows), Reading(format), request, True)


def is_section_row(row: Row, header: Row = ()) -> bool:
    if len(row) > 1 and row[0] and row[1]:  # the usual row, told quickly
        return row[0].startswith("# ") and not len(row) == len(header) > 2
    cells = filled(row)
    return len(cells) == 1 and is_section(cells[0])


def is_total(row: Row, above: Sequence[Row], columns: list[Column]) -> bool:
    """'Total' is also a word, so the row must hold the sum of a column or the count of rows."""
    label, *rest = filled(row)
    if not _TOTAL.fullmatch(label) or not rest or not all(map(is_number, rest)):
        return False
    sums = {
        round(sum(filter(None, parse_numbers(c.cells(above)))), 4) for c in columns if c.is_numeric
    }
    return any(round(number or 0, 4) in (sums or {len(above)}) for number in parse_numbers(rest))
