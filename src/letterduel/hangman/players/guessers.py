"""Guessers that look one guess ahead at most. All are heuristics."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import log
from random import Random
from typing import ClassVar, NamedTuple

from letterduel.base.budget import Budget, Meter
from letterduel.base.message import Message, Refusal
from letterduel.errors import BadInput, IllegalMove
from letterduel.hangman.players.heuristics.decisions import Decisions
from letterduel.hangman.players.heuristics.letters import letter_order, vowels
from letterduel.hangman.players.heuristics.walk import Walk
from letterduel.hangman.rules.board import BLANK, Board, letters_alone
from letterduel.hangman.rules.candidates import Candidates, Group, best_first, index_of
from letterduel.hangman.solvers.weights import Weighting, commonness
from letterduel.words import Lexicon
from letterduel.words.alphabet import MAX_LETTERS
from letterduel.words.bundled import list_in_a_sentence
from letterduel.words.caching import cached_per_list
from letterduel.words.lexicon import as_lexicon

_BOARDS_REMEMBERED = 20_000
_GUESSES_BEFORE_A_TREE = 500
_MOST_KNOWN_WORDS = 200  # with more, the list's own words are a negligible share


class WalkRule(NamedTuple):
    """A guesser as the kernel that plays every word at once understands it."""

    fixed_order: str = ""
    first_letters: str = ""
    weighting: Weighting | None = None
    by_entropy: bool = False


class Guesser(ABC):
    """Is given the board, and names a letter."""

    name: ClassVar[str] = "your guesser"
    summary: ClassVar[str] = ""
    """A few words for a menu."""
    is_fixed: ClassVar[bool] = True
    """Whether a board always gets the same guess. Make it False if it learns or randomises."""
    proven: bool | None = None
    """Whether its latest guess is proven best; None if it made no search."""

    def __init__(self, lexicon: Lexicon, /) -> None:
        self.lexicon = as_lexicon(lexicon)

    @abstractmethod
    def ranking(self, board: Board) -> list[str]:
        """The letters worth trying, best first."""

    def guess(self, board: Board) -> str:
        """Raises IllegalMove if every letter has been tried."""
        for letter in self.ranking(board):
            return letter
        name = list_in_a_sentence(self.lexicon.name)
        raise IllegalMove(Refusal("Every letter of {name} has been tried.", name=name))

    def prepare(self, board: Board, budget: Budget | None = None) -> None:  # noqa: B027
        """Take any time that it wants before it is measured on this opening board."""

    def learn(self, word: str) -> None:  # noqa: B027
        """Hear the folded word of a finished game."""


class Frequency(Guesser):
    """Every letter in one fixed order, whatever the board."""

    name = "frequency"
    summary = Message("tries the letters in one fixed order")

    def ranking(self, board: Board) -> list[str]:
        tried = board.guessed
        return [letter for letter in letter_order(self.lexicon) if letter not in tried]


@cached_per_list
def _spelling_chances(lexicon: Lexicon) -> Callable[[Board], tuple[str, Sequence[float]]]:
    """The untried letters, likeliest first, and their chances."""
    from letterduel.hangman.players.heuristics.spelling import SpellingModel

    model, index, order = SpellingModel(lexicon), index_of(lexicon), letter_order(lexicon)

    @lru_cache(_BOARDS_REMEMBERED)
    def ranked(board: Board) -> tuple[str, Sequence[float]]:
        listed, tried = index.candidates(board), board.guessed
        chances = model.chances(board, [*listed] if len(listed) <= _MOST_KNOWN_WORDS else [])
        letters = sorted((c for c in order if c not in tried), key=lambda c: -chances.get(c, -1))
        return "".join(letters), array("d", [min(1, chances.get(c, 0)) for c in letters])

    return ranked


class Spelling(Guesser):
    """For words that are not in its list: the likeliest letter, by how the list's are spelled."""

    name = "spelling"
    summary = Message("goes by spelling, for words that no list has")

    def ranking(self, board: Board) -> list[str]:
        if not self.lexicon.alphabet.suits_the_solvers:
            return Frequency(self.lexicon).ranking(board)
        return [*_spelling_chances(self.lexicon)(board)[0]]

    def probabilities(self, board: Board) -> dict[str, float]:
        """For each untried letter, the chance that an unlisted word on this board has it.

        The likeliest is first. They add up to the expected number of distinct hidden letters.
        """
        if not self.lexicon.alphabet.suits_the_solvers:
            raise BadInput(f"the model of spelling takes alphabets of up to {MAX_LETTERS} letters")
        return dict(zip(*_spelling_chances(self.lexicon)(board), strict=True))


@cached_per_list
def _trees_for(lexicon: Lexicon) -> dict[type, dict[int, Decisions | None]]:
    """By the kind of guesser, and the size of the board."""
    return {}


