"""Which of a table's columns hold the words, clues and frequencies. A real doubt is a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import fmean

from letterduel.base.message import Message, Setting
from letterduel.base.text import listed, printable, quoted
from letterduel.errors import ReadingChoice, UnclearWordList
from letterduel.words.reading.headings import (
    ColumnRole,
    heading_words,
    is_heading,
    is_section,
    names_example,
    names_language,
    role_of,
)
from letterduel.words.reading.layout import script_of
from letterduel.words.reading.model import MAX_COLUMNS, NO_COLUMN, Reading, Request, Row, choice
from letterduel.words.reading.numbers import is_number, is_numbering

ROWS_SAMPLED = 300
_MOST_OFFERED = 12
_GENDER = re.compile(r"[mfnc]\.?|masc\.|fem\.|der|die|das|el|la|le|une?|de|het", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    sample: list[str]  # its filled cells

    def __str__(self) -> str:
        heading = printable(" ".join(self.heading[:60].split()))
        return f"{self.place + 1} ({heading})" if heading else f"{self.place + 1}"

    @property
    def role(self) -> ColumnRole | None:
        return role_of(self.heading)

    @property
    def kind(self) -> list[str]:
        """Its heading, less what tells 'List A' from 'List B'."""
        return [word for word in heading_words(self.heading) if len(word) > 1]

    @property
    def is_numeric(self) -> bool:
        return sum(map(is_number, self.sample)) * 2 > len(self.sample)

    @property
    def is_text(self) -> bool:
        """Not numbers, dates, genders or codes such as A12."""
        wordy = sum(sum(map(str.isalpha, c)) > sum(map(str.isdigit, c)) for c in self.sample)
        return wordy * 2 > len(self.sample) and not all(map(_GENDER.fullmatch, self.sample))

    @property
    def words_a_cell(self) -> float:
        return fmean(len(cell.split()) - cell.count(" -") for cell in self.sample)  # not '-en'

    @property
    def is_grouping(self) -> bool:
        """Does it repeat itself, or hold only the likes of 'Unit 2'?"""
        repeats = len(self.sample) > 3 and len(set(self.sample)) * 2 <= len(self.sample)
        return repeats or all(is_section(cell.removesuffix(":")) for cell in self.sample)

    @property
    def holds_questions(self) -> bool:
        return sum(cell.endswith(("?", "？", "=")) for cell in self.sample) * 2 > len(self.sample)

    def cells(self, rows: Sequence[Row]) -> list[str]:
        return [row[self.place] if self.place < len(row) else "" for row in rows]


def columns_of(header: Row, body: Sequence[Row]) -> list[Column]:
    """The columns that hold anything."""
    columns = []
    for place in range(min(max(map(len, body), default=0), MAX_COLUMNS)):
        cells = (row[place] for row in body if place < len(row) and row[place])
        if sample := [*islice(cells, ROWS_SAMPLED)]:
            columns.append(Column(place, header[place] if place < len(header) else "", sample))
    return columns


def side_by_side(columns: list[Column], request: Request) -> list[Column]:
    """The words' columns, if several are asked for or a heading comes again after its clues."""
    if request.column is None:
        lists = _headed_alike(columns)
        is_repeated = len({column.heading for column in lists}) == 1 < len(lists)
        return lists if is_repeated and _have_clues(lists, columns) else []
    if not re.fullmatch(r"\w{1,3}(?:, ?\w{1,3})+", request.column):
        return []
    asked = (_asked_for(columns, n, request, Setting.COLUMN) for n in request.column.split(","))
    places = {column.place for column in asked}
    return [column for column in columns if column.place in places] * (len(places) > 1)


