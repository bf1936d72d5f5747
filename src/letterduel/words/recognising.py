"""Telling the language of a list that does not state one."""

from functools import cache

from letterduel.words import bundled
from letterduel.words.folding import Language, is_letter
from letterduel.words.languages import LANGUAGES, likely_language
from letterduel.words.lexicon import Lexicon
from letterduel.words.reading.bundled_lists import Dictionary

_ENTRIES_SAMPLED = 500
_LEAST_SHARE_KNOWN, _MOST_SHARE_FOREIGN = 0.12, 0.02


def language_of(words: Lexicon) -> Language | None:
    """By its accented or foreign letters. Where they fit several, as 'é' does, its words decide."""
    if not (by_letters := likely_language(words.alphabet.letters)):
        return None
    sample = words.entries[:: len(words.entries) // _ENTRIES_SAMPLED + 1]
    written = {word for entry in sample for word in entry.lower().split()}

    def known(code: str) -> int:
        foreign = sum(not _can_spell(LANGUAGES[code], word) for word in written)
        is_possible = foreign <= _MOST_SHARE_FOREIGN * len(written)
        return len(written & _usual_words(code)) if is_possible else 0

    best = max(bundled.BY_LANGUAGE, key=lambda code: (known(code), code == by_letters.code))
    return LANGUAGES[best] if known(best) >= _LEAST_SHARE_KNOWN * len(sample) else by_letters


def _can_spell(language: Language, word: str) -> bool:
    return all(c.isascii() or c in language.beyond_ascii or not is_letter(c) for c in word)


@cache
def _usual_words(code: str) -> frozenset[str]:
    return frozenset(map(str.lower, Dictionary(bundled.BY_LANGUAGE[code]).secrets()))
