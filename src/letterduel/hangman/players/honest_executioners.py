"""Executioners that keep their word, but pick it with care."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby, islice
from random import Random
from typing import ClassVar

from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.hangman.players.evaluation import play_every_word
from letterduel.hangman.players.executioners import Executioner
from letterduel.hangman.players.guessers import Frequency, Greedy, Guesser
from letterduel.hangman.players.heuristics.letters import letter_order, rarity
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list


class RareLetters(Executioner):
    """Draws `sample` words, and keeps the one whose letters are rarest."""

    name = "rare-letters"
    summary = Message("picks a word with rare letters")

    def __init__(self, lexicon: Lexicon, /, rng: Random, sample: int = 50) -> None:
        if sample < 1:
            raise BadInput(f"the sample needs at least 1 word, not {sample}")
        super().__init__(lexicon, rng)
        self.sample = sample

    def secrets(self, length: int | None) -> Sequence[str]:
        return self.common_words if length is None else super().secrets(length)

    def choose(self, length: int | None = None) -> str:
        return max(self.rng.choices(self.pool(length), k=self.sample), key=rarity(self.lexicon))

    def chances(self, length: int | None = None) -> dict[str, float]:
        score = rarity(self.lexicon)
        ranked = sorted((score(word), word) for word in self.secrets(length))
        chances, below = {}, 0
        for _, pairs in groupby(ranked, key=lambda pair: pair[0]):
            tied = [word for _, word in pairs]
            none_rarer, all_commoner = (
                (n / len(ranked)) ** self.sample for n in (below + len(tied), below)
            )
            chances.update(dict.fromkeys(tied, (none_rarer - all_commoner) / len(tied)))
            below += len(tied)
        return chances


class Hardest(Executioner):
    """One of the common words that cost a given guesser, by default greedy, the most misses."""

    name = "hardest"
    summary = Message("picks a word that the computer itself finds hardest")

    def __init__(self, lexicon: Lexicon, /, rng: Random, against: Guesser | None = None) -> None:
        super().__init__(lexicon, rng)
        self.against = against or Greedy(self.lexicon)

    def secrets(self, length: int | None) -> Sequence[str]:
        common = self.common_words if length is None else super().secrets(length)
        result = play_every_word(self.against, common)
        most = max(result.histogram)
        return [word for word, misses in result.difficulties() if misses == most]


class GradedExecutioner(Executioner):
    """A third of the common words, by measured difficulty.

    People guess somewhere between a fixed order and full knowledge of the list, so a word's
    difficulty is its misses against greedy plus half its misses against the fixed order.
    """

    third: ClassVar[int]
    base_forms = True

    def secrets(self, length: int | None) -> Sequence[str]:
        graded, key = _graded(self.lexicon), (length, self.base_forms)
        if key not in graded:
            words = super().secrets(length)
            greedy, fixed = (
                dict(play_every_word(kind(self.lexicon), words).difficulties())
                for kind in (Greedy, Frequency)
            )
            graded[key] = sorted(words, key=lambda word: (2 * greedy[word] + fixed[word], word))
        ranked = graded[key]
        return ranked[len(ranked) * self.third // 3 : -(-len(ranked) * (self.third + 1) // 3)]


@cached_per_list
def _graded(lexicon: Lexicon) -> dict[tuple[int | None, bool], list[str]]:
    """Easiest first, by length and `base_forms`."""
    return {}


class Easy(GradedExecutioner):
    name, third = "easy", 0
    summary = Message("picks from the easiest third of the common words")


class Medium(GradedExecutioner):
    name, third = "medium", 1
    summary = Message("picks from the middle third of the common words")


class Hard(GradedExecutioner):
    name, third = "hard", 2
    summary = Message("picks from the hardest third of the common words")


class AdaptiveExecutioner(Executioner):
    """Learns in which order its guesser tries letters, and favours words that come late in it.

    To stay unpredictable it picks at random among the best few of a fresh sample, and does not
    use a recent word again.
    """

    name = "adaptive"
    summary = Message("learns which letters you try late")
    _SAMPLE, _BEST_FEW, _RECENT, _LEARNING_RATE = 150, 5, 200, 0.25

    def __init__(self, lexicon: Lexicon, /, rng: Random) -> None:
        super().__init__(lexicon, rng)
        order = letter_order(self.lexicon)
        self._lateness = {letter: place / len(order) for place, letter in enumerate(order)}
        self._recent: deque[str] = deque(maxlen=self._RECENT)

    def choose(self, length: int | None = None) -> str:
        words = self.pool(length)
        recent = set(islice(reversed(self._recent), len(words) // 2))
        drawn = self.rng.sample(words, min(len(words), self._SAMPLE + len(recent)))
        fresh = [word for word in drawn if word not in recent][: self._SAMPLE]
        habit = sorted(self._lateness, key=self._lateness.__getitem__)
        places = {letter: place for place, letter in enumerate(habit)}

        def misses(word: str) -> int:
            used = {places[letter] for letter in word if letter in places}
            return max(used) + 1 - len(used)

        best = sorted(fresh, key=misses, reverse=True)[: self._BEST_FEW]
        self._recent.append(word := self.rng.choice(best))
        return word

    def learn(self, guesses: Sequence[str]) -> None:
        for letter, lateness in self._lateness.items():
            seen = guesses.index(letter) / len(self._lateness) if letter in guesses else 1
            self._lateness[letter] += self._LEARNING_RATE * (seen - lateness)
