"""Fitting a page into a window of any size."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment

from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Part, as_text

Line = Sequence[Part]
Row = list[Segment]
KeyHelp = Sequence[tuple[str, str]]
_WIDEST = 76
_ROWS_FOR_A_RULE = 20
_ROWS_KEPT_FOR_NOTES = 2


class Roominess(IntEnum):
    TIGHT = 0
    SNUG = 1
    AMPLE = 2


@dataclass
class Page:
    title: str = "letterduel"
    way_out: str = "Quit"
    status: str = ""
    board: Callable[[int, Roominess], Sequence[Line]] | None = None
    """It is given the width."""
    notes: list[RenderableType] = field(default_factory=list)
    keys: KeyHelp = ()
    """Those of a move, which stay in sight while the computer thinks."""
    scrolled: int = 0


class Prompt(NamedTuple):
    """What the page asks for. It stays in sight while the rest scrolls."""

    lines: Callable[[int, int], Sequence[Line]] = lambda _width, _height: ()
    keys: KeyHelp = ()
    is_typing: bool = False


class Frame(NamedTuple):
    rows: list[Row]
    cursor: tuple[int, int]
    size: tuple[int, int]


def frame(console: Console, page: Page, prompt: Prompt, size: tuple[int, int]) -> Frame:
    """The board is drawn smaller until all fits. What still does not fit scrolls."""
    columns, height = size
    width = max(min(columns - 2, _WIDEST), 1)
    options = console.options.update(width=width)

    def rendered(things: Iterable[RenderableType], is_centred: bool) -> list[Row]:
        rows = [row for each in things for row in console.render_lines(each, options, pad=False)]
        indents = ((width - Segment.get_line_length(row)) // 2 * is_centred for row in rows)
        return [[Segment(" " * indent), *row] for indent, row in zip(indents, rows, strict=True)]

    def lines(some: Iterable[Line], is_centred: bool = bool(page.board)) -> list[Row]:
        return rendered(map(as_text, some), is_centred)

    is_tall = height >= _ROWS_FOR_A_RULE
    head = lines([_heading(page, width), *[[("─" * width, FAINT)]] * is_tall], False)
    keys = [[(key, ACCENT), (f" {deed}", FAINT)] for key, deed in prompt.keys]
    foot = lines(flowed(keys, width, gap=3 if width > 50 else 2), True)
    free, notes = height - len(head) - len(foot), rendered(page.notes, bool(page.board))
    asked = lines(prompt.lines(width, free - 1 - len(notes)))
    free -= len(asked)
    body: list[Row] = [[]] * (is_tall or not page.board)
    if page.board:
        needed = max(len(notes), _ROWS_KEPT_FOR_NOTES - len(asked))
        for room in reversed(Roominess):
            if len(body := lines(page.board(width, room))) + needed <= free:
                break
    body = [*body, *notes]
    if len(body) > free:
        shown = max(free - 1, 1)
        page.scrolled = top = max(min(page.scrolled, len(body) - shown), 0)
        more = "PgUp " * (top > 0) + "PgDn " * (top + shown < len(body)) + "for more"
        body = [*body[top : top + shown], *lines([[(more, FAINT)]], True)][: max(free, 1)]
    elif notes and asked and len(body) < free:
        body.append([])
    rows = [*head, *body, *asked]
    margin = (columns - width) // 2
    cursor = margin + (Segment.get_line_length(asked[-1]) if prompt.is_typing else 0)
    last = min(len(rows) - bool(asked), height - 1)
    rows = [*rows, *[[]] * (height - len(rows) - len(foot)), *foot][:height]
    padded = [Segment.adjust_line_length([Segment(" " * margin), *row], columns) for row in rows]
    return Frame(padded, (cursor, last), size)


def _heading(page: Page, width: int) -> Line:
    gap = width - cell_len(page.title) - cell_len(page.status)
    return [(page.title, STRONG), (" " * gap + page.status if gap > 1 else "", FAINT)]


def length_of(line: Line) -> int:
    return as_text(line).cell_len


def flowed(items: Iterable[Line], width: int, gap: int) -> list[list[Part]]:
    """Side by side, on as many lines as it takes."""
    lines: list[list[Part]] = []
    for item in items:
        if lines and length_of(lines[-1]) + gap + length_of(item) <= width:
            lines[-1] += [" " * gap, *item]
        else:
            lines.append([*item])
    return lines
