"""What words mean: from WordNet in English, and from Wiktionary in the other bundled languages.

Some are model-written, where those sources lack a word or open with a side sense.

scripts/dictionaries/ writes a zip file of pages for each language, each page named for its first
word, folded, so that a look-up unpacks very little. A line has, between tabs, a word and a part of
speech, and then either the word that it is a form of, or a meaning, an example and a `!` if the
sense is offensive.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal
from unicodedata import normalize
from zipfile import ZipFile

from letterduel.words import bundled
from letterduel.words.folding import Language
from letterduel.words.kinds import is_coarse
from letterduel.words.languages import LANGUAGES, language_named

Part = Literal[
    "noun",
    "verb",
    "adjective",
    "adverb",
    "pronoun",
    "preposition",
    "conjunction",
    "numeral",
    "interjection",
    "word",
]
_PARTS: dict[str, Part] = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "pronoun",
    "s": "preposition",
    "c": "conjunction",
    "m": "numeral",
    "i": "interjection",
    "x": "word",
}
_WIKTIONARY = "Wiktionary, CC BY-SA"
_CREDITS = {
    "en": "WordNet 3.0, © 2006 Princeton University; some meanings are model-written",
    "es": f"{_WIKTIONARY}; OpenThesaurus-es, LGPL; algunas definiciones son de un modelo de IA",
    "it": f"{_WIKTIONARY}; LibreItalia, GPL; alcune definizioni sono di un modello di IA",
    "nl": f"{_WIKTIONARY}; sommige betekenissen zijn door een AI-model geschreven",
    "pt": f"{_WIKTIONARY}; OpenThesaurusPT, GPL; algumas definições são de um modelo de IA",
}


@dataclass(frozen=True)
class Sense:
    word: str
    """The one that was looked up, or the one that it is a form of."""
    part: Part
    meaning: str
    example: str | None


def is_defined(language: str | None) -> bool:
    """Whether there are definitions in the language with this code."""
    return language in bundled.BY_LANGUAGE


def credit(language: str) -> str:
    return _CREDITS.get(language, _WIKTIONARY)


def define(word: str, *, language: str = "en", coarse: bool = False) -> tuple[Sense, ...]:
    """The senses of a word, the likeliest first; none if the language's dictionary lacks it.

    >>> [(sense.word, sense.part) for sense in define("Oxen")][-1]
    ('ox', 'noun')
    >>> define("hunde", language="de")[0].word
    'Hund'

    Without `coarse`, coarse examples are left out, and offensive senses if there are others.
    """
    code = language_named(language).base
    if code is None or not is_defined(code):
        return ()
    rows = []
    with ZipFile(bundled.FOLDER / f"{code}-definitions.zip") as book:
        for row in _rows(book, normalize("NFC", " ".join(word.split())), LANGUAGES[code]):
            if len(row) > 3:
                rows.append(row)
            else:
                _, part, base = row
                of_base = _rows(book, base, LANGUAGES[code])
                rows += [each for each in of_base if each[:2] == [base, part] and len(each) > 3]
    if not coarse:
        rows = [row for row in rows if not row[-1]] or rows
    senses = (
        Sense(
            base,
            _PARTS[part],
            meaning,
            example if example and (coarse or not is_coarse(example.lower(), code)) else None,
        )
        for base, part, meaning, example, _ in rows
    )
    return tuple(dict.fromkeys(senses))


def _rows(book: ZipFile, word: str, language: Language) -> list[list[str]]:
    """Those of the very spelling come first: 'côte' before 'côté'."""
    pages, key = book.namelist(), language.fold(word)
    page = book.read(pages[max(0, bisect_right(pages, key) - 1)]).decode()
    folded = language.fold("\n".join(re.findall("\n([^\t]*)", page))).split("\n")
    lines = zip(folded, page.split("\n")[1:], strict=True)
    rows = [line.split("\t") for head, line in lines if head == key]
    is_capital = word.istitle() and language.code == "de"
    return sorted(
        rows, key=lambda row: (row[0].lower() != word.lower(), is_capital and row[0] != word)
    )
