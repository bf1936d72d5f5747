"""Choosing the code page of a text that is not Unicode, where chardet alone is not to be trusted.

Its statistics are of running text in small letters. It takes a Russian or Greek list in capitals
for KOI8, however long, so each reading is held against the alphabets.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice, pairwise

from letterduel.base.files import detect_encoding
from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.words.folding import Language
from letterduel.words.languages import LANGUAGES
from letterduel.words.reading.layout import script_of
from letterduel.words.reading.model import Reading, Request, choice

_WESTERN = "cp1252"
_WESTERN_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "da")
_LINES_SAMPLED, _MOST_OFFERED = 100, 6
_CLEAR_LEAD = 1.5
_ENOUGH_WORDS = 3  # fewer fit some language or other by chance
_NEVER_IN_WORDS = "‚„†‡‰‹›”§¨¬¯¶¸˜ˆ™¢¤¦"
_LINE = re.compile(rb"[^\r\n]+")


def code_page(data: bytes, guess: str, request: Request) -> str:
    """One in which the words are some language's. Raises UnclearWordList."""
    accented = (found[0] for found in _LINE.finditer(data) if not found[0].isascii())
    sample = b"\n".join(islice(accented, _LINES_SAMPLED))
    stated = request.language
    if not sample or not (same := [page for page in stated.code_pages if _is_same(page, guess)]):
        return guess
    if sum(map(_is_utf8, lines := sample.split(b"\n"))) * 2 > len(lines):
        return "utf-8"  # but for a damaged line, which decoding will name
    guess = same[0]
    readings: dict[tuple[str, ...], str] = {}
    for page in (stated.code_pages[0], guess, *stated.code_pages):
        with suppress(UnicodeDecodeError):
            words = re.findall(r"[A-Za-z\x80-\U0010ffff]{1,64}", sample.decode(page))
            readings.setdefault(tuple(w for w in words[:1_000] if not w.isascii()), page)
    pages = {page: words for words, page in readings.items()}
    sane = [page for page in pages if _are_well_formed(pages[page])]
    languages = [stated] if stated.code else [*LANGUAGES.values()]
    fitting = [p for p in sane if any(_spell(pages[p], [each], p) for each in languages)]
    western = [LANGUAGES[code] for code in _WESTERN_LANGUAGES]
    is_western = _WESTERN in sane and _spell(pages[_WESTERN], western, _WESTERN)
    if is_western and not fitting:  # words with their translations, unless chardet objects
        fitting = [_WESTERN] * (guess == _WESTERN or guess not in sane)
    is_short = len({*max(pages.values(), key=len, default=())}) < _ENOUGH_WORDS
    usual = stated.code_pages[0]
    is_likely = stated.code or is_western or not is_short  # 'şeker' is no Icelandic 'þeker'
    if is_likely and usual in fitting and (guess == usual or guess not in fitting):
        return usual
    scores = {page: _score(pages[page], page) for page in fitting or sane or pages}
    if not scores:
        return guess
    best, *others = ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    has_lead = bool(fitting) and all(scores[best] > _CLEAR_LEAD * scores[p] for p in others)
    is_sure = not is_short or (best == usual and is_likely) or (stated.code and not others)
    if (is_sure and (stated.code or has_lead)) or len(pages) == 1:
        return best
    ranked = [*dict.fromkeys([*ranked, *sane, *pages])][:_MOST_OFFERED]
    message = Message(
        "{file} could be in several encodings, such as {code}, which reads {word}; "
        "give {--encoding}, or the list's language",
        file=request.name,
        code=best,
        word=quoted(pages[best][0], 30),
    )
    raise Reading().question(message, [choice(pages[page], encoding=page) for page in ranked])


def _are_well_formed(words: tuple[str, ...]) -> bool:
    """A wrong code page puts signs, capitals or another script into the middle of words."""

    def is_odd(word: str) -> bool:
        inside = word.lstrip("¿¡«»“”„‘’").rstrip("«»“”‘’…°")
        return any(char in _NEVER_IN_WORDS for char in inside) or any(
            (a.islower() and b.isupper() and not (a + b).isascii())
            or (a.isalpha() and unicodedata.category(b) in ("So", "Sm", "Sc", "No", "Cc", "Co"))
            or (a.isalpha() and b.isalpha() and _is_latin(a) != _is_latin(b))
            for a, b in pairwise(word)
        )

    return sum(map(is_odd, words)) * 20 <= len(words)


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _is_latin(letter: str) -> bool:
    return script_of(letter) == "LATIN"


def _spell(words: tuple[str, ...], languages: list[Language], page: str) -> bool:
    """Whether the page is one of theirs, and they have all the letters."""
    if page not in languages[0].code_pages:
        return False
    letters = {char for char in languages[0].strict.fold("".join(words)) if char.isalpha()}
    letters |= {"þ"} & {*"".join(words)}  # which folds to th
    known = {char for each in languages for char in each.strict.letters}
    strange = {char for char in letters - known if not char.isascii()}
    if languages[0].has_ideographs or languages[0].code == "ko":
        return all(unicodedata.east_asian_width(char) == "W" for char in strange)
    return not strange and (bool(letters) or page == _WESTERN)


def _score(words: tuple[str, ...], page: str) -> float:
    found, confidence = detect_encoding(" ".join(words).lower().encode(page, "replace"), [page])
    return confidence if found and _is_same(found, page) else 0


def _is_same(page: str, other: str) -> bool:
    return codecs.lookup(page).name == codecs.lookup(other).name
