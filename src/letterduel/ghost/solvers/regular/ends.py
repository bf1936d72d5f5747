"""Kernel: the game graphs of the variants that add letters at the ends.

There a fragment's future depends only on what it does to the automaton, so the graph is finite.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import cython

if TYPE_CHECKING:
    from letterduel.automata.nfa import Nfa
    from letterduel.base.budget import Meter

if not cython.compiled:
    from letterduel.automata.interning import Interner
    from letterduel.automata.relations import END, FRONT, Relations
    from letterduel.ghost.solvers.regular.graph import WORD, PositionGraph


class RelationGraph(PositionGraph):
    """Ghost and Superghost: a position is the fragment's relation.

    In Ghost only its pairs from the start state matter, which is the subset construction.
    """

    def __init__(self, nfa: Nfa, both_ends: bool, prefix_rule: bool) -> None:
        super().__init__()
        self.sides = 2 if both_ends else 1
        self.prefix_rule = prefix_rule
        self.relations = Relations(nfa, both_ends)
        self.empty = self.relations.identity(len(nfa.rows) if both_ends else 1)

    def use(self, meter: Meter) -> None:
        self.meter = self.relations.sets.meter = meter

    def node(self, letters: Sequence[int]) -> int | None:
        """None if the fragment is not legal."""
        relation = self.relations.walk(self.empty, letters)
        if not self.is_legal(relation):
            return None
        node = WORD if self.relations.is_word(relation) else self.node_of(relation, letters)
        self.cover(node)
        return node

    def node_of(self, relation: int, letters: Sequence[int]) -> int:
        return relation

    def is_legal(self, relation: int) -> bool:
        return self.relations.begins_word(relation) if self.prefix_rule else relation != 0

    def find_moves(self, node: int) -> None:
        for side in range(self.sides):
            row = self.relations.row(node, side)
            for i in range(self.relations.rows[row]):
                after = self.relations.rows[row + 2 + 2 * i]
                if self.is_legal(after):
                    self.link(WORD if self.relations.is_word(after) else after)
        self.work += self.relations.take_work()


class PairGraph(RelationGraph):
    """Superduperghost: a position is the relations of the fragment and of its reverse.

    Unless the fragment is a word, it does not matter which of the two is which.
    """

    def __init__(self, nfa: Nfa, prefix_rule: bool) -> None:
        super().__init__(nfa, True, prefix_rule)
        self.pairs = Interner()

    def use(self, meter: Meter) -> None:
        super().use(meter)
        self.pairs.meter = meter

    def node_of(self, relation: int, letters: Sequence[int]) -> int:
        return self.pair(relation, self.relations.walk(self.empty, letters[::-1]))

    def pair(self, one: int, other: int) -> int:
        self.pairs.items[0] = min(one, other)
        self.pairs.items[1] = max(one, other)
        return self.pairs.number(2)

    def find_moves(self, node: int) -> None:
        self.pairs.load(node)
        one, other = self.pairs.items[0], self.pairs.items[1]
        self.link_additions(one, other, False)
        self.link_additions(other, one, True)
        self.work += self.relations.take_work()

    def link_additions(self, written: int, reverse: int, second_pass: bool) -> None:
        for side in range(2):
            row = self.relations.row(written, side)
            for i in range(self.relations.rows[row]):
                after = self.relations.rows[row + 2 + 2 * i]
                if self.relations.is_word(after):
                    self.link(WORD)
                elif self.is_legal(after):
                    letter = self.relations.rows[row + 1 + 2 * i]
                    mirror = self.relations.step(reverse, FRONT if side == END else END, letter)
                    is_linked = self.is_legal(mirror) and not self.relations.is_word(mirror)
                    if not (second_pass and is_linked):
                        self.link(self.pair(after, mirror))
