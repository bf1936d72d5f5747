"""Homework. The teacher's token is the list's, and each pupil has one of their own."""

from cachetools import LRUCache
from msgspec import structs

from letterduel.app import limits, workbench
from letterduel.app.fields import Id
from letterduel.app.games import seating
from letterduel.app.games.requests import NewHangman
from letterduel.app.games.results import YourGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.routes import your_game
from letterduel.app.games.stored import HomeworkTurn
from letterduel.app.homework import editing, reports, tables
from letterduel.app.homework.corrections import RowIds
from letterduel.app.homework.marks import SetWord, marks, set_words, standing
from letterduel.app.homework.requests import HomeworkSettings, NewPupil
from letterduel.app.homework.results import ClassResults, Homework, OwnWork
from letterduel.app.homework.tables import StoredHomework
from letterduel.app.keys import check_owner, fingerprint, new_key
from letterduel.app.lists import tables as lists
from letterduel.app.lists.requests import ListTable
from letterduel.app.lists.results import WordList
from letterduel.app.lists.routes import shown_list
from letterduel.app.lists.tables import StoredList
from letterduel.app.routing import SPREADSHEETS, Call, Content, Router
from letterduel.base.spreadsheets import Kind
from letterduel.base.text import printable
from letterduel.errors import BadInput, Conflict
from letterduel.hangman import Status
from letterduel.messages.translation import _
from letterduel.play.game import tidy_name
from letterduel.records.states import HangmanState

router = Router()
_set_words = LRUCache[tuple[str, bool], list[SetWord]](500)


@router.get("/lists/{id}/table")
async def get_table(id: Id, call: Call) -> ListTable:
    return await call.prepare(editing.table, await lists.own_list(call, id))


@router.put("/lists/{id}/table", rate=limits.UPLOADS)
async def edit_list(id: Id, body: ListTable, call: Call) -> WordList:
    """Its links stay, and games that have begun keep their words. Where a word that pupils have
    played is replaced by a different one, the answer is 409 until its row gives `results`."""
    kept, played = await lists.own_list(call, id), await tables.played_rows(call.store, id)
    packed, questions = await call.pools[limits.STUDYING].run(editing.edited, kept, body, played)
    is_too_long = packed.facts["reading"].words > max(limits.LESSON_WORDS, kept.reading.words)
    if is_too_long and await tables.of_list(call.store, id):
        raise BadInput(
            _(
                "this list has homework, which takes up to {most} words; "
                "put the others in a list of their own",
                most=limits.LESSON_WORDS,
            )
        )
    if questions and body.edits == kept.edits:
        raise editing.asking(questions)
    kept = structs.replace(kept, **packed.facts, edits=body.edits + 1)
    await lists.edit(call.store, kept, packed.words)
    return shown_list(kept, call.token)


@router.post("/lists/{id}/homework", 201)
async def set_homework(id: Id, body: HomeworkSettings, call: Call) -> Homework:
    """It follows the list: a word that is corrected keeps its results."""
    kept = await lists.own_list(call, id)
    if kept.reading.words > limits.LESSON_WORDS:
        raise BadInput(
            _(
                "homework takes up to {most} words; duplicate the list, and shorten it",
                most=limits.LESSON_WORDS,
            )
        )
    homework = StoredHomework(id=new_key(), list=id, settings=body, key=new_key()[:12])
    await tables.save(call.store, homework)
    return _shown(homework, kept, call.token)


@router.get("/lists/{id}/homework")
async def list_homework(id: Id, call: Call) -> list[Homework]:
    kept = await lists.own_list(call, id)
    return [_shown(each, kept, call.token) for each in await tables.of_list(call.store, id)]


@router.get("/homework/{id}")
async def get_homework(id: Id, call: Call) -> Homework:
    return _shown(*await tables.find(call.store, id), call.token)


@router.put("/homework/{id}")
async def change_homework(id: Id, body: HomeworkSettings, call: Call) -> Homework:
    """A word that is being played keeps its settings."""
    homework, kept = await _own(call, id)
    homework.settings, homework.revision = body, homework.revision + 1
    await tables.save(call.store, homework)
    return _shown(homework, kept, call.token)


