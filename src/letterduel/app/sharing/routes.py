"""Packing and opening parcels, and clearing what a browser has kept."""

from contextlib import suppress
from typing import Literal

from msgspec import convert, structs

from letterduel.app import limits, workbench
from letterduel.app.fields import Id, Name
from letterduel.app.games import tables as games
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.stored import StoredGame
from letterduel.app.homework import tables
from letterduel.app.homework.tables import StoredHomework
from letterduel.app.keys import check_owner, fingerprint, new_key
from letterduel.app.lists import tables as lists
from letterduel.app.lists.tables import StoredList
from letterduel.app.routing import Call, Router
from letterduel.app.set_words import tables as set_words
from letterduel.app.set_words.routes import keep
from letterduel.app.sharing import by_link, parcels
from letterduel.app.sharing.by_link import Opened
from letterduel.app.sharing.parcels import Parcel
from letterduel.app.storage.transactions import Store, stored_row
from letterduel.errors import NotFound

router = Router()


@router.get("/parcels/{kind}/{id}")
async def pack_parcel(
    kind: Literal["puzzles", "lists", "homework", "games"], id: Id, call: Call, rooms: Rooms
) -> str:
    if kind == "games":
        return parcels.pack(await _game_as_parcel(await rooms.shelf.game(id), call))
    if kind == "puzzles":
        word = await set_words.find(call.store, id)
        check_owner(word.owner, call.token)
        return parcels.pack(Parcel(word=word.setup))
    homework = (await tables.find(call.store, id))[0] if kind == "homework" else None
    kept = await lists.own_list(call, homework.list if homework else id)
    words = convert(workbench.unpacked(kept.edition), parcels.ParcelWords)
    if not (homework and homework.key):
        return parcels.pack(Parcel(words=words, homework=homework.settings if homework else None))
    parcel = Parcel(
        words=words,
        homework=homework.settings,
        key=homework.key,
        revision=homework.revision + kept.edits,
        row_ids=kept.row_ids or None,
    )
    return parcels.pack(parcel)


async def _game_as_parcel(game: StoredGame, call: Call) -> Parcel:
    if game.puzzle:
        word = await set_words.find(call.store, game.puzzle)
        return Parcel(word=word.setup, attempt=by_link.packed_attempt(game))
    words = convert(workbench.unpacked(game.upload), parcels.ParcelWords) if game.upload else None
    return Parcel(words=words, match=by_link.packed_match(game, call.token))


@router.post("/parcels")
async def open_parcel(upload: bytes, call: Call, rooms: Rooms, name: Name = "") -> Opened:
    """The page of what it holds. `name` is for a seat in its game."""
    parcel = parcels.unpack(upload)
    contents = structs.replace(parcel, match=None, attempt=None)
    if parcel.match:
        edition = None
        if parcel.words:
            await _kept(contents, call)
            edition = (await lists.word_list(call.store, contents.id)).edition
        return await by_link.open_match(parcel.match, edition, name, rooms)
    if parcel.attempt and parcel.word:
        if not (word := await set_words.the_same_as(call.store, parcel.word)):
            await _kept(contents, call)
            word = await set_words.find(call.store, contents.id)
        return await by_link.open_attempt(parcel.attempt, word, rooms)
    return Opened(path=await _kept(parcel, call))


async def _kept(parcel: Parcel, call: Call) -> str:
    """Its page. Nobody here owns it, so no page shows its words."""
    id, store = parcel.id, call.store
    kind = "puzzles" if parcel.word else "homework" if parcel.homework else "lists"
    with suppress(NotFound):
        await store.perform(lambda: stored_row(store, kind, id, dict))
        if kind == "homework":
            await _bring_up_to_date(call, parcel)
        return f"/{kind}/{id}"
    if parcel.word:
        await keep(call, parcel.word, id, new_key())
    elif parcel.words:
        facts, packed = await call.pools[limits.STUDYING].run(parcels.as_list, parcel.words)
        list_id = new_key() if parcel.homework else id
        kept = StoredList(list_id, new_key(), row_ids=parcel.row_ids or {}, **facts)
        await lists.add(store, kept, packed)
        await _save_homework(store, parcel, list_id)
    return f"/{kind}/{id}"


async def _bring_up_to_date(call: Call, parcel: Parcel) -> None:
    """A later link to the same homework edits it, and keeps the work."""
    homework, kept = await tables.find(call.store, parcel.id)
    if parcel.words and parcel.revision > homework.revision:
        facts, packed = await call.pools[limits.STUDYING].run(parcels.as_list, parcel.words)
        edited = structs.replace(kept, **facts, row_ids=parcel.row_ids or {}, edits=kept.edits + 1)
        await lists.edit(call.store, edited, packed)
        await _save_homework(call.store, parcel, kept.id)


async def _save_homework(store: Store, parcel: Parcel, list_id: str) -> None:
    if parcel.homework:
        homework = StoredHomework(parcel.id, list_id, parcel.homework, revision=parcel.revision)
        await tables.save(store, homework)


@router.delete("/storage/homework/{id}/work", 204)
async def delete_own_work(id: Id, call: Call) -> None:
    """On a server it is the teacher's to delete."""
    pupil = await tables.pupil(call.store, id, fingerprint(call.token))
    await tables.remove_pupil(call.store, id, pupil.id)
    await call.forget_games()


@router.delete("/storage/games", 204)
async def delete_games(call: Call) -> None:
    """All but homework. Nothing expires here, so clearing the record is what frees their room."""
    await games.remove_all_but_homework(call.store)
    await call.forget_games()
