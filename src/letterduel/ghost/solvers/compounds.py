"""Words that are joined from those of a list, and how one is taken apart again."""

from __future__ import annotations

import re
from dataclasses import dataclass

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.ghost.solvers.vocabulary import ListVocabulary
from letterduel.words import Lexicon


@dataclass(frozen=True)
class Compounds:
    """The words made by joining from `least` to `most` words of a list; None for any number."""

    words: Lexicon
    least: int = 2
    most: int | None = 2

    def __post_init__(self) -> None:
        if self.least < 1 or (self.most is not None and self.most < self.least):
            raise BadInput(
                Message("count the parts of a compound as in 2, 2-3, or 2- for two or more")
            )

    @classmethod
    def counted(cls, words: Lexicon, count: str) -> Compounds:
        """From a count as a person types it: '2', '2-3', or '2-' for two or more."""
        match = re.fullmatch("([0-9]{1,3})(-([0-9]{1,3})?)?", count.strip())
        if not match:
            raise BadInput(
                Message(
                    "compounds take 2, 2-3, or 2- for two or more, not {count}", count=quoted(count)
                )
            )
        most = int(match[3]) if match[3] else None if match[2] else int(match[1])
        return cls(words, int(match[1]), most)

    def __str__(self) -> str:
        more = " or more" if self.most is None else f" to {self.most}" * (self.most > self.least)
        return f"compounds of {self.least}{more} words"


@dataclass(frozen=True, kw_only=True)
class CompoundVocabulary(ListVocabulary):
    compounds: Compounds

    def spelling(self, word: str) -> str:
        first, *others = self.parts(word)
        return first + self.lexicon.alphabet.language.lower("".join(others))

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
