"""Dividing a list into words to learn from and words to be tested on."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from hashlib import blake2b
from operator import itemgetter

from letterduel.errors import BadInput
from letterduel.words.lexicon import Lexicon

stem_of: Callable[[str], str] = itemgetter(slice(5))
"""Words that share their first five letters are mostly forms of one another."""


def split(
    words: Lexicon, entries: Iterable[str], share: float, by_stem: bool, seed: int
) -> tuple[list[str], list[str]]:
    """The training and the test entries, in their order. Those played as one word stay together.

    The test side comes as near to its share as whole groups allow. It depends neither on the
    entries' order nor on the version of Python, and that of a larger share holds it.
    """
    entries, groups = [*entries], defaultdict[str, list[str]](list)
    for entry in entries:
        word = words.word_of(entry) if words.notated else words.alphabet.fold(entry)
        groups[stem_of(word) if by_stem else word].append(entry)
    if len(groups) < 2:
        cause = "words that all begin alike; split it at random" if by_stem else "only one word"
        raise BadInput(f"{words.name} cannot be split: it has {cause}")
    order = sorted(groups, key=lambda key: blake2b(f"{seed}/{key}".encode()).digest())
    test = set[str]()
    for key in order[:-1]:
        if test and len(test) + len(groups[key]) / 2 > share * len(entries):
            break
        test.update(groups[key])
    return [e for e in entries if e not in test], [e for e in entries if e in test]