def word_column(
    columns: list[Column], request: Request, reading: Reading, first_is_word: bool
) -> Column:
    """The one that a heading names, or else the first with text."""
    if request.column is not None:
        return _asked_for(columns, request.column, request, Setting.COLUMN)
    texts = [column for column in columns if column.is_text] or columns
    if len(alike := _headed_alike(columns)) > 1:
        raise _which_list(alike, columns, request, reading)
    if answers := _coded_answers(columns):
        if not any(sum(map(str.isalpha, cell)) > 1 for cell in answers.sample):
            raise request.refusal(
                "{file} has questions whose answers are numbers or letters; write those as words"
            )
        return answers
    named = [column for column in texts if column.role is ColumnRole.WORD]
    # 'Word type' names no words.
    named = [c for c in named if is_heading(c.heading)] or [c for c in named if not c.is_grouping]
    in_language = [c for c in named or texts if names_language(c.heading, request.language)]
    if len(in_language or named) == 1:
        return (in_language or named)[0]

    unnamed = [c for c in texts if c.role in (None, ColumnRole.LANGUAGE)]
    first, *others = likely = named or _varied(unnamed or texts)
    if not (first_is_word or first.role) and _are_side_by_side(likely):
        raise _which_list(likely, columns, request, reading)
    is_prose = first.words_a_cell >= 2.5 and any(c.words_a_cell < 1.5 for c in others)
    is_quiz = first.holds_questions and not all(c.holds_questions for c in others)
    if others and (named or is_quiz or (is_prose and not first_is_word)):
        message = Message(
            "{file} could have its words in column {columns}; choose one with {--column}",
            file=request.name,
            columns=_with_examples(likely),
        )
        raise reading.question(message, _choices("column", likely))
    return first


def clue_column(
    columns: list[Column], words: Column, request: Request, reading: Reading
) -> Column | None:
    """The one that a heading names, or else the only other with text."""
    if request.clue_column == NO_COLUMN:
        return None
    if request.clue_column:
        return _asked_for(columns, request.clue_column, request, Setting.CLUE_COLUMN)
    others = [c for c in columns if c is not words and not (c.kind and c.kind == words.kind)]
    if words in (lists := _headed_alike(columns)) and len(lists) > 1:
        end = next((c.place for c in lists if c.place > words.place), MAX_COLUMNS)
        others = [c for c in others if words.place < c.place < end]
    named = [
        c
        for c in others
        if c.role is ColumnRole.CLUE and (c.is_text or len(heading_words(c.heading)) == 1)
    ]
    texts = [
        c for c in others if c.is_text and c.role in (None, ColumnRole.LANGUAGE, ColumnRole.WORD)
    ]
    meanings = [column for column in named if not names_example(column.heading)]
    translations = [c for c in texts if c.role is ColumnRole.LANGUAGE and words.role]
    likely = meanings or translations or _varied(sorted(texts + named, key=lambda c: c.place))
    if len(likely) < 2:
        return next(iter(likely), None)
    message = Message(
        "{file} could have its clues in column {columns}; give {--clue-column} one, or none",
        file=request.name,
        columns=_with_examples(likely),
    )
    choices = [*_choices("clue_column", likely), choice((), clue_column=NO_COLUMN)]
    raise reading.question(message, choices)


def frequency_column(others: list[Column]) -> Column | None:
    """A numeric column with some other heading, such as 'Week', is not one."""
    numeric = [column for column in others if column.is_numeric]
    for role in (ColumnRole.FREQUENCY, ColumnRole.RANK):
        for column in numeric:
            if column.role is role:
                return column
    return next((c for c in numeric if not c.heading and not is_numbering(c.sample)), None)


def _headed_alike(columns: list[Column]) -> list[Column]:
    """The first column of text, and those such as 'List B' beside its 'List A'."""
    texts = [column for column in columns if column.is_text] or columns
    titled = [column for column in texts if column.heading and not column.role]
    if len(titled) > 1 and _have_clues(titled, [c for c in texts if not c.heading]):
        return titled  # as under 'Verbs,,Nouns,'
    return [c for c in texts if c.kind == texts[0].kind != [] and c.role is not ColumnRole.CLUE]


