"""Graphs with an edge on each line, typed by hand or saved by a spreadsheet."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.geography.graph import Edge
from letterduel.words.reading.delimited import DECLARATION, likeliest_separator, split_rows
from letterduel.words.reading.model import Reading, Request, Row, filled

_NODE = r"(?:[ _.-]?(?:node|vertex))?(?:[ _.-]?(?:id|name))?:?"
_TAIL = re.compile(rf"(?:tail|source|from|src|origin){_NODE}", re.I)
_HEAD = re.compile(rf"(?:head|target|to|dst|dest|destination){_NODE}", re.I)
_QUOTED = r'(?<![^\s,;|>→])"(?:[^"]|"")*+"'
# Where names may hold spaces, a mark within a line needs a space after it: 'Room #1' is a name.
_COMMENTS = {
    False: re.compile(rf"({_QUOTED})|(?<!\S)(?:#|//|%).*"),
    True: re.compile(rf"({_QUOTED})|^ *(?:#|//|%).*|(?<!\S)(?:#|//|%)(?!\S).*", re.M),
}
_ARROWS = "-->", "->", "→"
_LINE = re.compile(rf"(?:{_QUOTED}|.)*+\n")  # a quoted cell may run over several


class _Columns(NamedTuple):
    tail: int
    head: int
    kind: int | None  # Gephi's, which says whether the edge is directed

    def is_undirected(self, row: Row) -> bool:
        return self.kind is not None and row[self.kind].lower() == "undirected"


def read_edge_list(text: str, name: str, start: str) -> tuple[list[str], list[Edge]]:
    rows = [(number, row, _as_header(row)) for number, row in _rows(text, name) if any(row)]
    names = {start, *(cell for _, row, header in rows if not header for cell in row)}
    # 'from to' is an edge like any other if the graph has a vertex of either name.
    headers = {
        number: header
        for number, row, header in rows
        if header and names.isdisjoint((row[header.tail], row[header.head]))
    }
    vertices: list[str] = []
    edges: list[Edge] = []
    columns, width = None, 0
    for number, row, _ in rows:
        if number in headers:
            columns, width = headers[number], len(row)
            continue
        if columns and len(row) > 1 and not any(row[width:]):
            row = (*row, *[""] * width)
            ends = filled((row[columns.tail], row[columns.head]))
            if len(ends) == 2 and columns.is_undirected(row):
                edges.append((ends[1], ends[0]))
        elif len(ends := filled(row)) > 2:
            if headers and not columns:
                continue  # a title
            raise BadInput(
                f"{name}, line {number}: {quoted(' '.join(ends), 40)} has {len(ends)} fields; "
                "give a tail and a head, put a name that has spaces in quotes, "
                "or name the columns from and to in a header"
            )
        vertices += ends
        edges += [(ends[0], ends[1])] if len(ends) == 2 else []
    reachable = {start, *(head for _, head in edges)}

    def plain(name: str) -> str:
        """'a: b' is a line of an adjacency list, unless play can come to a vertex 'a:'."""
        return name if name in reachable else name.removesuffix(":") or name

    return [*map(plain, vertices)], [(plain(tail), head) for tail, head in edges]


def _as_header(row: Row) -> _Columns | None:
    tails = [place for place, cell in enumerate(row) if _TAIL.fullmatch(cell)]
    if not (heads := tails and [place for place, cell in enumerate(row) if _HEAD.fullmatch(cell)]):
        return None
    kinds = (place for place, cell in enumerate(row) if cell.lower() == "type")
    return _Columns(tails[0], heads[0], next(kinds, None))


def _rows(text: str, name: str) -> Iterator[tuple[int, Row]]:
    """The cells of each line, with its number."""
    text, number = text.replace("\xa0", " ") + "\n", 1
    if declared := DECLARATION.match(text):
        usual, is_table = declared[1], True
        text, number = text[declared.end() :], 1 + declared[0].count("\n")
    else:
        bare = _COMMENTS[True].sub(lambda found: "q" if found[1] else "", text)
        usual, is_table = likeliest_separator(
            "\n".join(line.rstrip(";,\t ") for line in bare.split("\n"))
        )
    request = Request(name)
    for line in _LINE.findall(_COMMENTS[is_table].sub(lambda found: found[1] or "", text)):
        if "<-" in re.sub(_QUOTED, "q", line):
            raise BadInput(
                f"{name}, line {number}: {quoted(line.strip(), 40)} points backwards; "
                "give each direction a line of its own, as in: a -> b"
            )
        tidy, separator = _with_separator(line, usual if is_table else None)
        rows = split_rows(tidy, separator, reading := Reading(), request)
        if reading.doubts or len(rows) > 1:
            raise BadInput(
                f"{name}, line {number}: {quoted(line.strip(), 40)} has a stray quotation mark; "
                'close it, or write it as "" within quotes'
            )
        yield from ((number, row) for row in rows)
        number += line.count("\n")


def _with_separator(line: str, usual: str | None) -> tuple[str, str]:
    """A line as CSV, and its separator: one that is typed by hand may not use the file's."""
    line = line.strip(" \n").removesuffix(" {}")  # as NetworkX ends it
    bare = re.sub(_QUOTED, "q", line)
    if usual and usual in bare:
        mark = separator = usual
    else:
        line, bare = line.rstrip(";,").strip(), bare.rstrip(";,").strip()
        mark = next((mark for mark in (*_ARROWS, "\t", ",", ";") if mark in bare), " ")
        separator = "\t" if mark in _ARROWS else mark
    if mark == separator and '"' not in line:
        return line, separator

    def tidied(found: re.Match[str]) -> str:
        return found[1] or separator

    return re.sub(rf"({_QUOTED})|(?<! ) *{re.escape(mark)} *", tidied, line), separator
