"""Anki's decks, and its text export, whose first lines say how to read the rest."""

import re
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace

from letterduel.words.reading.container import unpacked_zstandard
from letterduel.words.reading.delimited import likeliest_separator, separator_named, split_rows
from letterduel.words.reading.markup import cloze_cards, plain_text, without_media
from letterduel.words.reading.model import MAX_ENTRIES, Contents, Reading, Request, Row
from letterduel.words.reading.table import read_table

_SETTING = re.compile(r"#(\w[^:\n]{0,40}):([^\n]*)(?:\n|\Z)")
OPENING = re.compile(
    f"(?:{_SETTING.pattern}){{0,20}}?#(separator|html|tags|columns|notetype|deck|\\w+ column):",
    re.IGNORECASE,
)
_PADDED = re.compile(r"#[^\n]{0,100}?\w([,;\t])\1*\n")
_ZSTANDARD = b"(\xb5/\xfd"


def read_anki(text: str, request: Request) -> Contents:
    padding = _PADDED.match(text)  # a spreadsheet has saved it again, with its own separator
    settings, at = {}, 0
    while setting := _SETTING.match(text, at):
        value = setting[2].rstrip(padding[1]) if padding else setting[2]
        settings[setting[1].lower()], at = value, setting.end()
    text, reading = text[at:], Reading("anki")
    named = request.separator or (padding[1] if padding else settings.get("separator", ""))
    separator = separator_named(named)[:1] or likeliest_separator(text)[0]
    not_fields = {place.strip() for key, place in settings.items() if key.endswith(" column")}
    if separator not in text:
        other, is_table = likeliest_separator(without_media(text))  # a cloze may hold a comma
        separator = other if not_fields or (is_table and f"{other} " not in text) else separator
    notes = (
        ["" if str(n) in not_fields else cell for n, cell in enumerate(note, 1)]
        for note in split_rows(text, separator, reading, request)
        if note and not note[0].startswith("# ")
    )
    is_html = settings.get("html", "").strip().lower() == "true"
    names = tuple(name.strip() for name in settings.get("columns", "").split(separator))
    rows = [names, *_cards(notes, plain_text if is_html else without_media)]
    return read_table(rows, reading, replace(request, header=any(names)), first_is_word=True)


def read_deck(collection: bytes, request: Request) -> Contents:
    """The database of an .apkg file."""
    import sqlite3

    if collection.startswith(_ZSTANDARD):
        collection = unpacked_zstandard(collection, request)
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(collection[:18] + b"\1\1" + collection[20:])  # memory has no WAL mode
        # A view could compute without end.
        (_,) = database.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'notes' AND type = 'table'"
        )
        if database.execute("SELECT count(*) FROM notes").fetchone()[0] > MAX_ENTRIES:
            raise request.too_many_entries()
        notes = [fields.split("\x1f") for (fields,) in database.execute("SELECT flds FROM notes")]
    request = replace(request, header=False)
    return read_table(_cards(notes, plain_text), Reading("apkg"), request, first_is_word=True)


def _cards(notes: Iterable[list[str]], clean: Callable[[str], str]) -> list[Row]:
    rows: list[Row] = []
    for cells in notes:
        place = next((n for n, cell in enumerate(cells) if cell), 0)
        cards = [[*cells[:place], *card] for card in cloze_cards(cells[place])] or [cells]
        rows += [[*map(clean, card)] for card in cards]
    return rows
