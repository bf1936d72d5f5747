"""What the pages are made of: tiles, keys, buttons and lists."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from letterduel.base.text import printable
from letterduel.cli.screen.layout import Line, Roominess, flowed
from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Item, Part

CHOSEN = "bold reverse cyan"
_COLOURS = "red", "yellow", "green", "cyan", "blue", "magenta"


class Tile(NamedTuple):
    text: str
    style: str = ""
    """For its letter and its edge. With none, the edge is faint."""
    is_boxed: bool = True
    label: Part = ""
    """It goes underneath."""


def tiles(
    some: Sequence[Tile], width: int, room: Roominess, cheer: int | None = None
) -> list[Line]:
    """In boxes if one row of those fits. While there is cheering, colours run along them."""
    if cheer is not None:
        some = [tile._replace(style=_colour(cheer - at)) for at, tile in enumerate(some)]
    inner = max([1, *(cell_len(tile.text) for tile in some)])
    pad = next((pad for pad in (2, 0) if len(some) * (inner + pad + 2) <= width), None)
    has_labels = any(tile.label for tile in some)
    if pad is None or room is Roominess.TIGHT:
        cell = max(inner + 1, 3 * has_labels)
        count = max(width // cell, 1)
        return [
            line
            for row in (some[at : at + count] for at in range(0, len(some) or 1, count))
            for line in [[_bare(tile, cell) for tile in row], *[_labels(row, cell)] * has_labels]
        ]
    boxes = [_boxed(tile, inner + pad) for tile in some]
    rows: list[Line] = [[part for box in boxes for part in box[row]] for row in range(3)]
    return [*rows, *[_labels(some, inner + pad + 2)] * has_labels]


def _bare(tile: Tile, width: int) -> Part:
    return _centred(tile.text or "_", width), f"bold {tile.style}"


def _boxed(tile: Tile, width: int) -> list[Line]:
    letter, edge = (_centred(tile.text, width), f"bold {tile.style}"), tile.style or FAINT
    if not tile.is_boxed:
        return [[" " * (width + 2)], [" ", letter, " "], [" " * (width + 2)]]
    return [
        [(f"╭{'─' * width}╮", edge)],
        [("│", edge), letter, ("│", edge)],
        [(f"╰{'─' * width}╯", edge)],
    ]


def _labels(row: Sequence[Tile], width: int) -> Line:
    pairs = ((tile.label, FAINT) if isinstance(tile.label, str) else tile.label for tile in row)
    return [(_centred(text, width), style) for text, style in pairs]


def _centred(text: str, width: int) -> str:
    spare = max(width - cell_len(text), 0)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]


def confetti(width: int, throw: int) -> Line:
    rng = Random(throw)
    return [(rng.choice("*+·•°     "), rng.choice(_COLOURS)) for _ in range(min(width, 44))]


def keyboard(rows: Sequence[str], used: Mapping[str, Part], width: int) -> list[Line]:
    """`used` gives what a letter has turned into."""
    cell = max((cell_len(key) for row in rows for key in row), default=1)
    cell += 2 if max(map(len, rows), default=0) * (cell + 2) <= width else 1

    def key(letter: str) -> Line:
        text, style = (shown, "") if isinstance(shown := used.get(letter, letter), str) else shown
        return [(_centred(text, cell), style)]

    return [line for row in rows for line in flowed(map(key, row), width, gap=0)]


def buttons(labels: Sequence[str], chosen: int, width: int) -> Sequence[Line]:
    each = (
        [(f"[ {label} ]", CHOSEN) if at == chosen else f"  {label}  "]
        for at, label in enumerate(labels)
    )
    return flowed(each, width, gap=1)


def listing(items: Sequence[Item], chosen: int, width: int, height: int) -> list[Line]:
    """The part around the chosen item. In a narrow window only that one is explained."""
    names = max(cell_len(item.name) for item in items)
    is_wide = all(
        names + 6 + bool(item.mark) + cell_len(item.about + item.mark) <= width for item in items
    )
    count = max(height - (0 if is_wide else 3), 1)
    first = max(min(chosen - count // 2, len(items) - count), 0)
    lines: list[Line] = []
    for at, item in [*enumerate(items)][first : first + count]:
        is_cut = (at == first > 0) or at == first + count - 1 < len(items) - 1
        pointer = "▸" if at == chosen else "⋮" if is_cut else " "
        lines.append(
            [
                (f"{pointer} ", ACCENT),
                (f"{at + 1 if at < 9 else ' '} ", FAINT),
                (set_cell_size(printable(item.name), names), ACCENT if at == chosen else STRONG),
                (f"  {item.mark} " if item.mark else "  ", "bold green"),
                (item.about * is_wide, FAINT),
            ]
        )
    return lines if is_wide else [*lines, [], [(items[chosen].about, FAINT)]]
