"""Kernel: for each variant, the moves that one word allows from a fragment.

Letters are numbered from 0. `text` holds every word as its length followed by its letters,
and a word is known by the offset of its first letter:

    text    4 b e a r 5 b e a s t
    word      1         6

A move is `place * letters + letter`, where place 0 is the end of the fragment.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from letterduel.base.bits import bit, lowest_bit

SEPARATOR = 255
NO_LETTER = 254
ROW = 66  # room for the longest fragment and a NO_LETTER after it


class Scanner:
    """The words, the fragment at each depth of the search, and classic Ghost's one place."""

    def __init__(self, text: bytes, letters: int) -> None:
        """`text` has a SEPARATOR before each word and after the last."""
        self.text = bytearray(text)
        self.letters = letters
        self.fragments = bytearray([NO_LETTER]) * (ROW * ROW)
        self.marks = array("Q", [0])
        self.words = array("i", [0]) * (text.count(SEPARATOR) - 1)
        self.measure_words()

    def measure_words(self) -> None:
        separator = self.text[0]
        start = 1
        found = 0
        for at in range(1, len(self.text)):
            if self.text[at] == separator:
                self.text[start - 1] = at - start
                self.words[found] = start
                found += 1
                start = at + 1

    def length(self, word: int) -> int:
        return self.text[word - 1]

    def places(self, depth: int) -> int:
        """How many ways there are to add one letter."""
        return 1

    def mark(self, depth: int, word: int, row: int, flag: int) -> None:
        """Set the flag in `marks[row + move]` for each move that this word allows."""
        if depth < self.text[word - 1]:
            self.marks[row + self.text[word + depth]] |= flag

    def twin(self, depth: int, move: int) -> int:
        """A move that leads to the same position, whose words therefore stay too."""
        return move

    def copies(self, word: int, move: int) -> int:
        """How often the word has this move's letter; 0 where the order of letters matters."""
        return 0

    def play(self, depth: int, move: int) -> None:
        """Write the fragment of the next depth."""
        self.insert(depth, depth, move, False)

    def insert(self, depth: int, gap: int, letter: int, reverse: bool) -> None:
        old = depth * ROW
        new = old + ROW
        for i in range(depth):
            self.fragments[new + i + (i >= gap)] = self.fragments[
                old + (depth - 1 - i if reverse else i)
            ]
        self.fragments[new + gap] = letter

    def starts_word(self, depth: int, word: int) -> bool:
        matched = 0
        while (
            matched < depth and self.text[word + matched] == self.fragments[depth * ROW + matched]
        ):
            matched += 1
        return matched == depth

    def key(self, depth: int, word: int) -> int:
        """The letters of the word that the fragment uses, one bit each.

        Together with the word, this names the position exactly.
        """
        used = 0
        wanted = depth * ROW
        for i in range(self.text[word - 1]):
            matches = self.text[word + i] == self.fragments[wanted]
            used |= bit(i) * matches
            wanted += matches
        return used


class SuperghostScanner(Scanner):
    """Place 1 is the front."""

    def places(self, depth: int) -> int:
        return 2 if depth else 1

    def mark(self, depth: int, word: int, row: int, flag: int) -> None:
        if depth:
            self.mark_neighbours(depth, word, depth * ROW, 1, row, flag)
        else:
            for at in range(word, word + self.text[word - 1]):
                self.marks[row + self.text[at]] |= flag

    def mark_neighbours(
        self, depth: int, word: int, first: int, step: int, row: int, flag: int
    ) -> None:
        """Mark the letters on both sides of the fragment, read from `first` in this direction."""
        length = self.text[word - 1]
        # Candidates for the start are gathered as bits, which spares a branch for each letter.
        starts = 0
        head = self.fragments[first]
        tail = self.fragments[first + (depth - 1) * step]
        for i in range(length - depth + 1):
            ends_match = (self.text[word + i] == head) & (self.text[word + i + depth - 1] == tail)
            starts |= bit(i) * ends_match
        while starts:
            start = word + lowest_bit(starts)
            starts &= starts - 1
            matched = 1
            while (
                matched < depth - 1
                and self.text[start + matched] == self.fragments[first + matched * step]
            ):
                matched += 1
            if matched >= depth - 1:
                if start + depth < word + length:
                    self.marks[row + self.text[start + depth]] |= flag
                if start > word:
                    self.marks[row + self.letters + self.text[start - 1]] |= flag

    def play(self, depth: int, move: int) -> None:
        place = move // self.letters
        self.insert(depth, 0 if place & 1 else depth, move % self.letters, place >= 2)


