"""A set word, a list, homework or a game, packed to travel in a link or a file."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Any

import msgspec
from msgspec import Meta, structs

from letterduel.app import limits
from letterduel.app.encoding import encode
from letterduel.app.fields import Input, Title
from letterduel.app.games.requests import NewSetWord
from letterduel.app.homework.requests import HomeworkSettings
from letterduel.app.keys import fingerprint
from letterduel.app.lists import jobs
from letterduel.app.lists.requests import Frequency
from letterduel.app.sharing.by_link import AttemptMade, MatchSoFar
from letterduel.base.files import check_format
from letterduel.base.message import Message
from letterduel.base.text import printable
from letterduel.errors import BadInput
from letterduel.messages.translation import _
from letterduel.words import Lexicon

FORMAT, VERSION = "letterduel-parcel", 3


class ParcelWords(Input, frozen=True, kw_only=True):
    """As arguments of a `Lexicon`."""

    name: Title
    language: Annotated[str, Meta(max_length=40)] | None = None
    entries: Annotated[list[str], Meta(max_length=limits.LIST_ENTRIES)]
    clues: list[str] | None = None
    frequencies: list[Frequency] | None = None
    withheld: tuple[str, ...] = ()


class Parcel(Input, frozen=True):
    """Links are kept for years: a change here, even to a default, needs a new version."""

    word: NewSetWord | None = None
    words: ParcelWords | None = None
    homework: HomeworkSettings | None = None
    key: Annotated[str, Meta(max_length=40)] | None = None
    """The same in every link to one homework, whatever is edited."""
    revision: int = 0
    row_ids: dict[str, str] | None = None
    match: MatchSoFar | None = None
    """With `words`, if it is played on a user's list."""
    attempt: AttemptMade | None = None
    """At `word`."""

    @property
    def id(self) -> str:
        """For what is made of it, so that opening it again leads to the same."""
        return fingerprint(self.key or encode(_brief(self)).decode())[:32]


def _brief(value: object) -> Any:
    """Without what is at its default."""
    if not isinstance(value, Input):
        return msgspec.to_builtins(value)
    given = ((each, getattr(value, each.name)) for each in structs.fields(value))
    return {each.name: _brief(its) for each, its in given if its != each.default}


def pack(parcel: Parcel) -> str:
    content = {"format": FORMAT, "version": VERSION} | _brief(parcel)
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
        parcel = msgspec.convert(content, Parcel)
        encode(parcel)  # JSON can spell half a character, which cannot be stored
    except ValueError:
        raise damaged from None
    if not (inflating.eof and (parcel.word or parcel.words or parcel.match)):
        raise damaged
    return parcel


def as_list(words: ParcelWords) -> jobs.Packed:
    named = structs.replace(words, name=printable(words.name))
    return jobs.packed(Lexicon(**structs.asdict(named)))
