"""Workbooks: xlsx, xlsm, xlsb, xls and ods."""

import io
from collections.abc import Sequence
from itertools import islice
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from letterduel.base.message import Message
from letterduel.base.text import listed, quoted
from letterduel.words.reading import extents
from letterduel.words.reading.container import refused_if_damaged
from letterduel.words.reading.delimited import every_cell
from letterduel.words.reading.downloads import Sign, is_header, read_download
from letterduel.words.reading.headings import ColumnRole, is_heading, role_of
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.model import (
    MAX_COLUMNS,
    MAX_ENTRIES,
    Contents,
    Reading,
    Request,
    Row,
    choice,
    filled,
)
from letterduel.words.reading.references import without_references
from letterduel.words.reading.table import read_table
from letterduel.words.reading.truth_values import as_typed, without_ticks

_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"}
_OF_WORDS = {ColumnRole.WORD, ColumnRole.LANGUAGE}
_MOST_OFFERED = 12
_GAPS_FOR_A_CELL, _MOST_GAPS = 10, 3 << 20  # three whole columns, which take 100 MB


class _Book:
    """Its sheets are measured before calamine loads them."""

    def __init__(self, data: bytes, request: Request) -> None:
        self._request = request
        self._archive = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        self._extents: dict[str, extents.Extent] = {}
        self._previewed: dict[str, CalamineSheet] = {}
        if self._archive is None:  # of xls and ods, opening loads every sheet
            self._admit(extents.of_xls(data))
        elif "content.xml" in self._archive.namelist():
            self._admit(extents.of_ods(self._archive))
            self._archive = None
        try:
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        except PasswordError:
            raise request.refusal("{file} has a password; save it without one, or as CSV") from None
        self.grids = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]

    def _admit(self, sheets: list[tuple[str, extents.Extent]]) -> None:
        def waste(extent: extents.Extent) -> int:
            return max(extent.height * extent.width - _GAPS_FOR_A_CELL * extent.cells, 0)

        if sum(waste(extent) for _, extent in sheets) > _MOST_GAPS:
            name, _ = max(sheets, key=lambda sheet: waste(sheet[1]))
            raise self._request.refusal(
                "{file} has a cell far from the others in the sheet {name}; delete that cell",
                name=quoted(name),
            )
        self._extents.update(sheets)

    def extent(self, sheet: str) -> extents.Extent:
        if self._archive and sheet not in self._extents:
            self._admit([(sheet, extents.of_xlsx_sheet(self._archive, sheet))])
        return self._extents.get(sheet, extents.Extent())

    def rows(self, sheet: str, most: int | None = None) -> list[Row]:
        self.extent(sheet)
        grid = self._previewed.get(sheet)
        self._previewed.clear()  # never two at once
        if grid is None:
            grid = self._book.get_sheet_by_name(sheet)
        if most:
            self._previewed[sheet] = grid
        if grid.start is None:
            return []
        margin = [""] * grid.start[1]  # calamine leaves out the empty columns at the left
        empty = [""] * grid.width  # a stray cell may have a million such rows above it
        cells = (
            [] if row == empty else [*map(_text, (margin + row)[:MAX_COLUMNS])]
            for row in islice(grid.iter_rows(), most)
        )
        return [row if any(row) else () for row in cells]


def read_workbook(data: bytes, request: Request) -> Contents:
    reading = Reading("xlsx")
    with refused_if_damaged(request, "{file} is not a readable workbook; save it as xlsx or CSV"):
        if _is_old_document(data):
            raise request.refusal("{file} is an old Word document; save it as docx")
        book = _Book(data, request)
        chosen = _chosen_sheets(book, reading, request)
        sizes = [*map(book.extent, chosen)]
        counts = (
            s.cells if request.format == "list" else min(s.cells, s.height - 1) for s in sizes
        )
        if sum(counts) > MAX_ENTRIES:
            raise request.too_many_entries()
        tables = [*map(book.rows, chosen)]
    signs = [Sign.WORKBOOK if size.is_frozen_at_b2 else Sign.NONE for size in sizes]
    parts = [_read_sheet(*each, reading, request) for each in zip(tables, signs, strict=True)]
    reading.sheet = ", ".join(chosen)
    return parts[0] if len(parts) == 1 else _joined(parts, reading)


