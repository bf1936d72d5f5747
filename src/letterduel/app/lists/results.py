"""An uploaded list, how its file was read, and a lesson on it."""

from letterduel.app.keyboards import Keyboard
from letterduel.app.lists.requests import WordRow
from letterduel.app.results import Result


class ListEntry(Result):
    word: str
    clue: str | None


class Card(Result):
    word: str
    clue: str | None
    """With the word blanked out."""
    cells: list[str]
    blanks: list[str]
    """The cells as a game starts with them."""
    start: int
    """The cell of the first letter that is past any article."""
    jumble: list[str]
    """The letters from there on; never in their own order, if there is another."""


class Dropped(Result):
    reason: str
    count: int
    examples: list[str]


class ListReading(Result):
    """How a file was read."""

    words: int
    language: str | None
    likely_language: str | None
    """Told from its letters and words. Null if it has only a to z."""
    alphabet: str
    format: str
    encoding: str | None
    sheet: str | None
    sheets: list[str]
    column: str | None
    clue_column: str | None
    frequency_column: str | None = None
    columns: list[str]
    credit: str | None = None
    doubts: list[str]
    dropped: list[Dropped]
    entries: list[ListEntry]
    """The first 200."""
    rows: list[WordRow] | None = None
    """In a preview, all of them, unless they are too many for a table."""
    first_rows: list[list[str]] | None = None
    """In a preview of a table, its first rows as the file has them."""


class ListChoice(Result):
    options: dict[str, str | bool]
    """To add to the query."""
    preview: list[str]


class ListQuestion(Result):
    """What a file leaves unclear."""

    setting: str
    choices: list[ListChoice]
    first_rows: list[list[str]]
    column: str | None
    """Of the words, if that is known."""


class ListInfo(ListReading):
    source: str
    lengths: dict[int, int]
    common: int
    phrases: int
    repeats: int


class WordList(Result):
    id: str
    name: str
    words: int
    language: str | None
    has_clues: bool
    edits: int
    """It rises with each one."""
    strict_accents: bool
    """Whether accents always count in it."""
    reading: ListReading | None = None
    """For its owner alone."""
    token: str | None = None


class LessonView(Result):
    place: str
    cells: list[str]
    filled: list[int]
    """The places that the last guess filled, from 0."""
    word_cells: list[str] | None
    word: str | None
    """Once it is found, lost or revealed."""
    clue: str | None
    hits: list[str]
    missed: list[str]
    lives_left: int
    keyboard: Keyboard
    teams: list[str]
    scores: list[int]
    turn: int | None
    news: str
    is_finished: bool
