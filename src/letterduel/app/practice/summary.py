"""Summing up a record."""

import json
from datetime import date

from letterduel.app.games.sentences import exercises
from letterduel.app.practice import sentences as told
from letterduel.app.practice.progress import PUZZLE_GAMES, Progress
from letterduel.app.practice.results import (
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
from letterduel.records import bank, history


def of_export(record: bytes, today: date, after: str | None) -> RecordSummary:
    try:
        given = json.loads(record)
    except (ValueError, RecursionError):
        raise BadInput(_("that file is cut short, or is not a record from letterduel")) from None
    return summary(Progress(history.load(given)), today, after)


def summary(progress: Progress, today: date, after: str | None = None) -> RecordSummary:
    """`after` is the id of a game that has just ended."""
    games = [(entry, progress.exercise_of(entry)) for entry in progress.games]
    days, step = progress.streak(today), progress.promotion()
    ended = next((entry for entry in progress.entries if entry.id == after), None)
    return RecordSummary(
        streak=days,
        streak_text=told.streak(days),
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
                next=place.next,
                is_begun=place.solved > 0,
            )
            for game in PUZZLE_GAMES
            for place in [progress.ladder(game)]
        ],
        drills=[
            Course(
                title=exercises.crib_title(crib.opening),
                text=told.drill(crib),
                next=crib.next,
                rule=exercises.crib_rule(crib.opening),
                held=crib.held,
                is_begun=any(crib.held.values()),
            )
            for crib in map(progress.drill, bank.cribs())
        ],
        aftermath=told.aftermath(progress, ended, today) if ended else None,
    )
