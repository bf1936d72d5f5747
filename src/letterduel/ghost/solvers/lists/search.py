"""Kernel: decides whether the player to move can reach a given score.

Every game ends on one of the words that still fit, and that word's length fixes the score.
So for a given goal each word is good or bad for the mover. A move that keeps no bad word
succeeds at once, one that keeps no good word fails, and the rest are searched, fewest bad
words first. That order is what makes the search small.

Each depth of the search has a stretch of `words`, shortest first, and a matrix in the
scanner's `marks` with a row for every 64 of them. Bit j of a row's entry for a move says that
the move keeps the row's j-th word; the row's last entry says which words are good.

Two searches can work as partners, a thread each. One takes the first moves backwards, and each
posts to the other what took long to prove.
"""

from __future__ import annotations

from array import array
from collections import deque
from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import enlarged

if TYPE_CHECKING:
    from letterduel.base.budget import Meter

if not cython.compiled:
    from letterduel.base.bits import bit, lowest_bit, popcount
    from letterduel.ghost.solvers.lists.bounds import UNBOUNDED, PlyBounds
    from letterduel.ghost.solvers.lists.scanners import ROW, Scanner

Proof = tuple[int, int, int, int]  # a key, and its bounds

HORIZON = 100  # longer than any word
MOVE_BITS = 16
WORK_WORTH_POSTING = 3_000 if cython.compiled else 100
WORK_BETWEEN_POLLS = 50_000 if cython.compiled else 2_000


def score(length: int, depth: int) -> int:
    """The mover's score if the game ends at this length: high for a quick win or a slow loss."""
    return length - HORIZON if (length - depth) & 1 else HORIZON - length


