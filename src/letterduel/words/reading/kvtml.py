"""KDE's vocabulary files, which KHangMan, Kanagram and Parley use."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.columns import columns_of
from letterduel.words.reading.container import refused_if_damaged
from letterduel.words.reading.model import MAX_COLUMNS, MAX_ENTRIES, Contents, Reading, Request, Row
from letterduel.words.reading.safe_xml import elements, text_of
from letterduel.words.reading.table import read_table

_PARTS = "text", "comment"


def read_kvtml(text: str, request: Request) -> Contents:
    """It takes text, because one of KDE's own files declares the wrong encoding."""
    if text.count("</entry>") + text.count("</e>") > MAX_ENTRIES:
        raise request.too_many_entries()
    rows, locales = list[Row](), dict[int, str]()
    with refused_if_damaged(request, "{file} is a damaged KVTML file; save it again"):
        for element in elements(text, ("identifier", "entry", "e")):
            if element.tag == "identifier":
                locales[int(element.get("id", len(locales)))] = text_of(element.find("locale"))
            elif element.tag == "e":  # version 1
                rows.append([" ".join((cell.text or "").split()) for cell in element])
            elif row := _row_of(element):  # a lesson names its entries with the same tag
                rows.append(row)
    request = replace(request, header=False)
    hints = [column for column in columns_of((), rows) if column.place]
    if hints and not (request.column or request.clue_column):  # a comment, or else a translation
        fullest = max(hints, key=lambda column: len(column.sample))
        request = replace(request, clue_column=str(fullest.place + 1))
    contents = read_table(rows, Reading("kvtml"), request, first_is_word=True)
    # Many files in other languages say that they are English, as the editor's default is.
    locale = locales.get(0, "").replace("-", "_").partition("_")[0]
    if locale in LANGUAGES and locale != "en" and request.column is None:
        contents.likely_language = locale
    return contents


def _row_of(entry: Element) -> Row:
    """A translation's `id` is its language, since any may be missing."""
    row: list[str] = []
    for order, form in enumerate(entry.iterfind("translation")):
        if 0 <= (place := len(_PARTS) * int(form.get("id", order))) < MAX_COLUMNS:
            row += [""] * (place - len(row))
            row[place : place + len(_PARTS)] = [text_of(form.find(part)) for part in _PARTS]
    return row
