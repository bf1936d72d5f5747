"""Kernel: what the exact searches share.

A position is a set of candidates and a number of lives. The guesser picks a letter, which divides
the set, and pays the costs of all the parts. `cost` is branch and bound: a result below `limit` is
exact, and any other is a lower bound.

Threads search the same position with one table, and put off what another is busy with (ABDADA).

For a cluster, a search can also `outline` the work: it enters only the positions that are `opened`,
guesses the cost of any other, and lists what it would have needed to know.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import untouched

if not cython.compiled:
    from letterduel.base.bits import letter_of, popcount, ranked_entry
    from letterduel.hangman.solvers.kernels.roster import Roster
    from letterduel.hangman.solvers.kernels.sets import Sets
    from letterduel.hangman.solvers.kernels.table import Memo, Table
if TYPE_CHECKING:
    from letterduel.base.budget import Meter

Poll = Callable[[int, int], None]
"""Is told the positions and the work since its last call. It raises to stop."""

Key = tuple[int, int]
Question = tuple[bytes, int, int]
"""The numbers of a position's words, its lives, and the limit."""

WORK_BETWEEN_POLLS = 400_000 if cython.compiled else 4_000
WORK_OF_A_POSITION = 40  # beside one unit a word
SMALLEST_SHARED, SMALLEST_ASKED = 100, 48
NONE, LETTER_MASK, EXACT, MOST_EFFORT = -1, 0x7F, 0x80, 0x3FFFFFFF


