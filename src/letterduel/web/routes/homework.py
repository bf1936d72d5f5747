"""Homework. The teacher's token is the list's, and each pupil has one of their own."""

from datetime import UTC, datetime

from letterduel.base.spreadsheets import Kind
from letterduel.base.text import printable
from letterduel.errors import BadInput
from letterduel.hangman import Status
from letterduel.messages import classes as told
from letterduel.messages.translation import _
from letterduel.play.game import tidy_name
from letterduel.play.homework import SetWord, marks, standing
from letterduel.records.states import HangmanState
from letterduel.web import limits, seating
from letterduel.web.denials import Conflict
from letterduel.web.routes.context import (
    GIVES_A_FILE,
    GameAnswer,
    Id,
    Services,
    Token,
    check_owner,
    download,
    own_list,
    your_game,
)
from letterduel.web.routes.router import File, Request, Router
from letterduel.web.schemas.classes import Homework, OwnWork, PlayedWord, Results
from letterduel.web.schemas.requests import HomeworkSettings, NewHangman, NewPupil
from letterduel.web.storage import homework as stored
from letterduel.web.storage.rows import (
    HomeworkTurn,
    StoredHomework,
    StoredList,
    fingerprint,
    new_key,
)
from letterduel.web.workers import classes as jobs

router = Router()
_LISTS_KEPT = 500


@router.post("/lists/{id}/homework", status_code=201)
async def set_homework(
    id: Id, settings: HomeworkSettings, token: Token, server: Services
) -> Homework:
    """It follows the list: a word that is corrected keeps its results."""
    kept = await own_list(server, id, token)
    if kept.reading.words > limits.LESSON_WORDS:
        raise BadInput(
            _(
                "homework takes up to {most} words; duplicate the list, and shorten it",
                most=limits.LESSON_WORDS,
            )
        )
    homework = StoredHomework(id=new_key(), list=id, settings=settings, key=new_key()[:12])
    await stored.save(server.store, homework)
    return _shown(homework, kept, token)


@router.get("/lists/{id}/homework")
async def list_homework(id: Id, token: Token, server: Services) -> list[Homework]:
    kept = await own_list(server, id, token)
    return [_shown(each, kept, token) for each in await stored.of_list(server.store, id)]


@router.get("/homework/{id}")
async def get_homework(id: Id, token: Token, server: Services) -> Homework:
    return _shown(*await stored.find(server.store, id), token)


@router.put("/homework/{id}")
async def change_homework(
    id: Id, settings: HomeworkSettings, token: Token, server: Services
) -> Homework:
    """A word that is being played keeps its settings."""
    homework, kept = await _own(server, id, token)
    homework.settings, homework.revision = settings, homework.revision + 1
    await stored.save(server.store, homework)
    return _shown(homework, kept, token)


@router.delete("/homework/{id}", status_code=204)
async def delete_homework(id: Id, token: Token, server: Services) -> None:
    """With its pupils and all that they played."""
    await _own(server, id, token)
    await stored.delete(server.store, id)
    await server.rooms.forget()


@router.get("/homework/{id}/results", response_model=Results)
async def get_results(id: Id, token: Token, server: Services) -> File:
    homework, kept = await _own(server, id, token)
    words = await _words(server, homework, kept)
    table = await server.pools[limits.PREPARING].run(jobs.results_json, homework, words)
    return File(table.encode(), "application/json")


@router.get("/homework/{id}/results.{kind}", **GIVES_A_FILE)
async def download_results(id: Id, kind: Kind, token: Token, server: Services) -> File:
    homework, kept = await _own(server, id, token)
    words, pool = await _words(server, homework, kept), server.pools[limits.PREPARING]
    return download(await pool.run(jobs.results_file, homework, words, kind), kind)


@router.delete("/homework/{id}/pupils/{pupil}", status_code=204)
async def remove_pupil(id: Id, pupil: Id, token: Token, server: Services) -> None:
    """With all that they played."""
    await _own(server, id, token)
    await stored.remove_pupil(server.store, id, pupil)
    await server.rooms.forget()


