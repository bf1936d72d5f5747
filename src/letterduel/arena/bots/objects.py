"""A class or an object, as a contestant. It runs in the referee's process, with no limits."""

from __future__ import annotations

from random import Random

from letterduel.arena.bots.entrants import Contestant, Ended, Entrant, Forfeit, Role
from letterduel.arena.bots.host import made
from letterduel.arena.bots.remote import as_text
from letterduel.arena.settings import Settings
from letterduel.base.text import printable
from letterduel.hangman import Board, Executioner, Guesser


class InProcess(Contestant):
    """A class is made anew for each match; an object keeps what it learns."""

    def __init__(self, entrant: Entrant, settings: Settings, seed: int) -> None:
        self._role, self._rng, self._bot = entrant.role, Random(seed), entrant.player
        if isinstance(self._bot, type):
            words = settings.words if self._role is Role.GUESSER else settings.secret_words
            self._bot = made(self._bot, words, self._rng)

    def begin(self, seed: int) -> None:
        self._rng.seed(seed)

    def guess(self, board: Board) -> str:
        return self._ask("guess", "guess", board)

    def choose(self, length: int | None) -> str:
        return self._ask("word", "choose", length)

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        return self._ask("word", "reconsider", board, guess, word)

    def learn(self, game: Ended) -> None:
        if isinstance(self._bot, Executioner):
            self._bot.learn(game.guesses)
        elif isinstance(self._bot, Guesser):
            if game.word is not None:
                self._bot.learn(game.word)
        elif hasattr(self._bot, "learn"):
            self._bot.learn(game)

    def _ask(self, key: str, method: str, *arguments: object) -> str:
        try:
            answer = getattr(self._bot, method)(*arguments)
        except Exception as error:
            cause = printable(f"{type(error).__name__}: {str(error)[:120]}")
            raise Forfeit(self._role, f"crash: {cause}") from error
        return as_text(answer, key, self._role)
