"""What the heading of a column means, in any supported language."""

import re
from enum import Enum, auto
from functools import cache

from letterduel.words.folding import Language
from letterduel.words.languages import LANGUAGES

_LONGEST_HEADING = 40


class Role(Enum):
    """In order of precedence: 'word count' is a count, and 'English word' a word."""

    FREQUENCY = auto()
    RANK = auto()
    CLUE = auto()
    OTHER = auto()
    WORD = auto()
    LANGUAGE = auto()


def heading_words(cell: str) -> list[str]:
    """English folding drops accents and leaves other scripts alone. Brackets are ignored."""
    return re.findall(r"[^\W\d_]+|[#№]", LANGUAGES["en"].fold(re.sub(r"\([^()]*\)", "", cell)))


@cache
def _roles() -> dict[str, Role]:
    return {
        word: role
        for language in LANGUAGES.values()
        for role in Role
        for word in heading_words(getattr(language.headings, role.name.lower()))
    } | {word: Role.LANGUAGE for language in LANGUAGES.values() for word in _names(language)}


def _names(language: Language) -> list[str]:
    return heading_words(f"{language.name} {language.headings.language}")


def role_of(cell: str) -> Role | None:
    """What a cell names, if it is short and holds a word that headings use."""
    if len(cell) > _LONGEST_HEADING or len(words := heading_words(cell)) > 3:
        return None
    found = {_roles().get(word) for word in words}
    return next((role for role in Role if role in found), None)


def is_heading(cell: str, *roles: Role) -> bool:
    """Is the cell made only of words that headings use, and for one of these roles if any?"""
    return role_of(cell) in (roles or tuple(Role)) and all(
        w in _roles() for w in heading_words(cell)
    )


def names_language(heading: str, language: Language) -> bool:
    return bool(language.code) and not set(heading_words(heading)).isdisjoint(_names(language))
