"""The word lists that come with letterduel.

A list has editions, so that a stored game can name the very words that it was played with:
`german@1` is the first, and a name without a number is the latest.
"""

from pathlib import Path
from typing import TypeGuard

from letterduel.base.message import Message

DEFAULT = "american"
GERMAN_NOUNS, MORE_GERMAN_NOUNS = NOUN_LISTS = "german-nouns", "german-common-nouns"
FOLDER = Path(__file__).with_name("data")
BY_LANGUAGE = {
    "en": DEFAULT,
    "de": "german",
    "fr": "french",
    "es": "spanish",
    "it": "italian",
    "nl": "dutch",
    "pt": "portuguese",
}
DICTIONARIES = {DEFAULT: "en", "british": "en"} | {name: code for code, name in BY_LANGUAGE.items()}

EDITION = 2
COMMON, FAMILIAR = 35, 50
_TIERS = {"-everyday": 20, "-common": COMMON, "-standard": FAMILIAR, "-large": 70, "": 80}
TIERED = {name + tier: (name, size) for name in DICTIONARIES for tier, size in _TIERS.items()}
LISTS = (*TIERED, *NOUN_LISTS)
IN_THE_FIRST_EDITION = ("american", "british", "german", "french", "spanish")


def plain(name: str) -> str:
    """Without its edition, if it names a bundled list."""
    return name.partition("@")[0] if is_list(name) else name


def edition_of(name: str) -> int:
    return int(name.partition("@")[2] or EDITION)


def is_list(name: object) -> TypeGuard[str]:
    if not isinstance(name, str):
        return False
    stem, *edition = name.split("@")
    is_first = edition == ["1"] and stem.startswith(IN_THE_FIRST_EDITION)
    return stem in LISTS and (is_first or edition in ([], [str(EDITION)]))


def pinned(name: str) -> str:
    """With its edition, for storing. Any other name stays as it is."""
    return f"{name}@{EDITION}" if name in LISTS else name


def unpinned(name: str) -> str:
    """The shortest name for the same words."""
    return plain(name) if name.endswith(f"@{EDITION}") else name


def first(name: str) -> str:
    """Of its first edition. Any name that has none stays as it is."""
    return earlier if is_list(earlier := f"{plain(name)}@1") else name


def for_language(code: str | None) -> str:
    """Its dictionary; English's if it has none."""
    return BY_LANGUAGE.get((code or "").partition("-")[0], DEFAULT)


def list_in_a_sentence(name: str) -> str:
    """A bundled list's name means nothing to a player, even in 'the compounds of german-nouns'."""
    return Message("our list") if name.rpartition(" ")[2] in LISTS else name
