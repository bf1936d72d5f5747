"""A Gymnasium environment for the Hangman guesser, registered as letterduel/Hangman-v0."""

from __future__ import annotations

from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from letterduel import arena
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.hangman import Executioner, Game, Status
from letterduel.hangman.players.registry import EXECUTIONERS, executioner_named
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES
from letterduel.words import Lexicon

__all__ = ["HangmanEnv"]

Observation = dict[str, Any]
HIDDEN, PUNCTUATION, FIRST_LETTER = 1, 2, 3


class HangmanEnv(gymnasium.Env[Observation, Any]):
    """Action n guesses `letters[n]`. The reward is 1 for a win and -1 for a loss.

    `pattern` has for each place 0 past the end, 1 for a blank, 2 for punctuation, or 3 plus the
    letter's number. A masked action changes nothing; an episode with many is cut short.

    `executioner` is a name, an Executioner, or any bot. `reset` takes the options `secret` and
    `length`. With the same `letters` and `places`, all lists give observations of one shape.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        words: Lexicon | str = "american",
        executioner: object = "fair",
        lives: int = DEFAULT_LIVES,
        length: int | None = None,
        render_mode: str | None = None,
        *,
        letters: str | None = None,
        places: int | None = None,
    ) -> None:
        self.words = Lexicon.load(words) if isinstance(words, str) else words
        self.letters, self.render_mode = letters or self.words.alphabet.keys, render_mode
        self._places, count = places or max(self.words.sizes), len(self.letters)
        self._check_fit(self.words.alphabet.keys, max(self.words.sizes), self.words.name)
        self._given, self._lives, self._length = executioner, lives, length
        self._executioner: Executioner | None = None
        self._numbers = {c: n for n, c in enumerate(self.letters, FIRST_LETTER)} | {BLANK: HIDDEN}
        self.action_space = spaces.Discrete(count)
        self.observation_space = spaces.Dict(
            pattern=spaces.MultiDiscrete([FIRST_LETTER + count] * self._places),
            missed=spaces.MultiBinary(count),
            lives_left=spaces.Discrete(lives + 1),
            action_mask=spaces.MultiBinary(count),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or self._executioner is None:
            rng = Random(int(self.np_random.integers(1 << 62)))
            self._executioner = self._made(rng)
        chosen: dict[str, Any] = {"secret": None, "length": self._length} | (options or {})
        secret = chosen["secret"]
        length = chosen["length"] if secret is None else None
        game = Game(self._executioner, lives=self._lives, length=length, secret=secret)
        self._check_fit(game.keys, len(game.board.pattern), "the secret")
        self._game = game
        self._steps = 0
        return self._observation(), {"action_mask": self.action_masks()}

    def _made(self, rng: Random) -> Executioner:
        if isinstance(self._given, Executioner):
            return self._given
        if isinstance(self._given, str) and self._given in EXECUTIONERS:
            return executioner_named(self._given, self.words, rng, self._lives)
        return arena.as_executioner(self._given, self.words, rng, self._lives)

    def _check_fit(self, letters: str, places: int, what: str) -> None:
        if strange := "".join(sorted(set(letters) - set(self.letters))):
            raise BadInput(f"{what} has {quoted(strange)}; add that to `letters`")
        if places > self._places:
            raise BadInput(f"{what} needs {places} `places`, and there are {self._places}")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(self.letters):
            raise BadInput(f"an action is from 0 to {len(self.letters) - 1}, not {action}")
        game, letter, reward = self._game, self.letters[action], 0.0
        self._steps += 1
        if game.status is Status.PLAYING and self.action_masks()[action]:
            game.guess(letter)
            assert self._executioner
            reward = {Status.WON: 1.0, Status.LOST: -1.0, Status.PLAYING: 0.0}[game.status]
            reward *= -1 if self._executioner.is_suicide else 1
        is_over = game.status is not Status.PLAYING
        is_stuck = not is_over and self._steps >= 4 * len(self.letters)
        return self._observation(), reward, is_over, is_stuck, {"action_mask": self.action_masks()}

    def action_masks(self) -> NDArray[np.int8]:
        keys, tried = self._game.keys, self._game.board.guessed
        return np.array([c in keys and c not in tried for c in self.letters], np.int8)

    def render(self) -> Any:
        board = self._game.board
        text = f"{board.pattern}  missed: {board.missed}  lives: {board.lives_left}"
        return text if self.render_mode == "ansi" else None

    def _observation(self) -> Observation:
        board, pattern = self._game.board, np.zeros(self._places, np.int64)
        pattern[: len(board.pattern)] = [self._numbers.get(c, PUNCTUATION) for c in board.pattern]
        return {
            "pattern": pattern,
            "missed": np.array([letter in board.missed for letter in self.letters], np.int8),
            "lives_left": np.int64(board.lives_left),
            "action_mask": self.action_masks(),
        }


gymnasium.register("letterduel/Hangman-v0", f"{__name__}:HangmanEnv")
