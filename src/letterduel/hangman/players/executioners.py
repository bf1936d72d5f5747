"""Executioners: the side that holds the word."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import ClassVar

from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import Board, places_of
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.entries import count_letters
from letterduel.words.lexicon import as_lexicon

# A dictionary's shortest words make a guessing game of pure luck. A short list is used whole.
_SHORTEST_DICTIONARY_SECRET = 4
_WORDS_IN_A_DICTIONARY = 2_000


@cached_per_list
def secrets_as_list(words: Lexicon) -> Lexicon:
    return Lexicon(words.secrets, language=words.alphabet.language.code)


class Executioner:
    """Picks a word, and before each answer may swap it for another that fits the board."""

    name: ClassVar[str] = "your executioner"
    summary: ClassVar[str] = ""
    """A few words for a menu."""
    commits: ClassVar[bool] = True
    """Whether it promises never to swap."""
    is_suicide: ClassVar[bool] = False
    """Whether the aims are reversed, so that the guesser wins by running out of lives."""
    hit_limit: ClassVar[int | None] = None
    """How many right letters end its game, if the whole word is not needed."""
    proven: bool | None = None
    """Whether its latest choice is proven best; None if it made no search."""
    base_forms = False
    """Whether it plays as for a person: it draws from the list's `secrets`, and swaps to no
    unfit word. Set it before the first draw."""

    def __init__(self, lexicon: Lexicon, /, rng: Random) -> None:
        self.lexicon = as_lexicon(lexicon)
        self.rng = rng
        self._pools: dict[int | None, Sequence[str]] = {}
        self._decks: dict[int | None, list[str]] = {}

    def choose(self, length: int | None = None) -> str:
        """A folded word with this many letters. No word comes twice until all have come once."""
        if not self._decks.get(length):
            self._decks[length] = list(self.pool(length))
            self.rng.shuffle(self._decks[length])
        return self._decks[length].pop()

    def pool(self, length: int | None) -> Sequence[str]:
        """`secrets`, worked out once."""
        if length not in self._pools:
            self._pools[length] = self.secrets(length)
        return self._pools[length]

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        """The word to answer this guess with; `word` is the one held so far."""
        return word

    def learn(self, guesses: Sequence[str]) -> None:
        """Hear the guesses of a finished game."""

    def chances(self, length: int | None = None) -> dict[str, float] | None:
        """The chance of each word in any one game; None if that depends on the guesser."""
        if not self.commits or type(self).choose is not Executioner.choose:
            return None
        words = self.pool(length)
        return dict.fromkeys(words, 1 / len(words))

    def secrets(self, length: int | None) -> Sequence[str]:
        """The words that it draws from: the common ones. Raises BadInput if there are none."""
        common = self.common_words
        if length is None:
            if len(common) < _WORDS_IN_A_DICTIONARY and not self.lexicon.is_dictionary:
                return common
            return [word for word in common if len(word) >= _SHORTEST_DICTIONARY_SECRET] or common
        if fitting := [word for word in common if count_letters(word) == length]:
            return fitting
        words = self.lexicon
        rare: Sequence[str] = words.decent(w for w in words if count_letters(w) == length)
        if rare := words.base_forms(words.fit(rare)) if self.base_forms else rare:
            return words.commonest(tuple(rare))
        raise BadInput(
            Message(
                "{name} has no word of {length} letters; try another length",
                name=self.lexicon.name,
                length=length,
            )
        )

    @cached_property
    def common_words(self) -> Sequence[str]:
        words = self.lexicon
        if self.base_forms:
            return words.secrets
        return words.decent(words.common_words) or words.decent(words.words) or words.words

    def candidates(self, board: Board) -> Candidates:
        """The words that it may swap to."""
        fitting = index_of(self.lexicon).candidates(board)
        return fitting.fit if self.base_forms else fitting.decent

    def familiar(self, words: Candidates) -> str:
        """One of the commonest of these words."""
        highest = self.lexicon.frequency(next(iter(words)))
        tied = takewhile(lambda word: self.lexicon.frequency(word) == highest, words)
        return self.rng.choice(list(tied))


class Fair(Executioner):
    """Draws a common word and keeps it."""

    name = "fair"
    summary = Message("picks a common word and keeps it")
    base_forms = True


class Cheating(Executioner):
    """Keeps the largest family of words that fit, even if that gives a letter away.

    Between families of one size it prefers the one that shows least. This is a heuristic, after
    Dan Q's "Cheating Hangman": the largest family is not always the hardest.
    """

    name = "cheating"
    summary = Message("changes its word to dodge your guesses")
    base_forms = True
    commits = False

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if len(guess) > 1:
            others = self.candidates(board.after(guess, secret=""))
            return self.familiar(others) if guess == word and others else word
        families = self.candidates(board).families(guess)
        held = tuple(places_of(guess, word))
        best = self.answers(families)
        return word if held in best or not best else self.familiar(families[best[0]])

    @staticmethod
    def answers(families: dict[tuple[int, ...], Candidates]) -> list[tuple[int, ...]]:
        """Those that it likes best. Between them it keeps its word, if it can."""
        merits = {places: (len(words), -len(places)) for places, words in families.items()}
        highest = max(merits.values(), default=None)
        return [places for places in merits if merits[places] == highest]


class Helpful(Executioner):
    """Swaps a miss for a hit whenever a word that people know allows it.

    It turns to an obscure word only to save the last life, or when that word itself is guessed.
    """

    name = "helpful"
    summary = Message("changes its word to help you")
    base_forms = True
    commits = False

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if len(guess) > 1:
            return guess if guess in self.candidates(board) else word
        hits = self.candidates(board).containing(guess)
        if not hits:
            return word
        frequency = self.lexicon.frequency
        offer = self.familiar(hits)
        if guess in word:
            return offer if frequency(word) < self._least_common <= frequency(offer) else word
        is_known = frequency(offer) >= min(self._least_common, frequency(word))
        return offer if is_known or board.lives_left == 1 else word

    @cached_property
    def _least_common(self) -> float:
        return self.lexicon.frequency(self.lexicon.common_words[-1])
