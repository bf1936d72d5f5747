"""Opening books: strategies for the default list, which come with the program.

A book is a zip file for one objective and one length. It finds a position by a hash of its words
and lives, so that it needs no links between positions, which would be most of its size.
Beside the book for most wins lies a JSON file with the wins after each first letter.
"""

from __future__ import annotations

import json
import struct
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate, pairwise
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from letterduel.errors import BadInput
from letterduel.hangman.rules.board import DEFAULT_LIVES, Board, opening
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.hangman.solvers.results import Objective, SearchResult
from letterduel.hangman.solvers.strategies.files import Plan, Strategy
from letterduel.hangman.solvers.strategies.tree import Choice, answer_for, choices_at
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

FOLDER = Path(__file__).with_name("strategies") / "data"
_SPARE_KEY_BITS = 24  # a position that is absent matches another once in 16 million times

Position = tuple[Candidates, int]
"""The words and the lives. The lives are 0 where they do not count."""
Page = Mapping[str, int]
"""The letters to guess in a position, each with the square root of its odds."""


def opening_book(words: Lexicon, start: Board, objective: Objective) -> SearchResult | None:
    """For a board with no guesses, if a book was made for just the words that fit it."""
    if start.guessed or (objective.counts_lives and start.lives != DEFAULT_LIVES):
        return None
    opened = _opened(words)
    if (start.pattern, objective) not in opened:
        opened[start.pattern, objective] = _read(index_of(words).candidates(start), objective)
    return opened[start.pattern, objective]


def proven_wins(words: Lexicon, board: Board) -> dict[str, int]:
    """The most candidates that can be won after each letter that a book knows, best first.

    That is every letter of an opening, and the best one wherever the book's own play leads.
    """
    start = Board(opening(board.pattern), lives=board.lives)
    candidates = index_of(words).candidates(board)
    if board == start and board.lives == DEFAULT_LIVES:
        with suppress(FileNotFoundError):
            return dict(json.loads(first_letters_path(candidates).read_bytes()))
    book = opening_book(words, start, Objective.WINS)
    if not (book and (choices := choices_at(book.tree(), start, board))):
        return {}
    return {choices[0]["guess"]: len({*candidates} - {*(book.lost or ())})}


def first_letters_path(everything: Candidates) -> Path:
    return _path(everything, "letters").with_suffix(".json")


def as_strategy(words: Lexicon, objective: Objective, length: int | None = None) -> Strategy:
    """The books of a list, written out for a replay. Raises BadInput if it has none."""
    plans = []
    for group in index_of(words).groups(length):
        if book := opening_book(words, start := Board(group.pattern), objective):
            claim = book.lower if objective.counts_lives else book.upper
            plans.append(Plan(start, group.words, None, [*book.tree()], claim, book.lost or ()))
    if not plans:
        raise BadInput(f"there is no {objective} book for those words of {words.name}")
    language = words.alphabet.language.code
    return Strategy(objective.value, DEFAULT_LIVES, words.name, language, tuple(plans))


def write(
    everything: Candidates, objective: Objective, result: SearchResult, pages: dict[Position, Page]
) -> Path:
    bits = _SPARE_KEY_BITS + len(pages).bit_length()
    keyed = dict(sorted((_key(position, bits), page) for position, page in pages.items()))
    head = [str(result.lower), str(result.upper), result.lost, result.mix, bits]
    steps = [after - before for before, after in pairwise([0, *keyed])]
    roots = [root for page in keyed.values() for root in page.values()]
    parts = {
        "head": json.dumps(head, separators=(",", ":")).encode(),
        "keys": struct.pack(f"<{len(steps)}I", *steps),
        "counts": bytes(map(len, keyed.values())),
        "letters": "".join(letter for page in keyed.values() for letter in page).encode(),
        "odds": struct.pack(f"<{len(roots)}{'BH'[max(roots, default=0) > 255]}", *roots),
    }
    with ZipFile(path := _path(everything, objective), "w") as book:
        for name, data in parts.items():
            book.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    return path


def after(position: Position, letter: str) -> Iterator[tuple[str, Position]]:
    """Each answer that leaves something to decide, with its position."""
    words, lives = position
    for places, family in words.families(letter).items():
        left = lives - (not places) if lives else 0
        if len(family) > max(left, 1) and (left or not lives):
            yield answer_for(places), (family, left)


@cached_per_list
def _opened(words: Lexicon) -> dict[tuple[str, Objective], SearchResult | None]:
    return {}


def _path(everything: Candidates, kind: str) -> Path:
    fingerprint = blake2b("\n".join(everything.group.words).encode(), digest_size=8).hexdigest()
    return FOLDER / f"{kind}-{len(everything.group.pattern)}-{fingerprint}.zip"


def _key(position: Position, bits: int) -> int:
    members, lives = position[0].members, position[1]
    text = members.to_bytes(members.bit_length() // 8 + 1) + bytes([lives])
    return int.from_bytes(blake2b(text, digest_size=8).digest()) >> 64 - bits


def _read(everything: Candidates, objective: Objective) -> SearchResult | None:
    if not everything:
        return None
    try:
        with ZipFile(_path(everything, objective)) as book:
            parts = {name: book.read(name) for name in book.namelist()}
    except FileNotFoundError:
        return None
    lower, upper, lost, mix, bits = json.loads(parts["head"])
    tree = _BookTree((everything, DEFAULT_LIVES * objective.counts_lives), parts, bits)
    number = Fraction if objective is Objective.EQUILIBRIUM else int
    return SearchResult(number(lower), number(upper), lambda: tree, lost, mix, is_from_book=True)


class _BookTree:
    """Positions are numbered as they are met."""

    def __init__(self, start: Position, parts: Mapping[str, bytes], bits: int) -> None:
        self._keys = [*accumulate(struct.unpack(f"<{len(parts['counts'])}I", parts["keys"]))]
        self._ends = [*accumulate(parts["counts"], initial=0)]
        self._letters, self._bits, count = parts["letters"].decode(), bits, self._ends[-1]
        self._odds = struct.unpack(f"<{count}{'BH'[len(parts['odds']) > count]}", parts["odds"])
        self._positions: list[tuple[Position, int]] = []
        self._numbers: dict[int, int] = {}
        self._choices: dict[int, list[Choice]] = {}
        self._number(start)

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[list[Choice]]:
        return map(self._read, range(len(self)))

    def __getitem__(self, state: int) -> list[Choice]:
        if state not in self._choices:
            self._choices[state] = self._read(state)
        return self._choices[state]

    def _read(self, state: int) -> list[Choice]:
        position, page = self._positions[state]
        choices = []
        for at in range(self._ends[page], self._ends[page + 1]):
            numbers = {
                answer: self._number(to) for answer, to in after(position, self._letters[at])
            }
            then = {answer: number for answer, number in numbers.items() if number is not None}
            choices.append(Choice(guess=self._letters[at], odds=self._odds[at] ** 2, then=then))
        return choices

    def _number(self, position: Position) -> int | None:
        page = bisect_left(self._keys, key := _key(position, self._bits))
        if self._keys[page : page + 1] != [key]:
            return None
        if page not in self._numbers:
            self._numbers[page] = len(self._positions)
            self._positions.append((position, page))
        return self._numbers[page]
