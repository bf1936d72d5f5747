"""From a game that shows a fault to a small one that still does."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple, TypeVar

from letterduel.arena.marking.probes import Paper, Probe
from letterduel.arena.marking.trying import Lapse
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters

T = TypeVar("T")
Play = Callable[[Paper], Generator[Lapse | None, None, None]]
_MOST_TRIALS, _MOST_STARTS = 100, 5
_SMALL_ENOUGH = 1, 4  # one game, of three words and a guess: with fewer, no family is larger
_MOST_WORDS_PRUNED = 500  # with more, each trial is slow, and few would succeed


class Witness(NamedTuple):
    """A fresh process that plays this paper shows the lapse in the last game."""

    paper: Paper
    lapse: Lapse

    @property
    def size(self) -> tuple[int, int]:
        return len(self.paper.probes), len(self.paper.words) + len(self.lapse.guesses)


def smallest(found: Sequence[Witness], play: Play) -> tuple[Witness, bool]:
    """And whether it is so small that no one word, guess or game can be left out.

    Each trial starts a new process, since a bot may keep whatever it has worked out about a list.
    """
    tried: dict[object, Lapse | None] = {}
    results = []
    for start in sorted(found, key=_promise)[:_MOST_STARTS]:
        results.append(_shrunk(start, play, tried))
        latest = results[-1][0]
        if latest.size <= _SMALL_ENOUGH or len(latest.paper.words) > _MOST_WORDS_PRUNED:
            break
    return min(results, key=lambda result: result[0].size)


def _promise(found: Witness) -> tuple[bool, int, int]:
    """Least for the one that is likeliest to shrink well."""
    lapse = found.lapse
    return lapse.is_overrun, len(lapse.candidates) + len(lapse.guesses), len(found.paper.probes)


def _shrunk(found: Witness, play: Play, tried: dict[object, Lapse | None]) -> tuple[Witness, bool]:
    language = found.paper.words.alphabet.language.code
    while not found.lapse.is_overrun:
        for words, probes in _smaller(found):
            lengths = {*map(count_letters, words[:_MOST_WORDS_PRUNED])}
            is_same = len(words) == len(found.paper.words)
            is_unwieldy = len(words) > _MOST_WORDS_PRUNED and not is_same
            if is_unwieldy or not (is_same or all(probe.length in lengths for probe in probes)):
                continue
            paper = Paper(
                found.paper.words if is_same else Lexicon(words, language=language), probes
            )
            if (words, probes) not in tried:
                if len(tried) == _MOST_TRIALS:
                    return found, False
                with closing(play(paper)) as games:
                    tried[words, probes] = next(islice(games, len(probes) - 1, None))
            lapse = tried[words, probes]
            is_alike = lapse and lapse.forfeit == found.lapse.forfeit
            if lapse and is_alike and (smaller := Witness(paper, lapse)).size < found.size:
                found = smaller
                break
        else:
            return found, len(found.paper.words) <= _MOST_WORDS_PRUNED
    return found, False


def _smaller(found: Witness) -> Iterator[tuple[tuple[str, ...], tuple[Probe, ...]]]:
    """The boldest first."""
    words, lapse, (*earlier, last) = found.paper.words.words, found.lapse, found.paper.probes
    last = last._replace(guesses=lapse.guesses)
    lengths = {probe.length for probe in found.paper.probes}
    if 0 < len(lapse.candidates) < len(words):
        yield lapse.candidates, (last._replace(guesses=lapse.guesses[-1:]),)
        yield lapse.candidates, (last,)
    if earlier:
        yield words, (last,)
        yield from ((words, (*fewer, last)) for fewer in _parts_dropped(earlier))
    if len(alike := tuple(word for word in words if count_letters(word) in lengths)) < len(words):
        yield alike, (*earlier, last)
    if len(words) <= _MOST_WORDS_PRUNED:
        yield from ((fewer, (*earlier, last)) for fewer in _parts_dropped(words))
    for fewer in _parts_dropped(lapse.guesses):
        yield words, (*earlier, last._replace(guesses="".join(fewer)))


def _parts_dropped(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """Without each half, then without each quarter, and so on down to each item."""
    size = len(items) // 2
    while size:
        for start in range(0, len(items), size):
            yield (*items[:start], *items[start + size :])
        size //= 2
