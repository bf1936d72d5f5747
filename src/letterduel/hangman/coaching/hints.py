"""What to guess next, and why."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from letterduel.errors import BadInput
from letterduel.hangman.players.guessers import Guesser
from letterduel.hangman.players.registry import as_guesser
from letterduel.hangman.rules.board import BLANK, Board
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.hangman.rules.typed_boards import read_board
from letterduel.words import Lexicon
from letterduel.words.lexicon import as_lexicon


@dataclass(frozen=True)
class Hint:
    board: Board
    ranking: tuple[str, ...]
    """The letters worth trying, as the guesser ranks them."""
    proven: bool | None
    """Whether the first is proven best; None if the guesser made no search."""
    _fitting: Candidates = field(repr=False)

    @property
    def guess(self) -> str | None:
        """None if there is nothing left to guess."""
        return self.ranking[0] if self.ranking else None

    @property
    def count(self) -> int:
        """How many words fit."""
        return len(self._fitting)

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words that fit, folded, commonest first."""
        return tuple(self._fitting)

    @property
    def letters(self) -> tuple[tuple[str, int], ...]:
        """The ranking, each letter with the number of candidates that have it."""
        return tuple((letter, len(self._fitting.containing(letter))) for letter in self.ranking)


def hint(
    words: Lexicon | Iterable[str],
    board: Board | str,
    *,
    missed: str = "",
    guesser: Guesser | str = "greedy",
) -> Hint:
    """Rank the letters for a board, or for a typed pattern and its missed letters.

    >>> advice = hint(Lexicon(["cart", "dart", "dame", "tart"]), "_a__", missed="e")
    >>> advice.candidates, advice.guess
    (('cart', 'dart', 'tart'), 'r')
    """
    words = as_lexicon(words)
    if isinstance(board, str):
        board = read_board(words, board, missed=missed)
    elif missed:
        raise TypeError("a Board already holds its missed letters")
    elif words.alphabet.fold(letters := board.pattern + board.missed) != letters:
        raise BadInput("a Board holds folded letters; make it with Board.parse")
    guesser, fitting = as_guesser(guesser, words), index_of(words).candidates(board)
    if BLANK not in board.pattern:
        return Hint(board, (), None, fitting)
    return Hint(board, tuple(guesser.ranking(board)), guesser.proven, fitting)
