"""How a set of words is named, typed and shown, apart from which words it holds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from letterduel.base.message import Message
from letterduel.base.text import nfc
from letterduel.errors import BadInput
from letterduel.ghost.rules.compounds import Compounds
from letterduel.ghost.rules.linking import altered_noun
from letterduel.words import Lexicon
from letterduel.words.folding import Language
from letterduel.words.languages import NO_LANGUAGE

if TYPE_CHECKING:
    from letterduel.automata import Automaton
    from letterduel.automata.grammar import Grammar


def too_short(name: str, min_length: int) -> BadInput:
    if min_length == 1:
        return BadInput(
            Message(
                "{name} has an empty language for Ghost: its only word has no letters", name=name
            )
        )
    return BadInput(
        Message(
            "{name} has no word of {length} or more letters; lower the minimum length",
            name=name,
            length=min_length,
        )
    )


@dataclass(frozen=True)
class Vocabulary:
    """As it is, for patterns and automata, whose symbols are not folded."""

    name: str
    description: str
    words: Lexicon | Automaton | Grammar | Compounds
    skipped: int = 0

    @property
    def language(self) -> Language:
        return NO_LANGUAGE

    def fold(self, text: str) -> str:
        return nfc(text)

    def spelling(self, word: str) -> str:
        return word

    def withholds(self, word: str) -> bool:
        return False

    def parts(self, word: str) -> tuple[str, ...]:
        return (word,)

    def altered_part(self, word: str, may_go_on: bool) -> str | None:
        """Of a compound that people would make but the rules do not allow."""
        return None

    def keys(self, letters: str) -> str:
        """What may be played, given the letters that the words use."""
        return letters

    def frequency(self, word: str) -> float:
        return 0


@dataclass(frozen=True, kw_only=True)
class ListVocabulary(Vocabulary):
    lexicon: Lexicon

    @property
    def language(self) -> Language:
        return self.lexicon.alphabet.language

    def fold(self, text: str) -> str:
        return self.lexicon.alphabet.fold(text.strip())

    def spelling(self, word: str) -> str:
        return self.lexicon.spelling(word)

    def withholds(self, word: str) -> bool:
        return self.lexicon.withholds(word)

    def keys(self, letters: str) -> str:
        return "".join(dict.fromkeys(self.lexicon.alphabet.keys + letters))

    def frequency(self, word: str) -> float:
        return self.lexicon.frequency(word)


@dataclass(frozen=True, kw_only=True)
class CompoundVocabulary(ListVocabulary):
    compounds: Compounds

    def spelling(self, word: str) -> str:
        first, *others = self.parts(word)
        return first + self.lexicon.alphabet.language.lower("".join(others))

    def altered_part(self, word: str, may_go_on: bool) -> str | None:
        return altered_noun(self.compounds, self.fold(word), may_go_on=may_go_on)

    def parts(self, word: str) -> tuple[str, ...]:
        """A split into as few words as the count allows."""
        word = self.fold(word)
        splits: list[dict[int, tuple[str, ...]]] = [{0: ()}]  # at each place, by number of parts
        for end in range(1, len(word) + 1):
            splits.append(
                {
                    number + 1: (*parts, word[start:end])
                    for start in range(max(0, end - self.lexicon.sizes[-1]), end)
                    if splits[start] and word[start:end] in self.lexicon
                    for number, parts in splits[start].items()
                }
            )
        numbers = [number for number in splits[-1] if number >= self.compounds.least]
        return tuple(map(self.lexicon.spelling, splits[-1][min(numbers)])) if numbers else (word,)
