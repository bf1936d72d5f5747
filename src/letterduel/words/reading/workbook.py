"""Workbooks: xlsx, xlsm, xlsb, xls and ods."""

import io
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from letterduel.base.text import listed, quoted
from letterduel.words.reading.container import refused_if_damaged
from letterduel.words.reading.delimited import every_cell
from letterduel.words.reading.headings import Role, is_heading, role_of
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.model import MAX_COLUMNS, Contents, Reading, Request, Row, filled
from letterduel.words.reading.table import read_table

_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"}


def read_workbook(data: bytes, request: Request) -> Contents:
    reading = Reading("xlsx")
    with refused_if_damaged(request, "{file} is not a readable workbook; save it as xlsx or CSV"):
        try:
            book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        except PasswordError:
            raise request.refusal("{file} has a password; save it without one, or as CSV") from None
        chosen = _chosen_sheets(book, reading, request)
        tables = [_rows(book, sheet, request) for sheet in chosen]
    parts = [_read_sheet(rows, reading, request) for rows in tables]
    reading.sheet = ", ".join(chosen)
    return parts[0] if len(parts) == 1 else _joined(parts, reading)


def _joined(parts: list[Contents], reading: Reading) -> Contents:
    """Frequencies are left out: two sheets need not share a scale."""
    whole = Contents([entry for part in parts for entry in part.entries], reading)
    whole.clues = [clue for part in parts for clue in part.clues or [""] * len(part.entries)]
    reading.frequency_column = None
    for part in parts:
        for reason, entries in part.dropped.items():
            whole.note_dropped(reason, entries)
    return whole


def _read_sheet(rows: list[Row], reading: Reading, request: Request) -> Contents:
    used = list(islice(filter(any, rows), 2))
    is_row_of_words = len(used) == 1 and _is_row_of_words(filled(used[0]))
    if request.format == "list" or (is_row_of_words and request.column is None):
        return every_cell(rows, reading, request)
    return read_table(rows, reading, request)


def _is_row_of_words(cells: Row) -> bool:
    return len(cells) > 2 and all(map(str.isalpha, cells)) and not all(map(is_heading, cells))


def _chosen_sheets(book: CalamineWorkbook, reading: Reading, request: Request) -> list[str]:
    grids = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheets = reading.sheets = [sheet.name for sheet in grids]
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
    visible = [sheet.name for sheet in grids if sheet.visible == SheetVisibleEnum.Visible]
    tops = {sheet: _rows(book, sheet, request, 200) for sheet in visible}
    used = [sheet for sheet, top in tops.items() if any(top)] or [sheets[0]]
    headers = {sheet: find_start(tops.get(sheet, []), request).header for sheet in used}
    # A cover sheet may have headings too, but none for words.
    of_words = [s for s in used if {Role.WORD, Role.LANGUAGE} & {*map(role_of, headers[s])}]
    if request.sheet is not None:
        return of_words or used
    chosen = (of_words or [sheet for sheet in used if headers[sheet]] or used)[0]
    if others := [sheet for sheet in used if sheet != chosen]:
        reading.doubt(
            "read the sheet {name}; {--sheet} can choose {others}, or all",
            name=quoted(chosen),
            others=_titles(others),
        )
    return [chosen]


def _titles(sheets: list[str]) -> str:
    return listed(map(quoted, sheets[:12]), "or")


def _rows(
    book: CalamineWorkbook, sheet: str, request: Request, most: int | None = None
) -> list[Row]:
    try:
        grid = book.get_sheet_by_name(sheet)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise request.refusal(
            "{file} has a cell far from the others in the sheet {name}; delete that cell",
            name=quoted(sheet),
        ) from None
    if grid.start is None:
        return []
    margin = [""] * grid.start[1]  # calamine leaves out the empty columns at the left
    empty = [""] * grid.width  # a stray cell may have a million such rows above it
    cells = (
        [] if row == empty else [*map(_text, (margin + row)[:MAX_COLUMNS])]
        for row in islice(grid.iter_rows(), most)
    )
    return [row if any(row) else () for row in cells]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # Excel turns the typed word 'true' into a truth value
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    text = str(value).replace("\r", " ").strip()
    return "" if text in _ERRORS else text