class ListGuesser(Guesser):
    """Ranks letters by the words that fit, and by spelling when none does."""

    def __init__(self, lexicon: Lexicon, /) -> None:
        super().__init__(lexicon)
        self._guesses_made = 0
        self._trees = _trees_for(self.lexicon).setdefault(type(self), {})

    def guess(self, board: Board) -> str:
        """Over many games it pays to work out the whole decision tree, and look boards up."""
        self._guesses_made += 1
        if self._guesses_made > _GUESSES_BEFORE_A_TREE and not board.wrong_words:
            if (size := len(board.pattern)) not in self._trees:
                self._trees[size] = self._tree(size)
            if (tree := self._trees[size]) and (letter := tree.guess(board.pattern, board.missed)):
                return letter
        return super().guess(board)

    def _tree(self, size: int) -> Decisions | None:
        rule, groups = walk_rule(self), [*index_of(self.lexicon).groups(size)]
        if not rule or rule.first_letters or not groups or self.lexicon.phrases:
            return None
        nodes = walk_for(groups[0], rule, self.lexicon, Meter()).record()
        words, alphabet = groups[0].words, self.lexicon.alphabet
        return Decisions(words, alphabet.encode("".join(words)), alphabet.letters, nodes)

    def ranking(self, board: Board) -> list[str]:
        candidates = index_of(self.lexicon).candidates(board)
        return self.rank(board, candidates) if candidates else Spelling(self.lexicon).ranking(board)

    @abstractmethod
    def rank(self, board: Board, candidates: Candidates) -> list[str]: ...


class Greedy(ListGuesser):
    """The letter in the most candidates, ties alphabetical."""

    name = "greedy"
    summary = Message("tries the letter that most fitting words have")

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        return best_first(candidates.letter_counts(board.guessed))


class VowelsFirst(Greedy):
    """Greedy, but only vowels until the first hit."""

    name = "vowels-first"
    summary = Message("tries vowels until one hits")

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        letters = super().rank(board, candidates)
        if len(board.guessed) > len(board.missed):
            return letters
        return sorted(letters, key=lambda letter: letter not in vowels(self.lexicon))


class Proportional(ListGuesser):
    """A letter at random, in proportion to the candidates that have it."""

    name = "proportional"
    summary = Message("picks at random, favouring the letters of fitting words")
    is_fixed = False

    def __init__(self, lexicon: Lexicon, /, rng: Random | None = None) -> None:
        super().__init__(lexicon)
        self.rng = rng or Random()

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        # Of exponential clocks, each rings first in proportion to its rate.
        counts = candidates.letter_counts(board.guessed)
        return sorted(counts, key=lambda letter: self.rng.expovariate(counts[letter]))


class Entropy(Greedy):
    """The letter whose answer tells the most, hit or miss; ties as greedy would have them."""

    name = "entropy"
    summary = Message("tries the letter whose answer tells most")

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        def doubt_left(letter: str) -> int:
            return sum(doubt(len(family)) for family in candidates.families(letter).values())

        return sorted(super().rank(board, candidates), key=doubt_left)


def doubt(words: int) -> int:
    """n log n, as a whole number so that sums do not depend on their order."""
    return round(words * log(words) * (1 << 24)) if words else 0


class Common(ListGuesser):
    """Greedy, with each candidate counted by how common it is."""

    name = "common"
    summary = Message("expects a common word")

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        return best_first(commonness(self.lexicon).letter_weights(candidates, board.guessed))


def walk_rule(guesser: Guesser) -> WalkRule | None:
    """None for any other class, subclasses included: they may guess otherwise."""
    kind, lexicon = type(guesser), guesser.lexicon
    if not lexicon.alphabet.suits_the_solvers:
        return None
    if kind is Frequency:
        return WalkRule(fixed_order=letter_order(lexicon))
    if kind is VowelsFirst:
        return WalkRule(first_letters=vowels(lexicon))
    if kind is Common:
        return WalkRule(weighting=commonness(lexicon))
    return WalkRule(by_entropy=kind is Entropy) if kind in (Greedy, Entropy) else None


def walk_for(group: Group, rule: WalkRule, lexicon: Lexicon, meter: Meter) -> Walk:
    words, alphabet = group.words, lexicon.alphabet
    text, length = letters_alone(words, group.pattern), group.pattern.count(BLANK)
    weights = (
        array("q", map(rule.weighting.of, words))
        if rule.weighting
        else array("q", [1]) * len(words)
    )
    is_first = bytes(letter in rule.first_letters for letter in alphabet.letters)
    doubts = array("q", map(doubt, range(len(words) + 1)) if rule.by_entropy else [0])
    return Walk(alphabet.encode(text), length, weights, is_first, doubts, meter)
