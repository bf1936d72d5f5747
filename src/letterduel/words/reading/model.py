"""What a reader is told, and what it reports."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import ReadingChoice, UnclearWordList, WordListError
from letterduel.words.folding import Language
from letterduel.words.languages import NO_LANGUAGE

MAX_ENTRIES = 5_000_000
MAX_BYTES = 200 << 20
MAX_COLUMNS = 200
FORMATS = (
    "lines",
    "entries",
    "list",
    "csv",
    "tsv",
    "counts",
    "definitions",
    "pairs",
    "anki",
    "hunspell",
    "json",
    "xlsx",
    "markdown",
    "yaml",
)

HEADINGS = Message("as a title, header or comment")
AROUND = Message("as text around the words")
NO_WORD = Message("with an empty word cell")

NO_COLUMN = "none"
LONE_ROWS = ("titles", "entries", "clues")

Row = Sequence[str]
_PREVIEWED, _ROWS_SHOWN, _LONGEST_SHOWN = 4, 5, 60


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def choice(texts: Iterable[str], **options: str | bool) -> ReadingChoice:
    return ReadingChoice(
        options, _shortened(islice(filter(None, map(str.strip, texts)), _PREVIEWED))
    )


def _shortened(texts: Iterable[str]) -> tuple[str, ...]:
    lines = (text.replace("\n", " ") for text in texts)
    return tuple(t if len(t) <= _LONGEST_SHOWN else t[: _LONGEST_SHOWN - 1] + "…" for t in lines)


@dataclass(frozen=True)
class Request:
    """A source's name, and the guesses that the user has overridden."""

    name: str
    path: Path | None = None
    language: Language = NO_LANGUAGE
    encoding: str | None = None
    format: str | None = None
    column: str | None = None
    clue_column: str | None = None
    sheet: str | None = None
    header: bool | None = None
    separator: str | None = None
    lone_rows: str | None = None
    has_no_language: bool = False
    """The user says so, whatever the source does."""
    is_rendered: bool = False
    """The text came out of Markdown, so it is not Markdown again, whatever it looks like."""
    most_bytes: int = MAX_BYTES

    @property
    def is_named_as_table(self) -> bool:
        return self.name.lower().endswith((".csv", ".tsv"))

    def refusal(self, template: str, /, **values: object) -> WordListError:
        """The template of a `Message`, in which `{file}` is the source's name."""
        return WordListError(Message(template, file=self.name, **values))

    def which_format(self, line: str, **previews: Iterable[str]) -> UnclearWordList:
        """For each format, the entries that it would give."""
        one, other = previews
        message = Message(
            "{file} has lines such as {line}; give {--format} {one} or {other}",
            file=self.name,
            line=quoted(line, 40),
            one=one,
            other=other,
        )
        return UnclearWordList(message, [choice(previews[name], format=name) for name in previews])

    def too_many_entries(self) -> WordListError:
        return self.refusal(
            "{file} has over {most} entries, the limit; use a shorter list", most=MAX_ENTRIES
        )


@dataclass
class Reading:
    """How a source was read. `doubts` are faults of the source, and changes made to its words."""

    format: str = ""
    encoding: str | None = None
    sheet: str | None = None
    column: str | None = None
    clue_column: str | None = None
    frequency_column: str | None = None
    credit: str | None = None
    doubts: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    """All that hold anything, such as '2 (Wort)'."""
    sheets: list[str] = field(default_factory=list)
    first_rows: list[Row] = field(default_factory=list)
    """Of a table, from its header on."""

    def note_rows(self, header: Row, body: Sequence[Row]) -> None:
        rows = [row[:MAX_COLUMNS] for row in (header, *body[:_ROWS_SHOWN]) if row]
        width = max(map(len, rows), default=0)
        self.first_rows = [_shortened([*row, *[""] * (width - len(row))]) for row in rows]

    def question(self, message: Message, choices: Sequence[ReadingChoice]) -> UnclearWordList:
        return UnclearWordList(message, choices, self.first_rows, self.column)

    def doubt(self, template: str, /, **values: object) -> None:
        self.doubts.append(Message(template, **values))


@dataclass
class Contents:
    """A source's entries. Clues and frequencies, if there are any, line up with them."""

    entries: list[str]
    reading: Reading
    clues: list[str] | None = None
    frequencies: list[float] | None = None
    dropped: dict[str, list[str]] = field(default_factory=dict)
    language: str | None = None  # if the source knows its own
    likely_language: str | None = None  # if it only says so
    withheld: list[str] = field(default_factory=list)
    secrets: Callable[[], list[str]] | None = None  # if it can tell which of them a game may set
    tier_sizes: dict[float, int] = field(default_factory=dict)  # a bundled list's, by frequency

    def note_dropped(self, reason: str, entries: list[str]) -> "Contents":
        if entries:
            self.dropped[reason] = entries + self.dropped.get(reason, [])
        return self
