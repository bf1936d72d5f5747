"""From rows of cells to entries, clues and frequencies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse, islice
from statistics import fmean

from letterduel.base.message import Setting
from letterduel.base.text import listed, printable, quoted
from letterduel.words.reading.headings import (
    ColumnRole,
    heading_words,
    is_heading,
    is_section,
    names_language,
    role_of,
)
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.markup import looks_like_html, plain_text
from letterduel.words.reading.model import (
    HEADINGS,
    MAX_COLUMNS,
    NO_COLUMN,
    NO_WORD,
    Contents,
    Reading,
    Request,
    Row,
    filled,
)
from letterduel.words.reading.numbers import as_frequencies, is_number, is_numbering, parse_numbers

_ROWS_SAMPLED = 300
_GENDER = re.compile(r"[mfnc]\.?|masc\.|fem\.|der|die|das|el|la|le|une?|de|het", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?totals?:?|summe|gesamt|toplam|итого", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    sample: list[str]  # its filled cells

    def __str__(self) -> str:
        heading = printable(" ".join(self.heading[:60].split()))
        return f"{self.place + 1} ({heading})" if heading else f"{self.place + 1}"

    @property
    def role(self) -> ColumnRole | None:
        return role_of(self.heading)

    @property
    def kind(self) -> list[str]:
        """Its heading, less what tells 'List A' from 'List B'."""
        return [word for word in heading_words(self.heading) if len(word) > 1]

    @property
    def is_numeric(self) -> bool:
        return sum(map(is_number, self.sample)) * 2 > len(self.sample)

    @property
    def is_text(self) -> bool:
        """Not numbers, dates, genders or codes such as A12."""
        wordy = sum(sum(map(str.isalpha, c)) > sum(map(str.isdigit, c)) for c in self.sample)
        return wordy * 2 > len(self.sample) and not all(map(_GENDER.fullmatch, self.sample))

    @property
    def words_a_cell(self) -> float:
        return fmean(len(cell.split()) - cell.count(" -") for cell in self.sample)  # not '-en'

    @property
    def is_grouping(self) -> bool:
        """Does it repeat itself, or hold only the likes of 'Unit 2'?"""
        repeats = len(self.sample) > 3 and len(set(self.sample)) * 2 <= len(self.sample)
        return repeats or all(map(is_section, self.sample))

    def cells(self, rows: Sequence[Row]) -> list[str]:
        return [row[self.place] if self.place < len(row) else "" for row in rows]


def read_table(
    rows: Sequence[Row],
    reading: Reading,
    request: Request,
    *,
    first_is_word: bool = False,
    keeps_markup: bool = False,
) -> Contents:
    """The cells must be stripped. `first_is_word` is for formats that fix the order of columns."""
    if not keeps_markup and looks_like_html("".join(chain.from_iterable(rows[:_ROWS_SAMPLED]))):
        rows = [tuple(map(plain_text, row)) for row in rows]
    start = find_start(rows, request)
    if start.doubt:
        reading.doubts.append(start.doubt)
    skipped = [row for row in rows[: start.row] if any(row)]
    body = [row for row in rows[start.row :] if any(row) and row != start.header]
    if sections := list(filter(is_section_row, body)):
        skipped += sections
        body = list(filterfalse(is_section_row, body))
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
    if contents.clues and not start.doubt:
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
    words = _word_column(columns, request, reading, first_is_word)
    others = [column for column in columns if column is not words]
    entries = words.cells(body)
    contents = Contents(entries, reading)
    reading.column, reading.columns = str(words), [*map(str, columns)]
    if request.clue_column in (None, "", NO_COLUMN):
        clues = None if request.clue_column else _clue_column(others)
    else:
        clues = _asked_for(columns, request.clue_column or "", request, Setting.CLUE_COLUMN)
    if clues:
        contents.clues, reading.clue_column = clues.cells(body), str(clues)
    if counts := _frequency_column(others):
        numbers = parse_numbers(counts.cells(body))
        if counts.role is ColumnRole.RANK:
            numbers = [1 / rank if rank and rank > 0 else None for rank in numbers]
        contents.frequencies, reading.frequency_column = as_frequencies(numbers), str(counts)
    wordless = [row for row, entry in zip(body, entries, strict=True) if not entry]
    return contents.note_dropped(NO_WORD, [", ".join(filled(row)) for row in wordless])


def columns_of(header: Row, body: Sequence[Row]) -> list[Column]:
    """The columns that hold anything."""
    columns = []
    for place in range(min(max(map(len, body), default=0), MAX_COLUMNS)):
        cells = (row[place] for row in body if place < len(row) and row[place])
        if sample := [*islice(cells, _ROWS_SAMPLED)]:
            columns.append(Column(place, header[place] if place < len(header) else "", sample))
    return columns


def is_section_row(row: Row) -> bool:
    if len(row) > 1 and row[0] and row[1]:  # the usual row, told quickly
        return row[0].startswith("# ")
    cells = filled(row)
    return len(cells) == 1 and is_section(cells[0])


def doubt_subtitles(entries: list[str], clues: list[str], reading: Reading) -> None:
    """Capitalised entries without a clue, where every other is in lower case and has one."""
    pairs = [
        (entry, clue) for entry, clue in zip(entries[:_ROWS_SAMPLED], clues, strict=False) if entry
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


def _word_column(
    columns: list[Column], request: Request, reading: Reading, first_is_word: bool
) -> Column:
    if request.column is not None:
        return _asked_for(columns, request.column, request)
    texts = [column for column in columns if column.is_text] or columns
    alike = [
        c for c in texts if c.kind and c.kind == texts[0].kind and c.role is not ColumnRole.CLUE
    ]
    if len(alike) > 1:
        raise request.refusal(
            "{file} has lists side by side, in columns {columns}; choose one with {--column}, "
            "or take every cell with {--format list} and {--header}",
            columns=listed(map(str, alike)),
        )
    named = [column for column in texts if column.role is ColumnRole.WORD]
    if len(named) > 1:
        named = [column for column in named if is_heading(column.heading)] or named
    in_language = [c for c in named or texts if names_language(c.heading, request.language)]
    if len(in_language or named) == 1:
        return (in_language or named)[0]

    likely = named or [c for c in texts if c.role in (None, ColumnRole.LANGUAGE)] or texts
    likely = [column for column in likely if not column.is_grouping] or likely
    chosen = likely[0]
    if first_is_word and not all(cell.endswith("?") for cell in chosen.sample):
        return chosen
    if chosen.words_a_cell >= 2.5:
        chosen = next((column for column in likely if column.words_a_cell < 1.5), chosen)
    rivals = [
        c for c in likely if c is not chosen and c.words_a_cell < 2 * chosen.words_a_cell - 0.5
    ]
    if rivals or chosen is not likely[0]:
        rival = (rivals or likely)[0]
        reading.doubt(
            "took the words from column {column}, such as {word}; "
            "{--column} can choose column {rival}, with {other}, "
            "and {--format list} takes every cell",
            column=str(chosen),
            word=quoted(chosen.sample[0], 25),
            rival=rival.place + 1,
            other=quoted(rival.sample[0], 25),
        )
    return chosen


def _asked_for(
    columns: list[Column], wanted: str, request: Request, setting: Setting = Setting.COLUMN
) -> Column:
    """By heading, by number from 1, or by a spreadsheet's letter."""
    lower = request.language.lower
    names = {chr(ord("a") + column.place): column for column in columns}
    names |= {str(column.place + 1): column for column in columns}
    names |= {lower(column.heading): column for column in reversed(columns) if column.heading}
    if lower(wanted.strip()) in names:
        return names[lower(wanted.strip())]
    known = listed(map(str, columns[:12]))
    raise request.refusal(
        "{file} has no column {name}; give {setting} one of {known}",
        name=quoted(wanted),
        setting=setting,
        known=known,
    )


def _clue_column(others: list[Column]) -> Column | None:
    named = (column for column in others if column.role is ColumnRole.CLUE)
    unnamed = [
        c for c in others if c.is_text and c.role in (None, ColumnRole.LANGUAGE, ColumnRole.WORD)
    ]
    return next(named, None) or min(unnamed, key=lambda c: c.is_grouping, default=None)


def _frequency_column(others: list[Column]) -> Column | None:
    """A numeric column with some other heading, such as 'Week', is not one."""
    numeric = [column for column in others if column.is_numeric]
    for role in (ColumnRole.FREQUENCY, ColumnRole.RANK):
        for column in numeric:
            if column.role is role:
                return column
    return next((c for c in numeric if not c.heading and not is_numbering(c.sample)), None)
