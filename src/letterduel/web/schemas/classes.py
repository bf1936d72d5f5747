"""What a teacher and a pupil are shown of homework, and a class of a lesson."""

from datetime import datetime

from letterduel.hangman import Status
from letterduel.play.homework import Stage
from letterduel.web.schemas.requests import HomeworkSettings
from letterduel.web.schemas.views import Answer, Keyboard


class Homework(Answer):
    id: str
    title: str
    language: str | None
    settings: HomeworkSettings
    list: str | None = None
    """For the teacher alone: whoever has a list's id can play its words."""


class Mark(Answer):
    first: Status
    misses: int
    hints: int
    """These three are of the first try."""
    retries: int
    is_found_later: bool
    verdict: str


class PlayedWord(Mark):
    word: str


class OwnWork(Answer):
    id: str
    name: str
    stage: Stage
    go: int
    place: str
    """Of the word to play now, such as '4 of 10'."""
    summary: str
    words: list[PlayedWord]
    """Only those that this pupil has finished."""
    finished: datetime | None
    """When the latest of them ended."""
    token: str | None = None


class PupilsWork(Answer):
    id: str
    name: str
    played: int
    found_at_once: int
    found_later: int
    is_late: bool
    marks: list[Mark | None]
    """One for each word."""


class WordsWork(Answer):
    word: str
    played: int
    found_at_once: int


class Results(Answer):
    words: list[WordsWork]
    pupils: list[PupilsWork]


class LessonView(Answer):
    place: str
    cells: list[str]
    word_cells: list[str] | None
    word: str | None
    """Once it is found, lost or revealed."""
    clue: str | None
    missed: list[str]
    lives_left: int
    keyboard: Keyboard
    teams: list[str]
    scores: list[int]
    turn: int | None
    news: str
    is_finished: bool