def _is_old_document(data: bytes) -> bool:
    """A .doc comes in the same kind of container as an .xls."""
    if data.startswith(b"PK"):
        return False
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as file:
        return file.exists("WordDocument")


def _joined(parts: list[Contents], reading: Reading) -> Contents:
    """Frequencies are left out: two sheets need not share a scale."""
    whole = Contents([entry for part in parts for entry in part.entries], reading)
    whole.clues = [clue for part in parts for clue in part.clues or [""] * len(part.entries)]
    reading.frequency_column = None
    for part in parts:
        for reason, entries in part.dropped.items():
            whole.note_dropped(reason, entries)
    return whole


def _read_sheet(rows: list[Row], sign: Sign, reading: Reading, request: Request) -> Contents:
    if sign is Sign.NONE or not (rows and is_header(rows[0][:2])):
        rows = [row if _ERRORS.isdisjoint(row) else [*map(_unless_error, row)] for row in rows]
    if request.format != "list" and (contents := read_download(rows, sign, reading, request)):
        return contents
    contents = _read_cells(rows, reading, request)
    contents.entries = as_typed(contents.entries, request.language.code)
    return without_references(contents)


def _read_cells(rows: Sequence[Row], reading: Reading, request: Request) -> Contents:
    used = list(islice(filter(any, rows), 2))
    is_row_of_words = len(used) == 1 and _is_row_of_words(filled(used[0]))
    if request.format == "list" or (is_row_of_words and request.column is None):
        return every_cell(without_ticks(rows), reading, request)
    return read_table(rows, reading, request)


def _is_row_of_words(cells: Row) -> bool:
    return len(cells) > 2 and all(map(str.isalpha, cells)) and not all(map(is_heading, cells))


def _chosen_sheets(book: _Book, reading: Reading, request: Request) -> list[str]:
    sheets = reading.sheets = [sheet.name for sheet in book.grids]
    if request.sheet is not None:
        by_name = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        by_name |= {sheet.strip().lower(): sheet for sheet in sheets}
        if (wanted := request.sheet.strip().lower()) in by_name:
            return [by_name[wanted]]
        if wanted != "all":
            raise request.refusal(
                "{file} has no sheet {name}; give {--sheet} {known}",
                name=quoted(request.sheet),
                known=_titles(sheets),
            )
    visible = [sheet.name for sheet in book.grids if sheet.visible == SheetVisibleEnum.Visible]
    tops = {sheet: book.rows(sheet, 200) for sheet in visible}
    used = [sheet for sheet, top in tops.items() if any(top)] or [sheets[0]]
    starts = {sheet: find_start(tops.get(sheet, []), request) for sheet in used}
    words = {s: _first_cells(tops.get(s, [])[starts[s].row :]) for s in used}
    headed = [s for s in used if _OF_WORDS & {*map(role_of, starts[s].header)}]
    # A cover sheet has sentences, a single line, or headings but none for words.
    others = [s for s in used if not (headed and starts[s].header) and _is_list(words[s])]
    lists = [sheet for sheet in used if sheet in headed + others]
    lists = lists or [sheet for sheet in used if len(words[sheet]) > 1] or used[:1]
    if len(lists) == 1 or request.sheet is not None:
        return lists
    message = Message(
        "{file} has words on the sheets {known}; give {--sheet} one, or all",
        file=request.name,
        known=listed(map(quoted, lists[:_MOST_OFFERED])),
    )
    choices = [choice(words[sheet], sheet=sheet) for sheet in lists[:_MOST_OFFERED]]
    every = choice((cell for sheet in lists for cell in words[sheet][:2]), sheet="all")
    raise reading.question(message, [*choices, every])


def _first_cells(rows: list[Row]) -> list[str]:
    return [cell for row in rows for cell in [c for c in row if any(map(str.isalpha, c))][:1]]


def _is_list(cells: list[str]) -> bool:
    return len(cells) > 1 and sum(len(cell.split()) < 3 for cell in cells) * 2 > len(cells)


def _titles(sheets: list[str]) -> str:
    return listed(map(quoted, sheets[:_MOST_OFFERED]), "or")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # Excel turns the typed word 'true' into a truth value
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value).replace("\r", " ").strip()


def _unless_error(cell: str) -> str:
    return "" if cell in _ERRORS else cell
