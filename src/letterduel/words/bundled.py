"""The word lists that come with letterduel."""

from pathlib import Path

from letterduel.base.message import Message

DEFAULT = "american"
GERMAN_NOUNS, MORE_GERMAN_NOUNS = NOUN_LISTS = "german-nouns", "german-common-nouns"
FOLDER = Path(__file__).with_name("data")
BY_LANGUAGE = {"en": DEFAULT, "de": "german", "fr": "french", "es": "spanish"}
DICTIONARIES = {DEFAULT: "en", "british": "en"} | {name: code for code, name in BY_LANGUAGE.items()}

_TIERS = {"-everyday": 20, "-common": 35, "-standard": 50, "-large": 70, "": 80}
TIERED = {name + tier: (name, size) for name in DICTIONARIES for tier, size in _TIERS.items()}
LISTS = (*TIERED, *NOUN_LISTS)


def for_language(code: str | None) -> str:
    """Its dictionary; English's if it has none."""
    return BY_LANGUAGE.get((code or "").partition("-")[0], DEFAULT)


def list_in_a_sentence(name: str) -> str:
    """A bundled list's name means nothing to a player, even in 'the compounds of german-nouns'."""
    return Message("our list") if name.rpartition(" ")[2] in LISTS else name
