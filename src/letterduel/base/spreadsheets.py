"""A table as a file for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal

from letterduel.base.text import spreadsheet_text

Kind = Literal["csv", "xlsx"]
Rows = Iterable[Sequence[object]]
_COUNTS = re.compile(r"(?<=\S)( \(\d+\))+$")


def as_csv(rows: Rows) -> str:
    text = io.StringIO()
    cells = ([_csv_text(c) if c and isinstance(c, str) else c for c in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue()


def _csv_text(cell: str) -> str:
    """A count in brackets makes no date or number of a word: Jan 2 is one, but not Jan (2)."""
    word = _COUNTS.sub("", cell)
    return cell if spreadsheet_text(word) == word else spreadsheet_text(cell)


def as_file(kind: Kind, rows: Rows) -> bytes:
    """The first row holds the headings."""
    if kind == "csv":
        return as_csv(rows).encode("utf-8-sig")  # Excel needs the mark
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write(down, across, cell)
                elif cell.startswith("<r>"):  # write_string would pass it on as XML
                    rest = re.split("(?<=_)(?=x)", cell[2:])  # whole, _x0041_ is escaped twice
                    sheet.write_rich_string(down, across, cell[0], cell[1], *rest)
                elif cell:
                    sheet.write_string(down, across, cell)
        sheet.freeze_panes(1, 1)  # by this, too, the reader of lists knows a download
        sheet.autofit()
    return file.getvalue()
