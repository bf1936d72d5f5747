"""The puzzles, daily games and cribs that come with letterduel, in a bank for each language.

scripts/build_bank.py found them. Links and records name them, so a row may never change or go.
"""

import json
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from letterduel.words import bundled

GRADES = range(1, 6)
EDITION = 2
"""Of the word lists, for every bank but the first."""


class GhostPuzzle(NamedTuple):
    name: str
    variant: str
    fragment: str
    answer: str
    word: str
    """One that the answer leads to, as it is written."""
    grade: int


class HangmanPuzzle(NamedTuple):
    name: str
    pattern: str
    missed: str
    lives_left: int
    answer: str
    word: str
    """One that fits, to start from, as it is written."""
    grade: int


class Day(NamedTuple):
    word: str
    """As it is written."""
    par: int
    """The misses of the optimal guesser."""
    puzzle: GhostPuzzle


@dataclass(frozen=True)
class Bank:
    """Its file is read when first needed, so the static site fetches no other language's."""

    language: str
    edition: int
    first_day: date
    """A Monday."""
    prefix: str
    """What the names of its puzzles and drills start with."""
    file: Path

    @property
    def daily_words(self) -> str:
        return self._list("")

    @property
    def ghost_words(self) -> str:
        return self._list("-standard")

    @property
    def hangman_words(self) -> str:
        """Those of its puzzles, and those that the guesser who sets par knows."""
        return self._list("-common")

    @cached_property
    def ghost_puzzles(self) -> dict[str, GhostPuzzle]:
        named = ((self.prefix + slug(*row[:2]), row) for row in self._tables["ghost"])
        return {name: GhostPuzzle(name, *row) for name, row in named}

    @cached_property
    def hangman_puzzles(self) -> dict[str, HangmanPuzzle]:
        named = ((self.prefix + slug("hangman", *row[:2]), row) for row in self._tables["hangman"])
        return {name: HangmanPuzzle(name, *row) for name, row in named}

    def puzzles_of(self, game: str) -> Sequence[GhostPuzzle | HangmanPuzzle]:
        """Of Hangman, or of a variant of Ghost."""
        if game == "hangman":
            return [*self.hangman_puzzles.values()]
        return [puzzle for puzzle in self.ghost_puzzles.values() if puzzle.variant == game]

    @cached_property
    def cribs(self) -> dict[str, list[str]]:
        """For opening letters that win, the words, as written. The shortest crib is first."""
        return {opening: words for opening, *words in self._tables["cribs"]}

    def day(self, when: date) -> Day:
        """Every date has one: the rows repeat, both ways."""
        days = self._tables["days"]
        word, par, puzzle = days[(when - self.first_day).days % len(days)]
        return Day(word, par, self.ghost_puzzles[self.prefix + puzzle])

    def text(self) -> bytes:
        data = self.file.read_bytes()
        return zlib.decompress(data, wbits=31) if self.file.suffix == ".gz" else data

    @cached_property
    def _tables(self) -> Any:
        return json.loads(self.text())

    def _list(self, tier: str) -> str:
        return f"{bundled.BY_LANGUAGE[self.language]}{tier}@{self.edition}"


FOLDER = Path(__file__).with_name("banks")
FIRST = Bank("en", 1, date(2026, 11, 30), "", FOLDER / "first.json")
"""It offers nothing new, but serves its links, and English until the next bank's first day."""
BANKS = {
    code: Bank(code, EDITION, date(2027, 1, 4), f"{code}-", FOLDER / f"{code}.json.gz")
    for code in bundled.BY_LANGUAGE
}
ENGLISH = BANKS["en"]


def for_language(code: str | None) -> Bank:
    """English's, if it has none."""
    return BANKS.get((code or "").partition("-")[0], ENGLISH)


def for_day(language: str, when: date) -> Bank:
    bank = BANKS[language]
    return FIRST if bank is ENGLISH and when < bank.first_day else bank


def for_crib(language: str, opening: str) -> Bank:
    """An opening that only the first bank has can still be learned from it."""
    bank = BANKS[language]
    is_earlier = bank is ENGLISH and opening not in bank.cribs and opening in FIRST.cribs
    return FIRST if is_earlier else bank


def for_name(name: str) -> Bank:
    """By the prefix of an exercise's name."""
    return BANKS.get(name.partition("-")[0], FIRST)


def slug(*parts: str) -> str:
    """In ASCII, which no chat program cuts a link short at."""
    name = "-".join(parts)
    if name.isascii():
        return name
    return unicodedata.normalize("NFD", name.casefold()).encode("ascii", "ignore").decode()