def _have_clues(lists: list[Column], columns: list[Column]) -> bool:
    clues = {c.place - 1 for c in columns if c.is_text and c not in lists}
    return all(column.place in clues for column in lists)


def _coded_answers(columns: list[Column]) -> Column | None:
    """A quiz's numbers or letters, for want of which no other column is taken for its words."""
    texts = [c for c in columns if c.is_text and not {*c.sample} <= {*"ABCDEabcde"}]
    answers = [c for c in columns if c not in texts and c.role in (None, ColumnRole.WORD)]
    answers = [c for c in answers if c.role or not (c.heading or is_numbering(c.sample))]
    questions = [c for c in texts if c.holds_questions or c.role is ColumnRole.CLUE]
    others = [c for c in texts if c not in questions and c.role is not ColumnRole.OTHER]
    if any(c.role for c in answers) and any(c.holds_questions for c in questions):
        others = [c for c in others if c.role]  # the rest are the answers to choose from
    return answers[-1] if answers and questions and not others else None


def _varied(columns: list[Column]) -> list[Column]:
    """Without those that only group the rows or hold the odd note, if any other is left."""
    varied = [column for column in columns if not column.is_grouping] or columns
    fullest = max((len(column.sample) for column in varied), default=0)
    return [column for column in varied if len(column.sample) * 4 > fullest]


def _are_side_by_side(columns: list[Column]) -> bool:
    """Three or more columns look alike, or pairs of them do."""
    shapes = [(script_of(c.sample[0]), c.words_a_cell < 2.3) for c in columns]
    return len(shapes) > 2 and (len({*shapes}) == 1 or shapes == shapes[:2] * (len(shapes) // 2))


def _which_list(
    lists: list[Column], columns: list[Column], request: Request, reading: Reading
) -> UnclearWordList:
    has_header = any(column.heading for column in lists)
    if has_header:
        message = Message(
            "{file} has lists side by side, in columns {columns}; choose one with {--column}, "
            "or take every cell with {--format list} and {--header}",
            file=request.name,
            columns=listed(map(str, lists[:_MOST_OFFERED])),
        )
    else:
        message = Message(
            "{file} has several bare words on each line and no header; use {--column} to take one "
            "column, or {--format list} to take them all",
            file=request.name,
        )
    cells = (cell for row in reading.first_rows[has_header:] for cell in row)
    every = choice(cells, format="list", header=has_header)
    firsts = lists if _have_clues(lists, columns) else lists[::2] * (len(lists) % 2 == 0)
    if len(firsts) < 2 or (has_header and firsts != lists):
        return reading.question(message, [*_choices("column", lists), every])
    places = ",".join(str(column.place + 1) for column in firsts)
    words = chain.from_iterable(zip(*(column.sample for column in firsts), strict=False))
    pairs = choice(words, column=places)
    return reading.question(message, [pairs, *_choices("column", lists), every])


def _choices(setting: str, columns: list[Column]) -> list[ReadingChoice]:
    return [choice(c.sample, **{setting: str(c.place + 1)}) for c in columns[:_MOST_OFFERED]]


def _with_examples(columns: list[Column]) -> str:
    labels = (str(c) if c.heading else f"{c} ({quoted(c.sample[0], 20)})" for c in columns)
    return listed(islice(labels, _MOST_OFFERED), "or")


def _asked_for(columns: list[Column], wanted: str, request: Request, setting: Setting) -> Column:
    """By heading, by number from 1, or by a spreadsheet's letter."""
    lower = request.language.lower
    names = {chr(ord("a") + column.place): column for column in columns}
    names |= {str(column.place + 1): column for column in columns}
    names |= {lower(column.heading): column for column in reversed(columns) if column.heading}
    if lower(wanted.strip()) in names:
        return names[lower(wanted.strip())]
    known = listed(map(str, columns[:12]))
    raise request.refusal(
        "{file} has no column {name}; give {setting} one of {known}",
        name=quoted(wanted),
        setting=setting,
        known=known,
    )
