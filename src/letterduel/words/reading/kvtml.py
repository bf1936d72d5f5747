"""KDE's vocabulary files, which KHangMan, Kanagram and Parley use."""

from dataclasses import replace

from lxml import etree

from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.container import refused_if_damaged
from letterduel.words.reading.model import MAX_ENTRIES, Contents, Reading, Request
from letterduel.words.reading.table import read_table


def read_kvtml(text: str, request: Request) -> Contents:
    """It takes text, because one of KDE's own files declares the wrong encoding."""
    if text.count("</entry>") + text.count("</e>") > MAX_ENTRIES:
        raise request.too_many_entries()
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True)
    with refused_if_damaged(request, "{file} is a damaged KVTML file; save it again"):
        root = etree.fromstring(text.strip().encode(), parser)
    rows = [[cell.text or "" for cell in entry] for entry in root.iter("e")]  # version 1
    for entry in root.iterfind("entries/entry"):
        forms = entry.iterfind("translation")
        rows.append([form.findtext(part, "") for form in forms for part in ("text", "comment")])
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    request = replace(request, header=False)
    contents = read_table(rows, Reading("kvtml"), request, first_is_word=True)
    # Many files in other languages say that they are English, as the editor's default is.
    locale = root.findtext("identifiers/identifier/locale", "").partition("_")[0]
    if locale in LANGUAGES and locale != "en" and request.column is None:
        contents.likely_language = locale
    return contents