@router.delete("/homework/{id}", 204)
async def delete_homework(id: Id, call: Call) -> None:
    """With its pupils and all that they played."""
    await _own(call, id)
    await tables.delete(call.store, id)
    await call.forget_games()


@router.get("/homework/{id}/results", gives=ClassResults)
async def get_results(id: Id, call: Call) -> Content:
    homework, kept = await _own(call, id)
    words, pool = await _words(call, homework, kept), call.pools[limits.PREPARING]
    return Content(await pool.run(reports.results_json, homework, words))


@router.get("/homework/{id}/results.{kind}", gives=[*SPREADSHEETS.values()])
async def download_results(id: Id, kind: Kind, call: Call) -> Content:
    homework, kept = await _own(call, id)
    words = await _words(call, homework, kept)
    file = await call.prepare(reports.results_file, homework, words, kind)
    return Content(file, SPREADSHEETS[kind], is_download=True)


@router.delete("/homework/{id}/pupils/{pupil}", 204)
async def remove_pupil(id: Id, pupil: Id, call: Call) -> None:
    """With all that they played."""
    await _own(call, id)
    await tables.remove_pupil(call.store, id, pupil)
    await call.forget_games()


@router.post("/homework/{id}/pupils", 201, limits.NEW_GAMES)
async def join_homework(id: Id, body: NewPupil, call: Call) -> OwnWork:
    words, token = await _words(call, *await tables.find(call.store, id)), new_key()
    pupil = await tables.add_pupil(call.store, id, tidy_name(body.name), fingerprint(token))
    return reports.own_work(words, pupil, token)


@router.get("/homework/{id}/work")
async def get_own_work(id: Id, call: Call) -> OwnWork:
    """Of the pupil whose token it is."""
    words = await _words(call, *await tables.find(call.store, id))
    return reports.own_work(words, await tables.pupil(call.store, id, fingerprint(call.token)))


@router.post("/homework/{id}/games", rate=limits.NEW_GAMES)
async def play_next_word(id: Id, call: Call, rooms: Rooms) -> YourGame:
    """The pupil's unfinished game, or else a new one. The pupil's token holds its seat."""
    token = call.token
    homework, kept = await tables.find(call.store, id)
    words, own_room = await _words(call, homework, kept), rooms.room(fingerprint(token))
    async with own_room.lock:  # so that two taps deal one word
        pupil = await tables.pupil(call.store, id, fingerprint(token))
        now = standing(marks(words, pupil.games), pupil.id)
        if now.mark is None:
            raise Conflict(_("you have found every word"))
        tries = now.mark.tries
        if tries and tries[-1].status is Status.PLAYING:
            return await your_game(rooms, await rooms.look(pupil.games[tries[-1]]), token)
        settings = structs.asdict(homework.settings)
        rules = {name: settings[name] for name in NewHangman.__struct_fields__ if name in settings}
        setup = NewHangman(words=kept.edition, theme="classroom", **rules)
        state = HangmanState(lives=setup.lives, secret=now.mark.word)
        game = seating.new_game(setup, token or "", state)
        game.homework = HomeworkTurn(
            homework=id,
            title=_title(homework, kept),
            pupil=pupil.id,
            go=now.go,
            place=now.place,
            total=now.total,
            row=now.mark.row,
        )
        return await your_game(rooms, await rooms.create(game), token)


async def _own(call: Call, id: str) -> tuple[StoredHomework, StoredList]:
    homework, kept = await tables.find(call.store, id)
    check_owner(kept.owner, call.token)
    return homework, kept


async def _words(call: Call, homework: StoredHomework, kept: StoredList) -> list[SetWord]:
    if (words := _set_words.get(key := (kept.edition, homework.settings.strict_accents))) is None:
        kind = limits.CUSTOM if await lists.is_long(call.store, kept.edition) else limits.QUICK
        words = _set_words[key] = await call.pools[kind].run(_read_words, *key, kept.row_ids)
    return words


def _read_words(edition: str, strict_accents: bool, ids: RowIds) -> list[SetWord]:
    return set_words(workbench.lexicon(edition, strict_accents), ids)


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