class Search:
    """Subclasses give `expand`. They leave the best letter in `move` whenever a cost is exact."""

    def __init__(self, roster: Roster, table: Table, seat: int, meter: Meter) -> None:
        """`seat` numbers the threads of a team from 1; it is 0 for a search that works alone."""
        self.roster = roster
        self.sets = Sets(roster, meter)
        self.memo = Memo(table)
        self.seat = seat
        side = self.roster.letters + 4
        self.scratch = untouched("q", 2 * side * side * side)
        for i in range(self.roster.letters):
            self.scratch[i] = ranked_entry(0, self.roster.by_frequency[i])
        self.work = self.polled_at = self.positions = 0
        self.opened: set[Key] = set()
        self.questions: dict[Key, Question] = {}

    def solve(self, lives: int, limit: int, width: int, poll: Poll) -> int:
        """The cost of all the words. A `width` tries only so many letters in each position."""
        self.begin(width, poll)
        with cython.nogil:
            value = self.cost(0, lives, limit, 0, NONE)
        return value

    def solve_after(self, letter: int, lives: int, limit: int, width: int, poll: Poll) -> int:
        """As `solve`, when the first guess is given."""
        self.begin(width, poll)
        with cython.nogil:
            missed = self.sets.divide(0, letter)
            value = self.cost_of_hits(missed, lives, limit, 0)
            if value < limit:
                value += self.cost(missed, lives - 1, limit - value, 0, NONE)
        return value

    def outline(self, lives: int, limit: int, opened: set[Key], poll: Poll) -> dict[Key, Question]:
        """Empty once the table has all that `solve` needs of the positions that are not opened."""
        self.begin(0, poll)
        self.opened, self.questions, self.is_outlining = opened, {}, True
        self.cost(0, lives, limit, 0, NONE)
        return self.questions

    def answer(self, words: array[int], lives: int, limit: int, poll: Poll) -> int:
        """Solve a question, and put it in the memo's notes however easy it was."""
        self.begin(0, poll)
        part = self.sets.push_words(words)
        with cython.nogil:
            value = self.cost(part, lives, limit, 0, NONE)
        for low in (self.key(part, lives), self.sets.key_low[part]):  # some keep all lives in one
            self.memo.note_down(low, self.sets.key_high[part])
        return value

    def begin(self, width: int, poll: Poll) -> None:
        self.width, self.poll, self.sets.count = width, poll, 1
        self.order, self.order_count, self.top = 0, self.roster.letters, self.roster.letters
        self.is_outlining = False

    def sketch(self, part: int, lives: int, limit: int, known: int, least: int) -> int:
        """While outlining, the cost of a position that the table does not settle.

        What rests on a guess is neither stored nor handed on as a hint.
        """
        key = self.sets.key_low[part] ^ lives, self.sets.key_high[part]
        if key in self.opened:
            return self.enter(part, lives, limit, known, NONE, least)
        self.is_outlining = False
        if self.sets.size[part] < SMALLEST_ASKED:
            value = self.cost(part, lives, limit, known, NONE)
        else:
            words = self.sets.words_of(part)
            self.questions[key] = words, lives, max(limit, self.questions.get(key, (0, 0, 0))[2])
            value = self.estimate(part, lives, limit, known)
        self.is_outlining = True
        return value

    def estimate(self, part: int, lives: int, limit: int, known: int) -> int:
        self.width = 2
        value = self.cost(part, lives, limit, known, NONE)
        self.width = 0
        return value

    def cost(self, part: int, lives: int, limit: int, known: int, hints: int) -> int:
        """`known` has bits of letters that cannot divide the set. `hints` are for `expand`."""
        if self.sets.size[part] <= lives:  # each miss rules out a word
            return 0
        if lives == 0:
            return self.sets.weight[part]
        low, high = self.key(part, lives), self.sets.key_high[part]
        least = effort = 0
        if self.memo.recall(low, high):
            least, effort = self.memo.value, self.memo.effort
            if self.memo.note & EXACT or least >= limit:
                self.move = self.memo.note & LETTER_MASK
                return least
        if self.is_outlining:
            with cython.gil:
                return self.sketch(part, lives, limit, known, least)
        work = self.work
        value = self.enter(part, lives, limit, known, hints, least)
        effort = min(effort + (self.work - work) // WORK_OF_A_POSITION, MOST_EFFORT)
        if value < limit:
            self.memo.store(low, high, value, EXACT | self.move, effort)
            return value
        value = max(value, least)
        self.memo.store(low, high, value, 0, effort)
        return value

    def enter(self, part: int, lives: int, limit: int, known: int, hints: int, least: int) -> int:
        """`expand`, claimed for this thread, and with the stacks put back afterwards."""
        count, top, order, order_count = self.sets.count, self.top, self.order, self.order_count
        is_shared = self.is_shared(part, lives)
        if is_shared:
            self.memo.claim(self.key(part, lives))
        value = self.expand(part, lives, limit, known, hints, least)
        if is_shared:
            self.memo.release(self.key(part, lives))
        self.sets.count, self.top, self.order, self.order_count = count, top, order, order_count
        return value

    def expand(self, part: int, lives: int, limit: int, known: int, hints: int, least: int) -> int:
        """`cost`, for a position that is known only to cost `least` or more."""
        raise NotImplementedError

    def best_letter(self, part: int, lives: int) -> int:
        """For a set of more words than lives."""
        self.cost(part, lives, 0x3FFFFFFFFFFFFFFF, 0, NONE)
        return self.move

    def key(self, part: int, lives: int) -> int:
        return self.sets.key_low[part] ^ (lives << 3 | self.width << 11)

    def known_cost(self, part: int, lives: int) -> int:
        """A lower bound that takes no search."""
        if self.sets.size[part] <= lives:
            return 0
        if lives == 0:
            return self.sets.weight[part]
        if self.sets.size[part] == 2:
            return self.sets.cost_of_pair(part)
        is_known = self.memo.recall(self.key(part, lives), self.sets.key_high[part])
        return self.memo.value if is_known else 0

    def bound_families(self, first: int, lives: int) -> int:
        """Note the known cost of each set from `first` up, and return the sum."""
        for family in range(first, self.sets.count):
            if self.sets.size[family] > max(lives, 2):
                self.memo.expect(self.key(family, lives))
        total = 0
        for family in range(first, self.sets.count):
            self.sets.bound[family] = self.known_cost(family, lives)
            total += self.sets.bound[family]
        return total

    def sum_families(self, first: int, total: int, lives: int, limit: int, known: int) -> int:
        """After `bound_families`: the summed cost, exact if it is below the limit."""
        end, has_skipped = self.sets.count, False
        for sweep in range(2):
            for family in range(first, end):
                if total >= limit:
                    return total
                if self.sets.bound[family] == NONE or self.sets.size[family] <= 2:
                    continue
                if (
                    sweep == 0
                    and self.is_shared(family, lives)
                    and self.memo.is_claimed(self.key(family, lives))
                ):
                    has_skipped = True
                    continue
                others = total - self.sets.bound[family]
                total = max(total, others + self.cost(family, lives, limit - others, known, NONE))
                self.sets.bound[family] = NONE
            if not has_skipped:
                break
        return total

    def cost_of_hits(self, missed: int, lives: int, limit: int, known: int) -> int:
        """After `divide`: the summed cost of the families of the words that have the letter."""
        first = self.sets.push_families(missed, lives)
        known |= self.roster.letter_bits[self.sets.letter[missed]]
        total = self.sum_families(first, self.bound_families(first, lives), lives, limit, known)
        self.sets.count = first
        return total

    def rank(self, part: int, known: int) -> int:
        """List at `top`, heaviest first, the letters that may miss, and return how many.

        It sets `known`, and `free_letter` to a letter that divides the set and cannot miss. Such a
        letter is always best, so the list is then not made.
        """
        self.count_position(part)
        is_counted = self.sets.is_framed(part) and not self.roster.is_weighted
        if not is_counted:
            self.sets.weigh_letters(part)
        count, self.free_letter = 0, NONE
        for at in range(self.order, self.order + self.order_count):
            letter = letter_of(self.scratch[at])
            if is_counted:
                weight = popcount(self.sets.frame.having[letter] & self.sets.mask[part])
            else:
                weight = self.sets.totals[letter]
            if weight == self.sets.weight[part]:
                if known & self.roster.letter_bits[letter]:
                    continue
                if self.sets.is_split_by(part, letter):
                    self.free_letter = letter
                    break
                known |= self.roster.letter_bits[letter]
            elif weight:
                entry, j = ranked_entry(weight, letter), self.top + count
                while j > self.top and self.scratch[j - 1] < entry:
                    self.scratch[j] = self.scratch[j - 1]
                    j -= 1
                self.scratch[j] = entry
                count += 1
        self.known = known
        return count

    def keep_ranking(self, count: int) -> None:
        """After `rank`, with as much room again for letters that are put off.

        The positions below look only at these letters, and find them nearly in order.
        """
        self.order, self.order_count = self.top, count
        self.top += 2 * count

    def count_position(self, part: int) -> int:
        self.positions += 1
        self.work += WORK_OF_A_POSITION + self.sets.size[part]
        return self.report() if self.work - self.polled_at > WORK_BETWEEN_POLLS else 0

    def is_shared(self, part: int, lives: int) -> bool:
        return self.seat > 0 and self.sets.size[part] * lives >= SMALLEST_SHARED

    def put_off(self, part: int, lives: int, letter: int) -> bool:
        return self.memo.is_claimed(self.key(part, lives) + 131 * (letter + 1))

    def mark(self, part: int, lives: int, letter: int, is_busy: bool) -> None:
        if is_busy:
            self.memo.claim(self.key(part, lives) + 131 * (letter + 1))
        else:
            self.memo.release(self.key(part, lives) + 131 * (letter + 1))

    def report(self) -> int:
        with cython.gil:
            news = self.positions, self.work - self.polled_at
            self.memo.table.stores += self.memo.stores
            self.polled_at = self.work
            self.positions = self.memo.stores = 0
            self.poll(*news)
        return 0
