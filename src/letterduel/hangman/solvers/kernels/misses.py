"""Kernel: the least weighted total of misses, with every word played to the end.

No miss is fatal here. `lives` stays 1, which makes only a single word free.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from letterduel.base.bits import letter_of, weight_of
    from letterduel.hangman.solvers.kernels.search import NONE, Search
if TYPE_CHECKING:
    from letterduel.hangman.solvers.kernels.search import Poll


def cost_to_justify(hits: int, misses: int) -> int:
    """The least that the words without a letter must cost, for that letter to be best.

    Otherwise it pays to put the letter off: docs/research/strategies.md has the proof.
    """
    if misses <= hits:
        return 0
    if misses < 0x7FFFFFFF:
        return (misses * (misses - hits) - 1) // (2 * hits) + 1
    return min(misses // (2 * hits), 64) * (misses - hits)  # less, but it cannot overflow


class Misses(Search):
    def expand(self, part: int, lives: int, limit: int, known: int, hints: int, least: int) -> int:
        ranked, count, total = self.top, self.rank(part, known), self.sets.weight[part]
        known, move = self.known, self.free_letter
        if move != NONE:
            value = self.cost_of_hits(self.sets.divide(part, move), lives, limit, known)
            self.move = move
            return value
        least = max(least, self.run_of_misses(ranked, count, NONE, total))
        if least >= limit:
            return least

        self.keep_ranking(count)
        best, turn, is_shared = 0x3FFFFFFFFFFFFFFF, 0, self.is_shared(part, lives)
        end = width = min(count, self.width) if self.width else count
        while turn < end and (move == NONE or best > least):
            entry = self.scratch[ranked + (turn if turn < width else turn - width + count)]
            goal = min(limit, best)
            letter, miss_weight = letter_of(entry), total - weight_of(entry)
            miss_cost = self.run_of_misses(ranked, count, letter, miss_weight)
            turn += 1
            if_best = cost_to_justify(weight_of(entry), miss_weight) if turn > 1 else 0
            if miss_weight + max(miss_cost, if_best) >= goal:
                best = min(best, miss_weight + max(miss_cost, if_best))
                continue
            if is_shared:
                if 1 < turn <= width and self.put_off(part, lives, letter):
                    self.scratch[ranked + count + end - width] = entry
                    end += 1
                    continue
                self.mark(part, lives, letter, True)
            missed = self.sets.divide(part, letter)
            self.work += self.sets.size[part]
            miss_cost = max(miss_cost, self.known_cost(missed, lives))
            # The first letter's parts also bound the whole set, as a free look at it cannot hurt.
            goal -= 0 if turn == 1 and not self.width else miss_weight
            hits = self.cost_of_hits(missed, lives, goal - max(miss_cost, if_best), known)
            if hits + max(miss_cost, if_best) < goal:
                miss_cost = max(miss_cost, self.cost(missed, lives, goal - hits, known, NONE))
                if_best = 0
            self.sets.count = missed
            if is_shared:
                self.mark(part, lives, letter, False)
            least = least if self.width else max(least, hits + miss_cost)
            if least >= limit:
                return least
            value = miss_weight + hits + max(miss_cost, if_best)
            if value < best:
                best, move = value, letter
        self.move = move
        return best if best < limit else max(best, least)

    def relax(self, most_words: int, poll: Poll) -> int:
        """A lower bound for all the words: guesses are free until at most so many words fit."""
        self.begin(0, poll)
        with cython.nogil:
            value = self.relaxed_cost(0, most_words)
        return value

    def relaxed_cost(self, part: int, most_words: int) -> int:
        if self.sets.size[part] <= most_words:
            return self.cost(part, 1, 0x3FFFFFFFFFFFFFFF, 0, NONE)
        count = self.rank(part, 0)
        letter, least, total = self.free_letter, 0, 0
        if letter == NONE:
            letter = letter_of(self.scratch[self.top])
            least = self.run_of_misses(self.top, count, NONE, self.sets.weight[part])
        missed = self.sets.divide(part, letter)
        first = self.sets.push_families(missed, 1)
        for family in range(first, self.sets.count):
            total += self.relaxed_cost(family, most_words)
        total += self.relaxed_cost(missed, most_words)
        self.sets.count = missed
        return max(least, total)

    def run_of_misses(self, ranked: int, count: int, skipped: int, weight: int) -> int:
        """A lower bound: each guess of a run rules out no more than its letter's whole weight."""
        total = 0
        for turn in range(count):
            entry = self.scratch[ranked + turn]
            if letter_of(entry) != skipped:
                weight -= weight_of(entry)
                if weight <= 0:
                    break
                total += weight
        return total
