"""The tables that the web app writes, which are read back cell for cell, with no guessing."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from letterduel.base.text import spreadsheet_text
from letterduel.words.reading import lone_rows
from letterduel.words.reading.columns import columns_of
from letterduel.words.reading.layout import find_start
from letterduel.words.reading.model import NO_COLUMN, Contents, Reading, Request, Row
from letterduel.words.reading.table import (
    is_section_row,
    is_total,
    take_columns,
)

HEADERS = (
    ("Word", "Clue", "Frequency"),
    ("Wort", "Hinweis", "Häufigkeit"),
    ("Palabra", "Pista", "Frecuencia"),
    ("Mot", "Indice", "Fréquence"),
    ("Parola", "Indizio", "Frequenza"),
    ("Woord", "Omschrijving", "Frequentie"),
    ("Palavra", "Dica", "Frequência"),
)
_FIRST_SEPARATOR = re.compile(rf'"?(?:{"|".join(row[0] for row in HEADERS)})"?([,;\t])')
_FREQUENCY = re.compile(r"-?\d{1,30}(?:[.,]\d+)?(?:[eE][-+]?\d{1,3})?")


class Sign(Enum):
    """What shows, besides its header, that a table is a download."""

    NONE = auto()
    CSV = auto()
    """A byte-order mark with Unix line ends, which no spreadsheet writes."""
    WORKBOOK = auto()
    """The header and the words are frozen, which a spreadsheet keeps when it saves."""


def separator_of(text: str) -> str | None:
    """If the text starts as a download does. A spreadsheet may have put in its own separator."""
    if found := _FIRST_SEPARATOR.match(text):
        header = text[:100].partition("\n")[0].replace('"', "").split(found[1])
        return found[1] if is_header(header) else None
    return None


def is_header(row: Row) -> bool:
    return any(tuple(row) in (header, header[:2]) for header in HEADERS)


def read_download(
    rows: Sequence[Row], sign: Sign, reading: Reading, request: Request
) -> Contents | None:
    """None if the table is somebody else's, for whom the same header is natural too."""
    header = rows[0] if rows else ()
    if not is_header(header[:2] if sign is Sign.WORKBOOK else header) or request.header is False:
        return None
    body = [row for row in rows[1:] if any(row)]
    if not body or any(len(row) != len(header) or not row[0] for row in body):
        return None
    if sign is not Sign.WORKBOOK:
        if has_escapes(body):
            sign = Sign.CSV
        if _is_laid_out_by_hand(header, body, sign, request):
            return None
        body = [tuple(map(_as_written if sign is Sign.CSV else str, row)) for row in body]
    clue_column = request.clue_column
    if not (clue_column or request.column):
        clue_column = "2" if any(row[1] for row in body) else NO_COLUMN
    request = replace(request, column=request.column or "1", clue_column=clue_column)
    reading.note_rows(header, body)
    contents = take_columns(body, columns_of(header, body), reading, request)
    numbers = [row[2] for row in body] if tuple(header[:3]) in HEADERS else []
    if numbers and sign is not Sign.NONE and all(map(_FREQUENCY.fullmatch, numbers)):
        contents.frequencies = [float(cell.replace(",", ".")) for cell in numbers]  # no thousands
    return contents


def _is_laid_out_by_hand(header: Row, body: Sequence[Row], sign: Sign, request: Request) -> bool:
    sections = [row[0] for row in body if is_section_row(row)]
    if sign is Sign.CSV:  # we would have written 'Unit 3
        return any(spreadsheet_text(_as_written(cell)) != cell for cell in sections)
    return (
        bool(sections)
        or header in body
        or find_start([header, *body[:2]], request).row > 1
        or bool(lone_rows.in_table(body, request))
        or any(cell.startswith('="') for row in body for cell in row)
        or is_total(body[-1], body[:-1], columns_of(header, body))
    )


def has_escapes(rows: Sequence[Row]) -> bool:
    return any(cell[:1] == "'" and cell != unescaped(cell) for row in rows for cell in row)


def _as_written(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and spreadsheet_text(cell[1:]) == cell else cell


def unescaped(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from computing it; 'quotes' stay."""
    return cell if cell.endswith("'") else _as_written(cell)
