"""Finding the Hangman boards that make good puzzles, and measuring how hard they are."""

from functools import cache
from math import log2
from typing import NamedTuple

from letterduel.hangman.rules.board import Board, places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.words import Lexicon

_SIZES = range(4, 11)  # few enough words to take in at a glance


class BoardPuzzle(NamedTuple):
    answer: str
    lives_left: int
    difficulty: float
    """In bits, the words that fit and the letters that look as good; plus the lives left."""


def puzzle_at(words: Lexicon, board: Board) -> BoardPuzzle | None:
    """With just enough lives, one letter wins against any cheating, and it is not the likeliest."""
    fitting = index_of(words).candidates(board)
    if len(fitting) not in _SIZES:
        return None
    counts = fitting.letter_counts(board.guessed)
    misses = {letter: _misses_after(letter, tuple(fitting)) for letter in counts}
    answer, *others = sorted(misses, key=misses.__getitem__)
    if misses[answer] == misses[others[0]] or counts[answer] == max(counts.values()):
        return None
    rivals = sum(count >= counts[answer] for count in counts.values())
    return BoardPuzzle(answer, misses[answer] + 1, log2(len(fitting) * rivals) + misses[answer] + 1)


def _families(letter: str, words: tuple[str, ...]) -> dict[tuple[int, ...], tuple[str, ...]]:
    families: dict[tuple[int, ...], tuple[str, ...]] = {}
    for word in words:
        places = tuple(places_of(letter, word))
        families[places] = (*families.get(places, ()), word)
    return families


def _misses_after(letter: str, words: tuple[str, ...]) -> int:
    families = _families(letter, words).items()
    return max((not places) + _fewest_misses(family) for places, family in families)


@cache
def _fewest_misses(words: tuple[str, ...]) -> int:
    telling = (letter for letter in set("".join(words)) if len(_families(letter, words)) > 1)
    return min((_misses_after(letter, words) for letter in telling), default=0)
