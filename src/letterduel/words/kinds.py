"""Which words are slurs or coarse, which are unfit to set to a child, and which are base forms.

A language has an answer if data/ has its files, which scripts/dictionaries/ writes, with
folded words one a line. CODE-inflected.txt.gz lists the inflected forms. CODE-coarse.txt.gz lists
the coarse words; there `~pattern` stands for every word that matches, and `-word` excepts one.
"""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import compress

from letterduel.words import bundled
from letterduel.words.folding import Language


def is_coarse(word: str, language: str | None) -> bool:
    """Whether a folded word is a slur, an obscenity or otherwise unfit for a class.

    >>> is_coarse("bastards", "en"), is_coarse("spade", "en")
    (True, False)
    """
    return bool(coarse_among(re.findall(r"[^\W\d_]+", word), language))


def coarse_among(words: Sequence[str], language: str | None) -> frozenset[str]:
    lines, text = _lines(language, "coarse"), "\n".join(["", *words, ""])
    ends = (found.end() for part in _coarse_parts(language) for found in part.finditer(text))
    matches = {text[text.rfind("\n", 0, end) + 1 : text.find("\n", end)] for end in ends}
    return lines.intersection(words) | {word for word in matches if f"-{word}" not in lines}


def coarse_in(language: Language, words: Sequence[str]) -> frozenset[str]:
    """As `coarse_among`, for words that may be folded in another way than its table."""
    if (text := "\n".join(words)).isascii():
        return coarse_among(words, language.base)
    folded = language.fold(text).split("\n")
    coarse = coarse_among(folded, language.base)
    return frozenset(word for word, plain in zip(words, folded, strict=True) if plain in coarse)


def unfit_in(language: Language, words: Sequence[str]) -> frozenset[str]:
    """Those that are not coarse, but that no teacher would set, such as 'torture'."""
    unfit = _lines(language.base, "unfit")
    folded = language.fold("\n".join(words)).split("\n") if unfit and words else ()
    return frozenset(compress(words, map(unfit.__contains__, folded)))


def starred(word: str) -> str:
    return word[:1].ljust(len(word), "*")


def is_base_form(word: str, language: str | None) -> bool:
    """False if a folded word is known to be a plural, a tense or a comparison of another.

    >>> [is_base_form(word, "en") for word in ("mouse", "mice", "walked", "news")]
    [True, False, False, True]
    """
    return word not in _lines(language, "inflected")


@cache
def _coarse_parts(language: str | None) -> list[re.Pattern[str]]:
    """One by one, and each starting with plain letters, they are found ten times as fast."""
    lines = _lines(language, "coarse")
    return [re.compile(line[1:].replace("^", "\n")) for line in lines if line[0] == "~"]


@cache
def _lines(language: str | None, kind: str) -> frozenset[str]:
    path = bundled.FOLDER / f"{language}-{kind}.txt.gz"
    if not path.exists():
        return frozenset()
    return frozenset(zlib.decompress(path.read_bytes(), wbits=31).decode().split())
