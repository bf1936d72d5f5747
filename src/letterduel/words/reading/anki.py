"""Anki's text export, whose first lines say how to read the rest."""

import re
from dataclasses import replace

from letterduel.words.reading.delimited import likeliest_separator, split_rows
from letterduel.words.reading.markup import cloze_cards, looks_like_html, plain_text, without_media
from letterduel.words.reading.model import Contents, Reading, Request, Row
from letterduel.words.reading.table import read_table

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column)"
    r":([^\n]*)(?:\n|\Z)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def read_anki(text: str, request: Request) -> Contents:
    settings, at = {}, 0
    while setting := SETTING.match(text, at):
        settings[setting[1].lower()], at = setting[2], setting.end()
    text = text[at:]
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1]) or likeliest_separator(text)[0]
    is_html = (
        settings["html"].strip().lower() == "true" if "html" in settings else looks_like_html(text)
    )
    clean = plain_text if is_html else without_media
    not_fields = {place.strip() for key, place in settings.items() if key.endswith(" column")}

    reading = Reading("anki")
    rows: list[Row] = []
    for note in split_rows(text, separator, reading, request):
        if note and not note[0].startswith("# "):
            cells = ["" if str(n) in not_fields else cell for n, cell in enumerate(note, 1)]
            place = next((n for n, cell in enumerate(cells) if cell), 0)
            cards = [[*cells[:place], *card] for card in cloze_cards(cells[place])] or [cells]
            rows += [[*map(clean, card)] for card in cards]
    names = tuple(name.strip() for name in settings.get("columns", "").split(separator))
    return read_table(
        [names, *rows], reading, replace(request, header=any(names)), first_is_word=True
    )
