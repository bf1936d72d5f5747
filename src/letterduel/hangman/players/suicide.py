"""The executioner of Suicide Hangman, and how to beat it."""

from bisect import bisect_left
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from letterduel.base.message import Message, Refusal
from letterduel.errors import BadInput
from letterduel.hangman.players.executioners import Executioner, secrets_as_list
from letterduel.hangman.rules.board import DEFAULT_LIVES, Board, Status, by_opening, places_of
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

_Places = tuple[int, ...]
_OPENINGS_TRIED = 5


class Suicide(Executioner):
    """For the game in which the guesser tries to be hanged, after Dan Q's suggestion.

    It makes a guess a hit, with the words that leave the fewest letters sure to miss. It gives up
    a life instead only if every hit would leave enough such letters to hang on. Its answer depends
    on the board alone, so a line of play that beats it once always will.
    """

    name = "suicide"
    summary = Message("try to miss: two right letters, and you lose")
    base_forms = True
    commits = False
    is_suicide = True
    hit_limit: ClassVar[int | None] = 2

    def __init__(self, lexicon: Lexicon, /, rng: Random, lives: int = DEFAULT_LIVES) -> None:
        super().__init__(lexicon, rng)
        self.lives = lives

    def secrets(self, length: int | None) -> Sequence[str]:
        """Long words, which have room for the most hits, of the shapes that can be won.

        Raises BadInput if that leaves none.
        """
        words = sorted(super().secrets(length), key=len, reverse=True)
        shapes = by_opening(words[: len(words) // 4 + 1])
        if fair := [shape for shape in shapes if self._can_be_won(shape, self.lives)]:
            return [word for shape in fair for word in shapes[shape]]
        most = bisect_left(
            range(1, min(self.lives, len(self.lexicon.alphabet.keys))),
            True,
            key=lambda lives: not any(self._can_be_won(shape, lives) for shape in shapes),
        )
        if not most:
            raise BadInput(
                Refusal("These words leave no letter that can miss. Choose other words.")
            )
        raise BadInput(
            Refusal(
                "You must lose every life to win, and too few letters can miss. "
                "Choose fewer lives: {number} at most.",
                number=most,
            )
        )

    def candidates(self, board: Board) -> Candidates:
        """It keeps to words that people know, while any of them fits."""
        common = index_of(_common_words(self.lexicon, self.base_forms)).candidates(board)
        return common or super().candidates(board)

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if not (families := self.candidates(board).families(guess)):
            return word
        best = self._answer(board, guess, families)
        return word if best == tuple(places_of(guess, word)) else self.familiar(families[best])

    def advice(self, board: Board) -> tuple[str, bool]:
        """The letter to try, and whether it leads to a win. If not, it gets the most misses."""
        words = self.candidates(board)
        letters = self._rarest_first(board, words)
        ends = {}
        for letter in letters if words else ():
            ends[letter] = self._played_out(board, words, letter)
            if ends[letter].status is Status.LOST:
                return letter, True
        return max(ends, key=lambda letter: ends[letter].misses, default=letters[0]), False

    def _can_be_won(self, shape: str, lives: int) -> bool:
        board = Board(shape, lives=lives, hit_limit=self.hit_limit)
        words = self.candidates(board)
        openings = self._rarest_first(board, words)[:_OPENINGS_TRIED]
        return any(self._played_out(board, words, each).status is Status.LOST for each in openings)

    def _played_out(self, board: Board, words: Candidates, letter: str) -> Board:
        """The last board, if this letter is followed by the one in the fewest words each time."""
        while True:
            families = words.families(letter)
            places = self._answer(board, letter, families)
            board, words = board.answered(letter, places), families[places]
            if board.status is not Status.PLAYING:
                return board
            letter = self._rarest_first(board, words)[0]

    def _rarest_first(self, board: Board, words: Candidates) -> list[str]:
        counts = words.letter_counts(board.guessed)
        untried = (key for key in self.lexicon.alphabet.keys if key not in board.guessed)
        return sorted(untried, key=lambda key: counts.get(key, 0))

    def _answer(self, board: Board, guess: str, families: dict[_Places, Candidates]) -> _Places:
        tried = board.guessed | {guess}
        untried = len(set(self.lexicon.alphabet.keys) - tried)

        def merit(places: _Places) -> tuple[bool, bool, bool, int, int]:
            after = board.answered(guess, places)
            possible_hits = len(families[places].letter_counts(tried))
            is_safe = untried - possible_hits < after.lives_left
            is_won = after.status is Status.WON
            return is_won, is_safe, bool(places), possible_hits, len(families[places])

        return max(families, key=merit)


class AnyWordSuicide(Suicide):
    """Only the whole word loses. No new game has this rule, but stored ones replay by it."""

    name = "any-word-suicide"
    hit_limit = None

    def candidates(self, board: Board) -> Candidates:
        return Executioner.candidates(self, board)


def _common_words(words: Lexicon, is_for_people: bool) -> Lexicon:
    return secrets_as_list(words) if is_for_people else _decent_words(words)


@cached_per_list
def _decent_words(words: Lexicon) -> Lexicon:
    return Lexicon(words.decent(words.common_words), language=words.alphabet.language.code)
