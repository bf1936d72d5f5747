"""Kernel: one player against all the others together, who want that player to make the word.

It drives a ListSearch of its own, for which a word is good or bad by whose letter would finish it.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import cython

if TYPE_CHECKING:
    from letterduel.base.budget import Meter

if not cython.compiled:
    from letterduel.base.bits import bit
    from letterduel.ghost.solvers.lists.bounds import UNBOUNDED
    from letterduel.ghost.solvers.lists.search import MOVE_BITS, ListSearch


class Coalition:
    def __init__(self, search: ListSearch, players: int, victim: int) -> None:
        """The victim makes the fragments whose length, modulo `players`, is `victim`."""
        self.search = search
        self.players = players
        self.victim = victim

    def spares(self, fragment: bytes, words: array[int], meter: Meter) -> bool:
        """Is the victim safe after making this fragment? It must be legal, and not a word."""
        depth = self.search.enter(fragment, words, meter)
        with cython.nogil:
            is_caught = self.succeeds(depth)
        return not is_caught

    def succeeds(self, depth: int) -> bool:
        """Does the side that is to move get its way?"""
        self.search.poll(self.search.word_starts[depth + 1] - self.search.word_starts[depth])
        first = self.search.words[self.search.word_starts[depth]]
        used = self.search.scanner.key(depth, first)
        self.search.expand(depth, 1)
        self.grade_words(depth)
        succeeded, is_alone = self.search.order_moves(depth, 1), self.is_victim(depth + 1)
        turn = self.search.queue_starts[depth]
        while not succeeded and turn < self.search.queue_starts[depth + 1]:
            move = self.search.queue[turn] & (bit(MOVE_BITS) - 1)
            turn += 1
            if self.search.bounds.lower[self.search.slot_after(depth, move)] < 0:
                self.search.descend(depth, move)
                succeeded = self.succeeds(depth + 1) != (is_alone or self.is_victim(depth + 2))
        # The search reads a low bound as good for whoever moved here, as it would be with two.
        if succeeded != (is_alone or self.is_victim(depth)):
            self.search.remember(first, used, -UNBOUNDED, -1)
        else:
            self.search.remember(first, used, 0, UNBOUNDED)
        return succeeded

    def is_victim(self, length: int) -> bool:
        return length % self.players == self.victim

    def grade_words(self, depth: int) -> None:
        start, width = self.search.word_starts[depth], self.search.widths[depth]
        for j in range(self.search.word_starts[depth + 1] - start):
            length = self.search.scanner.length(self.search.words[start + j])
            is_good = self.is_victim(length) != self.is_victim(depth + 1)
            cell = self.search.mark_starts[depth] + (j >> 6) * width + width - 1
            self.search.scanner.marks[cell] &= ~bit(j & 63)
            self.search.scanner.marks[cell] |= bit(j & 63) * is_good
