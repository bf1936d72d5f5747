"""Which words of a language are coarse, and which are unfit to set to a child."""

import json
import re
from collections.abc import Iterable

from letterduel.words.languages import LANGUAGES, NO_LANGUAGE

from .files import labelled_words
from .sources import package

_COARSE, _UNFIT = labelled_words("coarse"), labelled_words("unfit")
_ALSO_FOR = {"no": ["nb", "nn"], "sh": ["hr", "bs", "sr-Latn"]}


class Matcher:
    """For the lines that words/kinds.py describes. Here an exception may be a pattern too."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = set(lines)
        self._pattern, self._innocent = (
            re.compile("|".join(x[len(mark) :] for x in self.lines if x.startswith(mark)) or "(?!)")
            for mark in ("~", "-~")
        )

    def __contains__(self, folded: str) -> bool:
        is_listed = folded in self.lines or bool(self._pattern.search(folded))
        return is_listed and not self.excepts(folded)

    def excepts(self, folded: str) -> bool:
        return f"-{folded}" in self.lines or bool(self._innocent.search(folded))


def coarse_lines(code: str) -> set[str]:
    fold = LANGUAGES.get(code, NO_LANGUAGE).fold
    path = package("naughty-words") / f"{code}.json"
    public = json.loads(path.read_bytes()) if path.exists() else []
    lines = {*map(fold, _COARSE.get(code, ()))}
    return lines | {
        fold(word) for word in public if " " not in word and f"-{fold(word)}" not in lines
    }


def coarse_tables() -> dict[str, set[str]]:
    """For every language but English."""
    codes = {*_COARSE, *(path.stem for path in package("naughty-words").glob("*.json"))} - {"en"}
    return {
        each: coarse_lines(code)
        for code in sorted(codes & {*LANGUAGES, *_ALSO_FOR})
        for each in (code, *_ALSO_FOR.get(code, ()))
    }


def unfit_matcher(code: str) -> Matcher:
    return Matcher(map(LANGUAGES[code].fold, _UNFIT.get(code, ())))