class ListSearch:
    """One list under one set of rules. What it proves is kept; use it from one thread at a time."""

    def __init__(self, scanner: Scanner, prefix_rule: bool) -> None:
        self.scanner = scanner
        self.prefix_rule = prefix_rule
        self.bounds = PlyBounds()
        self.words = array("i", [0])
        self.queue = array("q", [0])
        self.word_starts = array("q", [0]) * (ROW + 1)
        self.mark_starts = array("q", [0]) * (ROW + 1)
        self.queue_starts = array("q", [0]) * (ROW + 1)
        self.widths = array("i", [0]) * ROW
        self.work = self.polled_at = self.positions = 0
        self.inbox: deque[Proof] = deque()
        self.outbox: deque[Proof] | None = None
        self.is_backwards = False

    def children(
        self, fragment: bytes, words: array[int], meter: Meter
    ) -> list[tuple[bytes, bool, array[int]]]:
        """For each legal move: the new fragment, whether it is a word, and the words that stay."""
        depth = self.enter(fragment, words, meter)
        self.expand(depth, 0)
        found = []
        for move in range(self.widths[depth] - 1):
            first = self.first_kept(depth, move)
            if first and self.is_allowed(depth, move):
                self.descend(depth, move)
                row = (depth + 1) * ROW
                kept = self.words[self.word_starts[depth + 1] : self.word_starts[depth + 2]]
                found.append(
                    (
                        bytes(self.scanner.fragments[row : row + depth + 1]),
                        self.scanner.length(first) == depth + 1,
                        array("i", bytes(kept)),
                    )
                )
        return found

    def can_reach(self, fragment: bytes, words: array[int], goal: int, meter: Meter) -> bool:
        """Can the mover score at least the goal? The fragment must be legal, and not a word."""
        depth = self.enter(fragment, words, meter)
        slot = self.bounds.slot(self.words[0], self.scanner.key(depth, self.words[0]))
        if self.bounds.lower[slot] >= goal or self.bounds.upper[slot] < goal:
            return self.bounds.lower[slot] >= goal
        with cython.nogil:
            reached = self.reaches(depth, goal)
        return reached

    def enter(self, fragment: bytes, words: array[int], meter: Meter) -> int:
        self.meter = meter
        self.first_depth = depth = len(fragment)
        self.read_inbox()
        for i in range(depth):
            self.scanner.play(i, fragment[i])
        self.reserve(len(words), 0, 0)
        self.words[: len(words)] = words
        self.word_starts[depth] = self.mark_starts[depth] = self.queue_starts[depth] = 0
        self.word_starts[depth + 1] = len(words)
        return depth

    def reaches(self, depth: int, goal: int) -> bool:
        if score(depth + 1, depth) >= goal:
            return True  # even losing at once is enough
        work = self.work
        self.poll(self.word_starts[depth + 1] - self.word_starts[depth])
        first = self.words[self.word_starts[depth]]
        used = self.scanner.key(depth, first)
        self.expand(depth, goal)
        reached = self.order_moves(depth, goal)
        turn = self.queue_starts[depth]
        is_backwards = self.is_backwards and depth == self.first_depth
        while not reached and turn < self.queue_starts[depth + 1]:
            mirrored = self.queue_starts[depth] + self.queue_starts[depth + 1] - 1 - turn
            move = self.queue[mirrored if is_backwards else turn] & (bit(MOVE_BITS) - 1)
            turn += 1
            # An earlier move's search may have settled this one.
            slot = self.slot_after(depth, move)
            reached = self.bounds.upper[slot] <= -goal
            if not reached and self.bounds.lower[slot] <= -goal:
                self.descend(depth, move)
                reached = not self.reaches(depth + 1, 1 - goal)
            if self.outbox is not None and not reached:  # the partner may have found a way
                slot = self.bounds.slot(first, used)
                reached = self.bounds.lower[slot] >= goal
        lower, upper = goal if reached else -UNBOUNDED, UNBOUNDED if reached else goal - 1
        self.remember(first, used, lower, upper)
        if self.outbox is not None and (
            self.work - work > WORK_WORTH_POSTING or depth == self.first_depth
        ):
            with cython.gil:
                self.outbox.append((first, used, lower, upper))
        return reached

    def read_inbox(self) -> int:
        while self.inbox:
            word, used, lower, upper = self.inbox.popleft()
            self.remember(word, used, lower, upper)
        return 0

    def remember(self, word: int, used: int, lower: int, upper: int) -> int:
        if self.bounds.is_crowded():
            with cython.gil:
                self.meter.reserve(self.bounds.bytes_to_grow())
                self.bounds.grow()
        self.bounds.record(word, used, lower, upper)
        return 0

    def expand(self, depth: int, goal: int) -> int:
        """Fill this depth's matrix."""
        start = self.word_starts[depth]
        count = self.word_starts[depth + 1] - start
        width = self.scanner.places(depth) * self.scanner.letters + 1
        marks_end = self.mark_starts[depth] + (count + 63) // 64 * width
        queue_end = self.queue_starts[depth] + width
        if (
            start + 2 * count > len(self.words)
            or marks_end > len(self.scanner.marks)
            or queue_end > len(self.queue)
        ):
            with cython.gil:
                self.reserve(start + 2 * count, marks_end, queue_end)
        self.widths[depth] = width
        self.mark_starts[depth + 1] = marks_end
        for at in range(self.mark_starts[depth], marks_end):
            self.scanner.marks[at] = 0
        for j in range(count):
            word = self.words[start + j]
            row = self.mark_starts[depth] + (j >> 6) * width
            flag = bit(j & 63)
            self.scanner.mark(depth, word, row, flag)
            is_good = score(self.scanner.length(word), depth) >= goal
            self.scanner.marks[row + width - 1] |= flag * is_good
        return 0

    def order_moves(self, depth: int, goal: int) -> bool:
        """Queue the moves that need a search; return True instead if one is known to succeed."""
        width = self.widths[depth]
        start = end = self.queue_starts[depth]
        words, has_pass = self.word_starts[depth + 1] - self.word_starts[depth], False
        for move in range(width - 1):
            first = self.first_kept(depth, move)
            if not first or self.scanner.length(first) == depth + 1:
                continue
            twin = self.scanner.twin(depth, move)
            good = bad = 0
            row = self.mark_starts[depth]
            while row < self.mark_starts[depth + 1]:
                kept = self.scanner.marks[row + move] | self.scanner.marks[row + twin]
                good += popcount(kept & self.scanner.marks[row + width - 1])
                bad += popcount(kept & ~self.scanner.marks[row + width - 1])
                row += width
            if not good or not self.is_allowed(depth, move):
                continue
            if not bad:
                return True
            if good + bad == words and self.is_pass(depth, move):
                if has_pass:
                    continue
                has_pass = True
            slot = self.slot_after(depth, move)
            if self.bounds.upper[slot] <= -goal:
                return True
            if self.bounds.lower[slot] <= -goal:
                entry = bad << MOVE_BITS | move
                at = end
                while at > start and self.queue[at - 1] > entry:
                    self.queue[at] = self.queue[at - 1]
                    at -= 1
                self.queue[at] = entry
                end += 1
        self.queue_starts[depth + 1] = end
        return False

    def is_pass(self, depth: int, move: int) -> bool:
        """In Spook, a letter that all the words have equally often can never tell them apart.
        All such moves lead to the same game, so one stands for the rest."""
        at, end = self.word_starts[depth], self.word_starts[depth + 1]
        copies = self.scanner.copies(self.words[at], move)
        while copies and at < end and self.scanner.copies(self.words[at], move) == copies:
            at += 1
        return at == end

    def first_kept(self, depth: int, move: int) -> int:
        """The first, and so a shortest, of the words that allow this move; 0 if none does."""
        row = self.mark_starts[depth]
        block = self.word_starts[depth]
        while row < self.mark_starts[depth + 1]:
            if self.scanner.marks[row + move]:
                return self.words[block + lowest_bit(self.scanner.marks[row + move])]
            row += self.widths[depth]
            block += 64
        return 0

    def is_allowed(self, depth: int, move: int) -> bool:
        """Under the prefix rule, one of the words that allow the move must start with it."""
        if not self.prefix_rule:
            return True
        self.descend(depth, move)
        at = self.word_starts[depth + 1]
        end = self.word_starts[depth + 2]
        while at < end and not self.scanner.starts_word(depth + 1, self.words[at]):
            at += 1
        return at < end

    def slot_after(self, depth: int, move: int) -> int:
        """Where the bounds of the position after this move are."""
        first = self.first_kept(depth, move)
        twin = self.scanner.twin(depth, move)
        if twin != move:
            first = min(first, self.first_kept(depth, twin) or first)
        self.scanner.play(depth, move)
        return self.bounds.slot(first, self.scanner.key(depth + 1, first))

    def descend(self, depth: int, move: int) -> None:
        """Set up the fragment and the words of the next depth."""
        self.scanner.play(depth, move)
        twin = self.scanner.twin(depth, move)
        row = self.mark_starts[depth]
        block = self.word_starts[depth]
        end = self.word_starts[depth + 1]
        while row < self.mark_starts[depth + 1]:
            kept = self.scanner.marks[row + move] | self.scanner.marks[row + twin]
            while kept:
                self.words[end] = self.words[block + lowest_bit(kept)]
                end += 1
                kept &= kept - 1
            row += self.widths[depth]
            block += 64
        self.word_starts[depth + 2] = end

    def poll(self, words: int) -> int:
        self.positions += 1
        self.work += words + 20
        if self.work - self.polled_at > WORK_BETWEEN_POLLS:
            positions = self.positions
            self.polled_at, self.positions = self.work, 0
            with cython.gil:
                self.read_inbox()
                self.meter.spend(positions)
        return 0

    def reserve(self, words: int, marks: int, queue: int) -> None:
        if words > len(self.words):
            self.words = enlarged("i", self.words, words, self.meter)
        if marks > len(self.scanner.marks):
            self.scanner.marks = enlarged("Q", self.scanner.marks, marks, self.meter)
        if queue > len(self.queue):
            self.queue = enlarged("q", self.queue, queue, self.meter)
