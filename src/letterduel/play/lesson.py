"""A class plays a list's words on one screen. Teams guess in turn, and share the lives."""

from collections.abc import Sequence
from random import Random

from letterduel import hangman
from letterduel.errors import IllegalMove
from letterduel.hangman.rules.board import BLANK, Status
from letterduel.play.game import Move
from letterduel.play.refusals import NOT_NOW
from letterduel.words import Lexicon


def in_written_order(words: Lexicon) -> list[str]:
    """Each word once, as it is spelled."""
    return [*map(words.spelling, dict.fromkeys(map(words.alphabet.fold, words.entries)))]


class Lesson:
    """A team scores a point for each blank that it fills."""

    latest: tuple[int, int] | None
    """The team that guessed last at this word, and its points."""

    def __init__(self, words: Lexicon, teams: int, lives: int, moves: Sequence[Move] = ()) -> None:
        self.order, self._lives = in_written_order(words), lives
        self._dealer = hangman.Fair(words, Random())
        self.scores, self.turn = [0] * teams, 0
        self.number = 0
        """Of the word on show, from 0."""
        self.is_finished = False
        self._deal()
        for move in moves:
            self.act(move)

    @property
    def is_word_over(self) -> bool:
        return self.is_revealed or self.game.status is not Status.PLAYING

    @property
    def leaders(self) -> list[int]:
        return [team for team, score in enumerate(self.scores) if score == max(self.scores)]

    def act(self, move: Move) -> None:
        """`guess`, `reveal` or `next`, which skips a word that is not over. Raises BadInput."""
        if self.is_finished or (self.is_word_over and move.act != "next"):
            raise IllegalMove(NOT_NOW)
        if move.act == "guess":
            blanks = self.game.board.pattern.count(BLANK)
            self.game.guess(move.text)
            self.latest = self.turn, blanks - self.game.board.pattern.count(BLANK)
            self.scores[self.turn] += self.latest[1]
            self.turn = (self.turn + 1) % len(self.scores)
        elif move.act == "reveal":
            self.is_revealed = True
        elif self.number + 1 < len(self.order):
            self.number += 1
            self._deal()
        else:
            self.is_finished = True

    def _deal(self) -> None:
        self.game = hangman.Game(self._dealer, lives=self._lives, secret=self.order[self.number])
        self.is_revealed = False
        self.latest = None
