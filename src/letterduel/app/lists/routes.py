"""Users' own word lists. The body of an upload is the file itself."""

from letterduel.app import limits
from letterduel.app.fields import Id
from letterduel.app.keys import fingerprint, new_key
from letterduel.app.lists import jobs, lesson, tables
from letterduel.app.lists.requests import LessonSoFar, ListOptions, ListTable
from letterduel.app.lists.results import Card, LessonView, ListReading, WordList
from letterduel.app.routing import SPREADSHEETS, Call, Content, Router
from letterduel.base.spreadsheets import Kind
from letterduel.errors import Busy
from letterduel.messages.translation import _

router = Router()


@router.post("/lists/preview", rate=limits.UPLOADS)
async def preview_list(options: ListOptions, upload: bytes, call: Call) -> ListReading:
    """How the file would be read. Nothing is stored."""
    return await call.study(jobs.preview, upload, options)


@router.post("/lists", 201, limits.UPLOADS)
async def keep_list(options: ListOptions, upload: bytes, call: Call) -> WordList:
    """Its words and clues are stored, but not the file. Anyone with the id may play on it."""
    return await _added(call, await call.study(jobs.from_file, upload, options))


@router.post("/lists/tables", 201, limits.UPLOADS)
async def keep_table(body: ListTable, call: Call) -> WordList:
    """A new list, from rows in place of a file."""
    return await _added(call, await call.study(jobs.from_table, body, None))


@router.post("/lists/lesson")
async def show_lesson(body: LessonSoFar, call: Call) -> LessonView:
    """What the projector shows after these moves."""
    return await call.pools[limits.PREPARING].run(lesson.shown, body)


@router.get("/lists/{id}")
async def get_list(id: Id, call: Call) -> WordList:
    return shown_list(await tables.word_list(call.store, id), call.token)


@router.post("/lists/{id}/copies", 201, limits.UPLOADS)
async def duplicate_list(id: Id, call: Call) -> WordList:
    """Without its homework, and with a token of its own."""
    kept = await tables.own_list(call, id)
    name = _("{name} (copy)", name=kept.name[:80])
    table = ListTable(name, kept.reading.language, kept.strict_accents)
    return await _added(call, await call.study(jobs.from_table, table, kept.edition))


@router.post("/lists/{id}/token")
async def replace_token(id: Id, call: Call) -> WordList:
    """The old one stops working."""
    kept, issued = await tables.own_list(call, id), new_key()
    await tables.give(call.store, id, fingerprint(issued))
    return shown_list(kept, call.token, issued)


@router.get("/lists/{id}/words.{kind}", gives=[*SPREADSHEETS.values()])
async def download_list(id: Id, kind: Kind, call: Call) -> Content:
    kept = await tables.own_list(call, id)
    file = await call.study(jobs.as_file, kept.edition, kind)
    return Content(file, SPREADSHEETS[kind], is_download=True)


@router.get("/lists/{id}/cards")
async def get_cards(id: Id, call: Call, seed: int | None = None) -> list[Card]:
    """Up to 200 words, for a worksheet or a lesson. A seed shuffles them, alike every time."""
    kept = await tables.own_list(call, id)
    return await call.prepare(jobs.cards, kept.edition, seed)


@router.delete("/lists/{id}", 204)
async def delete_list(id: Id, call: Call) -> None:
    """With all its games and homework."""
    await tables.own_list(call, id)
    await tables.delete(call.store, id)
    await call.forget_games()


async def _added(call: Call, packed: jobs.Packed) -> WordList:
    if await call.is_abandoned():  # nobody would hear its token, to use or delete it
        raise Busy("nobody waits for this answer")
    token = new_key()
    kept = tables.StoredList(id=new_key(), owner=fingerprint(token), **packed.facts)
    await tables.add(call.store, kept, packed.words)
    return shown_list(kept, token, token)


def shown_list(kept: tables.StoredList, token: str | None, issued: str | None = None) -> WordList:
    return WordList(
        id=kept.id,
        name=kept.name,
        words=kept.reading.words,
        language=kept.reading.language,
        has_clues=kept.has_clues,
        edits=kept.edits,
        strict_accents=kept.strict_accents or kept.reading.language is None,
        reading=kept.reading if fingerprint(token) == kept.owner else None,
        token=issued,
    )
