"""Finding the Hangman boards that make good puzzles, and measuring how hard they are."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from math import log2
from random import Random
from typing import NamedTuple

from letterduel.hangman.rules.board import Board
from letterduel.hangman.rules.candidates import Candidates, best_first

_SIZES = range(4, 11)  # few enough words to take in at a glance
_LIKELIEST_FEW = 6


class BoardPuzzle(NamedTuple):
    answer: str
    lives_left: int
    difficulty: float
    """In bits, the words that fit and the letters that look as good; plus the lives left."""


def small_boards(
    board: Board, fitting: Candidates, rng: Random
) -> Iterator[tuple[Board, Candidates]]:
    """Where a person may come to, on any word, who tries one of the likeliest letters each time."""
    if len(fitting) < _SIZES[0] or not board.lives_left:
        return
    if len(fitting) in _SIZES:
        yield replace(board, missed="".join(sorted(board.missed))), fitting
    letter = rng.choice(best_first(fitting.letter_counts(board.guessed))[:_LIKELIEST_FEW])
    for family in fitting.families(letter).values():
        if len(family) >= _SIZES[0]:
            yield from small_boards(board.after(letter, next(iter(family))), family, rng)


def puzzle_at(board: Board, fitting: Candidates) -> BoardPuzzle | None:
    """With just enough lives, one letter wins against any cheating, and it is not the likeliest."""
    counts = fitting.letter_counts(board.guessed)
    splits: dict[str, list[tuple[int, bool]]] = {}
    for letter in best_first(counts):
        if len(families := fitting.families(letter)) == 1:
            return None  # a letter that is sure to hit costs nothing, so it is never wrong
        splits[letter] = [(each.members, not places) for places, each in families.items()]

    def wins_with(letter: str, words: int, lives: int) -> bool:
        for family, is_miss in splits[letter]:
            part, left = words & family, lives - is_miss
            if part.bit_count() > left and (part == words or not left or not wins(part, left)):
                return False
        return True

    @cache
    def wins(words: int, lives: int) -> bool:
        return any(wins_with(letter, words, lives) for letter in splits)

    lives = next(lives for lives in count(1) if wins(fitting.members, lives))
    winning = (letter for letter in splits if wins_with(letter, fitting.members, lives))
    answer = next(winning)
    if counts[answer] == max(counts.values()) or any(winning):
        return None
    rivals = sum(number >= counts[answer] for number in counts.values())
    return BoardPuzzle(answer, lives, log2(len(fitting) * rivals) + lives)
