"""One guesser against one executioner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from letterduel.arena.bots.entrants import Contestant, Ended, Forfeit, Role
from letterduel.arena.contests.encounter import Encounter, Pairing
from letterduel.arena.settings import Settings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.hangman import Board, Executioner, Game, Status
from letterduel.hangman.rules.board import opening
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters

_UNUSED_DICE = Random(0)


class GameResult(NamedTuple):
    number: int
    """Counted from 1 within its match."""
    won: bool
    """By the guesser."""
    guesses: tuple[str, ...]
    held_words: tuple[str, ...]
    """The folded secret; if it ever changed, at the start and after each guess."""
    forfeited_by: str | None = None
    reason: str | None = None

    def word_after(self, guesses: int) -> str:
        return self.held_words[min(guesses, len(self.held_words) - 1)]


def turns(game: GameResult, lives: int) -> Iterator[tuple[Board, str, Board]]:
    """Each guess, between its boards."""
    board = Board(opening(game.held_words[0]), lives=lives) if game.held_words else None
    for number, guess in enumerate(game.guesses, 1):
        assert board
        before, board = board, board.after(guess, game.word_after(number))
        yield before, guess, board


def last_board(game: GameResult, lives: int) -> Board:
    start = Board(opening(game.held_words[0]), lives=lives)
    return [start, *(board for *_, board in turns(game, lives))][-1]


def lawful_word(chosen: str, words: Lexicon, length: int | None) -> str:
    """Folded. Raises Forfeit."""
    word = words.word_of(chosen)
    if word not in words:
        raise Forfeit(Role.EXECUTIONER, f"illegal move: {quoted(word)} is not in the list")
    if length not in (None, count_letters(word)):
        raise Forfeit(Role.EXECUTIONER, f"illegal move: {quoted(word)} has not {length} letters")
    return word


def replayed(words: Lexicon, lives: int, result: GameResult) -> Game:
    game = Game(_Keeper(words, result.held_words[0]), lives=lives)
    for number, guess in enumerate(result.guesses, 1):
        game.repeat(guess, result.word_after(number))
    return game


class _Keeper(Executioner):
    """Holds the word that a contestant chose."""

    commits = False

    def __init__(self, lexicon: Lexicon, word: str, cheat: Contestant | None = None) -> None:
        super().__init__(lexicon, _UNUSED_DICE)
        self.word, self._cheat = word, cheat

    def choose(self, length: int | None = None) -> str:
        return self.word

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if self._cheat is None:
            return word
        return self.lexicon.alphabet.fold(self._cheat.reconsider(board, guess, word))


class HangmanEncounter(Encounter):
    def __init__(self, settings: Settings, pairing: Pairing) -> None:
        super().__init__(settings, pairing)
        self._words, self._lives = settings.secret_words, settings.lives
        self._board: Board | None = None
        self._reveals, self.length = settings.reveal, settings.length

    def _refereed(self, number: int) -> GameResult:
        (guesser, executioner), entrant = self.contestants, self.pairing.entrants[1]
        game = None
        try:
            word = executioner.choose(self.length)
            word = word if entrant.is_built_in else lawful_word(word, self._words, self.length)
            keeper = _Keeper(self._words, word, executioner if entrant.cheats else None)
            _play_out(game := Game(keeper, lives=self._lives), guesser)
            return self._result(number, game, game.status is Status.WON)
        except Forfeit as forfeit:
            result = self._result(number, game, forfeit.role is Role.EXECUTIONER)
            return result._replace(forfeited_by=forfeit.role.value, reason=str(forfeit))

    def _result(self, number: int, game: Game | None, won: bool) -> GameResult:
        if game is None:
            return GameResult(number, won, (), ())
        self._board = game.board  # which spares `_news` a replay
        held = game.held_words if game.swaps else game.held_words[:1]
        return GameResult(number, won, game.guesses, tuple(map(self._words.word_of, held)))

    def _news(self, result: GameResult) -> Sequence[Ended]:
        if not result.held_words:
            return ()
        word, board = result.held_words[-1], self._board or last_board(result, self._lives)
        is_known, self._board = self._reveals or board.status is Status.WON, None
        return (
            Ended(result.won, board, result.guesses, word if is_known else None),
            Ended(not result.won, board, result.guesses, word),
        )


def _play_out(game: Game, guesser: Contestant) -> None:
    try:
        while game.status is Status.PLAYING:
            game.guess(guesser.guess(game.board))
    except (IllegalMove, UnreadableMove) as error:
        raise Forfeit(Role.GUESSER, f"illegal move: {error}") from None
    except BadInput as error:
        raise Forfeit(Role.EXECUTIONER, f"illegal move: {error}") from None
