"""Every name that a request may use, and links to pass on."""

import io
from collections.abc import Callable, Mapping
from typing import Annotated

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.games.requests import QUICK_GUESSERS
from letterduel.app.results import Result
from letterduel.app.routing import Call, Content, Router
from letterduel.ghost.rules.instructions import how_to_move
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS
from letterduel.messages.names import game_title, list_title, player_title
from letterduel.messages.rules import LEVELS
from letterduel.messages.settings import FORMAT_TITLES
from letterduel.messages.translation import _, translated
from letterduel.words import bundled
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.model import FORMATS

router = Router()
_SVG = "image/svg+xml"


class CatalogChoice(Result):
    name: str
    title: str
    summary: str


class Catalog(Result):
    lists: list[str]
    dictionaries: dict[str, str]
    """The whole list of each language that has one."""
    list_titles: dict[str, str]
    languages: list[CatalogChoice]
    formats: list[str]
    format_titles: dict[str, str]
    executioners: list[CatalogChoice]
    guessers: list[CatalogChoice]
    quick_guessers: list[str]
    variants: list[CatalogChoice]
    levels: list[CatalogChoice]
    most_seats: int
    most_upload_bytes: int
    share_host: str | None
    """An address by which other computers may reach it; null if they cannot."""


@router.get("/catalog")
async def get_catalog(call: Call) -> Catalog:
    """Every name that a request may use."""
    languages = sorted((_(language.name), code) for code, language in LANGUAGES.items())
    return Catalog(
        dictionaries=bundled.BY_LANGUAGE,
        lists=[*bundled.LISTS],
        list_titles={name: list_title(name) for name in bundled.LISTS},
        languages=[CatalogChoice(name=code, title=name, summary=name) for name, code in languages],
        formats=[*FORMATS],
        format_titles={name: _(FORMAT_TITLES[name]) for name in FORMATS},
        executioners=_choices({name: kind.summary for name, kind in EXECUTIONERS.items()}),
        guessers=_choices({name: kind.summary for name, kind in GUESSERS.items()}),
        quick_guessers=[*QUICK_GUESSERS],
        variants=_choices({name: how_to_move(name) for name in VARIANTS}, game_title),
        levels=_choices({name: _(summary) for name, summary in LEVELS.items()}),
        most_seats=limits.SEATS,
        most_upload_bytes=limits.UPLOAD_BYTES,
        share_host=call.share_host,
    )


@router.get("/qr", rate=limits.STUDIES, gives=[_SVG])
async def get_qr_code(
    link: Annotated[str, Meta(min_length=1, max_length=limits.QR_CHARACTERS)], call: Call
) -> Content:
    """A link as a QR code, for a class to scan."""
    return Content(await call.pools[limits.PREPARING].run(_qr_code, link), _SVG)


def _qr_code(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def _choices(
    summaries: Mapping[str, str], title: Callable[[str], str] = player_title
) -> list[CatalogChoice]:
    return [
        CatalogChoice(name=name, title=title(name), summary=translated(summary))
        for name, summary in summaries.items()
    ]
