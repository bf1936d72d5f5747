"""Users' own word lists. The body of an upload is the file itself."""

from letterduel.base.spreadsheets import Kind
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.messages.translation import _
from letterduel.play.corrections import Replacement
from letterduel.web import limits
from letterduel.web.denials import Conflict
from letterduel.web.routes.context import GIVES_A_FILE, Id, Services, Token, download, own_list
from letterduel.web.routes.router import File, Request, Router
from letterduel.web.schemas.classes import LessonView
from letterduel.web.schemas.lists import Card, Reading, WordList
from letterduel.web.schemas.requests import LessonSoFar, ListOptions, ListTable
from letterduel.web.storage import homework
from letterduel.web.storage.rows import StoredList, fingerprint, new_key
from letterduel.web.workers import classes, lists as jobs

router = Router("/lists")
_FILE = {"schema": {"type": "string", "format": "binary"}, "example": "bear\nbeast\nbison\n"}
_TAKES_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


@router.post("/preview", openapi_extra=_TAKES_A_FILE)
async def preview_list(options: ListOptions, request: Request, server: Services) -> Reading:
    """How the file would be read. Nothing is stored."""
    server.uploads.spend(request.scope)
    return await server.pools[limits.STUDYING].run(
        jobs.preview, await request.body(), options, is_abandoned=request.is_disconnected
    )


@router.post("", status_code=201, openapi_extra=_TAKES_A_FILE)
async def keep_list(options: ListOptions, request: Request, server: Services) -> WordList:
    """Its words and clues are stored, but not the file. Anyone with the id may play on it."""
    server.uploads.spend(request.scope)
    packed = await server.pools[limits.STUDYING].run(jobs.from_file, await request.body(), options)
    return await _added(server, packed)


@router.post("/tables", status_code=201)
async def keep_table(table: ListTable, request: Request, server: Services) -> WordList:
    """A new list, from rows in place of a file."""
    server.uploads.spend(request.scope)
    packed = await server.pools[limits.STUDYING].run(jobs.from_table, table, None)
    return await _added(server, packed)


@router.post("/lesson")
async def show_lesson(lesson: LessonSoFar, server: Services) -> LessonView:
    """What the projector shows after these moves."""
    return await server.pools[limits.PREPARING].run(classes.lesson, lesson)


@router.get("/{id}")
async def get_list(id: Id, token: Token, server: Services) -> WordList:
    return _shown(await server.store.word_list(id), token)


@router.get("/{id}/table")
async def get_table(id: Id, token: Token, server: Services) -> ListTable:
    kept = await own_list(server, id, token)
    return await server.pools[limits.PREPARING].run(jobs.table, kept)


@router.put("/{id}/table")
async def edit_list(
    id: Id, table: ListTable, token: Token, request: Request, server: Services
) -> WordList:
    """Its links stay, and games that have begun keep their words. Where a word that pupils have
    played is replaced by a different one, the answer is 409 until its row gives `results`."""
    server.uploads.spend(request.scope)
    kept = await own_list(server, id, token)
    played = await homework.played_rows(server.store, id)
    packed, questions = await server.pools[limits.STUDYING].run(jobs.edited, kept, table, played)
    is_too_long = packed.facts["reading"].words > max(limits.LESSON_WORDS, kept.reading.words)
    if is_too_long and await homework.of_list(server.store, id):
        raise BadInput(
            _(
                "this list has homework, which takes up to {most} words; "
                "put the others in a list of their own",
                most=limits.LESSON_WORDS,
            )
        )
    if questions and table.edits == kept.edits:
        raise _asking(questions)
    kept = kept.model_copy(update={**packed.facts, "edits": table.edits + 1})
    await server.store.edit_list(kept, packed.words)
    return _shown(kept, token)


@router.post("/{id}/copies", status_code=201)
async def duplicate_list(id: Id, token: Token, request: Request, server: Services) -> WordList:
    """Without its homework, and with a token of its own."""
    server.uploads.spend(request.scope)
    kept = await own_list(server, id, token)
    table = ListTable(
        name=_("{name} (copy)", name=kept.name[:80]),
        language=kept.reading.language,
        strict_accents=kept.strict_accents,
    )
    packed = await server.pools[limits.STUDYING].run(jobs.from_table, table, kept.edition)
    return await _added(server, packed)


@router.post("/{id}/token")
async def replace_token(id: Id, token: Token, server: Services) -> WordList:
    """The old one stops working."""
    kept, issued = await own_list(server, id, token), new_key()
    await server.store.give_list(id, fingerprint(issued))
    return _shown(kept, token).model_copy(update={"token": issued})


@router.get("/{id}/words.{kind}", **GIVES_A_FILE)
async def download_list(id: Id, kind: Kind, token: Token, server: Services) -> File:
    kept = await own_list(server, id, token)
    return download(await server.pools[limits.STUDYING].run(jobs.as_file, kept.edition, kind), kind)


@router.get("/{id}/cards")
async def get_cards(id: Id, token: Token, server: Services) -> list[Card]:
    """Up to 200 words, for a worksheet or a lesson."""
    kept = await own_list(server, id, token)
    return await server.pools[limits.PREPARING].run(jobs.cards, kept.edition)


@router.delete("/{id}", status_code=204)
async def delete_list(id: Id, token: Token, server: Services) -> None:
    """With all its games and homework."""
    await own_list(server, id, token)
    await server.store.delete_list(id)
    await server.rooms.forget()


def _asking(questions: list[Replacement]) -> Conflict:
    asking = Conflict(
        _(
            "pupils may have played {old}, and {new} is a different word; "
            "say whether to keep or discard their results",
            old=quoted(questions[0].old_word),
            new=quoted(questions[0].new_word),
        )
    )
    asking.details = {"replacements": [*map(vars, questions)]}
    return asking


async def _added(server: Services, packed: jobs.Packed) -> WordList:
    token = new_key()
    kept = StoredList(id=new_key(), owner=fingerprint(token), **packed.facts)
    await server.store.add_list(kept, packed.words)
    return _shown(kept, token).model_copy(update={"token": token})


def _shown(kept: StoredList, token: str | None) -> WordList:
    return WordList(
        id=kept.id,
        name=kept.name,
        words=kept.reading.words,
        language=kept.reading.language,
        has_clues=kept.has_clues,
        strict_accents=kept.strict_accents or kept.reading.language is None,
        reading=kept.reading if fingerprint(token) == kept.owner else None,
    )
