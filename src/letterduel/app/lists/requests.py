"""What may be asked of a list."""

import sys
from typing import Annotated, Literal

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.fields import Input, LanguageCode, Lives, Name, Text, Title, one_of
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.words.clues import MAX_CLUE_CHARACTERS
from letterduel.words.entries import MAX_WORD_LETTERS
from letterduel.words.reading.model import FORMATS, LONE_ROWS

Frequency = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]


class ListOptions(Input, frozen=True):
    """What is not given is told from the content."""

    name: Annotated[str, Meta(min_length=1, max_length=100)] = "your words"
    """The file's name. It is only a label, and a hint of the format."""
    title: Title = ""
    """What to call the list, if not by that name."""
    language: LanguageCode | None = None
    column: Text | None = None
    clue_column: Text | None = None
    sheet: Text | None = None
    """Or `all`."""
    separator: Annotated[str, Meta(min_length=1, max_length=20)] | None = None
    lone_rows: Annotated[str, one_of(LONE_ROWS)] | None = None
    strict_accents: bool = False
    bare: bool = False
    """Drop articles and endings."""
    header: bool | None = None
    format: Annotated[str, one_of(FORMATS)] | None = None
    encoding: Annotated[str, Meta(max_length=30)] | None = None
    keep_names: bool = True
    """Capitalised entries."""


class WordRow(Input, frozen=True):
    word: Text
    clue: Annotated[str, Meta(max_length=MAX_CLUE_CHARACTERS)] = ""
    frequency: Frequency | None = None


class TableRow(WordRow, frozen=True):
    id: Annotated[str, Meta(max_length=8 * MAX_WORD_LETTERS)] | None = None
    """As it was fetched; null for a new row. Pupils' results stay with it through corrections."""
    results: Literal["keep", "discard"] | None = None
    """What becomes of them if its word is replaced by a different one."""


class ListTable(Input, frozen=True):
    """A list as its owner edits it."""

    name: Annotated[str, Meta(min_length=1, max_length=100)]
    language: LanguageCode | None = None
    strict_accents: bool = False
    rows: Annotated[tuple[TableRow, ...], Meta(max_length=limits.TABLE_ROWS)] | None = None
    """Null for a list that is too long for a table; an edit then keeps its words."""
    edits: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """As it was when the table was fetched, so that no edit undoes another unseen."""


class LessonMove(Input, frozen=True):
    act: Literal["guess", "reveal", "next"]
    text: Text = ""


class LessonSoFar(Input, frozen=True, kw_only=True):
    """The server keeps nothing of a lesson, so each request holds all of it."""

    rows: Annotated[tuple[WordRow, ...], Meta(min_length=1, max_length=limits.LESSON_WORDS)]
    language: LanguageCode | None = None
    strict_accents: bool = False
    teams: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)]
    lives: Lives = DEFAULT_LIVES
    notation: bool = False
    """Set it in a new lesson. Without it, entries are played literally, as in earlier ones."""
    moves: Annotated[tuple[LessonMove, ...], Meta(max_length=30 * limits.LESSON_WORDS)] = ()
