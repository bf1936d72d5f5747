"""Cells such as TRUE or ✓: a column of tick boxes, or a word that a spreadsheet converted."""

from collections.abc import Sequence

from letterduel.words.reading.model import Row

_ROWS_SAMPLED = 300
# What Excel shows in each language, and so takes for a truth value when it is typed.
_TYPED = {
    "cs": "pravda nepravda",
    "da": "sand falsk",
    "de": "wahr falsch",
    "es": "verdadero falso",
    "fi": "tosi epätosi",
    "fr": "vrai faux",
    "hu": "igaz hamis",
    "it": "vero falso",
    "nb": "sann usann",
    "nl": "waar onwaar",
    "pl": "prawda fałsz",
    "pt": "verdadeiro falso",
    "ru": "истина ложь",
    "sv": "sant falskt",
    "tr": "doğru yanlış",
}
_VALUES = frozenset(
    " ".join(_TYPED.values()).upper().split()
    + "TRUE FALSE True False true false YES NO Yes No yes no Y N x X [x] [X]".split()  # noqa: SIM905
    + ["[ ]", *"☐☑☒✓✔✗✘✅❌□"]
)


def without_ticks(rows: Sequence[Row]) -> Sequence[Row]:
    """Empties the columns in which truth values repeat, with nothing else below the first."""
    marked = (row for row in rows[:_ROWS_SAMPLED] if not _VALUES.isdisjoint(row))
    places = {place for row in marked for place, cell in enumerate(row) if cell in _VALUES}
    if not (ticks := {place for place in places if _are_ticks(rows, place)}):
        return rows
    return [
        ["" if place in ticks and cell in _VALUES else cell for place, cell in enumerate(row)]
        for row in rows
    ]


def _are_ticks(rows: Sequence[Row], place: int) -> bool:
    cells = [row[place] for row in rows if place < len(row) and row[place]]
    first = next(n for n, cell in enumerate(cells) if cell in _VALUES)
    values = {*cells[first:]}
    return values <= _VALUES and len(cells) - first > max(len(values), first)


def as_typed(entries: list[str], language: str | None) -> list[str]:
    """The file keeps only the value, so 'wahr' in a German list comes back as TRUE."""
    if language not in _TYPED:
        return entries
    typed = dict(zip(("TRUE", "FALSE"), _TYPED[language].split(), strict=True))
    return [typed.get(entry, entry) for entry in entries]
