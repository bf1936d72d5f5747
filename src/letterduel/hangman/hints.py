"""What to guess next, and why."""

from dataclasses import dataclass

from letterduel.hangman.board import BLANK, Board
from letterduel.hangman.candidates import index_of
from letterduel.hangman.guessers import Guesser, guesser_named
from letterduel.words import Lexicon


@dataclass(frozen=True)
class Hint:
    board: Board
    candidates: tuple[str, ...]
    """The words that fit, folded, commonest first."""
    letters: tuple[tuple[str, int], ...]
    """The guesser's ranking, each letter with the number of candidates that have it."""

    @property
    def guess(self) -> str | None:
        """None if there is nothing left to guess."""
        return self.letters[0][0] if self.letters else None


def hint(
    words: Lexicon, board: Board | str, *, missed: str = "", guesser: Guesser | str = "greedy"
) -> Hint:
    """Rank the letters for a board, or for a typed pattern and its missed letters.

    >>> advice = hint(Lexicon(["cart", "dart", "dame", "tart"]), "_a__", missed="e")
    >>> advice.candidates, advice.guess
    (('cart', 'dart', 'tart'), 'r')
    """
    if isinstance(board, str):
        board = Board.parse(board, words.alphabet, missed=missed)
    elif missed:
        raise TypeError("a Board already holds its missed letters")
    if isinstance(guesser, str):
        guesser = guesser_named(guesser, words)
    candidates = index_of(words).candidates(board)
    counts = candidates.letter_counts(board.guessed)
    ranking = guesser.ranking(board) if BLANK in board.pattern else []
    letters = tuple((letter, counts.get(letter, 0)) for letter in ranking)
    return Hint(board, tuple(candidates), letters)
