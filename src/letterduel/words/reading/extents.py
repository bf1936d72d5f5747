"""How far the cells of a sheet reach, found without loading it.

calamine makes each sheet one grid, at 32 bytes for every cell, filled or not, and takes no limit.
"""

import io
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import IO
from xml.etree.ElementTree import fromstring
from xml.parsers import expat
from zipfile import ZipFile

# The types of the records that hold a value, from [MS-XLS] and [MS-XLSB].
_XLS_CELLS = {0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}
_XLS_RUN, _XLS_SHEET = 0xBD, 0x85
_XLSB_CELLS, _XLSB_ROW, _XLSB_SHEET = range(2, 12), 0, 156


@dataclass
class Extent:
    height: int = 0
    width: int = 0
    cells: int = 0
    """Those that the file spells out."""
    is_frozen_at_b2: bool = False

    def add(self, row: int, column: int) -> None:
        """Both count from 1."""
        self.cells += 1
        if row > self.height:
            self.height = row
        if column > self.width:
            self.width = column


def of_xlsx_sheet(archive: ZipFile, name: str) -> Extent:
    """Or xlsb. These load one sheet at a time, so the others do not matter."""
    members = {each.lower().replace("\\", "/"): each for each in archive.namelist()}
    is_binary = "xl/workbook.bin" in members
    book = "workbook.bin" if is_binary else "workbook.xml"
    with archive.open(members[f"xl/{book}"]) as part:
        link = (_xlsb_links if is_binary else _xlsx_links)(part)[name]
    links = fromstring(archive.read(members[f"xl/_rels/{book}.rels"]))
    target = next(each.attrib["Target"] for each in links if each.get("Id") == link).lower()
    with archive.open(members["xl/" + target.lstrip("/").removeprefix("xl/")]) as part:
        return (_xlsb_extent if is_binary else _xlsx_extent)(part)


def _each_element(part: IO[bytes], visit: Callable[[str, dict[str, str]], None]) -> None:
    parser = expat.ParserCreate()
    parser.StartElementHandler = visit
    parser.ParseFile(part)


def _xlsx_links(part: IO[bytes]) -> dict[str, str]:
    links = {}

    def visit(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == "sheet":
            ids = (value for key, value in attributes.items() if key.endswith(":id"))
            links[attributes["name"]] = next(ids, "")

    _each_element(part, visit)
    return links


@lru_cache(256)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("@")
    return number


def _xlsx_extent(part: IO[bytes]) -> Extent:
    extent, row, column = Extent(), 0, 0

    def visit(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        match tag.rpartition(":")[2] if ":" in tag else tag:
            case "v" | "is":
                extent.add(row, column)
            case "c" if place := attributes.get("r"):
                letters = place.rstrip("0123456789")
                row, column = int(place[len(letters) :]), _column_number(letters)
            case "c":
                column += 1
            case "row":
                row, column = int(attributes.get("r", row + 1)), 0
            case "pane":
                splits = attributes.get("xSplit"), attributes.get("ySplit")
                extent.is_frozen_at_b2 = splits == ("1", "1")

    _each_element(part, visit)
    return extent


def _xlsb_records(part: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    stream = io.BufferedReader(part)  # type: ignore[type-var]

    def number() -> int:
        value = 0
        for shift in range(0, 28, 7):
            (byte,) = stream.read(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value

    while stream.peek(1):
        kind = number()
        yield kind, stream.read(number())


def _xlsb_links(part: IO[bytes]) -> dict[str, str]:
    links = {}
    for kind, record in _xlsb_records(part):
        if kind == _XLSB_SHEET:
            end = 12 + 2 * int.from_bytes(record[8:12], "little")
            links[record[end + 4 :].decode("utf-16-le")] = record[12:end].decode("utf-16-le")
    return links


def _xlsb_extent(part: IO[bytes]) -> Extent:
    extent, row = Extent(), 0
    for kind, record in _xlsb_records(part):
        place = int.from_bytes(record[:4], "little") + 1
        if kind == _XLSB_ROW:
            row = place
        elif kind in _XLSB_CELLS:
            extent.add(row, place)
    return extent


def of_ods(archive: ZipFile) -> list[tuple[str, Extent]]:
    sheets: list[tuple[str, Extent]] = []
    row = column = 0

    def visit(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        if tag in ("table:table-cell", "table:covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                sheets[-1][1].add(row, column)
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag == "table:table":
            sheets.append((attributes.get("table:name", ""), Extent()))
            row = 0

    with archive.open("content.xml") as part:
        _each_element(part, visit)
    return sheets


def of_xls(data: bytes) -> list[tuple[str, Extent]]:
    """A workbook that a password hides has no sheets to measure."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as file:
        name = next(filter(file.exists, ("Workbook", "Book")), None)
        stream = file.openstream(name).read() if name else b""
    sheets = []
    for kind, record in _xls_records(stream, 0):
        if kind == _XLS_SHEET:
            extent, (start, length) = Extent(), struct.unpack_from("<I2xB", record)
            for cell_kind, cell in _xls_records(stream, start):
                if cell_kind in _XLS_CELLS:
                    last = cell[-2:] if cell_kind == _XLS_RUN else cell[2:4]
                    row, column = struct.unpack("<HH", cell[:2] + last)
                    extent.add(row + 1, column + 1)
            is_wide = len(record) >= 8 + 2 * length
            title = record[-length * (1 + is_wide) :]
            sheets.append((title.decode("utf-16-le" if is_wide else "latin-1", "replace"), extent))
    return sheets


def _xls_records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Up to the end of this sheet, or to the mark after which all is encrypted."""
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind in (0x0A, 0x2F):
            return
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size
