"""Kernel: can the `Cheating` executioner be beaten?

It answers with the largest family and, among equals, one that shows fewest places. A guess must
beat every answer that it might give. Fewer words can be harder against it, so none of the other
searches' bounds holds, and even a letter that cannot miss may be a mistake. A loss is proven by
trying every run of guesses, and most of those keep thousands of words.

So a set is a bit for each word, in *limbs* of 64. Those that are not empty are stacked in `bits`,
and `limbs` has their numbers. A set is known by where it starts, and ends at `top`.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import untouched

if not cython.compiled:
    from letterduel.base.bits import bit, popcount, scramble
    from letterduel.hangman.solvers.kernels.table import Memo, Table
if TYPE_CHECKING:
    from letterduel.hangman.solvers.kernels.search import Poll

NO_LETTER, ANY_LETTER, NEVER = -1, -2, 0xFFF
WORK_BETWEEN_POLLS = 2_000_000 if cython.compiled else 20_000


class Cheated:
    def __init__(
        self, rows: array[int], letters: int, length: int, lives: int, table: Table
    ) -> None:
        """Each letter has `rows` of limbs: the words that have it in each place, then anywhere."""
        self.rows, self.letters, self.length = rows, letters, length
        self.row_size = len(rows) // letters // (length + 1)
        levels = lives + 2 * self.length + 3
        self.limbs = untouched("i", levels * self.row_size + 1)
        self.bits = untouched("Q", levels * self.row_size + 1)
        self.scratch = untouched("Q", levels * (2 * letters + 64 * self.row_size))
        self.memo = Memo(table)
        self.work = self.positions = self.reported = self.searches = 0

    def winning_letter(self, members: array[int], lives: int, width: int, poll: Poll) -> int:
        """Negative if there is none. There must be more words than lives.

        A `width` tries only so many letters in each position.
        """
        self.width, self.poll, self.top, self.used, size = width, poll, 0, self.letters, 0
        self.route = self.searches = scramble(self.searches, 1)
        for limb in range(self.row_size):
            if members[limb]:
                self.limbs[self.top], self.bits[self.top] = limb, members[limb]
                size += popcount(self.bits[self.top])
                self.top += 1
        for letter in range(self.letters):
            self.scratch[letter] = size
        with cython.nogil:
            move = self.solve(0, size, lives, 0)
        return move

    def solve(self, start: int, size: int, lives: int, hints: int) -> int:
        """From `hints`, the scratch has for each letter at least its count; 0 if it is spent."""
        if size <= lives:  # each miss rules out a word
            return ANY_LETTER
        if lives == 1:  # not worth a key
            return self.expand(start, size, lives, hints)
        low = high = self.width
        for at in range(start, self.top):
            mixed = scramble(scramble(self.limbs[at], self.bits[at]), self.limbs[at])
            low ^= mixed
            high ^= scramble(mixed, self.bits[at])
        too_few, enough, move, effort = 0, NEVER, 0, 0
        if self.memo.recall(low, high):
            enough, too_few = self.memo.note >> 12, self.memo.note & NEVER
            move, effort = self.memo.value, self.memo.effort
            if lives >= enough or lives <= too_few:
                return NO_LETTER if lives <= too_few else move
        positions = self.positions
        found = self.expand(start, size, lives, hints)
        if found == NO_LETTER:
            too_few = lives
        else:
            enough, move = lives, found
        effort = min(effort + self.positions - positions, 0x3FFFFFFF)
        self.memo.write(low, high, move, enough << 12 | too_few, effort)
        return found

    def expand(self, start: int, size: int, lives: int, hints: int) -> int:
        self.positions += 1
        self.work += (self.top - start) * self.letters
        if self.work > WORK_BETWEEN_POLLS:
            with cython.gil:
                self.poll(self.positions - self.reported, self.work)
            self.work, self.reported = 0, self.positions
        counts, ranked = self.used, self.used + self.letters
        count = self.rank(start, size // 2 if lives == 1 else 0, hints)
        self.used, tried = ranked + count, 0
        for turn in range(count):
            letter = self.scratch[ranked + turn]
            # Find the answers that it likes best. A miss needs just half of the words.
            self.most, self.fewest, self.answers = size - self.scratch[counts + letter], 0, 0
            if 2 * self.most < size and self.may_hit(start, letter):
                self.find_answers(start, size, letter, 0, 0)
            else:
                self.scratch[self.used], self.answers = 0, 1
            if self.most == size:
                self.scratch[counts + letter] = 0  # it tells no words apart
                continue
            first, family, is_won = self.used, self.most, True
            self.used += self.answers
            for at in range(first, self.used):
                shown = self.scratch[at]
                is_won = is_won and self.wins_after(start, letter, shown, family, lives, counts)
            self.used = first
            if is_won:
                return letter
            tried += 1
            if tried == self.width:
                break
        return NO_LETTER

    def wins_after(
        self, start: int, letter: int, shown: int, size: int, lives: int, hints: int
    ) -> bool:
        """Most sets are met again by the same answers in another order, which `route` sums up.

        That is quicker to look up than the set is to make.
        """
        lives -= shown == 0
        if lives == 0:
            return False
        end, used, route = self.top, self.used, self.route
        self.route ^= scramble(scramble(scramble(1, shown), letter), 0)
        high = scramble(self.route, self.searches)
        if self.memo.recall(self.route, high):
            is_won = self.memo.value != 0
        else:
            self.push_family(start, letter, shown)
            is_won = self.solve(end, size, lives, hints) != NO_LETTER
            self.memo.write(self.route, high, is_won, 0, 1)
        self.top, self.used, self.route = end, used, route
        return is_won

    def rank(self, start: int, most_ignored: int, hints: int) -> int:
        """Put at `used` each letter's count, and then the letters by count; return how many."""
        counts, ranked, listed = self.used, self.used + self.letters, 0
        for letter in range(self.letters):
            count = self.scratch[hints + letter]
            if count > most_ignored:
                count = self.count(start, self.row_of(letter, self.length))
            self.scratch[counts + letter] = count
            if count > most_ignored:
                at = ranked + listed
                while at > ranked and self.scratch[counts + self.scratch[at - 1]] < count:
                    self.scratch[at] = self.scratch[at - 1]
                    at -= 1
                self.scratch[at] = letter
                listed += 1
        return listed

    def may_hit(self, start: int, letter: int) -> bool:
        """Only if some place has the letter in more than `most` words."""
        for place in range(self.length):
            if self.count(start, self.row_of(letter, place)) > self.most:
                return True
        return False

    def find_answers(self, start: int, size: int, letter: int, place: int, shown: int) -> None:
        """List at `used` the `answers` with the `most` words and then the `fewest` places.

        The words agree on the letter before `place`, and `shown` has a bit for each that holds it.
        """
        if place == self.length:
            if size > self.most or popcount(shown) < self.fewest:
                self.most, self.fewest, self.answers = size, popcount(shown), 0
            if popcount(shown) == self.fewest:
                self.scratch[self.used + self.answers] = shown
                self.answers += 1
            return
        row, end = self.row_of(letter, place), self.top
        here = self.count(start, row)
        for has_it in range(2):
            part, after = here if has_it else size - here, shown | bit(place) * has_it
            if part == size >= self.most:
                self.find_answers(start, size, letter, place + 1, after)
            elif part and part >= self.most:
                self.push(start, end, row, has_it)
                self.find_answers(end, part, letter, place + 1, after)
                self.top = end

    def row_of(self, letter: int, place: int) -> int:
        return (letter * (self.length + 1) + place) * self.row_size

    def push_family(self, start: int, letter: int, shown: int) -> None:
        end = self.top
        self.push(start, end, self.row_of(letter, self.length), shown != 0)
        for place in range(self.length if shown else 0):
            last, self.top = self.top, end
            self.push(end, last, self.row_of(letter, place), shown >> place & 1)

    def push(self, start: int, end: int, row: int, is_in_row: int) -> None:
        """Push those words of a set that are in a row, or those that are not."""
        top, flip = self.top, is_in_row - 1
        for at in range(start, end):
            limb = self.limbs[at]
            kept = self.bits[at] & (self.rows[row + limb] ^ flip)
            self.limbs[top], self.bits[top] = limb, kept
            top += kept != 0
        self.top = top

    def count(self, start: int, row: int) -> int:
        """How many words of the set at the top are in a row."""
        count = 0
        for at in range(start, self.top):
            count += popcount(self.bits[at] & self.rows[row + self.limbs[at]])
        return count
