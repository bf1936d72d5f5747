"""Daily games, puzzles and drills, and what a record adds up to."""

from datetime import UTC, date, datetime
from typing import Annotated

from pydantic import Field

from letterduel.messages.translation import _
from letterduel.play import exercises
from letterduel.web import limits, seating
from letterduel.web.denials import NotFound
from letterduel.web.routes.context import GameAnswer, Services, your_game
from letterduel.web.routes.router import Request, Router
from letterduel.web.schemas.progress import Progress
from letterduel.web.schemas.requests import NewGame, NewGhost, NewHangman, SeatWish
from letterduel.web.storage.rows import new_key
from letterduel.web.workers import progress as jobs

router = Router()
_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}
Name = Annotated[str, Field(max_length=80, examples=["daily-ghost-2027-01-01", "drill-j-1"])]


@router.post("/exercises/{name}/games", status_code=201)
async def start_exercise(name: Name, request: Request, server: Services) -> GameAnswer:
    """A game of your own on a daily game, a puzzle or a line of a drill. A daily game is out
    once its date has begun anywhere."""
    server.new_games.spend(request.scope)
    exercise, token = exercises.named(name), new_key()
    if not exercise.is_out(datetime.now(UTC)):
        raise NotFound(_("that day's games are not out yet; choose today or an earlier day"))
    game = seating.new_game(_setup_of(exercise), token)
    game.state = exercise.state
    return await your_game(server, await server.rooms.create(game), None, token)


@router.post("/record", openapi_extra={"requestBody": _RECORD})
async def sum_up_record(
    today: date,
    request: Request,
    server: Services,
    after: Annotated[str | None, Field(max_length=40)] = None,
) -> Progress:
    """The body is a record, as it is exported; nothing of it is kept. `today` is the player's
    own date, and `after` the id of a game that has just ended."""
    server.studies.spend(request.scope)
    record = await request.body()
    kind = limits.QUICK if len(record) <= limits.BODY_BYTES else limits.PREPARING
    return await server.pools[kind].run(jobs.summary, record, today, after)


def _setup_of(exercise: exercises.Exercise) -> NewGame:
    players = tuple(SeatWish(computer=computer) for computer in exercise.computers)
    if exercise.state.kind == "ghost":
        return NewGhost(
            game="ghost", words=exercise.words, variant=exercise.game, players=players, hints=False
        )
    executioner = exercise.state.executioner
    return NewHangman(game="hangman", words=exercise.words, executioner=executioner, hints=False)
