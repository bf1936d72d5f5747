"""Words as bots are given them, and as they travel and are stored."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from letterduel.errors import BadInput
from letterduel.words import Lexicon, bundled
from letterduel.words.caching import cached_per_list
from letterduel.words.folding import LITERAL, NONE
from letterduel.words.lexicon import in_first_edition

if TYPE_CHECKING:
    from letterduel.records.sources import Words


def part_described(words: Lexicon, part: Sequence[str]) -> dict[str, Any]:
    return {
        "words": part,
        "frequencies": words.frequencies_of(part) if words.has_frequencies else None,
        "language": words.alphabet.language.code,
    }


@cached_per_list
def described(words: Lexicon) -> dict[str, Any]:
    """Folded, commonest first."""
    return part_described(words, words.words)


def words_in(fields: Mapping[str, Any]) -> Words:
    if "words" not in fields:
        from letterduel.records.sources import restore

        return restore({"name": "the words", **fields}, None)[0]
    keys = "name", "language", "frequencies", "withheld"
    extras = {key: fields[key] for key in keys if key in fields}
    words = Lexicon(fields["words"], **extras)
    if "compounds" in fields:
        from letterduel.ghost.rules.compounds import Compounds

        return Compounds(words, *fields["compounds"])
    return words


def as_json(fields: Mapping[str, Any], ensure_ascii: bool = True) -> bytes:
    """A dictionary has few different frequencies, and to write each anew takes most of the time."""
    if not (frequencies := fields.get("frequencies")):
        return json.dumps(fields, ensure_ascii=ensure_ascii).encode()
    texts = {number: json.dumps(number) for number in set(frequencies)}
    rest = as_json({key: fields[key] for key in fields if key != "frequencies"}, ensure_ascii)
    return (
        rest[:-1]
        + f', "frequencies": [{", ".join(map(texts.__getitem__, frequencies))}]}}'.encode()
    )


def pack(fields: Mapping[str, Any]) -> bytes:
    return zlib.compress(as_json(fields), 1)


def fields_in(data: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(zlib.decompress(data)))
    except (zlib.error, ValueError, TypeError):
        raise BadInput("the words in the results are damaged; use a copy, or a new file") from None


@cached_per_list
def packed(words: Lexicon) -> bytes:
    return pack({"name": words.name, **described(words)})


@lru_cache(2)
def unpacked(data: bytes) -> Any:
    return words_in(fields_in(data))


@cached_per_list
def for_a_worker(words: Lexicon) -> tuple[bytes, tuple[str, ...], bool]:
    """The stored form leaves out what a list withholds, which changes what is dealt."""
    return packed(words), tuple(words.withheld(words.words)), words._allows_coarse


@lru_cache(2)
def at_a_worker(data: bytes, withheld: tuple[str, ...], allows_coarse: bool) -> Lexicon:
    words = words_in(fields_in(data) | {"withheld": withheld})
    assert isinstance(words, Lexicon)
    words._allows_coarse = allows_coarse
    return words


def differ(stored: bytes | None, given: bytes | None) -> bool:
    """A list may have been renamed, or compressed by another zlib."""
    if not (stored and given):
        return bool(stored or given)

    def content(data: bytes) -> dict[str, Any]:
        fields = fields_in(data)
        language = (fields.get("language") or NONE).removesuffix(LITERAL)
        return fields | {"name": "", "language": language}

    return stored != given and content(stored) != content(given)


def as_stored(words: Lexicon, stored: bytes | None) -> Lexicon:
    """A bundled list's name may have meant its first edition when the tournament began."""
    return in_first_edition(words) if differ(stored, packed(words)) else words


@lru_cache(2)
def name_with_edition(name: str, stored: bytes) -> str:
    """What gives a command these words today."""
    if bundled.first(name) == name:
        return name
    latest = Lexicon.load(name)
    words = as_stored(latest, stored)
    return name if words is latest or differ(stored, packed(words)) else bundled.first(name)
