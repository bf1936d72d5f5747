"""Kernel: can every word be won with so many lives? The cost is 0 if so, and 1 if not.

A failure leaves in `witness` the letters of some words that already fail among themselves. A guess
that is in none of those words only wastes a life, so no such guess is tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import zeros
from letterduel.hangman.solvers.kernels.lookalikes import lookalikes

if not cython.compiled:
    from letterduel.base.bits import letter_of
    from letterduel.hangman.solvers.kernels.search import (
        MOST_EFFORT,
        NONE,
        WORK_OF_A_POSITION,
        Search,
    )
if TYPE_CHECKING:
    from letterduel.base.budget import Meter
    from letterduel.hangman.solvers.kernels.roster import Roster
    from letterduel.hangman.solvers.kernels.table import Table

NEVER = 0xFF


class WorstCase(Search):
    def __init__(self, roster: Roster, table: Table, seat: int, meter: Meter) -> None:
        super().__init__(roster, table, seat, meter)
        if roster.survey is None:
            roster.survey = lookalikes(roster, meter), roster.rarest_first()
        self.kinds, rarest_first = roster.survey
        self.members = zeros("i", len(self.roster.text) + 1, meter)
        # Disjoint words are soonest found in this order.
        memoryview(self.sets.words)[: self.roster.count] = rarest_first

    def cost(self, part: int, lives: int, limit: int, known: int, hints: int) -> int:
        """One entry serves all lives: its note holds `enough`, `too_few` and the move."""
        if self.sets.size[part] <= lives:
            return 0
        if lives == 0:
            self.sets.fill(part)
            self.witness = self.roster.masks[self.sets.words[self.sets.start[part]]]
            return 1
        low, high = self.sets.key_low[part], self.sets.key_high[part]
        too_few, enough, move, effort, witness = 0, NEVER, 0, 0, 0
        if self.memo.recall(low, high):
            enough, too_few = self.memo.note >> 16, self.memo.note >> 8 & 0xFF
            move, effort, witness = self.memo.note & 0xFF, self.memo.effort, self.memo.value
            if lives >= enough or lives <= too_few:
                self.move, self.witness = move, witness
                return 1 if lives <= too_few else 0
        if self.is_outlining:
            with cython.gil:
                return self.sketch(part, lives, 1, known, 0)
        work = self.work
        value = self.enter(part, lives, 1, known, NONE, 0)
        if value:
            too_few, witness = lives, self.witness
        else:
            enough, move = lives, self.move
        effort = min(effort + (self.work - work) // WORK_OF_A_POSITION, MOST_EFFORT)
        self.memo.store(low, high, witness, enough << 16 | too_few << 8 | move, effort)
        return value

    def estimate(self, part: int, lives: int, limit: int, known: int) -> int:
        return 0

    def expand(self, part: int, lives: int, limit: int, known: int, hints: int, least: int) -> int:
        ranked, count = self.top, self.rank(part, known)
        known, letter = self.known, self.free_letter
        if letter != NONE:
            hits_fail = self.any_family_fails(self.sets.divide(part, letter), lives, known)
            self.move = letter
            return 1 if hits_fail else 0
        if count < lives:
            self.move = letter_of(self.scratch[ranked])
            return 0
        self.sets.fill(part)
        if self.has_disjoint_words(part, lives, known) or self.has_lookalikes(part, lives):
            return 1

        self.keep_ranking(count)
        useful, witness = 0xFFFFFFFFFFFFFFFF, known
        turn, end, is_shared = 0, count, self.is_shared(part, lives)
        while turn < end:
            entry = self.scratch[ranked + turn]
            letter, is_first = letter_of(entry), turn == 0
            turn += 1
            if self.roster.letter_bits[letter] & ~useful:
                continue
            if is_shared:
                if 1 < turn <= count and self.put_off(part, lives, letter):
                    self.scratch[ranked + end] = entry
                    end += 1
                    continue
                self.mark(part, lives, letter, True)
            missed = self.sets.divide(part, letter)
            self.work += self.sets.size[part]
            self.memo.expect(self.sets.key_low[missed])
            # A family that fails with all these lives sinks every letter, so look there early.
            hits_fail = is_first and self.any_family_fails(missed, lives, known)
            miss_fails = not hits_fail and self.cost(missed, lives - 1, 1, known, NONE) > 0
            if not (is_first or miss_fails):
                hits_fail = self.any_family_fails(missed, lives, known)
            self.sets.count = missed
            if is_shared:
                self.mark(part, lives, letter, False)
            if not miss_fails:
                self.move = letter
                return 1 if hits_fail else 0
            useful &= self.witness
            witness |= self.witness
        self.witness = witness
        return 1

    def any_family_fails(self, missed: int, lives: int, known: int) -> bool:
        first = self.sets.push_families(missed, lives)
        known |= self.roster.letter_bits[self.sets.letter[missed]]
        for family in range(first, self.sets.count):
            self.memo.expect(self.sets.key_low[family])
        for sweep in range(2):
            for family in range(first, self.sets.count):
                if sweep == 0:
                    self.sets.bound[family] = self.is_shared(
                        family, lives
                    ) and self.memo.is_claimed(self.key(family, lives))
                if self.sets.bound[family] == sweep and self.cost(family, lives, 1, known, NONE):
                    self.sets.count = first
                    return True
        self.sets.count = first
        return False

    def has_disjoint_words(self, part: int, lives: int, known: int) -> bool:
        """Words with no hidden letter in common can be ruled out only one a miss."""
        used = found = 0
        for at in range(self.sets.start[part], self.sets.start[part] + self.sets.size[part]):
            hidden = self.roster.masks[self.sets.words[at]] & ~known
            if not hidden & used:
                used |= hidden
                found += 1
                if found > lives:
                    self.witness = used | known
                    return True
        return False

    def has_lookalikes(self, part: int, lives: int) -> bool:
        """Nor can words that differ in one letter alone, such as bill, fill and hill."""
        start, end = self.sets.start[part], self.sets.start[part] + self.sets.size[part]
        crowded = used = 0
        for at in range(start, end):
            kind = self.kinds[self.sets.words[at]]
            self.members[kind] += 1
            if kind and self.members[kind] > lives:
                crowded = kind
        for at in range(start, end):
            word = self.sets.words[at]
            self.members[self.kinds[word]] = 0
            if crowded and self.kinds[word] == crowded:
                used |= self.roster.masks[word]
        self.witness = used
        return crowded != 0
