"""Kernel: a game graph that grows as it is searched, and three ways to value its positions.

A number of plies carries its outcome: it is even if the mover wins. Node 0 is every word.
"""

from __future__ import annotations

from array import array

import cython

from letterduel.base.budget import Meter
from letterduel.base.buffers import enlarged, zeros

NO_END = -1
DEEPEST_SEARCH = 400  # longer games are left to retrograde analysis
# The same, and the node of every word, as C constants.
UNDECIDED, MAX_DEPTH, WORD = NO_END, DEEPEST_SEARCH, 0
WORK_BETWEEN_POLLS = 2_000 if cython.compiled else 50


class PositionGraph:
    """A subclass says what follows a node by calling `link` from `find_moves`."""

    def __init__(self) -> None:
        self.meter = Meter()
        self.work = 0
        self.expanded = 0
        self.visit = 0
        # A node's moves are a count followed by that many nodes.
        self.moves = array("i", [0]) * 16
        self.moves_end = self.linked = 1
        self.move_starts = array("q", [0])
        # One more than the plies within which the game is proven to end; 0 if it is not.
        self.ends = array("i", [1])
        # The most plies within which the mover is proven not to win, and not to lose.
        self.outlasts = array("h", [0, 0])
        self.exact = array("B", [1])
        self.visits = array("i", [0])
        self.queue = array("i", [0])

    def use(self, meter: Meter) -> None:
        self.meter = meter

    def find_moves(self, node: int) -> None:
        raise NotImplementedError

    def link(self, node: int) -> None:
        self.cover(node)
        if self.linked + 2 > len(self.moves):
            self.moves = enlarged("i", self.moves, self.linked + 2, self.meter)
        self.moves[self.linked] = node
        self.linked += 1

    def cover(self, node: int) -> None:
        """Make room for a node's data."""
        if node >= len(self.visits):
            self.move_starts = enlarged("q", self.move_starts, node + 1, self.meter)
            self.ends = enlarged("i", self.ends, node + 1, self.meter)
            self.outlasts = enlarged("h", self.outlasts, 2 * node + 2, self.meter)
            self.exact = enlarged("B", self.exact, node + 1, self.meter)
            self.visits = enlarged("i", self.visits, node + 1, self.meter)

    def expand(self, node: int) -> int:
        """Where the node's first move is."""
        self.work += 1
        if self.work > WORK_BETWEEN_POLLS:
            expanded = self.expanded
            self.work = self.expanded = 0
            self.meter.spend(expanded)
        if not self.move_starts[node]:
            self.linked = self.moves_end + 1
            self.find_moves(node)
            self.moves[self.moves_end] = self.linked - self.moves_end - 1
            self.move_starts[node] = self.moves_end + 1
            self.moves_end = self.linked
            self.expanded += 1
            self.work += self.moves_end - self.move_starts[node]
        return self.move_starts[node]

    def plies(self, node: int) -> int:
        """The game is proven to end within this many plies; or UNDECIDED."""
        return self.ends[node] - 1

    def horizon(self, node: int, parity: int) -> int:
        """The mover cannot force a win (parity 0), or be forced to lose, within this many."""
        return self.outlasts[2 * node + parity]

    def is_exact(self, node: int) -> bool:
        """Are its plies the true number? An exact node that is undecided is a draw."""
        plies = self.plies(node)
        if self.exact[node] or plies == UNDECIDED:
            return self.exact[node] != 0
        return self.horizon(node, plies & 1) >= plies - 2

    def settle(self, node: int, plies: int) -> None:
        """Record an exact value."""
        self.ends[node] = plies + 1
        self.exact[node] = 1

    def ends_within(self, node: int, plies: int) -> bool:
        """Bounded search: can the mover win (if `plies` is even), or be made to lose, so soon?"""
        parity = plies & 1
        known = self.plies(node)
        if known != UNDECIDED and (known & 1 != parity or known <= plies):
            return known & 1 == parity
        if self.exact[node] or self.horizon(node, parity) >= plies:
            return False
        start = self.expand(node)
        longest = 0
        ended = False
        for at in range(start, start + self.moves[start - 1]):
            ended = self.ends_within(self.moves[at], plies - 1)
            if ended:
                longest = max(longest, self.ends[self.moves[at]])
            if ended != parity:  # one move is enough to win, or to hold out
                break
        if ended:
            self.shorten(node, longest)
        else:
            self.outlasts[2 * node + parity] = max(plies, self.horizon(node, parity))
        return ended

    def shorten(self, node: int, plies: int) -> None:
        if not self.ends[node] or plies < self.plies(node):
            self.ends[node] = plies + 1

    def prove(self, node: int) -> None:
        """Winner-only search: depth first, stopping at each position's first winning move."""
        self.visit += 1
        self.prove_below(node, MAX_DEPTH)

    def prove_below(self, node: int, depth: int) -> None:
        if self.ends[node] or self.exact[node] or self.visits[node] == self.visit or not depth:
            return
        self.visits[node] = self.visit
        start = self.expand(node)
        end = start + self.moves[start - 1]
        for at in range(start, end):
            if self.is_lost(self.moves[at]):
                self.shorten(node, self.ends[self.moves[at]])
                return
        longest = 0
        for at in range(start, end):
            move = self.moves[at]
            self.prove_below(move, depth - 1)
            if self.is_lost(move):
                self.shorten(node, self.ends[move])
                return
            longest = max(longest, self.ends[move]) if self.ends[move] and longest >= 0 else -1
        if longest > 0:
            self.shorten(node, longest)

    def is_lost(self, node: int) -> bool:
        return self.ends[node] != 0 and self.ends[node] & 1 == 0

    def analyse(self, root: int) -> None:
        """Retrograde analysis: exact values, draws included, for all that the root leads to."""
        count = self.explore(root)
        self.work_backwards(count)

    def explore(self, root: int) -> int:
        """Put the root and every node but WORD that it leads to in `queue`; return how many."""
        self.visit += 1
        self.queue[0] = root
        self.visits[root] = self.visits[WORD] = self.visit
        done, count = 0, 1
        while done < count:
            start = self.expand(self.queue[done])
            done += 1
            for at in range(start, start + self.moves[start - 1]):
                move = self.moves[at]
                if self.visits[move] != self.visit:
                    if count >= len(self.queue):
                        self.queue = enlarged("i", self.queue, count + 1, self.meter)
                    self.visits[move] = self.visit
                    self.queue[count] = move
                    count += 1
        return count

    def work_backwards(self, count: int) -> None:
        """A position wins at its first lost move, and loses when its last move is won."""
        size = len(self.visits)
        parent_starts = zeros("q", size + 1, self.meter)
        open_moves = zeros("i", size, self.meter)
        ends = zeros("i", size, self.meter)
        decided = zeros("i", count + 1, self.meter)
        parents = zeros("i", self.moves_end, self.meter)
        for i in range(count):
            start = self.move_starts[self.queue[i]]
            open_moves[self.queue[i]] = self.moves[start - 1]
            for at in range(start, start + self.moves[start - 1]):
                parent_starts[self.moves[at]] += 1
        for node in range(size):
            parent_starts[node + 1] += parent_starts[node]
        for i in range(count):
            start = self.move_starts[self.queue[i]]
            for at in range(start, start + self.moves[start - 1]):
                parent_starts[self.moves[at]] -= 1
                parents[parent_starts[self.moves[at]]] = self.queue[i]

        ends[WORD] = 1
        done, found = 0, 1
        while done < found:
            node = decided[done]
            done += 1
            for at in range(parent_starts[node], parent_starts[node + 1]):
                parent = parents[at]
                open_moves[parent] -= 1
                if not ends[parent] and (ends[node] & 1 == 0 or not open_moves[parent]):
                    ends[parent] = ends[node] + 1
                    decided[found] = parent
                    found += 1
        for i in range(count):
            self.settle(self.queue[i], ends[self.queue[i]] - 1)
