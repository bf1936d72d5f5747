"""Which entries of a list count in Ghost."""

import re
from bisect import bisect_left
from itertools import chain
from typing import NamedTuple

from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.ghost.rules.vocabulary import too_short
from letterduel.words import Alphabet, Lexicon
from letterduel.words.entries import MAX_WORD_LETTERS, NO_LETTERS

_PART_OF_A_PHRASE = re.compile(r"[\s\d'.,-]")


class Playable(NamedTuple):
    words: list[str]  # shortest first, then commonest
    alphabet: Alphabet
    skipped: int


def playable(lexicon: Lexicon, min_length: int) -> Playable:
    lexicon = lexicon.unparsed
    words = [*chain.from_iterable(map(lexicon.of_size, lexicon.sizes))]
    alphabet, skipped = lexicon.alphabet, len(lexicon.phrases)
    if skipped:
        words = [word for word in words if word not in lexicon.phrases]
    if not words:
        words = sorted(_formal_language(lexicon), key=len)
        alphabet = Alphabet("".join(words), alphabet.language)
        skipped = len(lexicon.phrases.difference(words))
    if not words:
        raise BadInput(
            Message(
                "Ghost needs words of letters alone, and {name} has none; {--bare} may help",
                name=lexicon.name,
            )
        )
    del words[: bisect_left(words, min_length, key=len)]
    if not words:
        raise too_short(lexicon.name, min_length)
    return Playable(words, alphabet, skipped)


def _formal_language(lexicon: Lexicon) -> list[str]:
    """A list without one plain word, such as ##a and ##aa, is using its symbols as letters."""
    entries = dict.fromkeys([*lexicon, *lexicon.dropped.get(NO_LETTERS, ())])
    return [
        entry
        for entry in entries
        if len(entry) <= MAX_WORD_LETTERS and not _PART_OF_A_PHRASE.search(entry)
    ]
