"""What is read of a document: its tables, or else its lists, or else its text."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from letterduel.words.reading.delimited import every_cell
from letterduel.words.reading.model import AROUND, Contents, Reading, Request, Row
from letterduel.words.reading.table import read_table

Parse = Callable[[str, Request], Contents]
"""Reads the plain text that a document holds."""


@dataclass
class Document:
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
