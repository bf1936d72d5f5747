"""Words that are joined from those of a list."""

from __future__ import annotations

import re
from dataclasses import dataclass

from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import BadInput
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

    def __contains__(self, text: object) -> bool:
        word = self.words.alphabet.fold(text) if isinstance(text, str) else ""
        counts = [{0}]  # for each place, the numbers of words that can end there
        for end in range(1, len(word) + 1):
            starts = range(max(0, end - self.words.sizes[-1]), end)
            starts_of_words = (at for at in starts if counts[at] and word[at:end] in self.words)
            counts.append({count + 1 for at in starts_of_words for count in counts[at]})
        return any(self.least <= count <= (self.most or count) for count in counts[-1])

    def __str__(self) -> str:
        more = " or more" if self.most is None else f" to {self.most}" * (self.most > self.least)
        return f"compounds of {self.least}{more} words"
