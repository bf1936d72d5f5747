"""Kernel: the words of one problem, as the tables that the searches read."""

from __future__ import annotations

from array import array
from hashlib import shake_128

import cython

from letterduel.base.budget import Meter
from letterduel.base.buffers import zeros

if not cython.compiled:
    from letterduel.base.bits import bit

ROW_BLOCK = 8


class Roster:
    """Words of one length, with weights above 0. It never changes, so threads share it.

    - `shapes[word * letters + letter]` numbers the set of places that hold the letter; 0 is a miss.
    - `hits` says only whether it holds it, in planes of 32 letters that stay in the cache.
    - `keys` has 128 random bits a word. A set's key is the exclusive or of its words' keys.
    - `rows` has, for each word, its weight in the lane of each of its letters. Lanes are as narrow
      as the total weight allows, so that adding rows weighs many letters at once.
    - `masks` has the `letter_bits` of each word's letters. Beyond 64 letters, masks are full and
      letter bits empty, which only turns some pruning off.
    """

    def __init__(
        self, text: bytes, length: int, letters: int, weights: array[int], meter: Meter
    ) -> None:
        """`text` holds the words' numbered letters, `length` of them each, with nothing between."""
        self.text = bytearray(text)
        self.length = length
        self.letters = letters
        self.count = len(weights)
        self.weights = weights
        self.survey: tuple[array[int], array[int]] | None = None  # shared by a team's searches
        self.keys = array("Q", shake_128(text + weights.tobytes()).digest(16 * len(weights)))
        self.shapes = zeros("i", letters * len(weights), meter)
        self.number_shapes(min(pow(2, length), len(text)) + 1, meter)

        total = sum(weights)
        self.is_weighted = total != len(weights)
        self.lane_bits = 16 if total < 0x10000 else 32 if total < 0x100000000 else 64
        block_bits = 64 * ROW_BLOCK
        self.row_size = (self.letters * self.lane_bits + block_bits - 1) // block_bits * ROW_BLOCK
        self.rows = zeros("Q", self.row_size * len(weights), meter)
        self.letter_bits = array("Q", [bit(n) if letters <= 64 else 0 for n in range(letters)])
        self.masks = array("Q", [0 if letters <= 64 else 0xFFFFFFFFFFFFFFFF]) * len(weights)
        self.hits = zeros("I", (letters + 31) // 32 * len(weights), meter)
        self.fill_rows()

    def __reduce__(self) -> tuple[object, ...]:
        weights = array("q", bytes(self.weights))
        return Roster, (bytes(self.text), self.length, self.letters, weights, Meter())

    def number_shapes(self, most_shapes: int, meter: Meter) -> None:
        """Place by place, a shape that gains the place gets a new number."""
        renamed, renamed_at = zeros("i", most_shapes, meter), zeros("i", most_shapes, meter)
        self.shape_count = 1
        for place in range(1, self.length + 1):
            for word in range(self.count):
                cell = word * self.letters + self.text[word * self.length + place - 1]
                shape = self.shapes[cell]
                if renamed_at[shape] != place:
                    renamed_at[shape] = place
                    renamed[shape] = self.shape_count
                    self.shape_count += 1
                self.shapes[cell] = renamed[shape]

    def fill_rows(self) -> None:
        lanes = 64 // self.lane_bits
        having, last = array("q", [0]) * self.letters, array("q", [-1]) * self.letters
        for word in range(self.count):
            for at in range(word * self.length, (word + 1) * self.length):
                letter = self.text[at]
                if last[letter] != word:
                    last[letter] = word
                    having[letter] += self.weights[word]
                    self.masks[word] |= self.letter_bits[letter]
                    self.hits[letter // 32 * self.count + word] |= bit(letter % 32)
                    lane = bit(letter % lanes * self.lane_bits)
                    self.rows[word * self.row_size + letter // lanes] += self.weights[word] * lane
        ranked = sorted([(-having[letter], letter) for letter in range(self.letters)])
        self.by_frequency = bytearray([pair[1] for pair in ranked])
        self.having = having

    def rarest_first(self) -> array[int]:
        """The words' numbers, by how common their letters are."""
        scores = []
        for word in range(self.count):
            score = seen = 0
            for at in range(word * self.length, (word + 1) * self.length):
                if not seen & self.letter_bits[self.text[at]]:
                    seen |= self.letter_bits[self.text[at]]
                    score += self.having[self.text[at]]
            scores.append(score)
        return array("i", sorted(range(self.count), key=scores.__getitem__))
