"""Word's documents, read in one pass, as if every tracked change were accepted.

Text counts wherever it stands, so links, smart tags, content controls, fields and insertions
need no code: only what Word does not show is named here. The elements are those of ECMA-376.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO
from zipfile import ZipFile

from letterduel.words.reading import safe_xml
from letterduel.words.reading.documents import Document, Parse
from letterduel.words.reading.model import MAX_COLUMNS, MAX_ENTRIES, Contents, Request, Row, filled
from letterduel.words.reading.references import without_references

_Attributes = dict[str, str]

_NAMESPACES = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
)
_COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ARROWS = "F0E0", "F0E8"  # in Wingdings, which Word makes of --> and ==>
# Tab stops, a reading above a character, and the formatting that a change replaced.
_UNSEEN = "tabs", "rt", "pPrChange", "rPrChange", "trPrChange", "tcPrChange"
_HEADINGS = "heading", "title", "subtitle", "toc", "caption"
_MOST_STYLES = 100_000


def read_docx(archive: ZipFile, request: Request, parse: Parse) -> Contents:
    name = _main_part(archive)
    with archive.open(name) as part:
        _check_paragraphs(part, request)
    body = _Body(_style_names(archive))
    with archive.open(name) as part:
        body.read(part)
    return without_references(body.document.contents("docx", request, parse))


def _attributes_in(archive: ZipFile, name: str, tags: set[str]) -> list[_Attributes]:
    """Of the elements with these tags, all without prefixes. The part may be missing."""
    found, parser, depth = list[_Attributes](), safe_xml.new_parser(), 0

    def start(tag: str, attributes: _Attributes) -> None:
        nonlocal depth
        if (depth := depth + 1) > safe_xml.DEEPEST or len(found) > _MOST_STYLES:
            safe_xml.refuse()
        if attributes and tag.rpartition(":")[2] in tags:
            found.append({key.rpartition(":")[2]: value for key, value in attributes.items()})

    def end(_tag: str) -> None:
        nonlocal depth
        depth -= 1

    parser.StartElementHandler, parser.EndElementHandler = start, end
    if name in archive.namelist():
        with archive.open(name) as part:
            parser.ParseFile(part)
    return found


def _main_part(archive: ZipFile) -> str:
    """Word on the web calls it document2.xml."""
    links = _attributes_in(archive, "_rels/.rels", {"Relationship"})
    targets = (link["Target"] for link in links if link["Type"].endswith("/officeDocument"))
    return next(targets, "word/document.xml").lstrip("/")


def _style_names(archive: ZipFile) -> dict[str, str]:
    """A style's id is in the author's language, but the name of a built-in one is English."""
    names, id = {}, ""
    for attributes in _attributes_in(archive, "word/styles.xml", {"style", "name"}):
        id = attributes.get("styleId", id)
        names[id] = attributes.get("val", id)
    return names


def _check_paragraphs(part: IO[bytes], request: Request) -> None:
    """Counting is far quicker than parsing."""
    count, tail = 0, b""
    while chunk := part.read(1 << 22):
        count += (tail + chunk).count(b"</w:p>")
        tail = chunk[-5:]
    if count > MAX_ENTRIES:
        raise request.too_many_entries()


@dataclass(slots=True)
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    style: str = ""
    is_numbered: bool = False
    runs_on: bool = False


@dataclass(slots=True)
class _Table:
    """With the row and the cell that are being read."""

    rows: list[Row] = field(default_factory=list)
    above: dict[int, str] = field(default_factory=dict)
    last_row: Row = ()  # of its own, not of a table inside it
    cell_count: int = 0
    cells: list[str] = field(default_factory=list)
    column: int = 0
    is_row_deleted: bool = False
    is_row_a_frame: bool = False
    texts: list[str] = field(default_factory=list)
    last_texts: list[str] = field(default_factory=list)
    span: int = 1
    continues_above: bool = False
    is_cell_deleted: bool = False


class _Body:
    def __init__(self, styles: dict[str, str]) -> None:
        self.document = Document()
        self._styles = styles
        self._parser = safe_xml.new_parser()
        self._w = ""  # the prefix, which is quicker to find once than namespaces are to resolve
        self._starts: dict[str, Callable[[_Attributes], object]] = {}
        self._ends: dict[str, Callable[[], object]] = {}
        self._path: list[str] = []
        self._characters: list[str] = []
        self._paragraph = _Paragraph()
        self._around_boxes: list[_Paragraph] = []
        self._tables: list[_Table] = []
        self._muted_at = 0

    def read(self, part: IO[bytes]) -> None:
        self._parser.StartElementHandler = self._start_root
        self._parser.CharacterDataHandler = self._characters.append
        while chunk := part.read(1 << 20):
            self._parser.Parse(chunk)
        self._parser.Parse(b"", True)
        self._paragraph.runs_on = False
        self._end_paragraph()

    def _start_root(self, tag: str, attributes: _Attributes) -> None:
        prefixes = {value: key.partition(":")[2] for key, value in attributes.items()}
        prefix = next(prefixes[each] for each in _NAMESPACES if each in prefixes)
        self._w = w = prefix and f"{prefix}:"
        starts: dict[str, Callable[[_Attributes], object]] = {
            "t": lambda _: self._characters.clear(),
            "sym": self._symbol,
            "pStyle": self._style,
            "numId": self._numbering,
            "del": self._deletion,
            "moveFrom": self._deletion,
            "showingPlcHdr": self._placeholder,
            "txbxContent": self._start_box,
            "tbl": lambda _: self._tables.append(_Table()),
            "gridBefore": self._grid_before,
            "gridSpan": self._grid_span,
            "vMerge": self._merge,
            "cellDel": self._cell_deletion,
        }
        starts |= dict.fromkeys(_UNSEEN, self._skip) | dict.fromkeys(_SIGNS, self._sign)
        self._starts = {w + name: handler for name, handler in starts.items()}
        # A text box is written twice, the second time for old programs.
        self._starts[f"{prefixes.get(_COMPATIBILITY, 'mc')}:Fallback"] = self._skip
        self._ends = {
            f"{w}t": self._end_text,
            f"{w}p": self._end_paragraph,
            f"{w}sdt": self._end_control,
            f"{w}txbxContent": self._end_box,
            f"{w}tc": self._end_cell,
            f"{w}tr": self._end_row,
            f"{w}tbl": self._end_table,
        }
        self._path.append(tag)
        self._listen(self._starts, self._ends)

    def _listen(
        self,
        starts: dict[str, Callable[[_Attributes], object]],
        ends: dict[str, Callable[[], object]],
    ) -> None:
        """Closures, since these run for each of millions of elements."""
        path, deepest = self._path, safe_xml.DEEPEST

        def start(tag: str, attributes: _Attributes) -> None:
            path.append(tag)
            if tag in starts:
                starts[tag](attributes)
            if len(path) > deepest:
                safe_xml.refuse()

        def end(tag: str) -> None:
            path.pop()
            if tag in ends:
                ends[tag]()

        self._parser.StartElementHandler, self._parser.EndElementHandler = start, end

    def _skip(self, _: _Attributes) -> None:
        depth = len(self._path)

        def resume() -> None:
            if len(self._path) < depth:
                self._listen(self._starts, self._ends)

        self._listen({}, {self._path[-1]: resume})

    def _value(self, attributes: _Attributes, name: str = "val") -> str:
        return attributes.get(self._w + name, "")

    def _write(self, text: str) -> None:
        if not self._muted_at:
            self._paragraph.pieces.append(text)

    def _end_text(self) -> None:
        self._write("".join(self._characters))

    def _sign(self, _: _Attributes) -> None:
        self._write(_SIGNS[self._path[-1].removeprefix(self._w)])

    def _symbol(self, attributes: _Attributes) -> None:
        if self._value(attributes, "char").upper() in _ARROWS:
            self._write("→")

    def _style(self, attributes: _Attributes) -> None:
        id = self._value(attributes)
        self._paragraph.style = self._styles.get(id, id).lower()

    def _numbering(self, attributes: _Attributes) -> None:
        self._paragraph.is_numbered = self._value(attributes) != "0"

    def _deletion(self, attributes: _Attributes) -> None:
        """Among properties it marks a row, or the end of a paragraph. Elsewhere it holds runs."""
        if self._path[-2] == f"{self._w}trPr":
            self._tables[-1].is_row_deleted = True
        elif self._path[-3:-1] == [f"{self._w}pPr", f"{self._w}rPr"]:
            self._paragraph.runs_on = True
        else:
            self._skip(attributes)

    def _placeholder(self, attributes: _Attributes) -> None:
        """'Click here to enter text' is muted, not skipped, as it may hold a cell."""
        if not self._muted_at and self._value(attributes) not in ("0", "false", "off"):
            self._muted_at = len(self._path) - 2

    def _end_control(self) -> None:
        if len(self._path) < self._muted_at:
            self._muted_at = 0

    def _start_box(self, _: _Attributes) -> None:
        self._around_boxes.append(self._paragraph)
        self._paragraph = _Paragraph()

    def _end_box(self) -> None:
        self._paragraph = self._around_boxes.pop()

    def _end_paragraph(self) -> None:
        paragraph, document = self._paragraph, self.document
        if not paragraph.runs_on:
            text = "".join(paragraph.pieces)
            paragraph.pieces.clear()
            if self._tables:
                self._tables[-1].texts.append(text)
            elif paragraph.style.startswith(_HEADINGS):
                document.headings += _lines(text)
            elif paragraph.is_numbered or paragraph.style.startswith("list"):
                document.items += _lines(text)
            else:
                document.paragraphs += _lines(text)
        paragraph.style, paragraph.is_numbered, paragraph.runs_on = "", False, False

    def _grid_before(self, attributes: _Attributes) -> None:
        self._tables[-1].column = int(self._value(attributes))

    def _grid_span(self, attributes: _Attributes) -> None:
        self._tables[-1].span = int(self._value(attributes))

    def _merge(self, attributes: _Attributes) -> None:
        self._tables[-1].continues_above = self._value(attributes) != "restart"

    def _cell_deletion(self, _: _Attributes) -> None:
        self._tables[-1].is_cell_deleted = True

    def _end_cell(self) -> None:
        """A merged cell comes once in each of its rows."""
        table = self._tables[-1]
        if self._paragraph.pieces:  # its end was deleted, but it cannot leave the cell
            self._end_paragraph()
        if not table.is_cell_deleted and len(table.cells) < MAX_COLUMNS:
            if not table.continues_above:
                table.above[table.column] = " ".join(" ".join(table.texts).split())
            table.cells.append(table.above.get(table.column, ""))
            table.column += table.span
        table.cell_count += 1
        table.last_texts, table.texts = table.texts, []
        table.span, table.continues_above, table.is_cell_deleted = 1, False, False

    def _end_row(self) -> None:
        table = self._tables[-1]
        if table.is_row_a_frame:
            self.document.headings += filled(table.cells)
        elif not table.is_row_deleted and any(table.cells):
            table.rows.append(tuple(table.cells))
            table.last_row = table.rows[-1]
        table.cells.clear()
        table.column, table.is_row_deleted, table.is_row_a_frame = 0, False, False

    def _end_table(self) -> None:
        table = self._tables.pop()
        outer = self._tables[-1] if self._tables else None
        if outer is None and table.cell_count == 1 and len(table.rows) == 1:  # a box around text
            self.document.paragraphs += _lines("\n".join(table.last_texts))
        elif outer is None:
            self.document.rows += table.rows
        elif _is_part_of_an_entry(table, outer):
            outer.texts += dict.fromkeys(cell for row in table.rows for cell in row)  # merged: once
        elif not outer.is_row_deleted:
            outer.rows += table.rows
            outer.is_row_a_frame = True


def _is_part_of_an_entry(inner: _Table, outer: _Table) -> bool:
    """As a table of senses beside its word is. Otherwise the outer one only lays out the page."""
    follows_a_word = any(outer.cells) and not outer.is_row_a_frame
    return follows_a_word and (len(filled(outer.last_row)) > 1 or len(inner.rows) < 2)


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]
