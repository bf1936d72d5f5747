"""What the referee asks about a set of words, whatever form the set has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from letterduel.base.budget import Budget
from letterduel.base.message import Message, Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.ghost.rules.instructions import no_word_fits
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.variants import Relation
from letterduel.ghost.rules.vocabulary import Vocabulary


class WordSet(ABC):
    """Words under one set of rules. Every solver is one."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules, letters: str) -> None:
        self.rules = rules
        self.words = vocabulary.words
        self.letters = vocabulary.keys(letters)
        """All that a player may add, bluffs included."""
        self.name = vocabulary.name
        self.description, self.language = vocabulary.description, vocabulary.language
        self.skipped = vocabulary.skipped
        """How many entries of a list were left out for holding more than letters."""
        self._vocabulary = vocabulary

    @property
    def is_endless(self) -> bool:
        """Whether there are words of any length, so that play need never end."""
        return False

    def fold(self, text: str) -> str:
        """Typed text in this set's letters."""
        return self._vocabulary.fold(text)

    def read(self, text: str) -> str:
        """The fragment that a person means by this text. Raises BadInput if no word fits it."""
        fragment = self.rules.moves.normal(self.fold(text))
        if not self.is_legal(fragment):
            raise BadInput(
                Message(
                    "{why}; try another fragment or other words", why=self.why_illegal(fragment)
                )
            )
        return fragment

    def read_start(self, text: str) -> str:
        """As `read`, for a fragment that leaves something to play."""
        if self.is_word(start := self.read(text)):
            raise BadInput(
                Message(
                    "{start} is already a word; start from a shorter fragment", start=quoted(text)
                )
            )
        return start

    def why_illegal(self, fragment: str) -> Refusal:
        refusal = no_word_fits(self.rules.relation, fragment, self.name)
        if self.rules.relation is Relation.PREFIX and (why := self.why_no_compound(fragment, True)):
            return Refusal(refusal.template, **refusal.values, then=why)
        return refusal

    def why_no_compound(self, word: str, may_go_on: bool = False) -> Message | None:
        """Only for one that has a linking letter or a plural."""
        if not (noun := self._vocabulary.altered_part(word, may_go_on)):
            return None
        return Message(
            "It changes {noun}, and here nouns join in the singular, with no linking letters.",
            noun=quoted(noun),
        )

    def may_be_drawn(self, fragment: str, players: int, budget: Budget) -> bool:
        """False if play is sure to end, or if somebody is proven to lose within the budget."""
        return False

    @abstractmethod
    def is_legal(self, fragment: str) -> bool:
        """Does some word allow this fragment?"""

    @abstractmethod
    def is_word(self, fragment: str) -> bool:
        """Does making this fragment lose?"""

    @abstractmethod
    def moves(self, fragment: str) -> Sequence[str]:
        """The legal fragments one move on, in alphabetical order. A word has none."""

    def extensions(self, fragment: str) -> Sequence[str]:
        """As `moves`, but going on past a word that nobody called."""
        return self._legal_additions(fragment) if self.is_word(fragment) else self.moves(fragment)

    def _legal_additions(self, fragment: str) -> list[str]:
        additions = self.rules.moves.additions
        placed = {move for letter in self.letters for move in additions(fragment, letter)}
        return sorted(filter(self.is_legal, placed))

    @abstractmethod
    def has_word(self, word: str) -> bool:
        """Does this folded word count, with its letters in this order?"""

    def spelling(self, word: str) -> str:
        return self._vocabulary.spelling(word)

    def word(self, fragment: str) -> str | None:
        """The word that this fragment is, as it is spelled; None if it is not one."""
        return self._vocabulary.spelling(self._word(fragment)) if self.is_word(fragment) else None

    def parts(self, word: str) -> tuple[str, ...]:
        """The words that a compound is made of. Any other word is its only part."""
        return self._vocabulary.parts(word)

    @abstractmethod
    def _word(self, fragment: str) -> str:
        """The folded word that a fragment is, or in Spook is an anagram of."""


Words = TypeVar("Words", bound=WordSet)
"""A game gives back its words as the kind that it was given."""
