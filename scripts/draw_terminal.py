"""Rewrite docs/images/terminal.svg: two games, played in a real terminal. Needs the dev extra."""

import os
import sys
import tempfile
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.emulator import LEFT, Emulator  # noqa: E402

COLUMNS, ROWS = 62, 22
CELL, LINE, GAP = 9, 18, 16
PAPER = "#1c2029"
INKS = {  # by the emulator's names
    "default": "#e4e1d8",
    "red": "#f0776c",
    "green": "#7fcf8a",
    "brown": "#e8c468",
    "blue": "#7aa7f0",
    "magenta": "#d592e0",
    "cyan": "#6fcfd8",
}


def games() -> list[Emulator]:
    size = COLUMNS, ROWS
    hangman = Emulator.of("hangman", "play", "--secret", "phantom", size=size)
    hangman.press("eatsoin").sees("'n' is in")
    table = "--player", "Ann", "--player", "Bo", "--letters-to-lose", 1
    ghost = Emulator.of("ghost", "play", "--variant", "superghost", *table, size=size)
    ghost.press("po", "o", LEFT, "s", "k").sees("Play again")
    return [hangman, ghost]


def drawn(game: Emulator) -> Iterator[str]:
    """Every character has its own place, so that any font keeps to the grid."""
    yield f'<rect width="{COLUMNS * CELL}" height="{(ROWS + 1) * LINE}" rx="8" fill="{PAPER}"/>'
    for y in range(ROWS):
        cells = [(x, game.screen.buffer[y][x]) for x in range(COLUMNS)]
        for look, group in groupby(cells, lambda cell: cell[1]._replace(data="")):
            run, ink = [*group], INKS[look.fg]
            if look.reverse:
                box = f'x="{run[0][0] * CELL}" y="{y * LINE + 8}" width="{len(run) * CELL}"'
                yield f'<rect {box} height="{LINE}" fill="{ink}"/>'
            if shown := [(x, char.data) for x, char in run if char.data != " "]:
                places = " ".join(str(x * CELL) for x, _ in shown)
                style = f'fill="{PAPER if look.reverse else ink}"' + ' opacity=".6"' * look.italics
                style += ' font-weight="bold"' * look.bold
                text = escape("".join(char for _, char in shown))
                yield f'<text x="{places}" y="{y * LINE + 22}" {style}>{text}</text>'


with tempfile.TemporaryDirectory() as folder:
    os.environ["LETTERDUEL_DATA"] = folder
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * COLUMNS * CELL + GAP} '
        f'{(ROWS + 1) * LINE}" font-family="Menlo, DejaVu Sans Mono, Consolas, monospace" '
        'font-size="15">'
    ]
    for number, game in enumerate(games()):
        game.read(0.3)
        lines += [f'<g transform="translate({number * (COLUMNS * CELL + GAP)})">']
        lines += [*drawn(game), "</g>"]
        game.child.close(force=True)
    (ROOT / "docs/images/terminal.svg").write_text("\n".join([*lines, "</svg>\n"]), "utf-8")