@router.post("/homework/{id}/pupils", status_code=201)
async def join_homework(id: Id, pupil: NewPupil, request: Request, server: Services) -> OwnWork:
    server.new_games.spend(request.scope)
    await stored.find(server.store, id)
    await stored.add_pupil(server.store, id, tidy_name(pupil.name), fingerprint(token := new_key()))
    return (await get_own_work(id, token, server)).model_copy(update={"token": token})


@router.get("/homework/{id}/work")
async def get_own_work(id: Id, token: Token, server: Services) -> OwnWork:
    """Of the pupil whose token it is."""
    words = await _words(server, *await stored.find(server.store, id))
    pupil = await stored.pupil(server.store, id, fingerprint(token))
    now = standing(marked := marks(words, pupil.games), pupil.id)
    ends = [t.changed for each in marked for t in each.tries if t.status is not Status.PLAYING]
    return OwnWork(
        id=pupil.id,
        name=pupil.name,
        stage=now.stage,
        go=now.go,
        place=told.place(now.go, now.place, now.total),
        summary=told.summary(marked, now),
        words=[
            PlayedWord(word=each.word, **vars(mark))
            for each in marked
            if each.finished and (mark := jobs.mark(each))
        ],
        finished=datetime.fromtimestamp(max(ends), UTC) if ends else None,
    )


@router.post("/homework/{id}/games")
async def play_next_word(id: Id, token: Token, request: Request, server: Services) -> GameAnswer:
    """The pupil's unfinished game, or else a new one. The pupil's token holds its seat."""
    server.new_games.spend(request.scope)
    homework, kept = await stored.find(server.store, id)
    words, own_room = await _words(server, homework, kept), server.rooms.room(fingerprint(token))
    async with own_room.lock:  # so that two taps deal one word
        pupil = await stored.pupil(server.store, id, fingerprint(token))
        now = standing(marks(words, pupil.games), pupil.id)
        if now.mark is None:
            raise Conflict(_("you have found every word"))
        tries = now.mark.tries
        if tries and tries[-1].status is Status.PLAYING:
            return await your_game(server, await server.rooms.look(pupil.games[tries[-1]]), token)
        rules = homework.settings.model_dump(exclude={"title", "due"})
        setup = NewHangman(game="hangman", words=kept.edition, theme="classroom", **rules)
        game = seating.new_game(setup, token or "")
        game.state = HangmanState(lives=setup.lives, secret=now.mark.word)
        game.homework = HomeworkTurn(
            homework=id,
            title=_title(homework, kept),
            pupil=pupil.id,
            go=now.go,
            place=now.place,
            total=now.total,
            row=now.mark.row,
        )
        return await your_game(server, await server.rooms.create(game), token)


@router.post("/games/{id}/clue")
async def take_clue(id: Id, token: Token, server: Services) -> GameAnswer:
    """Show a clue that is one of the hints. In homework it counts as one."""
    return await your_game(server, await server.rooms.take_clue(id, token), token)


async def _own(server: Services, id: str, token: str | None) -> tuple[StoredHomework, StoredList]:
    homework, kept = await stored.find(server.store, id)
    check_owner(kept.owner, token)
    return homework, kept


async def _words(server: Services, homework: StoredHomework, kept: StoredList) -> list[SetWord]:
    key, known = (kept.edition, homework.settings.strict_accents), server.homework_words
    if key not in known:
        kind = limits.CUSTOM if await server.store.is_long(key[0]) else limits.QUICK
        words = await server.pools[kind].run(jobs.homework_words, *key, kept.row_ids)
        if len(known) >= _LISTS_KEPT:
            known.clear()
        known[key] = words
    return known[key]


def _title(homework: StoredHomework, kept: StoredList) -> str:
    return printable(homework.settings.title.strip()) or kept.name


def _shown(homework: StoredHomework, kept: StoredList, token: str | None) -> Homework:
    return Homework(
        id=homework.id,
        title=_title(homework, kept),
        language=kept.reading.language,
        settings=homework.settings,
        list=kept.id if fingerprint(token) == kept.owner else None,
    )
