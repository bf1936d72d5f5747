"""What a teacher and a pupil are shown."""

from datetime import datetime

from letterduel.app.homework.marks import Stage
from letterduel.app.homework.requests import HomeworkSettings
from letterduel.app.results import Result
from letterduel.hangman import Status


class Homework(Result):
    id: str
    title: str
    language: str | None
    settings: HomeworkSettings
    list: str | None = None
    """For the teacher alone: whoever has a list's id can play its words."""


class MarkView(Result):
    first: Status
    misses: int
    hints: int
    """These three are of the first try."""
    retries: int
    is_found_later: bool
    verdict: str


class PlayedWord(MarkView):
    word: str


class OwnWork(Result):
    id: str
    name: str
    stage: Stage
    go: int
    place: str
    """Of the word to play now, such as '4 of 10'."""
    summary: str
    words: list[PlayedWord]
    """Only those that this pupil has finished."""
    total: int
    """How many words the homework has."""
    finished: datetime | None
    """When the latest of them ended."""
    token: str | None = None


class PupilsWork(Result):
    id: str
    name: str
    played: int
    found_at_once: int
    found_later: int
    is_late: bool
    marks: list[MarkView | None]
    """One for each word."""


class WordsWork(Result):
    word: str
    played: int
    found_at_once: int


class ClassResults(Result):
    words: list[WordsWork]
    pupils: list[PupilsWork]
