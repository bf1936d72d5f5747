"""Kernel: sets of candidates, and how a letter divides them."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import cython

from letterduel.base.buffers import untouched, zeros

if not cython.compiled:
    from letterduel.base.bits import lowest_bit, popcount
    from letterduel.hangman.solvers.kernels.frames import FRAME_SIZE, MaskFrame
    from letterduel.hangman.solvers.kernels.roster import Roster
if TYPE_CHECKING:
    from letterduel.base.budget import Meter

FILLED, MASKED, LINKED = -1, -2, -3


class Sets:
    """A stack of sets, each known by its place on it. Set 0 holds every word.

    A set is a stretch of `words`. To pop sets, restore `count`. Each thread needs its own stack.
    Most sets are only looked up by their keys, so a stretch is empty until `fill` is called. Until
    then a miss stands for the words of `source` that lack `letter`, and a family is LINKED: its
    words lie in another stretch, chained by `links` from the `last`.

    A set of up to 64 words is only ever divided as a `mask`. The first such set on a path of the
    search is laid out in the `frame`, which all below it share. `framed_in` numbers that layout.
    """

    def __init__(self, roster: Roster, meter: Meter) -> None:
        self.roster = roster
        words, levels = int(self.roster.count), self.roster.letters + 3
        most_sets = levels * (min(words, self.roster.shape_count) + 3)
        self.words = untouched("i", levels * 3 * (words + 2))
        self.links = untouched("i", len(self.words))
        self.size, self.source = untouched("i", most_sets), untouched("i", most_sets)
        self.letter, self.last = untouched("i", most_sets), untouched("i", most_sets)
        self.start, self.weight = untouched("q", most_sets), untouched("q", most_sets)
        self.end = untouched("q", most_sets)
        self.key_low, self.key_high = untouched("Q", most_sets), untouched("Q", most_sets)
        self.bound = untouched("q", most_sets)  # for a search to note what it knows of a set
        self.mask, self.framed_in = untouched("Q", most_sets), untouched("q", most_sets)
        self.frame, self.layout = MaskFrame(roster), 1
        self.sums = zeros("Q", 4 * self.roster.shape_count, meter)  # two keys, weight and size
        self.seen = zeros("i", self.roster.shape_count + 1, meter)
        self.latest = zeros("i", self.roster.shape_count, meter)
        self.totals = array("q", [0]) * (4 * self.roster.row_size)
        for word in range(self.roster.count):
            self.words[word] = word
        self.count = 0
        self.seal(self.push(0, self.roster.count))

    def top(self) -> int:
        """Where the words of the next set go."""
        return self.end[self.count - 1]

    def push(self, start: int, size: int) -> int:
        self.start[self.count] = start
        self.size[self.count] = size
        self.end[self.count] = start + size + 1  # filling without a branch writes one too many
        self.source[self.count], self.framed_in[self.count] = FILLED, 0
        self.count += 1
        return self.count - 1

    def push_mask(self, mask: int) -> int:
        part = self.push(self.top(), popcount(mask))
        self.source[part], self.mask[part], self.framed_in[part] = MASKED, mask, self.layout
        return part

    def seal_mask(self, part: int) -> None:
        self.frame.seal(self.mask[part])
        self.key_low[part], self.key_high[part] = self.frame.low, self.frame.high
        self.weight[part] = self.frame.weight

    def is_framed(self, part: int) -> bool:
        """Make a set ready to be read: as a mask if it is small, and else as a stretch."""
        if self.framed_in[part] == self.layout:
            return True
        self.fill(part)
        if self.size[part] > FRAME_SIZE:
            return False
        for i in range(self.size[part]):
            self.frame.words[i] = self.words[self.start[part] + i]
        self.layout += 1
        self.mask[part], self.framed_in[part] = self.frame.lay_out(self.size[part]), self.layout
        return True

    def push_words(self, words: array[int]) -> int:
        part = self.push(self.top(), len(words))
        memoryview(self.words)[self.start[part] : self.start[part] + len(words)] = words
        self.seal(part)
        return part

    def words_of(self, part: int) -> bytes:
        self.fill(part)
        return bytes(self.words[self.start[part] : self.start[part] + self.size[part]])

    def seal(self, part: int) -> None:
        """Work out a new set's key and weight."""
        low = high = weight = 0
        for at in range(self.start[part], self.start[part] + self.size[part]):
            word = self.words[at]
            low ^= self.roster.keys[2 * word]
            high ^= self.roster.keys[2 * word + 1]
            weight += self.weight_of(word)
        self.key_low[part] = low
        self.key_high[part] = high
        self.weight[part] = weight

    def weight_of(self, word: int) -> int:
        return self.roster.weights[word] if self.roster.is_weighted else 1

    def fill(self, part: int) -> None:
        source, end = self.source[part], self.start[part]
        if source == FILLED:
            return
        self.source[part] = FILLED
        if source == MASKED:
            mask = self.mask[part]
            for at in range(end, end + self.size[part]):
                self.words[at] = self.frame.words[lowest_bit(mask)]
                mask &= mask - 1
        elif source == LINKED:
            link = self.last[part]
            for at in range(end + self.size[part] - 1, end - 1, -1):
                self.words[at] = self.words[link]
                link = self.links[link]
        else:
            row, place = self.letter[part] // 32 * self.roster.count, self.letter[part] & 31
            for at in range(self.start[source], self.start[source] + self.size[source]):
                word = self.words[at]
                self.words[end] = word
                end += ~self.roster.hits[row + word] >> place & 1

    def divide(self, part: int, letter: int) -> int:
        """Push the words without the letter, then those with it; return the first of the two."""
        if self.is_framed(part):
            missed = self.push_mask(self.mask[part] & ~self.frame.having[letter])
            self.seal_mask(self.push_mask(self.mask[part] & self.frame.having[letter]))
        else:
            missed = self.divide_stretch(part, letter)
        self.letter[missed] = letter
        self.key_low[missed] = self.key_low[part] ^ self.key_low[missed + 1]
        self.key_high[missed] = self.key_high[part] ^ self.key_high[missed + 1]
        self.weight[missed] = self.weight[part] - self.weight[missed + 1]
        return missed

    def divide_stretch(self, part: int, letter: int) -> int:
        start = end = self.top()
        row = letter // 32 * self.roster.count
        for at in range(self.start[part], self.start[part] + self.size[part]):
            word = self.words[at]
            self.words[end] = word
            end += self.roster.hits[row + word] >> (letter & 31) & 1
        missed = self.push(end + 1, self.size[part] - end + start)
        self.source[missed] = part
        hit = self.push(start, end - start)
        self.end[hit] = self.end[missed]
        self.seal(hit)
        return missed

    def push_families(self, missed: int, most_ignored: int) -> int:
        """After `divide`: push the hits by where they have the letter, most words first.

        Returns the first. Families of up to `most_ignored` words are left out.
        """
        first, hit, letter = self.count, missed + 1, self.letter[missed]
        if self.size[hit] <= most_ignored:
            return first
        if self.framed_in[hit] == self.layout:
            for i in range(self.frame.find_families(self.mask[hit], letter, most_ignored)):
                self.seal_mask(self.push_mask(self.frame.families[i]))
        else:
            self.push_stretches(hit, letter, most_ignored)
        return first

    def push_stretches(self, hit: int, letter: int, most_ignored: int) -> None:
        row, kinds, kept = self.roster.letters, 0, 0
        for at in range(self.start[hit], self.start[hit] + self.size[hit]):
            self.links[at] = self.roster.shapes[self.words[at] * row + letter]
        for at in range(self.start[hit], self.start[hit] + self.size[hit]):
            word = self.words[at]
            self.seen[kinds] = shape = self.links[at]
            cell = 4 * shape
            kinds += self.sums[cell + 3] == 0
            self.sums[cell] ^= self.roster.keys[2 * word]
            self.sums[cell + 1] ^= self.roster.keys[2 * word + 1]
            self.sums[cell + 2] += self.weight_of(word)
            self.sums[cell + 3] += 1
            self.links[at], self.latest[shape] = self.latest[shape], at
        for i in range(kinds):
            shape, j = self.seen[i], kept
            size = self.sums[4 * shape + 3]
            if size <= most_ignored:
                self.clear_sums(4 * shape)
                continue
            while j and self.sums[4 * self.seen[j - 1] + 3] < size:
                self.seen[j] = self.seen[j - 1]
                j -= 1
            self.seen[j] = shape
            kept += 1
        for i in range(kept):
            cell = 4 * self.seen[i]
            family = self.push(self.top(), self.sums[cell + 3])
            self.source[family], self.last[family] = LINKED, self.latest[self.seen[i]]
            self.key_low[family], self.key_high[family] = self.sums[cell], self.sums[cell + 1]
            self.weight[family] = self.sums[cell + 2]
            self.clear_sums(cell)

    def clear_sums(self, cell: int) -> None:
        self.sums[cell] = self.sums[cell + 1] = self.sums[cell + 2] = self.sums[cell + 3] = 0

    def cost_of_pair(self, part: int) -> int:
        """Two words are told apart by a letter that both have, or else the lighter one misses."""
        self.fill(part)
        one, other = self.words[self.start[part]], self.words[self.start[part] + 1]
        for at in range(self.roster.length):
            ours = self.roster.text[one * self.roster.length + at]
            theirs = self.roster.text[other * self.roster.length + at]
            if ours != theirs and (self.has(other, ours) or self.has(one, theirs)):
                return 0
        return min(self.roster.weights[one], self.roster.weights[other])

    def has(self, word: int, letter: int) -> bool:
        return self.roster.hits[letter // 32 * self.roster.count + word] >> (letter & 31) & 1 != 0

    def is_split_by(self, part: int, letter: int) -> bool:
        """Would the letter get different answers from different words?"""
        if self.is_framed(part):
            return self.frame.family_of_first(self.mask[part], letter) != self.mask[part]
        row = self.roster.letters
        shape = self.roster.shapes[self.words[self.start[part]] * row + letter]
        for at in range(self.start[part] + 1, self.start[part] + self.size[part]):
            if self.roster.shapes[self.words[at] * row + letter] != shape:
                return True
        return False

    def weigh_letters(self, part: int) -> None:
        """Put in `totals` the weight of the words that have each letter."""
        self.fill(part)
        letter = block = 0
        while block < self.roster.row_size:
            sums = [0, 0, 0, 0, 0, 0, 0, 0]
            for at in range(self.start[part], self.start[part] + self.size[part]):
                row = self.words[at] * self.roster.row_size + block
                for i in range(8):
                    sums[i] += self.roster.rows[row + i]
            for i in range(8):
                lanes = sums[i]
                if self.roster.lane_bits == 16:
                    self.totals[letter] = lanes & 0xFFFF
                    self.totals[letter + 1] = lanes >> 16 & 0xFFFF
                    self.totals[letter + 2] = lanes >> 32 & 0xFFFF
                    self.totals[letter + 3] = lanes >> 48
                    letter += 4
                elif self.roster.lane_bits == 32:
                    self.totals[letter] = lanes ^ lanes >> 32 << 32
                    self.totals[letter + 1] = lanes >> 32
                    letter += 2
                else:
                    self.totals[letter] = lanes
                    letter += 1
            block += 8
