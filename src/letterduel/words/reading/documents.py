"""Word and Markdown: a document's tables, or else its lists, or else its text."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING

from letterduel.words.reading.delimited import every_cell
from letterduel.words.reading.model import AROUND, MAX_ENTRIES, Contents, Reading, Request, Row
from letterduel.words.reading.table import read_table

if TYPE_CHECKING:
    from zipfile import ZipFile

    from docx.table import Table

Parse = Callable[[str, Request], Contents]
"""Reads the plain text that a document holds."""


@dataclass
class _Document:
    rows: list[Row] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)

    def contents(self, kind: str, request: Request, parse: Parse) -> Contents:
        texts = [*filter(None, (self.items, self.paragraphs))]
        if self.rows:
            read = every_cell if request.format == "list" else read_table
            contents = read(self.rows, Reading(), request)
        elif texts:
            format = None if request.format == kind else request.format
            inner = replace(request, format=format, is_rendered=kind == "markdown")
            contents, texts = parse("\n".join(texts[0]), inner), texts[1:]
        else:
            raise request.refusal("{file} has no words")
        contents.reading.format = kind
        return contents.note_dropped(
            AROUND, [line for each in (self.headings, *texts) for line in each]
        )


def check_paragraphs(archive: "ZipFile", request: Request) -> None:
    """A parsed paragraph takes about a kilobyte."""
    count = 0
    for name in archive.namelist():
        if name.startswith("word/document"):
            with archive.open(name) as part:
                tail = b""
                while chunk := part.read(1 << 22):
                    count += (tail + chunk).count(b"</w:p>")
                    tail = chunk[-5:]
    if count > MAX_ENTRIES:
        raise request.too_many_entries()


def read_docx(data: bytes, request: Request, parse: Parse) -> Contents:
    import docx
    from docx.enum.style import WD_STYLE_TYPE

    source, document = docx.Document(io.BytesIO(data)), _Document()

    @cache  # each look-up goes through all the styles
    def style_name(id: str | None) -> str:
        return getattr(source.part.get_style(id, WD_STYLE_TYPE.PARAGRAPH), "name", None) or ""

    for table in source.tables:
        document.rows += _rows_of(table)
    for paragraph in source.paragraphs:
        style = style_name(paragraph._p.style)
        is_item = style.startswith("List") or paragraph._p.xpath("w:pPr/w:numPr")
        is_heading = style.startswith(("Heading", "Title", "Subtitle"))
        kind = (
            document.headings if is_heading else document.items if is_item else document.paragraphs
        )
        kind += filter(str.strip, paragraph.text.split("\n"))
    return document.contents("docx", request, parse)


def _rows_of(table: "Table") -> Iterator[Row]:
    """A merged cell comes once in each of its rows. `row.cells` takes quadratic time for those."""
    above: dict[int, str] = {}
    for row in table._tbl.tr_lst:
        cells, column = [], row.grid_before
        for cell in row.tc_lst:
            if cell.vMerge != "continue":
                above[column] = " ".join(word for p in cell.p_lst for word in p.text.split())
            cells.append(above.get(column, ""))
            column += cell.grid_span
        yield tuple(cells)


def read_markdown(text: str, request: Request, parse: Parse) -> Contents:
    from markdown_it import MarkdownIt

    document, inside, row = _Document(), list[str](), list[str]()
    for token in MarkdownIt().enable(["table", "strikethrough"]).parse(text):
        inside = (
            [*inside, token.tag] if token.nesting > 0 else inside[: len(inside) + token.nesting]
        )
        if token.type == "tr_close":
            document.rows.append(tuple(row))
            row = []
        elif token.type in ("fence", "code_block"):
            document.paragraphs += token.content.splitlines()
        elif token.type == "inline":
            parts = (
                "\n"
                if part.type.endswith("break") or part.content.startswith("<br")
                else part.content
                for part in token.children or ()
                if part.type not in ("image", "html_inline") or part.content.startswith("<br")
            )
            lines = "".join(parts).strip().split("\n")
            if "table" in inside:
                row.append(" ".join(lines))
            elif "li" in inside:
                document.items.append(" ".join(lines).removeprefix("[ ] ").removeprefix("[x] "))
            else:
                (document.paragraphs if inside[-1] == "p" else document.headings).extend(lines)
    return document.contents("markdown", request, parse)
