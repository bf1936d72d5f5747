"""The computer players of one terminal or one worker, each made when it is first needed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from letterduel import ghost, hangman
from letterduel.base.budget import Budget
from letterduel.hangman.players.registry import as_guesser, executioner_named
from letterduel.words import Lexicon


class Computers:
    def __init__(
        self,
        rng: Random,
        budget: Budget | None = None,
        *,
        dictionary: Callable[[], Lexicon] | None = None,
        remembered: Sequence[str] = (),
    ) -> None:
        self.rng = rng
        self.budget = budget or Budget()
        """For each move or hint in Ghost."""
        self.dictionary = dictionary
        """For hints and guesses in a game on a typed secret, which has no list of its own."""
        self.remembered = remembered
        """Words from before this series, for the adaptive guesser."""
        self.guests: dict[str, hangman.Guesser] = {}
        """Guessers that are not built in, by the name on their seat."""
        self.ghost_player = lru_cache(24)(self._ghost_player)
        self.guesser = lru_cache(24)(self._guesser)
        self.dealer = lru_cache(64)(self._dealer)

    def _ghost_player(self, level: str, solver: ghost.Solver) -> ghost.Player:
        return ghost.computer(level, solver, self.rng, self.budget)

    def _guesser(self, name: str, words: Lexicon) -> hangman.Guesser:
        return as_guesser(self.guests.get(name, name), words, self.rng)

    def _dealer(
        self, name: str, words: Lexicon, lives: int, base_forms: bool
    ) -> hangman.Executioner:
        return executioner_named(name, words, self.rng, lives, base_forms)
