"""The XML that a Moodle glossary exports."""

from xml.etree.ElementTree import Element

from letterduel.words.reading.container import refused_if_damaged
from letterduel.words.reading.markup import plain_text
from letterduel.words.reading.model import MAX_ENTRIES, Contents, Request, Row
from letterduel.words.reading.safe_xml import elements, text_of
from letterduel.words.reading.table import read_words_and_clues

_PLAIN, _MARKDOWN = "2", "4"  # Moodle's other formats are HTML


def read_glossary(text: str, request: Request) -> Contents:
    if text.count("</ENTRY>") > MAX_ENTRIES:
        raise request.too_many_entries()
    with refused_if_damaged(request, "{file} is a damaged Moodle glossary; export it again"):
        rows = [row for row in map(_row_of, elements(text, ("ENTRY",))) if any(row)]
    return read_words_and_clues(rows, "moodle", request)


def _row_of(entry: Element) -> Row:
    definition, format = text_of(entry.find("DEFINITION")), text_of(entry.find("FORMAT"))
    if format == _MARKDOWN:
        from letterduel.words.reading.markdown import inline_text

        definition = inline_text(definition)
    elif format != _PLAIN:
        definition = plain_text(definition)
    return plain_text(text_of(entry.find("CONCEPT"))), " ".join(definition.split())
