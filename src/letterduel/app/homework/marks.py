"""Homework: a pupil plays each word once, and then the missed ones, until all are found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, NamedTuple

from letterduel.app.homework.corrections import RowIds, row_id
from letterduel.hangman import Status
from letterduel.words import Lexicon

Stage = Literal["playing", "summary", "done"]


class SetWord(NamedTuple):
    word: str
    rows: tuple[str, ...]
    """The ids of the list's rows that hold it."""


class Try(NamedTuple):
    row: str
    go: int
    """The first try at a word is go 1."""
    status: Status
    misses: int = 0
    hints: int = 0
    changed: int = 0
    """When it began, cost a life or ended, whichever was last."""


@dataclass(frozen=True)
class Mark:
    """How a pupil has fared with one word. Retries never change `first`."""

    word: str
    row: str
    tries: tuple[Try, ...]

    @property
    def first(self) -> Try | None:
        return self.tries[0] if self.tries else None

    @property
    def finished(self) -> int:
        return sum(each.status is not Status.PLAYING for each in self.tries)

    @property
    def is_found(self) -> bool:
        return any(each.status is Status.WON for each in self.tries)

    @property
    def is_found_at_once(self) -> bool:
        return self.first is not None and self.first.status is Status.WON

    @property
    def is_found_later(self) -> bool:
        return self.is_found and not self.is_found_at_once


class Standing(NamedTuple):
    stage: Stage
    """A summary comes before each further go."""
    go: int
    place: int
    """Of the word to play now, among the `total` of this go."""
    total: int
    mark: Mark | None


def set_words(words: Lexicon, ids: RowIds) -> list[SetWord]:
    """Each word once, in the list's order. Entries that differ in notation have results apart."""
    words = words.literal
    rows: dict[str, list[str]] = {}
    for entry in words.entries:
        rows.setdefault(words.alphabet.fold(entry), []).append(row_id(entry, ids))
    return [SetWord(words.spelling(word), tuple(its)) for word, its in rows.items()]


def marks(words: Sequence[SetWord], tries: Iterable[Try]) -> list[Mark]:
    """For the words that the list has now."""
    by_row: dict[str, list[Try]] = {}
    for each in sorted(tries, key=lambda each: each.go):
        by_row.setdefault(each.row, []).append(each)
    rows = (next(filter(by_row.__contains__, each.rows), each.rows[0]) for each in words)
    return [
        Mark(each.word, row, tuple(by_row.get(row, ())))
        for each, row in zip(words, rows, strict=True)
    ]


def standing(marked: Sequence[Mark], pupil: str) -> Standing:
    """Each pupil has an order of their own, which an edit of the list does not disturb."""
    if not (left := [mark for mark in marked if not mark.is_found]):
        return Standing("done", 1, len(marked), len(marked), None)
    go = min(mark.finished for mark in left) + 1
    waiting = [mark for mark in left if mark.finished < go]
    played = sum(mark.finished >= go for mark in marked)

    def order(mark: Mark) -> tuple[bool, bytes]:
        return len(mark.tries) < go, sha256(f"{pupil} {go} {mark.row}".encode()).digest()

    now = min(waiting, key=order)
    is_begun = go == 1 or played > 0 or len(now.tries) == go
    stage: Stage = "playing" if is_begun else "summary"
    return Standing(stage, go, played + 1, played + len(waiting), now)
