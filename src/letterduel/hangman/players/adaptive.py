"""The guesser that learns its opponent."""

from __future__ import annotations

import json
import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from letterduel.base.files import read_record, write_atomically
from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.hangman.players.guessers import Guesser, Spelling
from letterduel.hangman.players.heuristics.letters import rarity
from letterduel.hangman.rules.board import Board
from letterduel.hangman.rules.candidates import best_first, index_of
from letterduel.hangman.solvers.weights import Weighting, commonness
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.folding import is_letter

FORMAT, VERSION = "letterduel-memory", 1
MOST_GAMES = 1_000
_FADING = 0.97  # what a game's evidence keeps of its weight with each later game
_STRAYING = 0.05  # the share of words that an opponent picks against their own taste
_WORDS_SAMPLED = 5_000


class _Taste(NamedTuple):
    weighting: Weighting
    mean: float  # of the weights over the list
    prior: float


@cached_per_list
def _tastes(lexicon: Lexicon) -> list[_Taste]:
    """For common words, for any word, and for the rarest letters among 5, 30 or 200 words."""
    sample = lexicon.words[:: len(lexicon) // _WORDS_SAMPLED + 1]
    score = rarity(lexicon)
    scores = sorted(map(score, sample))

    def rarest_of(draws: int) -> Weighting:
        return Weighting(
            lambda w: min(1, (bisect_left(scores, score(w)) + 1) / len(scores)) ** (draws - 1)
        )

    priors = [(commonness(lexicon), 0.7), (Weighting(lambda word: 1), 0.27)]
    priors += [(rarest_of(draws), 0.01) for draws in (5, 30, 200)]
    return [_Taste(w, sum(map(w.of, sample)) / len(sample), prior) for w, prior in priors]


class Adaptive(Guesser):
    """Expects its opponent's earlier words, listed or not, and more of the same taste.

    `history` holds the folded words of earlier games, oldest first.
    """

    name = "adaptive"
    summary = Message("learns which words you like to set")
    is_fixed = False

    def __init__(self, lexicon: Lexicon, /, history: Iterable[str] = ()) -> None:
        super().__init__(lexicon)
        self.history: list[str] = []
        self._beliefs = [taste.prior for taste in _tastes(self.lexicon)]
        self._recency: dict[str, float] = {}
        self._repeats = self._games = 0.0
        for word in history.splitlines() if isinstance(history, str) else history:
            self.learn(word)

    def learn(self, word: str) -> None:
        is_repeat = word in self._recency
        self.history = [*self.history, word][-MOST_GAMES:]
        self._games = self._games * _FADING + 1
        self._repeats = self._repeats * _FADING + is_repeat
        kept = set(self.history)
        self._recency = {
            old: weight * _FADING for old, weight in self._recency.items() if old in kept
        }
        self._recency[word] = self._recency.get(word, 0) + 1
        if word in self.lexicon and not is_repeat:
            beliefs = [
                belief**_FADING * (_STRAYING + taste.weighting.of(word) / taste.mean)
                for belief, taste in zip(self._beliefs, _tastes(self.lexicon), strict=True)
            ]
            self._beliefs = [max(belief / sum(beliefs), 1e-4) for belief in beliefs]

    def ranking(self, board: Board) -> list[str]:
        tried = board.guessed
        scores: dict[str, float] = defaultdict(float)
        for word, chance in self._chances_of_a_repeat(board):
            for letter in set(filter(is_letter, word)) - tried:
                scores[letter] += chance
        candidates = index_of(self.lexicon).candidates(board)
        for belief, (weighting, mean, _) in zip(self._beliefs, _tastes(self.lexicon), strict=True):
            if belief > 0.02:
                scale = belief / (mean * len(self.lexicon))
                for letter, weight in weighting.letter_weights(candidates, tried).items():
                    scores[letter] += weight * scale
        return best_first(dict(sorted(scores.items()))) or Spelling(self.lexicon).ranking(board)

    def _chances_of_a_repeat(self, board: Board) -> Iterable[tuple[str, float]]:
        """Each earlier word that fits, with its odds against a new word."""
        odds = (self._repeats + 0.02) / (self._games - self._repeats + 1)
        total = sum(self._recency.values())
        for word, weight in self._recency.items():
            if len(word) == len(board.pattern) and board.fits(word):
                # The same word twice running outweighs everything else.
                yield word, odds * weight / total + 100 * (self.history[-2:] == [word, word])

    def save(self, path: str | os.PathLike[str]) -> None:
        record = {"format": FORMAT, "version": VERSION, "words": self.history}
        write_atomically(Path(path), json.dumps(record).encode())

    @classmethod
    def load(cls, lexicon: Lexicon, /, path: str | os.PathLike[str]) -> Adaptive:
        """With the memory that `save` wrote. Raises BadInput."""
        try:
            words = read_record(Path(path), FORMAT, VERSION, 1 << 20).get("words")
            if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
                raise BadInput(f"{path} is damaged: it has no list of words")
        except BadInput as error:
            raise BadInput(f"{error}; move it away to start afresh") from None
        return cls(lexicon, map(lexicon.alphabet.fold, words))
