"""The games that an executioner is marked on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from letterduel.words import Lexicon
from letterduel.words.entries import count_letters

_SOURCE = "american-common"
_PAPERS, _GAMES_A_PAPER, _GAMES_ON_THE_LIST = 3, 100, 20
_LENGTHS, _WORDS_A_LENGTH = range(3, 10), (8, 20, 40)


class Probe(NamedTuple):
    number: int
    """Which fixes the executioner's seed."""
    length: int
    guesses: str
    """In order. If the game goes on, the other letters follow."""


class Paper(NamedTuple):
    """Games for one process, on one list."""

    words: Lexicon
    probes: Sequence[Probe]


def papers(words: Lexicon, length: int | None, seed: int) -> list[Paper]:
    """Short lists of similar words, where ties and near ties abound; and then the real list."""
    rng = Random(seed)
    return [*_short_papers(seed), Paper(words, [*_probes(words, length, _GAMES_ON_THE_LIST, rng)])]


@lru_cache(1)
def _short_papers(seed: int) -> list[Paper]:
    source, rng, found = Lexicon.load(_SOURCE), Random(seed), []
    fit = source.fit(source.words)
    for _ in range(_PAPERS):
        chosen = []
        for length in _LENGTHS:
            rng.shuffle(pool := [word for word in fit if len(word) == length])
            letters = set(pool[0])
            pool.sort(key=lambda word: len(set(word) - letters))
            chosen += pool[: rng.choice(_WORDS_A_LENGTH)]
        words = Lexicon(chosen, language="en")
        found.append(Paper(words, [*_probes(words, None, _GAMES_A_PAPER, rng)]))
    return found


def _probes(words: Lexicon, length: int | None, count: int, rng: Random) -> Iterator[Probe]:
    """Most guesses are letters of the words, so that the games go deep. Some are wild."""
    pool = [word for word in words if count_letters(word) == length] if length else words.words
    for number in range(1, count + 1):
        word, keys = rng.choice(pool), words.alphabet.keys
        text = "".join(rng.choices(words.of_size(len(word)), k=4))
        letters = [c for c in text if c in keys] + rng.choices(keys, k=rng.choice((0, 4, 30)))
        rng.shuffle(letters)
        yield Probe(number, count_letters(word), "".join(dict.fromkeys(letters)))
