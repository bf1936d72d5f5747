"""What the server offers, and links to pass on."""

import io
from collections.abc import Callable, Mapping
from typing import Annotated

from pydantic import Field

from letterduel.ghost.rules.instructions import how_to_move
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS
from letterduel.messages.names import game_title, list_title, player_title
from letterduel.messages.rules import LEVELS
from letterduel.messages.settings import FORMAT_TITLES
from letterduel.messages.translation import _, translated
from letterduel.web import limits
from letterduel.web.routes.context import Services
from letterduel.web.routes.router import File, Request, Router
from letterduel.web.schemas.catalog import Catalog, Choice, Definition
from letterduel.web.schemas.requests import QUICK_GUESSERS
from letterduel.web.workers import definitions
from letterduel.words import bundled
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.model import FORMATS

router = Router()
_SVG = "image/svg+xml"


@router.get("/catalog")
async def get_catalog(server: Services) -> Catalog:
    """Every name that a request may use."""
    languages = sorted((_(language.name), code) for code, language in LANGUAGES.items())
    return Catalog(
        dictionaries=bundled.BY_LANGUAGE,
        lists=[*bundled.LISTS],
        list_titles={name: list_title(name) for name in bundled.LISTS},
        languages=[Choice(name=code, title=name, summary=name) for name, code in languages],
        formats=[*FORMATS],
        format_titles={name: _(FORMAT_TITLES[name]) for name in FORMATS},
        executioners=_choices({name: kind.summary for name, kind in EXECUTIONERS.items()}),
        guessers=_choices({name: kind.summary for name, kind in GUESSERS.items()}),
        quick_guessers=[*QUICK_GUESSERS],
        variants=_choices({name: how_to_move(name) for name in VARIANTS}, game_title),
        levels=_choices({name: _(summary) for name, summary in LEVELS.items()}),
        most_seats=limits.SEATS,
        most_upload_bytes=limits.UPLOAD_BYTES,
        share_host=server.share_host,
    )


@router.get("/words/{word}")
async def define_word(word: Annotated[str, Field(max_length=256)], server: Services) -> Definition:
    """What an English word means."""
    return await server.pools[limits.QUICK].run(definitions.look_up, word)


@router.get("/qr", responses={200: {"content": {_SVG: {}}}})
async def get_qr_code(
    link: Annotated[str, Field(min_length=1, max_length=limits.QR_CHARACTERS)],
    request: Request,
    server: Services,
) -> File:
    """A link as a QR code, for a class to scan."""
    server.studies.spend(request.scope)
    return File(await server.pools[limits.PREPARING].run(_qr_code, link), _SVG)


def _qr_code(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def _choices(
    summaries: Mapping[str, str], title: Callable[[str], str] = player_title
) -> list[Choice]:
    return [
        Choice(name=name, title=title(name), summary=translated(summary))
        for name, summary in summaries.items()
    ]
