"""From rows of cells to entries, clues and frequencies."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain, filterfalse

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.words.reading.columns import (
    ROWS_SAMPLED,
    Column,
    clue_column,
    columns_of,
    frequency_column,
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
    start = find_start(rows, request)
    skipped = [row for row in rows[: start.row] if any(row)]
    body = [row for row in rows[start.row :] if any(row) and row != start.header]
    is_title = partial(is_section_row, header=start.header)
    if sections := list(filter(is_title, body)):
        skipped += sections
        body = list(filterfalse(is_title, body))
    reading.note_rows(start.header, body)
    if start.may_be_header and body:
        lines = [", ".join(filled(row)) for row in reading.first_rows]
        if start.is_toss_up and not first_is_word:
            message = Message(
                "{file} starts with {line}; say whether that is a header, "
                "with {--header} or {--no-header}",
                file=request.name,
                line=quoted(lines[0], 40),
            )
            choices = [choice(lines[1:], header=True), choice(lines, header=False)]
            raise reading.question(message, choices)
        reading.doubt("took {line} for an entry; {--header} drops it", line=quoted(lines[0], 40))
    columns = columns_of(start.header, body)
    if not columns:
        if start.header:
            raise request.refusal(
                "{file} has no words under its header; {--no-header} reads that row as an entry"
            )
        raise request.refusal("{file} has no words")
    if len(body) > 2 and is_total(body[-1], body[:-1], columns):
        skipped.append(body.pop())
    contents = take_columns(body, columns, reading, request, first_is_word)
    if contents.clues and not start.may_be_header:
        doubt_subtitles(contents.entries, contents.clues, reading)
    return contents.note_dropped(HEADINGS, [", ".join(filled(row)) for row in skipped])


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


def is_section_row(row: Row, header: Row = ()) -> bool:
    if len(row) > 1 and row[0] and row[1]:  # the usual row, told quickly
        return row[0].startswith("# ") and not len(row) == len(header) > 2
    cells = filled(row)
    return len(cells) == 1 and is_section(cells[0])


def doubt_subtitles(entries: list[str], clues: list[str], reading: Reading) -> None:
    """Capitalised entries without a clue, where every other is in lower case and has one."""
    pairs = [
        (entry, clue) for entry, clue in zip(entries[:ROWS_SAMPLED], clues, strict=False) if entry
    ]
    odd = [entry for entry, clue in pairs if not clue]
    if odd and all(entry[0].isupper() != bool(clue) for entry, clue in pairs):
        reading.doubt(
            "took {entry} for an entry, though it may be a title; {--no-names} drops it",
            entry=quoted(odd[0], 30),
        )


def is_total(row: Row, above: Sequence[Row], columns: list[Column]) -> bool:
    """'Total' is also a word, so the row must hold the sum of a column or the count of rows."""
    label, *rest = filled(row)
    if not _TOTAL.fullmatch(label) or not rest or not all(map(is_number, rest)):
        return False
    sums = {
        round(sum(filter(None, parse_numbers(c.cells(above)))), 4) for c in columns if c.is_numeric
    }
    return any(round(number or 0, 4) in (sums or {len(above)}) for number in parse_numbers(rest))
