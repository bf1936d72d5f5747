"""A set word, a list or homework, packed to travel in a link or a file."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated

from pydantic import Field, FiniteFloat

from letterduel.base.files import check_format
from letterduel.base.message import Message
from letterduel.base.text import printable
from letterduel.errors import BadInput
from letterduel.messages.translation import _
from letterduel.web import limits
from letterduel.web.schemas.requests import HomeworkSettings, Input, NewPuzzle
from letterduel.web.storage.rows import fingerprint
from letterduel.web.workers import cache, lists
from letterduel.words import Lexicon

FORMAT, VERSION = "letterduel-parcel", 2


class Words(Input):
    """As arguments of a `Lexicon`."""

    name: Annotated[str, Field(max_length=100)]
    language: Annotated[str, Field(max_length=40)] | None = None
    entries: Annotated[list[str], Field(max_length=limits.LIST_ENTRIES)]
    clues: list[str] | None = None
    frequencies: list[FiniteFloat] | None = None
    withheld: tuple[str, ...] = ()


class Parcel(Input):
    """Links are kept for years: a change here, even to a default, needs a new version."""

    word: NewPuzzle | None = None
    words: Words | None = None
    homework: HomeworkSettings | None = None
    key: Annotated[str, Field(max_length=40)] | None = None
    """The same in every link to one homework, whatever is edited."""
    revision: int = 0
    row_ids: dict[str, str] = {}  # noqa: RUF012

    @property
    def id(self) -> str:
        """For what is made of it, so that opening it again leads to the same."""
        return fingerprint(self.key or self.model_dump_json(exclude_defaults=True))[:32]


def pack(parcel: Parcel) -> str:
    content = {"format": FORMAT, "version": VERSION}
    content |= parcel.model_dump(mode="json", exclude_defaults=True)
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    # Chat programs take a last - or _ for punctuation.
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=") + "z"


def unpack(packed: bytes) -> Parcel:
    """Raises BadInput."""
    damaged = BadInput(_("that link or file is cut short or damaged; ask for it again"))
    inflating = zlib.decompressobj()
    try:
        data = urlsafe_b64decode(b"".join(packed.split())[:-1] + b"==")
        content = json.loads(inflating.decompress(data, limits.UNPACKED_BYTES))
    except (ValueError, zlib.error, RecursionError):
        raise damaged from None
    check_format(content, Message("that link or file"), FORMAT, VERSION)
    del content["format"], content["version"]
    try:
        parcel = Parcel.model_validate(content)
        parcel.model_dump_json()  # JSON can spell half a character, which cannot be stored
    except ValueError:
        raise damaged from None
    if not (inflating.eof and (parcel.word or parcel.words)):
        raise damaged
    return parcel


def words_of(edition: str) -> Words:
    return Words(**cache.unpacked(edition))


def as_list(words: Words) -> lists.Packed:
    return lists.packed(Lexicon(**{**dict(words), "name": printable(words.name)}))
