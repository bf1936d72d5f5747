"""A class or an object, as a contestant. It runs in the referee's process, with no limits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from letterduel.arena.bots.classes import made, move_by
from letterduel.arena.bots.entrants import Contestant, Ended, Entrant, Forfeit, News
from letterduel.arena.bots.remote import as_text
from letterduel.arena.settings import AnySettings
from letterduel.base.text import printable
from letterduel.hangman import Board, Executioner, Guesser


class InProcess(Contestant):
    """A class is made anew for each match; an object keeps what it learns."""

    def __init__(self, entrant: Entrant, settings: AnySettings, seed: int) -> None:
        self._role, self._rng, self._bot = entrant.role, Random(seed), entrant.player
        if isinstance(self._bot, type):
            words, *rules = settings.equipment(self._role)
            self._bot = made(self._bot, words, self._rng, *rules)

    def begin(self, seed: int) -> None:
        self._rng.seed(seed)

    def guess(self, board: Board) -> str:
        return self._ask("guess", lambda: self._bot.guess(board))

    def choose(self, length: int | None) -> str:
        return self._ask("word", lambda: self._bot.choose(length))

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        return self._ask("word", lambda: self._bot.reconsider(board, guess, word))

    def add_letter(self, fragment: str, moves: Sequence[str]) -> str:
        return self._ask("move", lambda: move_by(self._bot, fragment, moves))

    def learn(self, game: News) -> None:
        if isinstance(self._bot, Executioner) and isinstance(game, Ended):
            self._bot.learn(game.guesses)
        elif isinstance(self._bot, Guesser) and isinstance(game, Ended):
            if game.word is not None:
                self._bot.learn(game.word)
        elif hasattr(self._bot, "learn"):
            self._bot.learn(game)

    def _ask(self, key: str, ask: Callable[[], object]) -> str:
        try:
            answer = ask()
        except Exception as error:
            cause = printable(f"{type(error).__name__}: {str(error)[:120]}")
            raise Forfeit(self._role, f"crash: {cause}") from error
        return as_text(answer, key, self._role)
