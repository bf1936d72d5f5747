"""Games that were stored before entries had notation, and replay under the rule of their day."""

from base64 import b64decode
from collections.abc import Iterable
from typing import Any

from letterduel.ghost.rules.compounds import Compounds
from letterduel.records.sources import Words, restore
from letterduel.words import Lexicon
from letterduel.words.languages import language_named

_FIRST_VERSION_WITH_NOTATION = 5


def as_played(words: Lexicon, texts: Iterable[str] = ()) -> Lexicon:
    """The list of such a game. `texts` are what it brought itself, such as a typed secret.

    A bundled list reads alike under both rules, so it is spared a second reading if they do too.
    """
    literal = words.alphabet.language.literal
    is_alike = all(words.word_of(text) == literal.fold(text) for text in texts)
    return words if is_alike and words.reading.format == "bundled" else words.literal


def restored(record: dict[str, Any], replacement: Lexicon | None) -> tuple[Words, str | None]:
    """As `restore`, for a saved game of any version. Its language says if it is such a game."""
    described = record["words"]
    language = language_named(described.get("language"))
    is_literal = language.is_literal or record["version"] < _FIRST_VERSION_WITH_NOTATION
    if not is_literal or "fingerprint" not in described:
        return restore(described, replacement)
    # A file is read again as usual, but for what `bare` leaves of it.
    is_usual = "load" in described and not described["load"].get("bare")
    code = language_named(language.base, language.is_strict) if is_usual else language.literal
    words, warning = restore(described | {"language": code.code}, replacement)
    if isinstance(words, Compounds):
        return Compounds(as_played(words.words), words.least, words.most), warning
    assert isinstance(words, Lexicon)
    secrets = b64decode(record.get("secrets", "")).decode().split("\n")
    return as_played(words, [record["rules"].get("start", ""), *secrets]), warning
