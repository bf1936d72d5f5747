"""The five ways of adding a letter, and room for one's own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count


class Relation(StrEnum):
    """What a fragment must stay of some word."""

    PREFIX = "prefix"
    SUBSTRING = "substring"
    SUBSEQUENCE = "subsequence"
    SUBMULTISET = "sub-multiset"
    OWN = "own"


@dataclass(frozen=True)
class Variant:
    """`placements(fragment, letter)` gives the fragments that adding the letter can make.

    `fits(fragment, word)` says whether a word allows a fragment; it is asked only of words that
    have all the fragment's letters. Unless `ordered`, an anagram of a word loses too.
    """

    name: str
    placements: Callable[[str, str], Iterable[str]]
    fits: Callable[[str, str], bool]
    ordered: bool = True
    relation: Relation = field(default=Relation.OWN, kw_only=True)
    """The name of `fits`."""

    def normal(self, fragment: str) -> str:
        """The one way of writing this fragment."""
        return fragment if self.ordered else "".join(sorted(fragment))

    def additions(self, fragment: str, letter: str) -> list[str]:
        """Every fragment that adding this letter can make, whether or not a word allows it."""
        return list(dict.fromkeys(map(self.normal, self.placements(fragment, letter))))

    def places(self, fragment: str) -> list[tuple[int, bool]]:
        """Where a letter may go, and whether the fragment is then reversed. The usual is first."""
        marker = next(chr(code) for code in count() if chr(code) not in fragment)
        made = dict.fromkeys(self.placements(fragment, marker))
        return [(move.index(marker), move.replace(marker, "") != fragment) for move in made]

    def follows(self, fragment: str, result: str) -> bool:
        """Is the result one move away from the fragment?"""
        letters = dict.fromkeys(reversed(result))  # the last is the likeliest to be new
        return any(result in self.additions(fragment, letter) for letter in letters)


def added_at(before: str, after: str) -> tuple[int, bool]:
    """The place of the new letter, and whether the fragment was reversed first."""
    for old in (before, before[::-1]):
        at = next((i for i, letter in enumerate(old) if letter != after[i]), len(old))
        if after[:at] + after[at + 1 :] == old:
            break
    return at, old != before


def _at_the_end(fragment: str, letter: str) -> list[str]:
    return [fragment + letter]


def _at_either_end(fragment: str, letter: str) -> list[str]:
    return [fragment + letter, letter + fragment]


def _reversed_or_not(fragment: str, letter: str) -> list[str]:
    return _at_either_end(fragment, letter) + _at_either_end(fragment[::-1], letter)


def _anywhere(fragment: str, letter: str) -> list[str]:
    return [fragment[:gap] + letter + fragment[gap:] for gap in range(len(fragment), -1, -1)]


def _starts(fragment: str, word: str) -> bool:
    return word.startswith(fragment)


def _is_within(fragment: str, word: str) -> bool:
    return fragment in word


def _is_spread_over(fragment: str, word: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in fragment)


def _is_drawn_from(fragment: str, word: str) -> bool:
    return all(fragment.count(letter) <= word.count(letter) for letter in set(fragment))


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("ghost", _at_the_end, _starts, relation=Relation.PREFIX),
        Variant("superghost", _at_either_end, _is_within, relation=Relation.SUBSTRING),
        Variant("superduperghost", _reversed_or_not, _is_within, relation=Relation.SUBSTRING),
        Variant("xghost", _anywhere, _is_spread_over, relation=Relation.SUBSEQUENCE),
        Variant("spook", _at_the_end, _is_drawn_from, ordered=False, relation=Relation.SUBMULTISET),
    )
}
