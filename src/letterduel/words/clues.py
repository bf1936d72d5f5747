"""Keeping a clue from giving its word away."""

import re
import unicodedata

from letterduel.base.text import printable
from letterduel.words.folding import Language, is_letter
from letterduel.words.notation import Notation, headword, without_article

MAX_CLUE_CHARACTERS = 1_000
_SHORTEST_TELLTALE = 4  # a shorter word is given away only where it stands alone
_GAP = "\0"
# Thai and its neighbours, Chinese and Japanese have no spaces, and Korean joins particles on.
_UNSPACED = (
    "\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_START, _END = f"(?<![^{_GAP}{_UNSPACED}])", f"(?![^{_GAP}{_UNSPACED}])"


def one_line(clue: str) -> str:
    return printable(
        " ".join(unicodedata.normalize("NFC", clue[:MAX_CLUE_CHARACTERS]).replace("\0", "").split())
    )


def without_word(clue: str, word: str, language: Language) -> str:
    """Each reading of the entry is blanked, whatever its case, accents, hyphens or article,
    unless nothing else of the clue would be left.

    >>> from letterduel.words.languages import LANGUAGES
    >>> without_word("STRASSE, or Straßenbahn", "die Straße, -n", LANGUAGES["de"])
    '___, or ___bahn'
    """
    shown = unicodedata.normalize("NFC", clue)
    places = [(at, plain) for at, char in enumerate(shown) for plain in _plain(char, language)]
    text = "".join(plain for _, plain in places)
    patterns = dict.fromkeys(_pattern(form, language) for form in _forms(word, language))
    starts = [at for at, _ in places] + [len(shown)]
    for found in reversed([*re.finditer("|".join(filter(None, patterns)) or "(?!)", text)]):
        start, end = found.span()
        is_cut = starts[end - 1] == starts[end] or (start and starts[start - 1] == starts[start])
        if not (is_cut and _IS_UNSPACED.match(found[0])):  # 개 is no part of 객
            shown = f"{shown[: starts[start]]}___{shown[starts[end] :]}"
    says_something = any(char.isalnum() or unicodedata.category(char) == "So" for char in shown)
    return shown if says_something else clue


def _forms(word: str, language: Language) -> list[str]:
    """The longest first."""
    spelled_out = str.maketrans({letter: pair for pair, letter in language.digraphs.items()})
    forms = (
        form
        for each in map(language.lower, Notation(word, language).readings)
        for form in (each, without_article(each, language), headword(each, language))
    )
    written = [each for form in forms for each in (form.translate(spelled_out), form)]
    return sorted(written, key=len, reverse=True)


def _plain(char: str, language: Language) -> str:
    if not is_letter(char):
        return _GAP
    if _IS_UNSPACED.match(char):  # its marks make other words
        return language.fold(char)
    parts = unicodedata.normalize("NFKD", language.fold(char).casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def _pattern(word: str, language: Language) -> str:
    parts = "".join(_plain(char, language) for char in word).replace(_GAP, " ").split()
    letters, joined = "".join(parts), f"{_GAP}*".join(map(re.escape, parts))
    if _IS_UNSPACED.search(letters):
        return joined
    alone = f"{_START}{f'{_GAP}?'.join(map(re.escape, letters))}{_END}"
    anywhere = _START * (len(parts) > 1) + joined
    return letters and (alone if len(letters) < _SHORTEST_TELLTALE else f"{anywhere}|{alone}")
