"""Finding where a table's entries start, below any titles and its header.

'word' and 'date' are words too, so a row is skipped only if it differs in kind from those below.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest
from statistics import median_high
from typing import NamedTuple

from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.headings import (
    ColumnRole,
    abbreviates_language,
    heading_words,
    is_heading,
    is_section,
    names_kind,
    names_language,
    role_of,
)
from letterduel.words.reading.model import MAX_COLUMNS, Request, Row, filled
from letterduel.words.reading.numbers import is_number

_ROWS_SEARCHED = 30
_MOST_TITLE_ROWS = 5


class Start(NamedTuple):
    """The first row of entries. The header, if there is one, is the row before."""

    row: int
    has_header: bool
    is_toss_up: bool = False
    """The first row of entries may be a header."""
    header: Row = ()


def find_start(rows: Sequence[Row], request: Request) -> Start:
    blank = next((place for place, row in enumerate(rows) if any(row)), None)
    if blank is None:
        return Start(0, False)
    top = [row[:MAX_COLUMNS] for row in rows[blank : blank + _ROWS_SEARCHED]]
    start = _find_start(top, request)
    row = blank + start.row
    header = rows[row - 1] if start.has_header else ()
    if header and row + 1 < len(rows) and _continues(header, rows[row]):
        header, row = [*map(_joined, zip_longest(header, rows[row], fillvalue=""))], row + 1
    return start._replace(row=row, header=header)


def _continues(header: Row, row: Row) -> bool:
    """Is it a header's second row, such as 'Word,Meaning' under 'German,English'?"""
    if len(cells := filled(row[:MAX_COLUMNS])) < 2 or not all(map(role_of, filled(header)[:1])):
        return False
    if all(cell[0] + cell[-1] == "()" for cell in cells):
        return True
    roles = {*map(role_of, cells)}
    if roles == {ColumnRole.LANGUAGE}:  # but 'Deutsch,German' is a word and its clue
        is_one = any(all(names_language(c, each) for c in cells) for each in LANGUAGES.values())
        return not is_one and all(map(is_heading, cells))
    has_words = ColumnRole.WORD in roles or not row[0]
    return has_words and len(roles) > 1 and all(map(is_heading, cells))


def _joined(headings: tuple[str, str]) -> str:
    upper, lower = headings
    both = f"{upper} {lower}".strip()
    is_more = role_of(both) is (role_of(lower) or role_of(upper)) or not is_heading(lower)
    return both if is_more or role_of(lower) is ColumnRole.LANGUAGE else lower


def _find_start(top: Sequence[Row], request: Request) -> Start:
    first = _after_titles(top)
    if request.header is False:
        return Start(first, False)
    for place, row in enumerate(top):
        if _holds_the_asked_column(row, request) or _is_plainly_header(row, top[first:place]):
            return Start(place + 1, True)
    if request.header:
        return Start(first + 1, True)
    return _judge(first, top[first], [row for row in top[first + 1 :] if any(row)])


def _holds_the_asked_column(row: Row, request: Request) -> bool:
    """A single letter is taken for a spreadsheet's name of a column."""
    wanted = request.column or ""
    return (
        len(wanted) > 1
        and not wanted.isdecimal()
        and any(heading_words(cell[:100]) == heading_words(wanted) for cell in filled(row))
    )


def _is_plainly_header(row: Row, above: Sequence[Row]) -> bool:
    cells = filled(row)
    if len(cells) < 2 or any(map(is_number, cells)):
        return False
    roles = {role_of(cell) for cell in cells}
    headings = sum(map(is_heading, cells))
    capitalised = all(cell[0].isupper() for cell in cells)
    if not any(above):
        # 'week,semana' is a word and its translation.
        return headings > 1 and (len(roles) > 1 or capitalised)
    # Below other rows, such as 'Class:,4b', it must head the words and stand apart.
    apart = not any(above[-1]) or all(len(filled(other)) < len(cells) for other in above)
    labelled = all(filled(other)[0].endswith(":") for other in above if len(filled(other)) > 1)
    titled = all(len(filled(other)) < len(cells) or any(map(is_section, other)) for other in above)
    is_known = headings > 1 or (headings == 1 and capitalised and titled)
    return (apart or labelled) and is_known and ColumnRole.WORD in roles and len(roles) > 1


def _after_titles(top: Sequence[Row]) -> int:
    """Titles are narrower than the table, and stand apart from it or read as titles."""
    widths = [len(filled(row)) for row in top]
    if median_high(filter(None, widths)) == 1:
        return _heading_of_one_column(top)
    table = next(place for place, width in enumerate(widths) if width > 1)
    first = max((place + 1 for place in range(table) if not widths[place]), default=0)
    while first < table and _reads_as_title(filled(top[first])[0]):
        first += 1
    return first


def _heading_of_one_column(top: Sequence[Row]) -> int:
    for place in range(1, min(_MOST_TITLE_ROWS + 1, len(top) - 1)):
        titles = [cell for row in top[:place] for cell in filled(row)]
        apart = not any(top[place - 1]) or all(" " in title for title in titles)
        if apart and any(top[place]) and is_heading(filled(top[place])[0], ColumnRole.WORD):
            return place
        if not any(top[place - 1]) and any(top[place]) and all(map(_reads_as_title, titles)):
            return place
    return 0


def _reads_as_title(cell: str) -> bool:
    return len(cell.split()) > 2 or is_section(cell) or bool(re.search(r"\s\d|^#", cell))


def script_of(text: str) -> str:
    """That of its first letter, such as 'LATIN'."""
    return unicodedata.name(next(filter(str.isalpha, text), "\0"), "").partition(" ")[0]


def _judge(place: int, row: Row, below: Sequence[Row]) -> Start:
    """A header has known words and looks unlike the rest. Just one of these is unclear."""
    header, cells = Start(place + 1, True), filled(row)
    if not below or any(map(is_number, cells)) or any(len(cell.split()) > 4 for cell in cells):
        return Start(place, False)
    columns = [
        (cell, under)
        for n, cell in enumerate(row)
        if cell and (under := [other[n] for other in below if n < len(other) and other[n]])
    ]
    if any(all(map(is_number, under)) for _, under in columns):
        return header
    is_known = any(
        is_heading(cell, ColumnRole.WORD, ColumnRole.LANGUAGE)
        or (len(cells) > 1 and is_heading(cell, ColumnRole.CLUE))
        for cell in cells
    )
    stands_out = len(below) > 1 and _stands_out(columns)
    if (is_known and len(cells) == 1) or (stands_out and (is_known or all(map(role_of, cells)))):
        return header
    if len(cells) == 1 and is_section(cells[0]):
        return Start(place, False)
    is_toss_up = stands_out or (is_known and all(len(cell.split()) < 3 for cell in cells))
    are_named = len(cells) > 1 and all(map(names_kind, cells))
    are_codes = len({cell for cell in cells if abbreviates_language(cell)}) > 1
    return Start(place, False, is_toss_up or are_named or are_codes)


def _stands_out(columns: list[tuple[str, list[str]]]) -> bool:
    """Whether first cells differ from those under them in case, length or script."""
    return bool(columns) and (
        all(cell[0].isupper() and not any(c[0].isupper() for c in under) for cell, under in columns)
        or all(not cell.isupper() and all(map(str.isupper, under)) for cell, under in columns)
        or any(
            (len(cell.split()) == 1 and all(len(other.split()) > 2 for other in under))
            or (script_of(cell) == "LATIN" and "LATIN" not in {*map(script_of, under)})
            for cell, under in columns
        )
    )
