"""What the endpoints share."""

import time
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_json

from letterduel.base import spreadsheets
from letterduel.messages.translation import N_, _
from letterduel.play.homework import SetWord
from letterduel.web import limits
from letterduel.web.denials import Forbidden
from letterduel.web.rates import RateLimit
from letterduel.web.rooms import Rooms
from letterduel.web.routes.router import File
from letterduel.web.seating import lost_seat
from letterduel.web.storage.database import Store
from letterduel.web.storage.rows import StoredList, fingerprint
from letterduel.web.workers.dispatch import Pools
from letterduel.web.workers.games import Update


@dataclass
class Services:
    store: Store
    pools: Pools
    rooms: Rooms
    share_host: str | None
    homework_words: dict[tuple[str, bool], list[SetWord]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.new_games = RateLimit(
            limits.NEW_GAMES, N_("too many new games from your address; wait a moment")
        )
        self.studies = RateLimit(
            limits.STUDIES, N_("too many questions from your address; wait a moment")
        )
        self.uploads = RateLimit(
            limits.UPLOADS, N_("too many uploads from your address; wait a moment")
        )


_FILE_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
GIVES_A_FILE: dict[str, Any] = {
    "responses": {200: {"content": {kind: {} for kind in _FILE_TYPES.values()}}},
}
Token = str | None
Id = Annotated[str, Field(max_length=40)]


class GameAnswer(File):
    """A `YourGame`, as JSON."""


async def your_game(
    server: Services, update: Update, token: str | None, issued: str | None = None
) -> GameAnswer:
    game, view = await server.rooms.shown_to(update, token := issued or token)
    place = {
        "your_seats": game.seats_of(token),
        "is_host": fingerprint(token) == game.host,
        "lost_seat": lost_seat(game, token),
        "waited": max(0, time.time() - game.changed),
        "token": issued,
    }
    return GameAnswer(
        b'{"game":%b,%b' % (view.text.encode(), to_json(place)[1:]), "application/json"
    )


def check_owner(owner: str, token: str | None) -> None:
    if fingerprint(token) != owner:
        raise Forbidden(_("only the one who made it can do that"))


async def own_list(server: Services, id: str, token: str | None) -> StoredList:
    kept = await server.store.word_list(id)
    check_owner(kept.owner, token)
    return kept


def download(data: bytes, kind: spreadsheets.Kind) -> File:
    return File(data, _FILE_TYPES[kind], is_download=True)
