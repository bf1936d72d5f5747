"""Reading graphs: an edge a line, or DOT."""

import csv
import os
import re

from letterduel.base.errors import BadInput
from letterduel.base.files import name_of, read_text
from letterduel.base.text import nfc, quoted
from letterduel.geography.dot_reader import is_dot, read_dot
from letterduel.geography.graph import Edge, Graph

MAX_FILE_BYTES = 5 << 20
_HEADERS = {("tail", "head"), ("source", "target"), ("from", "to"), ("src", "dst")}
_QUOTE_OR_COMMENT = re.compile(r'("[^"]*")|(?:^|\s)(?:#|//|%).*')


def load_graph(source: str | os.PathLike[str], start: str) -> Graph:
    """Read a file, or standard input for ``"-"``. Raises BadInput."""
    name = name_of(source)
    text = read_text(source, MAX_FILE_BYTES)
    vertices, edges = read_dot(text, name) if is_dot(text) else _read_edge_list(text, name)
    if not vertices:
        raise BadInput(f"{name} has no edges; put one on each line, as in: a b")
    return Graph.of(edges, nfc(str(start)), vertices)


def _read_edge_list(text: str, name: str) -> tuple[list[str], list[Edge]]:
    rows = [
        (number, cells)
        for number, line in enumerate(text.split("\n"), 1)
        if not re.fullmatch(r'"?sep=."?[,;\s]*', line) and (cells := _cells(line))
    ]
    if rows and tuple(cell.lower() for cell in rows[0][1][:2]) in _HEADERS:
        names = {cell for _, cells in rows[1:] for cell in cells}
        rows = rows[names.isdisjoint(rows[0][1][:2]) :]
    vertices, edges = [], []
    for number, cells in rows:
        if len(cells) > 2:
            raise BadInput(
                f"{name}, line {number}: {quoted(' '.join(cells), 40)} has {len(cells)} fields; "
                "give a tail and a head, and put a name that has spaces in quotes"
            )
        vertices += cells
        edges += [(cells[0], cells[1])] if len(cells) == 2 else []
    return vertices, edges


def _cells(line: str) -> list[str]:
    """Two names between spaces, tabs, commas, semicolons or an arrow."""
    line = _QUOTE_OR_COMMENT.sub(lambda found: found[1] or "", line)
    line = line.replace("\xa0", " ").strip().removesuffix(" {}")
    line = "\t".join(map(str.strip, re.split("->|→", line)))
    unquoted = re.sub(r'"[^"]*"', "", line).rstrip(";,")
    separator = next((mark for mark in "\t,;" if mark in unquoted), " ")
    try:
        (cells,) = csv.reader([line.rstrip(";,")], delimiter=separator, skipinitialspace=True)
    except csv.Error:
        return line.split()
    return [cell.strip() for cell in cells if cell.strip()]
