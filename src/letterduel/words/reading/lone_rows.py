"""A line that stands alone, unlike those around it: a title, an entry or the rest of a clue."""

from collections.abc import Collection, Sequence

from letterduel.base.message import Message
from letterduel.base.text import listed, quoted
from letterduel.words.reading.model import LONE_ROWS, Reading, Request, Row, choice, filled

_LONGEST_PHRASE = 4
_FEWEST_ALIKE = 4  # of fewer words, one with a capital is no surprise


def in_table(rows: Sequence[Row], request: Request) -> list[int]:
    """The places of rows with one cell, where the others have a clue. Empty rows count."""
    lone = {at: cells[0] for at, row in enumerate(rows) if len(cells := filled(row)) == 1}
    full = [at for at, row in enumerate(rows) if at not in lone and any(row)] if lone else []
    if not full:
        return []
    first = next(place for place, cell in enumerate(rows[full[0]]) if cell)
    lone = {at: text for at, text in lone.items() if any(rows[at][first : first + 1])}
    usual = _Usual([filled(rows[at])[0] for at in full])
    is_spaced = not any(at and not any(rows[at - 1]) for at in full[1:])

    def is_odd(at: int, text: str) -> bool:
        if len(lone) > len(full):
            return len(rows[at]) == 1 and len(text.split()) > max(usual.most_words, _LONGEST_PHRASE)
        is_head = at < full[-1] and not (at and any(rows[at - 1]))
        is_head = is_head and (is_spaced or not any(rows[at + 1]))
        return is_head or usual.is_unlike(text) or (len(rows[at]) == 1 and " " in text)

    odd = [at for at, text in lone.items() if is_odd(at, text)]
    return odd or [*lone] * bool(request.lone_rows)


def in_lines(lines: Sequence[str]) -> list[int]:
    """Of those that start the list or follow an empty line."""
    heads = {at for at, line in enumerate(lines) if line and not (at and lines[at - 1])}
    others = [line for at, line in enumerate(lines) if line and at not in heads]
    if len(others) < max(len(heads) - 1, 1):
        return []
    usual = _Usual(others)
    return [
        at
        for at in sorted(heads)
        if usual.is_unlike(lines[at]) and (" " in lines[at] or len(others) >= _FEWEST_ALIKE)
    ]


class _Usual:
    def __init__(self, entries: Sequence[str]) -> None:
        self._initials = "".join({entry[0] for entry in entries})
        self._are_capitals = {*map(str.isupper, entries)}
        self.most_words = 1 + max(entry.count(" ") for entry in entries)

    def is_unlike(self, text: str) -> bool:
        if len(text) < 3 or not text[0].isupper():
            return self._are_capitals == {True} and text != text.upper()
        is_longer = text.count(" ") > self.most_words
        return is_longer or self._initials.islower() or text.isupper() not in self._are_capitals


def settled(
    rows: Sequence[Row],
    odd: Sequence[int],
    request: Request,
    kinds: Sequence[str] = LONE_ROWS,
) -> tuple[Sequence[Row], list[Row]]:
    """The rows as the user says, and the titles among them. Raises UnclearWordList."""
    if not odd:
        return rows, []
    if request.lone_rows:
        titles = [rows[at] for at in odd] if request.lone_rows == "titles" else []
        return _taken_as(request.lone_rows, rows, set(odd)), titles
    start = max((at for at in range(odd[0]) if any(rows[at])), default=0)
    near, places = rows[start : odd[0] + 10], {at - start for at in odd}
    choices = [
        choice((": ".join(filled(row)) for row in _taken_as(kind, near, places)), lone_rows=kind)
        for kind in kinds
        if kind != "clues" or any(map(any, rows[: odd[0]]))
    ]
    message = Message(
        "{file} has lines that stand alone, such as {line}; "
        "say what they are, with {--lone-rows} {kinds}",
        kinds=listed((each.options["lone_rows"] for each in choices), "or"),
        file=request.name,
        line=quoted(filled(rows[odd[0]])[0], 40),
    )
    raise Reading().question(message, choices)


def _taken_as(kind: str, rows: Sequence[Row], odd: Collection[int]) -> list[Row]:
    kept: list[Row] = []
    for at, row in enumerate(rows):
        if at not in odd or kind == "entries" or (kind == "clues" and not kept):
            kept += [row] * any(row)
        elif kind == "clues":
            above = [*kept[-1]]
            while not above[-1]:
                above.pop()
            rest = [above.pop()] if len(filled(above)) > 1 else []
            kept[-1] = [*above, " ".join(rest + filled(row))]
    return kept
