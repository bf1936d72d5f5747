"""Kernel: the part of a Graph that some of its moves reach, laid out for quick sweeps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from letterduel.base.buffers import zeros

if TYPE_CHECKING:
    from letterduel.base.budget import Meter
    from letterduel.hangman.solvers.kernels.graph import BoardGraph

UNPLACED = 0


class Subgame:
    """States come after all that they lead to, so the last is the start.

    The moves of state s are those from `move_ends[s]` to `move_ends[s + 1]`, and `moves` has their
    numbers in the graph. The other arrays are as in the graph.
    """

    def __init__(self, graph: BoardGraph, is_kept: bytearray, meter: Meter) -> None:
        """Each state that is reached must keep a move."""
        states, moves = len(graph.first_moves), len(graph.letters)
        meter.reserve(8 * (states + 3 * moves + len(graph.next_states) + len(graph.lost)))
        self.is_kept = is_kept
        self.first_moves, self.siblings = graph.first_moves, graph.siblings
        self.all_next_ends, self.all_next_states = graph.next_ends, graph.next_states
        self.all_lost_ends, self.all_lost = graph.lost_ends, graph.lost
        self.places, self.move_ends = zeros("i", states, meter), zeros("i", states + 1, meter)
        self.moves = zeros("i", moves, meter)
        self.next_ends, self.lost_ends = zeros("i", moves + 1, meter), zeros("i", moves + 1, meter)
        self.next_states = zeros("i", len(graph.next_states), meter)
        self.lost = zeros("i", len(graph.lost), meter)
        self.state_count = self.move_count = 0
        self.place(0)
        # An array cannot grow while it is viewed, so let go of the graph's.
        self.first_moves = self.siblings = self.all_next_ends = self.all_next_states = self.places
        self.all_lost_ends = self.all_lost = self.places

    def place(self, state: int) -> int:
        """Lay out a state of the graph, and return its number here."""
        if self.places[state] != UNPLACED:
            return self.places[state] - 1
        move = self.first_moves[state]
        while move >= 0:
            if self.is_kept[move]:
                for at in range(self.all_next_ends[move], self.all_next_ends[move + 1]):
                    self.place(self.all_next_states[at])
            move = self.siblings[move]

        move = self.first_moves[state]
        while move >= 0:
            if self.is_kept[move]:
                self.copy(move)
            move = self.siblings[move]
        self.state_count += 1
        self.move_ends[self.state_count] = self.move_count
        self.places[state] = self.state_count
        return self.state_count - 1

    def copy(self, move: int) -> None:
        end = self.next_ends[self.move_count]
        for at in range(self.all_next_ends[move], self.all_next_ends[move + 1]):
            self.next_states[end] = self.places[self.all_next_states[at]] - 1
            end += 1
        self.next_ends[self.move_count + 1] = end
        end = self.lost_ends[self.move_count]
        for at in range(self.all_lost_ends[move], self.all_lost_ends[move + 1]):
            self.lost[end] = self.all_lost[at]
            end += 1
        self.lost_ends[self.move_count + 1] = end
        self.moves[self.move_count] = move
        self.move_count += 1
