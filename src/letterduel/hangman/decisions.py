"""Kernel: looking a board up in a guesser's whole decision tree, as a Walk has recorded it."""

from __future__ import annotations

from array import array
from collections.abc import Sequence


class Decisions:
    """Nodes are in the order of the walk, and a node's subtree runs up to its `ends`."""

    def __init__(self, words: Sequence[str], letters: str, nodes: array[int]) -> None:
        """`nodes` has for each its letter, or -1 if one word is left; a word; and its end."""
        self.words, self.letters = words, letters
        self.guesses, self.examples, self.ends = nodes[0::3], nodes[1::3], nodes[2::3]

    def guess(self, pattern: str, missed: str) -> str:
        """Empty if the guesser's own play does not lead to this board, or no word fits it."""
        node = followed = 0
        while self.guesses[node] >= 0:
            letter = self.letters[self.guesses[node]]
            if letter not in pattern and letter not in missed:
                return letter if followed == len(missed) + self.letters_shown(pattern) else ""
            child, followed = node + 1, followed + 1
            while child < self.ends[node] and not self.agrees(child, letter, pattern):
                child = self.ends[child]
            if child == self.ends[node]:
                return ""
            node = child
        return self.spell(node, pattern, missed)

    def spell(self, node: int, pattern: str, missed: str) -> str:
        """The first hidden letter, in alphabetical order, of the one word that is left."""
        word, least = self.words[self.examples[node]], "\U0010ffff"
        for place in range(len(word)):
            char = word[place]
            if pattern[place] != char:
                if pattern[place] != "_" or char in missed or char in pattern:
                    return ""
                least = min(least, char)
        return "" if least == "\U0010ffff" else least

    def agrees(self, node: int, letter: str, pattern: str) -> bool:
        word, place = self.words[self.examples[node]], 0
        while place < len(word) and (word[place] == letter) == (pattern[place] == letter):
            place += 1
        return place == len(word)

    def letters_shown(self, pattern: str) -> int:
        count = 0
        for place in range(len(pattern)):
            first = 0
            while pattern[first] != pattern[place]:
                first += 1
            count += first == place and pattern[place] != "_"
        return count
