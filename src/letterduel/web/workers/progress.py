"""The job that sums up a browser's record."""

import json
from datetime import date

from letterduel.errors import BadInput
from letterduel.messages import exercises, progress as told
from letterduel.messages.names import game_title, player_title
from letterduel.messages.translation import _
from letterduel.play.progress import PUZZLE_GAMES, Progress
from letterduel.records import bank, history
from letterduel.web.schemas import progress as shown


def summary(record: bytes, today: date, after: str | None) -> shown.Progress:
    try:
        given = json.loads(record)
    except (ValueError, RecursionError):
        raise BadInput(_("that file is cut short, or is not a record from letterduel")) from None
    progress = Progress(history.load(given))
    games = [(entry, progress.exercise_of(entry)) for entry in progress.games]
    days, step = progress.streak(today), progress.promotion()
    ended = next((entry for entry in progress.entries if entry.id == after), None)
    return shown.Progress(
        streak=days,
        streak_text=told.streak(days),
        dailies={
            name: told.result(entry, each)
            for name, entry in progress.first_tries.items()
            if (each := progress.exercise_of(entry)) and each.day
        },
        games=[
            shown.RecordedGame(
                id=e.id, title=told.entry_title(e, each), result=told.result(e, each), day=e.day
            )
            for e, each in games
        ],
        tallies=[
            shown.Tally(game=game_title(game), level=player_title(level), won=won, finished=all)
            for game, level, won, all in progress.tallies()
        ],
        promotion=step
        and shown.Promotion(text=told.promotion(step), game=step.game, level=step.next_level),
        words=[shown.WordMet(word=word, language=code) for word, code in progress.words_met()],
        puzzles=[
            shown.Course(title=game_title(game), text=told.ladder(place), next=place.next)
            for game in PUZZLE_GAMES
            for place in [progress.ladder(game)]
        ],
        drills=[
            shown.Course(
                title=exercises.crib_title(crib.opening),
                text=told.drill(crib),
                next=crib.next,
                rule=exercises.crib_rule(crib.opening),
                held=crib.held,
            )
            for crib in map(progress.drill, bank.cribs())
        ],
        aftermath=shown.Aftermath(**told.aftermath(progress, ended, today)._asdict())
        if ended
        else None,
    )
