"""Daily games, puzzles and drills, and what a record adds up to."""

from datetime import UTC, date, datetime
from typing import Annotated

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.fields import Id, one_of
from letterduel.app.games import seating
from letterduel.app.games.requests import NewGame, NewGhost, NewHangman, SeatWish
from letterduel.app.games.results import YourGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.routes import your_game
from letterduel.app.keys import new_key
from letterduel.app.practice.importing import of_exports
from letterduel.app.practice.results import Imported, RecordSummary
from letterduel.app.practice.summary import of_export
from letterduel.app.routing import Call, Router
from letterduel.errors import NotFound
from letterduel.messages.translation import _, locale
from letterduel.play import exercises
from letterduel.records.bank import BANKS

router = Router()
ExerciseName = Annotated[
    str, Meta(max_length=80, examples=["daily-ghost-2027-01-01", "de-daily-hangman-2027-01-01"])
]
BankLanguage = Annotated[str, one_of(BANKS)]


@router.post("/exercises/{name}/games", 201, limits.NEW_GAMES)
async def start_exercise(name: ExerciseName, rooms: Rooms) -> YourGame:
    """A game of your own on a daily game, a puzzle or a line of a drill. A daily game is out
    once its date has begun anywhere."""
    exercise, token = exercises.named(name), new_key()
    if not exercise.is_out(datetime.now(UTC)):
        raise NotFound(_("that day's games are not out yet; choose today or an earlier day"))
    game = seating.new_game(setup_of(exercise), token, exercise.state)
    return await your_game(rooms, await rooms.create(game), None, token)


@router.post("/record", rate=limits.STUDIES)
async def sum_up_record(
    today: date,
    upload: bytes,
    call: Call,
    after: Id | None = None,
    language: BankLanguage | None = None,
) -> RecordSummary:
    """The body is a record, as it is exported; nothing of it is kept. `today` is the player's
    own date, and `after` the id of a game that has just ended. The puzzles and drills that it
    offers are in `language`; by default in that of the answer, or else in English."""
    kind = limits.QUICK if len(upload) <= limits.BODY_BYTES else limits.PREPARING
    return await call.pools[kind].run(of_export, upload, today, language or locale(), after)


@router.post("/record/imports", rate=limits.STUDIES)
async def import_record(upload: bytes, call: Call) -> Imported:
    """The body is the player's record on one line, and then a record to add to it. Nothing of
    either is kept."""
    return await call.prepare(of_exports, upload)


def setup_of(exercise: exercises.Exercise) -> NewGame:
    players = tuple(SeatWish(computer=computer) for computer in exercise.computers)
    if exercise.state.kind == "ghost":
        return NewGhost(words=exercise.words, variant=exercise.game, players=players, hints=False)
    executioner = exercise.state.executioner
    return NewHangman(words=exercise.words, executioner=executioner, hints=False)
