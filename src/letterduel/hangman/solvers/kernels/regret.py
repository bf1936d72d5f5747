"""Kernel: the equilibrium of a BoardGraph's game, approached by predictive regret matching+.

The guesser keeps regrets for the moves of each state, and the executioner for the words. Their
averages over the steps since `restart_averages`, later steps counting more, are what converges.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from letterduel.hangman.solvers.kernels.subgame import Subgame
if TYPE_CHECKING:
    from letterduel.base.budget import Meter
    from letterduel.hangman.solvers.kernels.graph import BoardGraph

KEPT_REGRET = 0.998  # forgetting lets a newly added move catch up
ROUNDS_UNUSED = 5  # after which a move is left out, until it is advised again
LEAST_FLOW, HIGHEST_ODDS = 1e-6, 1_000_000


class Regret:
    """`stored_` arrays and `last_used` go by the graph's moves, and the others by the subgame's."""

    game: Subgame

    def __init__(self, words: int) -> None:
        self.stored_regrets, self.stored_chances = _blank(0), _blank(0)
        self.last_used, self.flows = array("i"), _blank(0)
        self.regrets, self.chances = _blank(0), _blank(0)
        self.mix = array("d", [1.0 / words]) * words
        self.word_regrets, self.risks = _blank(words), _blank(words)

    def adopt(self, graph: BoardGraph, meter: Meter) -> None:
        """Take in the graph as it now is, keeping the regrets of the moves that it had."""
        count, now = len(graph.letters), graph.round
        meter.reserve(64 * count)
        self.put_away(now)
        self.stored_regrets = _scaled(self.stored_regrets, 1, count)
        self.stored_chances = _scaled(self.stored_chances, 1, count)
        advised_in, is_kept = graph.advised_in[:], bytearray(count)
        for move in range(len(self.last_used)):
            advised_in[move] = max(advised_in[move], self.last_used[move])
        self.last_used, kept = advised_in, is_kept
        for move in range(len(self.last_used)):
            kept[move] = self.stored_chances[move] > 0 or now - advised_in[move] < ROUNDS_UNUSED
        self.lay_out(graph, is_kept, meter)

    def narrow(self, graph: BoardGraph, least_flow: float, meter: Meter) -> None:
        """Until the next `adopt`, keep to the moves played so often, or most in a state."""
        self.put_away(graph.round)
        is_kept = self.moves_over(least_flow)
        for state in range(self.game.state_count):
            best = self.game.move_ends[state]
            for move in range(best, self.game.move_ends[state + 1]):
                best = move if self.flows[move] > self.flows[best] else best
            is_kept[self.game.moves[best]] = True
        self.lay_out(graph, is_kept, meter)

    def put_away(self, now: int) -> None:
        for i in range(len(self.flows)):
            move = self.game.moves[i]
            self.stored_regrets[move], self.stored_chances[move] = self.regrets[i], self.chances[i]
            if self.flows[i] > 0 or self.regrets[i] > 0:
                self.last_used[move] = now

    def lay_out(self, graph: BoardGraph, is_kept: bytearray, meter: Meter) -> None:
        self.game = Subgame(graph, is_kept, meter)
        moves, states = self.game.move_count, self.game.state_count
        self.regrets, self.chances, self.costs = _blank(moves), _blank(moves), _blank(moves)
        self.values, self.reach = _blank(states), _blank(states)
        for i in range(moves):
            move = self.game.moves[i]
            self.regrets[i], self.chances[i] = self.stored_regrets[move], self.stored_chances[move]
        for i in range(states):
            total, end = 0.0, self.game.move_ends[i + 1]
            for move in range(self.game.move_ends[i], end):
                total += self.chances[move]
            for move in range(self.game.move_ends[i], end):
                self.chances[move] = self.chances[move] / total if total else move == end - 1
        self.restart_averages()

    def restart_averages(self) -> None:
        self.steps, self.mean_weight = 0, 0.0
        self.flows = _blank(self.game.move_count)
        self.mean_mix = _blank(len(self.mix))

    def step(self) -> None:
        self.steps += 1
        weight = float(self.steps) * self.steps
        self.mean_weight += weight
        with cython.nogil:
            self.update_guesser()
            self.spread(self.chances, self.flows, weight)
            self.update_executioner(weight)

    def average_strategy(self) -> tuple[array[int], float]:
        """Whole odds for each move, 0 if it is never played; and their worst chance of a loss."""
        result = array("i", [0]) * len(self.flows)
        odds, chances = result, _blank(len(self.flows))
        for state in range(self.game.state_count):
            start, end = self.game.move_ends[state], self.game.move_ends[state + 1]
            most, total = 0.0, 0
            for move in range(start, end):
                most = max(most, self.flows[move])
            for move in range(start, end if most > 0 else start):
                if self.flows[move] >= min(most, LEAST_FLOW * self.mean_weight):
                    odds[move] = int(self.flows[move] / most * HIGHEST_ODDS)
                    total += odds[move]
            for move in range(start, end if total else start):
                chances[move] = 1.0 * odds[move] / total
        flows = _blank(len(self.flows))
        self.spread(chances, flows, 1)
        for move in range(len(flows)):
            odds[move] *= flows[move] > 0
        return result, max(memoryview(self.risks))

    def average_mix(self) -> array[float]:
        return _scaled(self.mean_mix, 1 / self.mean_weight, len(self.mix))

    def moves_over(self, least_flow: float) -> bytearray:
        """Flags for the graph's moves that are played at least so often."""
        result = bytearray(len(self.last_used))
        flags = result
        for move in range(len(self.flows)):
            flags[self.game.moves[move]] = self.flows[move] >= least_flow * self.mean_weight
        return result

    def update_guesser(self) -> None:
        for state in range(self.game.state_count):
            start, end, mean = self.game.move_ends[state], self.game.move_ends[state + 1], 0.0
            for move in range(start, end):
                cost = 0.0
                for at in range(self.game.next_ends[move], self.game.next_ends[move + 1]):
                    cost += self.values[self.game.next_states[at]]
                for at in range(self.game.lost_ends[move], self.game.lost_ends[move + 1]):
                    cost += self.mix[self.game.lost[at]]
                self.costs[move] = cost
                mean += self.chances[move] * cost
            self.values[state] = self.match_regrets(start, end, mean) if end > start + 1 else mean

    def match_regrets(self, start: int, end: int, mean: float) -> float:
        """Set new chances for the moves of one state, and return its new cost."""
        total = 0.0
        for move in range(start, end):
            gain = mean - self.costs[move]
            self.regrets[move] = max(0.0, self.regrets[move] * KEPT_REGRET + gain)
            total += max(0.0, self.regrets[move] + gain)
        if total <= 1e-100:
            return mean
        cost, scale = 0.0, 1 / total
        for move in range(start, end):
            self.chances[move] = max(0.0, self.regrets[move] + (mean - self.costs[move])) * scale
            cost += self.chances[move] * self.costs[move]
        return cost

    def spread(self, chances: array[float], flows: array[float], weight: float) -> None:
        """Put in `risks` the chance that each word is lost, and add to `flows`."""
        for i in range(len(self.risks)):
            self.risks[i] = 0
        self.reach[self.game.state_count - 1] = 1
        for state in range(self.game.state_count - 1, -1, -1):
            reach = self.reach[state]
            if reach == 0:
                continue
            self.reach[state] = 0
            for move in range(self.game.move_ends[state], self.game.move_ends[state + 1]):
                flow = reach * chances[move]
                if flow > 0:
                    flows[move] += weight * flow
                    for at in range(self.game.next_ends[move], self.game.next_ends[move + 1]):
                        self.reach[self.game.next_states[at]] += flow
                    for at in range(self.game.lost_ends[move], self.game.lost_ends[move + 1]):
                        self.risks[self.game.lost[at]] += flow

    def update_executioner(self, weight: float) -> None:
        mean = total = 0.0
        for word in range(len(self.mix)):
            mean += self.mix[word] * self.risks[word]
            self.mean_mix[word] += weight * self.mix[word]
        for word in range(len(self.mix)):
            gain = self.risks[word] - mean
            self.word_regrets[word] = max(0.0, self.word_regrets[word] + gain)
            total += max(0.0, self.word_regrets[word] + gain)
        for word in range(len(self.mix) if total > 0 else 0):
            self.mix[word] = max(0.0, self.word_regrets[word] + (self.risks[word] - mean)) / total


def _blank(size: int) -> array[float]:
    return array("d", [0]) * size


def _scaled(numbers: array[float], factor: float, size: int) -> array[float]:
    """A copy, padded with zeros."""
    result = _blank(size)
    scaled = result
    for i in range(len(numbers)):
        scaled[i] = numbers[i] * factor
    return result