class SuperduperghostScanner(SuperghostScanner):
    """Places 2 and 3 are the end and the front of the reversed fragment.

    A fragment and its reverse have the same moves, so they are one position.
    """

    def places(self, depth: int) -> int:
        return 4 if depth > 1 else depth + 1

    def mark(self, depth: int, word: int, row: int, flag: int) -> None:
        SuperghostScanner.mark(self, depth, word, row, flag)
        if depth > 1:
            last = depth * ROW + depth - 1
            self.mark_neighbours(depth, word, last, -1, row + 2 * self.letters, flag)

    def twin(self, depth: int, move: int) -> int:
        return (self.places(depth) - 1 - move // self.letters) * self.letters + move % self.letters

    def key(self, depth: int, word: int) -> int:
        """The first stretch of the word that spells the fragment either way."""
        first = depth * ROW
        for start in range(self.text[word - 1] - depth + 1):
            forwards = backwards = True
            for i in range(depth):
                forwards &= self.text[word + start + i] == self.fragments[first + i]
                backwards &= self.text[word + start + i] == self.fragments[first + depth - 1 - i]
            if forwards or backwards:
                return start * ROW + depth
        return 0


class XghostScanner(Scanner):
    """Place n is the gap that has n letters after it."""

    def __init__(self, text: bytes, letters: int) -> None:
        super().__init__(text, letters)
        self.gap_ends = array("i", [0]) * ROW

    def places(self, depth: int) -> int:
        return depth + 1

    def mark(self, depth: int, word: int, row: int, flag: int) -> None:
        # A gap runs from the leftmost match of what precedes it to the rightmost of what follows.
        first = depth * ROW
        end = word + self.text[word - 1]
        gap = depth
        self.gap_ends[gap] = end
        while gap:
            end -= 1
            self.gap_ends[gap - 1] = end
            gap -= self.text[end] == self.fragments[first + gap - 1]
        start = word
        for gap in range(depth + 1):
            gap_row = row + (depth - gap) * self.letters
            for at in range(start, self.gap_ends[gap]):
                self.marks[gap_row + self.text[at]] |= flag
            if gap < depth:
                while self.text[start] != self.fragments[first + gap]:
                    start += 1
                start += 1

    def play(self, depth: int, move: int) -> None:
        self.insert(depth, depth - move // self.letters, move % self.letters, False)


class SpookScanner(Scanner):
    """The bag is a count of each letter; a word's letter is spare if the bag has too few of it."""

    def __init__(self, text: bytes, letters: int) -> None:
        super().__init__(text, letters)
        self.bags = bytearray(ROW * letters)
        self.earlier_copies = bytearray(len(text))
        self.count_copies()

    def count_copies(self) -> None:
        # The empty bag serves as scratch space, and is left empty.
        for index in range(len(self.words)):
            word = self.words[index]
            for at in range(word, word + self.text[word - 1]):
                self.earlier_copies[at] = self.bags[self.text[at]]
                self.bags[self.text[at]] += 1
            for at in range(word, word + self.text[word - 1]):
                self.bags[self.text[at]] = 0

    def mark(self, depth: int, word: int, row: int, flag: int) -> None:
        bag = depth * self.letters
        for at in range(word, word + self.text[word - 1]):
            letter = self.text[at]
            self.marks[row + letter] |= flag * (self.earlier_copies[at] == self.bags[bag + letter])

    def copies(self, word: int, move: int) -> int:
        found = 0
        for at in range(word, word + self.text[word - 1]):
            found += self.text[at] == move
        return found

    def play(self, depth: int, move: int) -> None:
        letters = self.letters
        bag = depth * letters
        for letter in range(letters):
            self.bags[bag + letters + letter] = self.bags[bag + letter]
        self.bags[bag + letters + move] += 1
        self.insert(depth, depth, move, False)

    def key(self, depth: int, word: int) -> int:
        used = 0
        bag = depth * self.letters
        for i in range(self.text[word - 1]):
            used |= bit(i) * (self.earlier_copies[word + i] < self.bags[bag + self.text[word + i]])
        return used
