"""What a player's record adds up to. Entries come oldest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import starmap
from typing import NamedTuple
from zlib import crc32

from letterduel.errors import BadInput
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.play import exercises
from letterduel.play.exercises import HANGMAN, Exercise
from letterduel.records.bank import GRADES, Bank, for_crib
from letterduel.records.history import Entry

PUZZLE_GAMES = (*VARIANTS, HANGMAN)
WINS_TO_MOVE_UP = 3
_SOLVED_TO_MOVE_UP = 2
_LINES_BEFORE_A_REPEAT = 2
_LADDERS = {HANGMAN: ("easy", "fair", "hard", "cheating")} | dict.fromkeys(VARIANTS, LEVEL_NAMES)


class Ladder(NamedTuple):
    grade: int
    changes: dict[str, int]
    """What each puzzle did to the grade, by its name."""
    solved: int


@dataclass(frozen=True)
class Drill:
    language: str
    opening: str
    held: dict[str, bool]
    """For each word of the crib, whether it won its line when that last came up."""
    is_mastered: bool
    next: str


class Promotion(NamedTuple):
    game: str
    level: str
    next_level: str


class Progress:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = [entry for entry in entries if entry.is_begun]
        self._exercises = {key: _named(*key) for key in {*map(_key_of, self.entries)}}
        self._tries = [(found, e) for e in self.entries if (found := self.exercise_of(e))]
        ranked = sorted(self._tries, key=lambda pair: not _has_result(*pair))
        self.first_tries = {exercise.name: entry for exercise, entry in reversed(ranked)}
        """By name, the first with a result, or else the first. Only these count, but in a drill."""
        self._counted = [pair for pair in self._tries if self.first_tries[pair[0].name] is pair[1]]

    def exercise_of(self, entry: Entry) -> Exercise | None:
        return self._exercises.get(_key_of(entry))

    @property
    def games(self) -> list[Entry]:
        """The newest first. A drill's many short games are told by its crib."""
        drills = {entry.id for exercise, entry in self._tries if exercise.kind == "drill"}
        return [entry for entry in reversed(self.entries) if entry.id not in drills]

    @cached_property
    def streaks(self) -> dict[date, int]:
        """Each day with a daily game, of any language, that was opened by its day and finished,
        and how many such days in a row end with it."""
        days = {
            exercise.day
            for exercise, entry in self._tries
            if entry.is_over and exercise.day and entry.day <= exercise.day
        }
        runs: dict[int, int] = {}
        for number in sorted(map(date.toordinal, days)):
            runs[number] = runs.get(number - 1, 0) + 1
        return {day: runs[day.toordinal()] for day in days}

    def streak(self, today: date) -> int:
        """Tomorrow's game may have been played already, and today's may be still to come."""
        near = (run for day, run in self.streaks.items() if abs((day - today).days) <= 1)
        return max(near, default=0)

    @cached_property
    def decided(self) -> list[Entry]:
        """The games that were won or lost, the oldest first. Of an exercise, the first try."""
        return [
            entry
            for entry in reversed(self.games)
            if entry.is_over
            and entry.is_won is not None
            and self.first_tries.get(entry.exercise or "", entry) is entry
        ]

    def misses(self) -> Counter[int | None]:
        """Games of Hangman on a whole word, by the misses of a win; None stands for a loss."""
        return Counter(
            entry.hits.count(False) if entry.is_won else None
            for entry in self.decided
            if entry.game == HANGMAN
            and entry.level != "suicide"
            and not ((exercise := self.exercise_of(entry)) and exercise.answer)
        )

    def dailies_left(self, day: date, language: str) -> list[Exercise]:
        names = (exercises.daily_name(game, day, language) for game in exercises.DAILY_GAMES)
        return [
            exercises.named(name)
            for name in names
            if not (name in self.first_tries and self.first_tries[name].is_over)
        ]

    def ladder(self, game: str) -> Ladder:
        """Two solved in a row move the player up a grade, and one failed moves them down.

        The grade is the player's, whatever the language.
        """
        grade, changes = GRADES[0], {}
        run = solved = 0
        for exercise, entry in self._counted:
            if (exercise.kind, exercise.game) == ("puzzle", game) and entry.is_won is not None:
                before, solved, run = grade, solved + entry.is_won, (run + 1) * entry.is_won
                if not run or run == _SOLVED_TO_MOVE_UP:
                    grade = min(max(grade + (1 if run else -1), GRADES[0]), GRADES[-1])
                    run = 0
                changes[exercise.name] = grade - before
        return Ladder(grade, changes, solved)

    def next_puzzle(self, bank: Bank, game: str, grade: int) -> str:
        """The nearest in grade of those that have been played least, in whichever bank."""
        played = Counter(
            bank.prefix + exercise.puzzle.removeprefix(exercise.bank.prefix)
            for exercise, _ in self._tries
            if exercise.puzzle and exercise.bank.language == bank.language
        )
        return min(
            bank.puzzles_of(game),
            key=lambda each: (
                played[each.name],
                abs(each.grade - grade),
                crc32(each.name.encode()),
            ),
        ).name

    def drills(self, bank: Bank) -> list[Drill]:
        """This bank's, and then any others of which the player holds a word."""
        own = [(bank, opening) for opening in bank.cribs]
        tried = dict.fromkeys(
            (for_crib(exercise.bank.language, exercise.opening), exercise.opening)
            for exercise, _ in self._tries
            if exercise.kind == "drill"
        )
        others = (self.drill(*each) for each in tried if each not in own)
        return [*starmap(self.drill, own), *(each for each in others if any(each.held.values()))]

    def drill(self, bank: Bank, opening: str) -> Drill:
        """Each line in turn; a missed one comes back after two others; at last, Perfect.

        A line goes by its word, so that what was learned from an earlier bank still counts.
        """
        words, final = bank.cribs[opening], exercises.drill_name(bank, opening)
        lines = {word: exercises.drill_name(bank, opening, at) for at, word in enumerate(words, 1)}
        tries = [
            (
                lines[exercise.word] if exercise.word else final,
                bool(entry.is_won) and exercise.keeps_to_crib(entry.board),
            )
            for exercise, entry in self._tries
            if entry.is_over
            and (exercise.bank.language, exercise.opening) == (bank.language, opening)
            and (exercise.word in lines if exercise.word else exercise.crib == words)
        ]
        won, when = dict(tries), {name: at for at, (name, _) in enumerate(tries)}
        names = [*lines.values()]
        missed = sorted((name for name in names if won.get(name) is False), key=when.__getitem__)
        due = [name for name in missed if len(tries) - when[name] > _LINES_BEFORE_A_REPEAT]
        queue = [*due, *(name for name in names if name not in won), *missed, final]
        held = {word: bool(won.get(name)) for word, name in lines.items()}
        is_mastered = queue == [final] and bool(won.get(final))
        return Drill(bank.language, opening, held, is_mastered, queue[0])

    def tallies(self) -> list[tuple[str, str, int, int]]:
        """Game, level, won and finished."""
        return [(*key, sum(wins), len(wins)) for key, wins in sorted(self._wins().items())]

    def promotion(self) -> Promotion | None:
        """If the latest game made three wins in a row at its level."""
        latest = next((entry for entry in self.games if _counts(entry)), None)
        if latest is None or latest.level not in (levels := _LADDERS.get(latest.game, ()))[:-1]:
            return None
        level = latest.level or ""
        if self._wins()[latest.game, level][-WINS_TO_MOVE_UP:] != [True] * WINS_TO_MOVE_UP:
            return None
        return Promotion(latest.game, level, levels[levels.index(level) + 1])

    def words_met(self) -> list[tuple[str, str | None]]:
        """With their languages, the newest first."""
        met = ((word, e.language) for e in reversed(self.entries) for word in reversed(e.words))
        return [*dict.fromkeys(met)]

    def _wins(self) -> dict[tuple[str, str], list[bool]]:
        wins = defaultdict(list)
        for entry in filter(_counts, self.entries):
            wins[entry.game, entry.level or ""].append(bool(entry.is_won))
        return wins


def _has_result(exercise: Exercise, entry: Entry) -> bool:
    """A puzzle has one from its first wrong move, so that leaving it does not undo that."""
    return entry.is_over or (exercise.kind == "puzzle" and entry.winners is not None)


def _counts(entry: Entry) -> bool:
    is_decided = entry.is_over and entry.winners is not None
    return is_decided and entry.level is not None and entry.exercise is None


def _key_of(entry: Entry) -> tuple[str, str | None]:
    """Its exercise's name, and the secret if that is known."""
    secret = entry.words[0] if entry.exercise and entry.game == HANGMAN and entry.words else None
    return entry.exercise or "", secret


def _named(name: str, secret: str | None) -> Exercise | None:
    try:
        return exercises.named(name, secret) if name else None
    except BadInput:  # a later release may have more
        return None
