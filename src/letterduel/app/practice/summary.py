"""Summing up a record."""

import json
from collections import Counter
from datetime import date

from letterduel.app.games.sentences import exercises
from letterduel.app.practice import sentences as told
from letterduel.app.practice.progress import PUZZLE_GAMES, Progress
from letterduel.app.practice.results import (
    CalendarDay,
    CloseGame,
    Course,
    LevelTally,
    PromotionView,
    RecordedGame,
    RecordSummary,
    WordMet,
)
from letterduel.errors import BadInput
from letterduel.messages.names import game_title, player_title
from letterduel.messages.translation import _
from letterduel.play.exercises import Exercise
from letterduel.records import bank as banks, history


def of_export(record: bytes, today: date, language: str, after: str | None) -> RecordSummary:
    return summary(Progress(entries_of(record)), today, language, after)


def entries_of(record: bytes) -> list[history.Entry]:
    try:
        given = json.loads(record)
    except (ValueError, RecursionError):
        raise BadInput(_("that file is cut short, or is not a record from letterduel")) from None
    return history.load(given)


def _word(entry: history.Entry, exercise: Exercise | None) -> str | None:
    """A puzzle that was given up ended on no word, but has shown its own."""
    if entry.words:
        return entry.words[-1]
    return exercise.word if exercise and entry.is_over else None


def summary(
    progress: Progress, today: date, language: str | None = None, after: str | None = None
) -> RecordSummary:
    """`language` is that of the puzzles to offer, and `after` a game that has just ended."""
    bank = banks.for_language(language)
    games = [(entry, progress.exercise_of(entry)) for entry in progress.games]
    days, step = progress.streak(today), progress.promotion()
    ended = next((entry for entry in progress.entries if entry.id == after), None)
    misses, played = progress.misses(), Counter(entry.day for entry in progress.entries)
    most = max((count for count in misses if count is not None), default=-1)
    return RecordSummary(
        streak=days,
        streak_text=told.streak(days),
        best_streak=max(progress.streaks.values(), default=0),
        won=sum(bool(entry.is_won) for entry in progress.decided),
        decided=len(progress.decided),
        calendar=[
            CalendarDay(day=day, games=played[day], is_in_a_streak=day in progress.streaks)
            for day in sorted({*played, *progress.streaks})
        ],
        misses=[misses[count] for count in range(most + 1)],
        hangman_lost=misses[None],
        closeness=[
            CloseGame(day=entry.day, best=entry.best_moves[0], judged=entry.best_moves[1])
            for entry in progress.decided
            if entry.best_moves and 0 <= entry.best_moves[0] <= entry.best_moves[1] > 0
        ],
        dailies={
            name: told.result(entry, each)
            for name, entry in progress.first_tries.items()
            if (each := progress.exercise_of(entry)) and each.day
        },
        games=[
            RecordedGame(
                id=e.id,
                title=told.entry_title(e, each),
                result=told.result(e, each),
                day=e.day,
                place=e.place,
                is_won=e.is_won if e.is_over else None,
                word=_word(e, each),
                language=e.language,
            )
            for e, each in games
        ],
        tallies=[
            LevelTally(game=game_title(game), level=player_title(level), won=won, finished=all)
            for game, level, won, all in progress.tallies()
        ],
        promotion=step
        and PromotionView(text=told.promotion(step), game=step.game, level=step.next_level),
        words=[WordMet(word=word, language=code) for word, code in progress.words_met()],
        puzzles=[
            Course(
                title=game_title(game),
                text=told.ladder(place),
                next=progress.next_puzzle(bank, game, place.grade),
                language=bank.language,
                is_begun=place.solved > 0,
                game=game,
            )
            for game in PUZZLE_GAMES
            for place in [progress.ladder(game)]
            if bank.puzzles_of(game)
        ],
        drills=[
            Course(
                title=exercises.with_language(exercises.crib_title(crib.opening), crib.language),
                language=crib.language,
                text=told.drill(crib),
                next=crib.next,
                rule=exercises.crib_rule(crib.opening),
                held=crib.held,
                is_begun=any(crib.held.values()),
            )
            for crib in progress.drills(bank)
        ],
        aftermath=told.aftermath(progress, ended, today) if ended else None,
    )
