"""What only the static site does: with no server between two browsers, words travel in parcels."""

from contextlib import suppress
from typing import Literal

from letterduel.web import limits
from letterduel.web.denials import NotFound
from letterduel.web.routes.context import Id, Services, Token, check_owner, own_list
from letterduel.web.routes.router import Request, Router
from letterduel.web.site import parcels
from letterduel.web.site.parcels import Parcel
from letterduel.web.storage import homework as stored
from letterduel.web.storage.rows import (
    StoredHomework,
    StoredList,
    StoredPuzzle,
    fingerprint,
    new_key,
)
from letterduel.web.workers import games

router = Router()


@router.get("/parcels/{kind}/{id}")
async def pack_parcel(
    kind: Literal["puzzles", "lists", "homework"], id: Id, token: Token, server: Services
) -> str:
    if kind == "puzzles":
        puzzle = await server.store.puzzle(id)
        check_owner(puzzle.owner, token)
        return parcels.pack(Parcel(word=puzzle.setup))
    homework = (await stored.find(server.store, id))[0] if kind == "homework" else None
    kept = await own_list(server, homework.list if homework else id, token)
    words = parcels.words_of(kept.edition)
    if not (homework and homework.key):
        return parcels.pack(Parcel(words=words, homework=homework.settings if homework else None))
    parcel = Parcel(
        words=words,
        homework=homework.settings,
        key=homework.key,
        revision=homework.revision + kept.edits,
        row_ids=kept.row_ids,
    )
    return parcels.pack(parcel)


@router.post("/parcels")
async def open_parcel(request: Request, server: Services) -> str:
    """The page of what it holds. Nobody here owns that, so no page shows its words."""
    parcel, pool = parcels.unpack(await request.body()), server.pools[limits.STUDYING]
    id, store = parcel.id, server.store
    kind = "puzzles" if parcel.word else "homework" if parcel.homework else "lists"
    with suppress(NotFound):
        await store.perform(lambda: store.body(kind, id))
        if kind == "homework":
            await _bring_up_to_date(server, parcel)
        return f"/{kind}/{id}"
    if parcel.word:
        setup, pattern = await pool.run(games.checked_puzzle, parcel.word)
        await store.add_puzzle(StoredPuzzle(id=id, owner=new_key(), setup=setup, pattern=pattern))
    elif parcel.words:
        facts, packed = await pool.run(parcels.as_list, parcel.words)
        list_id = new_key() if parcel.homework else id
        kept = StoredList(id=list_id, owner=new_key(), row_ids=parcel.row_ids, **facts)
        await store.add_list(kept, packed)
        await _save_homework(server, parcel, list_id)
    return f"/{kind}/{id}"


async def _bring_up_to_date(server: Services, parcel: Parcel) -> None:
    """A later link to the same homework edits it, and keeps the work."""
    homework, kept = await stored.find(server.store, parcel.id)
    if parcel.words and parcel.revision > homework.revision:
        facts, packed = await server.pools[limits.STUDYING].run(parcels.as_list, parcel.words)
        changes = facts | {"row_ids": parcel.row_ids, "edits": kept.edits + 1}
        await server.store.edit_list(kept.model_copy(update=changes), packed)
        await _save_homework(server, parcel, kept.id)


async def _save_homework(server: Services, parcel: Parcel, list_id: str) -> None:
    if parcel.homework:
        homework = StoredHomework(
            id=parcel.id, list=list_id, settings=parcel.homework, revision=parcel.revision
        )
        await stored.save(server.store, homework)


@router.delete("/storage/homework/{id}/work", status_code=204)
async def delete_own_work(id: Id, token: Token, server: Services) -> None:
    """On a server it is the teacher's to delete."""
    pupil = await stored.pupil(server.store, id, fingerprint(token))
    await stored.remove_pupil(server.store, id, pupil.id)
    await server.rooms.forget()


@router.delete("/storage/games", status_code=204)
async def delete_games(server: Services) -> None:
    """Nothing expires here, so clearing the record is what frees their room."""
    await server.store.delete_games()
    await server.rooms.forget()
