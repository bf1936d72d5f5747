"""What a player's record adds up to."""

from datetime import date

from letterduel.app.results import Result
from letterduel.records.history import Entry


class RecordedGame(Result):
    id: str
    title: str
    result: str
    day: date
    place: str
    is_won: bool | None
    word: str | None
    """The one that ended it."""
    language: str | None


class CalendarDay(Result):
    day: date
    games: int
    is_in_a_streak: bool


class CloseGame(Result):
    """How many of a reviewed game's moves matched the best play."""

    day: date
    best: int
    judged: int


class LevelTally(Result):
    game: str
    level: str
    won: int
    finished: int


class PromotionView(Result):
    text: str
    game: str
    level: str


class WordMet(Result):
    word: str
    language: str | None


class Course(Result):
    """The puzzles of one game, or a crib."""

    title: str
    text: str
    next: str
    """The name of the exercise to play now."""
    is_begun: bool
    language: str
    """Of its words."""
    game: str | None = None
    """Of puzzles: `hangman`, or a variant of Ghost."""
    rule: str | None = None
    """How a crib is used."""
    held: dict[str, bool] | None = None
    """A crib's words, and which of them the player holds."""


class Aftermath(Result):
    """What a finished game means for the record, and where to go on."""

    news: str
    share: str | None = None
    """A result to pass on, which spoils nothing."""
    next: str | None = None
    next_label: str | None = None


class RecordSummary(Result):
    streak: int
    streak_text: str
    best_streak: int
    won: int
    decided: int
    """The games that were won or lost."""
    calendar: list[CalendarDay]
    """The days with a game, the oldest first."""
    misses: list[int]
    """How many games of Hangman were won with no miss, with one, and so on."""
    hangman_lost: int
    closeness: list[CloseGame]
    """The oldest first."""
    dailies: dict[str, str]
    """How each daily game that was begun stands, by its name."""
    games: list[RecordedGame]
    """The newest first, as are the words."""
    tallies: list[LevelTally]
    promotion: PromotionView | None
    words: list[WordMet]
    puzzles: list[Course]
    drills: list[Course]
    aftermath: Aftermath | None


class Imported(Result):
    entries: list[Entry]
    """Those to keep, each in place of any with its id."""
    titles: dict[str, str]
    """By id, of the games that the record then lists."""
    added: int
    """How many more it lists."""
