"""What the heading of a column means, in any supported language."""

import re
from enum import Enum, auto
from functools import cache

from letterduel.words.folding import Language
from letterduel.words.languages import LANGUAGES

_LONGEST_HEADING = 40
COMMENT = re.compile(r"#+(?: |$)|#!|//")
_EXAMPLES = frozenset({"example", "sentence", "beispiel", "beispielsatz"})
_KINDS = re.compile(  # each is a word to learn as often as it is a heading
    "name|country|state|city|capital|animal|plant|element|symbol|noun|verb|adjective|infinitive"
    "|present|past|singular|synonym|opposite|antonym|male|female|land|stadt|hauptstadt|tier|nomen"
    "|infinitiv|gegenteil|pays|capitale|nom|verbe|pais|nombre|verbo|paese|nome|hoofdstad|latin|latein"
)
_SET_OFF = re.compile(r"\[[^\[\]]+\]|([-=~])\1+ ?[^\W_].{0,80}? ?\1{2,}")
_NUMBERED_PART = re.compile(r"([^\W\d_]{3,}) \d{1,3}[a-z]?\b")


class ColumnRole(Enum):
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
def _roles() -> dict[str, ColumnRole]:
    return {
        word: role
        for language in LANGUAGES.values()
        for role in ColumnRole
        for word in heading_words(language.headings.get(role.name.lower(), ""))
    } | {word: ColumnRole.LANGUAGE for language in LANGUAGES.values() for word in _names(language)}


def _names(language: Language) -> list[str]:
    return heading_words(f"{language.name} {language.headings.get('language', '')}")


def role_of(cell: str) -> ColumnRole | None:
    """What a cell names, if it is short and holds a word that headings use."""
    if len(cell) > _LONGEST_HEADING or len(words := heading_words(cell)) > 3:
        return None
    found = {_roles().get(word) for word in words}
    return next((role for role in ColumnRole if role in found), None)


def is_heading(cell: str, *roles: ColumnRole) -> bool:
    """Is the cell made only of words that headings use, and for one of these roles if any?"""
    return role_of(cell) in (roles or tuple(ColumnRole)) and all(
        w in _roles() for w in heading_words(cell)
    )


def is_section(line: str) -> bool:
    """Such as 'Animals:', 'Week 2', 'Unit 3 - Food', '[Food]', '== Food ==' or a comment."""
    if line.endswith(":") or COMMENT.match(line) or _SET_OFF.fullmatch(line):
        return True
    part = _NUMBERED_PART.match(line)
    return bool(
        part and line[0].isupper() and is_heading(part[1], ColumnRole.OTHER, ColumnRole.WORD)
    )


def is_list_title(line: str) -> bool:
    """Such as 'Spelling list'. A single word is never one."""
    return " " in line and line[0].isupper() and is_heading(line, ColumnRole.WORD)


def names_example(heading: str) -> bool:
    """An example sentence is a clue only for want of a meaning."""
    return not _EXAMPLES.isdisjoint(heading_words(heading))


def names_kind(cell: str) -> bool:
    """Such as 'Country', or a heading's word."""
    name = " ".join(heading_words(cell[:_LONGEST_HEADING]))
    return cell[0].isupper() and bool(is_heading(cell) or _KINDS.fullmatch(name))


def abbreviates_language(cell: str) -> bool:
    """Such as 'de', 'deu' or 'Ger'."""
    if len(cell := cell.lower()) != 3:
        return cell in LANGUAGES
    return any(name[:3] == cell for name, role in _roles().items() if role is ColumnRole.LANGUAGE)


def names_language(heading: str, language: Language) -> bool:
    return bool(language.base) and not set(heading_words(heading)).isdisjoint(_names(language))
