"""Kernel: up to 64 words, laid out so that any set of them is one bit mask."""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from letterduel.base.bits import bit, letter_of, lowest_bit, popcount, ranked_entry, weight_of
    from letterduel.hangman.solvers.kernels.roster import Roster

FRAME_SIZE = 64


class MaskFrame:
    """Bit i of a mask stands for the word `words[i]`.

    `having[letter]` is the mask of the words with the letter, and `placed[letter * length + place]`
    of those that have it there.
    """

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.placed = array("Q", [0]) * (self.roster.letters * self.roster.length)
        self.words, self.families = [0] * 64, [0] * 64
        self.having = [0] * 128
        self.options = array("i", [0]) * (self.roster.letters + 2) ** 2
        self.low = self.high = self.weight = self.move = 0

    def lay_out(self, size: int) -> int:
        """For the first so many of `words`. Returns the mask of them all."""
        length = self.roster.length
        for at in range(self.roster.letters):
            self.having[at] = 0
        for at in range(self.roster.letters * length):
            self.placed[at] = 0
        everything = 0
        for i in range(size):
            word, member = self.words[i], bit(i)
            everything |= member
            for at in range(length):
                letter = self.roster.text[word * length + at]
                self.having[letter] |= member
                self.placed[letter * length + at] |= member
        return everything

    def seal(self, mask: int) -> None:
        """Leave a set's key in `low` and `high`, and its weight in `weight`."""
        low = high = 0
        weight, rest = popcount(mask), mask
        while rest:
            word = self.words[lowest_bit(rest)]
            low ^= self.roster.keys[2 * word]
            high ^= self.roster.keys[2 * word + 1]
            rest &= rest - 1
        while mask and self.roster.is_weighted:
            weight += self.roster.weights[self.words[lowest_bit(mask)]] - 1
            mask &= mask - 1
        self.low, self.high, self.weight = low, high, weight

    def family_of_first(self, mask: int, letter: int) -> int:
        """The words that have the letter in just the places where the first word has it."""
        first, length = lowest_bit(mask), self.roster.length
        for at in range(letter * length, (letter + 1) * length):
            here = self.placed[at]
            mask &= here ^ (here >> first & 1) - 1
        return mask

    def find_families(self, hits: int, letter: int, most_ignored: int) -> int:
        """List in `families` those of more words than so many, largest first; return how many."""
        count = 0
        while popcount(hits) > most_ignored:
            family = self.family_of_first(hits, letter)
            hits ^= family
            if popcount(family) > most_ignored:
                at = count
                while at and popcount(self.families[at - 1]) < popcount(family):
                    self.families[at] = self.families[at - 1]
                    at -= 1
                self.families[at] = family
                count += 1
        return count

    def loss_on_last_life(self, mask: int, limit: int, known: int, width: int) -> int:
        """`Search.cost` for most wins, with one life and no weights. It sets `move`.

        Over half of all positions are of this kind, and those below them need no table.
        """
        end = 0
        for letter in range(self.roster.letters):
            self.options[end] = ranked_entry(0, letter)
            hits = 0 if known & self.roster.letter_bits[letter] else self.having[letter] & mask
            end += hits != 0
        return self.least_loss(mask, limit, width, 0, end)

    def least_loss(self, mask: int, limit: int, width: int, start: int, end: int) -> int:
        """Only the letters in that stretch of `options` can be in two of the words."""
        size, top, entry = popcount(mask), end, ranked_entry(1, 127)  # some letter wins a word
        for at in range(start, end):
            letter = letter_of(self.options[at])
            self.options[top] = option = ranked_entry(popcount(mask & self.having[letter]), letter)
            top += weight_of(option) > 1
            entry = max(entry, option)
        best, move = size, 0
        while True:
            letter, goal = letter_of(entry), min(limit, best)
            loss = missed = size - weight_of(entry)
            if missed >= goal:
                best = min(best, missed)
                break
            having, hits, family = self.having[letter], mask & self.having[letter], 0
            self.having[letter] = 0  # it is spent
            while hits & hits - 1 and loss < goal:
                family = self.family_of_first(hits, letter)
                hits ^= family
                if family == mask:  # the letter tells nothing, so the move is still to be found
                    loss = self.least_loss(mask, goal, width, start, end)
                elif family & family - 1:
                    loss += self.least_loss(family, goal - loss, width, end, top)
            self.having[letter] = having
            if loss < best:
                best, move = loss, self.move if family == mask else letter
            if not missed or best <= missed or width == 1:  # no later letter misses fewer
                break
            tried, entry = entry, 0
            for at in range(end, top):
                entry = max(entry, self.options[at] * (self.options[at] < tried))
        self.move = move
        return best
