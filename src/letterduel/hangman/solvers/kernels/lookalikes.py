"""Kernel: finding the words that differ in one letter alone, such as bill, fill and hill."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import zeros

if not cython.compiled:
    from letterduel.base.bits import bit, scramble
    from letterduel.hangman.solvers.kernels.roster import Roster
if TYPE_CHECKING:
    from letterduel.base.budget import Meter


def lookalikes(roster: Roster, meter: Meter) -> array[int]:
    """For each word, a number for the largest such set that it is in; 0 if it is in none."""
    length, last = roster.length, pow(2, (len(roster.text) * 5 // 4).bit_length()) - 1
    # A hash table of words with one letter blanked. A cell names one by where that letter stands.
    examples, sizes = zeros("i", last + 1, meter), zeros("i", last + 1, meter)
    cells = zeros("i", len(roster.text), meter)
    blanking = array("Q", [0]) * roster.letters  # what blanking each letter does to a word's hash
    for word in range(roster.count):
        start, whole = word * length, 0
        for place in range(length):
            letter = roster.text[start + place]
            whole ^= scramble(place, letter << 8)
            blanking[letter] ^= scramble(place, letter << 8) ^ scramble(place, 0xFF00)
            blanking[letter] |= bit(63)  # never 0
        for at in range(start, start + length):
            if not blanking[roster.text[at]]:  # a repeat
                cells[at] = cells[start]
                continue
            cell = (whole ^ blanking[roster.text[at]]) & last
            blanking[roster.text[at]] = 0
            while sizes[cell] and not _look_alike(roster, at, examples[cell]):
                cell = (cell + 1) & last
            examples[cell], cells[at] = at, cell
            sizes[cell] += 1

    kinds = array("i", [0]) * roster.count
    numbers = kinds
    for word in range(roster.count):
        best = cells[word * length]
        for at in range(word * length, (word + 1) * length):
            if sizes[cells[at]] > sizes[best]:
                best = cells[at]
        if sizes[best] > 1:
            numbers[word] = examples[best] + 1
    return kinds


def _look_alike(roster: Roster, at: int, other_at: int) -> bool:
    start, other_start = at - at % roster.length, other_at - other_at % roster.length
    for place in range(roster.length):
        ours, theirs = roster.text[start + place], roster.text[other_start + place]
        is_blank = ours == roster.text[at]
        if is_blank != (theirs == roster.text[other_at]) or (not is_blank and ours != theirs):
            return False
    return True
