"""Computer guessers."""

from abc import ABC, abstractmethod
from typing import ClassVar

from letterduel.errors import IllegalMove, unknown_name
from letterduel.hangman.board import Board
from letterduel.hangman.candidates import index_of
from letterduel.words import Lexicon


class Guesser(ABC):
    """Is given the board, and names a letter."""

    name: ClassVar[str]

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    @abstractmethod
    def ranking(self, board: Board) -> list[str]:
        """The letters worth trying, best first."""

    def guess(self, board: Board) -> str:
        """Raises IllegalMove if every letter has been tried."""
        for letter in self.ranking(board):
            return letter
        raise IllegalMove(f"every letter of {self.lexicon.name} has been tried")


class Greedy(Guesser):
    """The letter in the most candidates, ties alphabetical. A heuristic: it is not optimal.

    With no candidate left, the letter in the most words of the whole list.
    """

    name = "greedy"

    def ranking(self, board: Board) -> list[str]:
        index = index_of(self.lexicon)
        tried = board.guessed
        counts = index.candidates(board).letter_counts(tried) or {
            letter: index.letter_counts[letter]
            for letter in self.lexicon.alphabet.keys
            if letter not in tried
        }
        return sorted(counts, key=lambda letter: (-counts[letter], letter))


GUESSERS: dict[str, type[Guesser]] = {kind.name: kind for kind in (Greedy,)}


def guesser_named(name: str, lexicon: Lexicon) -> Guesser:
    if name not in GUESSERS:
        raise unknown_name("guesser", name, GUESSERS)
    return GUESSERS[name](lexicon)
