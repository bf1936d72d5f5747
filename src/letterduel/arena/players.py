"""Any bot as one of Hangman's own players, to be evaluated or played against."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from letterduel.arena.bots.entering import enter
from letterduel.arena.bots.entrants import Contestant, Ended, Entrant, Forfeit, Role
from letterduel.arena.contests.encounter import contestant
from letterduel.arena.contests.hangman.encounter import lawful_word
from letterduel.arena.settings import Limits, Settings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.hangman import Board, Executioner, Guesser, Status
from letterduel.hangman.rules.board import DEFAULT_LIVES, opening
from letterduel.words import Lexicon
from letterduel.words.lexicon import as_lexicon


def as_guesser(
    bot: object,
    words: Lexicon,
    rng: Random | None = None,
    lives: int = DEFAULT_LIVES,
    *,
    limits: Limits | None = None,
) -> Guesser:
    """`bot` is whatever `enter` takes. Where it would forfeit, this raises BadInput."""
    return _named(_BotGuesser, enter(bot, Role.GUESSER, limits), words, rng, lives, limits)  # type: ignore[no-any-return]


def as_executioner(
    bot: object,
    words: Lexicon,
    rng: Random | None = None,
    lives: int = DEFAULT_LIVES,
    *,
    limits: Limits | None = None,
) -> Executioner:
    """`bot` is whatever `enter` takes. Where it would forfeit, this raises BadInput."""
    return _named(_BotExecutioner, enter(bot, Role.EXECUTIONER, limits), words, rng, lives, limits)  # type: ignore[no-any-return]


def _named(
    base: type,
    entrant: Entrant,
    words: Lexicon,
    rng: Random | None,
    lives: int,
    limits: Limits | None,
) -> Any:
    """A player's name, and whether it commits, belong to its class."""
    rng, limits = rng or Random(), limits or Limits()
    settings = Settings(as_lexicon(words), rng.getrandbits(53), lives=lives, limits=limits)
    kind = type(base.__name__, (base,), {"name": entrant.name, "commits": not entrant.cheats})
    bot = contestant(entrant, settings)
    player = kind(bot, settings, rng)
    weakref.finalize(player, bot.close)
    return player


def _move(name: str, ask: Callable[[], str]) -> str:
    try:
        return ask()
    except (Forfeit, IllegalMove, UnreadableMove) as error:
        raise BadInput(f"{quoted(name)} cannot go on: {error}") from None


def _after(start: Board, guesses: Sequence[str], word: str) -> Board:
    for guess in guesses:
        start = start.after(guess, word)
    return start


class _BotGuesser(Guesser):
    is_fixed = False

    def __init__(self, bot: Contestant, settings: Settings, rng: Random) -> None:
        super().__init__(settings.words)
        self._bot, self.rng, self._lives = bot, rng, settings.lives
        self._guesses: list[str] = []

    def ranking(self, board: Board) -> list[str]:
        if not (board.guessed or board.wrong_words):
            self._guesses = []
            self._bot.begin(self.rng.getrandbits(53))

        def ask() -> str:
            board.check(guess := self.lexicon.alphabet.fold(self._bot.guess(board)))
            return guess

        self._guesses.append(_move(self.name, ask))
        return self._guesses[-1:]

    def learn(self, word: str) -> None:
        board = _after(Board(opening(word), lives=self._lives), self._guesses, word)
        self._bot.learn(Ended(board.status is Status.WON, board, (*self._guesses,), word))


class _BotExecutioner(Executioner):
    def __init__(self, bot: Contestant, settings: Settings, rng: Random) -> None:
        super().__init__(settings.words, rng)
        self._bot, self._lives, self._word = bot, settings.lives, ""

    def choose(self, length: int | None = None) -> str:
        self._bot.begin(self.rng.getrandbits(53))
        self._word = _move(
            self.name, lambda: lawful_word(self._bot.choose(length), self.lexicon, length)
        )
        return self._word

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if not self.commits:
            word = _move(self.name, lambda: self._bot.reconsider(board, guess, word))
        self._word = self.lexicon.alphabet.fold(word)
        return self._word

    def learn(self, guesses: Sequence[str]) -> None:
        board = _after(Board(opening(self._word), lives=self._lives), guesses, self._word)
        self._bot.learn(Ended(board.status is not Status.WON, board, (*guesses,), self._word))
