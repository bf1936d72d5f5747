"""Kernel: a growing table of what is proven about each position's score."""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from letterduel.base.bits import scramble

UNBOUNDED = 127
BYTES_PER_SLOT = 14


class PlyBounds:
    """Open addressing on the exact key (word, used letters).

    Word 0 marks an empty slot, whose bounds say nothing.
    """

    def __init__(self) -> None:
        self.count = 0
        self.allocate(1 << 10)

    def allocate(self, size: int) -> None:
        self.words = array("i", [0]) * size
        self.used = array("Q", [0]) * size
        self.lower = array("b", [-UNBOUNDED]) * size
        self.upper = array("b", [UNBOUNDED]) * size

    def slot(self, word: int, used: int) -> int:
        last = len(self.words) - 1
        slot = scramble(scramble(0, word), used) & last
        while self.words[slot] and (self.words[slot] != word or self.used[slot] != used):
            slot = (slot + 1) & last
        return slot

    def record(self, word: int, used: int, lower: int, upper: int) -> None:
        slot = self.slot(word, used)
        self.count += self.words[slot] == 0
        self.words[slot] = word
        self.used[slot] = used
        self.lower[slot] = max(self.lower[slot], lower)
        self.upper[slot] = min(self.upper[slot], upper)

    def is_crowded(self) -> bool:
        return 2 * self.count >= len(self.words)

    def bytes_to_grow(self) -> int:
        return 2 * len(self.words) * BYTES_PER_SLOT

    def grow(self) -> None:
        words, used, lower, upper = self.words, self.used, self.lower, self.upper
        self.allocate(2 * len(words))
        self.count = 0
        for old in range(len(words)):
            if words[old]:
                self.record(words[old], used[old], lower[old], upper[old])
