"""Kernel: strategies written out as a graph of positions.

A state is a set of candidates with a number of lives, and each of its moves is a letter. Positions
from which the greedy guesser loses nothing are left out. Each `grow` adds the strategy that a
search advises: once, it gives a tree; many times, a game in which to look for an equilibrium.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from letterduel.base.bits import letter_of
    from letterduel.hangman.solvers.kernels.search import NONE, Search
    from letterduel.hangman.solvers.kernels.sets import Sets
if TYPE_CHECKING:
    from letterduel.hangman.solvers.kernels.search import Poll

Guide = Callable[[int], list[tuple[int, Callable[[int], int | None]]]]
"""For a written state: each of its letters, and the state that this leads to for a word."""

SAFE = -1
KEY_SCALE = 0x1_0000_0000_0000_0000


class BoardGraph:
    """Move m is the letter `letters[m]` in the state `states[m]`. State 0 is the start.

    A state's moves are chained from `first_moves` through `siblings`, newest first.
    Between `next_ends[m]` and `next_ends[m + 1]`, `next_states` has the states that it may lead to
    and `next_examples` a word of each. In the same way `lost` has the words that pay for it: those
    that it loses or, if misses are not mortal, those that it misses.
    """

    def __init__(self, greedy: Search, lives: int, is_mortal: bool) -> None:
        """`greedy` is a Wins search over all the words, each of weight 1."""
        self.greedy = greedy
        self.sets: Sets = self.greedy.sets
        self.lives = lives
        self.is_mortal = is_mortal
        self.round = 0
        self.numbers: dict[int, int] = {}
        self.visited_in, self.first_moves = array("i"), array("i")
        self.states, self.letters = array("i"), array("i")
        self.siblings, self.advised_in = array("i"), array("i")
        self.next_ends, self.lost_ends = array("i", [0]), array("i", [0])
        self.next_states, self.next_examples, self.lost = array("i"), array("i"), array("i")

    def grow(
        self,
        adviser: Search,
        advised: array[int],
        width: int,
        poll: Poll,
        worthwhile: bytes | bytearray = b"",
    ) -> None:
        """`advised` has each word's number in the adviser's roster, or -1 if it is not there.

        Advice is also asked in the states that follow the moves flagged as worthwhile.
        """
        self.adviser = adviser
        self.advised = advised
        self.worthwhile = worthwhile
        self.adviser.begin(width, poll)
        self.greedy.begin(1, poll)
        self.round += 1
        try:
            self.visit(0, self.lives)
        finally:
            self.adviser = self.greedy  # the adviser's table must not live as long as the graph

    def take(self, guide: Guide, poll: Poll) -> None:
        """Add the moves of a written strategy, whose states are numbered from 0."""
        self.adviser, self.worthwhile = self.greedy, b""
        self.greedy.begin(1, poll)
        self.round += 1
        self.retrace(0, self.lives, guide, 0)

    def retrace(self, part: int, lives: int, guide: Guide, written: int) -> int:
        state = self.state_of(part, lives)
        if state == SAFE or self.visited_in[state] == self.round:
            return 0
        for letter, next_state in guide(written):
            missed = self.sets.divide(part, letter)
            self.sets.push_families(missed, lives)
            for family in range(missed, self.sets.count):
                left = lives - (family == missed)
                if family != missed + 1 and self.sets.size[family] > left > 0:
                    self.sets.fill(family)
                    if written_next := next_state(self.sets.words[self.sets.start[family]]):
                        self.retrace(family, left, guide, written_next)
            self.sets.count = missed
            self.advised_in[self.follow(state, part, letter, lives)] = self.round
        self.visited_in[state] = self.round
        return 0

    def stop_growing(self) -> None:
        self.numbers = {}

    def state_of(self, part: int, lives: int) -> int:
        if self.sets.size[part] <= lives:
            return SAFE
        key = self.sets.key_high[part] * KEY_SCALE + (self.sets.key_low[part] ^ lives)
        state = self.numbers.get(key, SAFE)
        if state == SAFE:
            if not self.greedy.cost(part, lives, 1, 0, NONE):
                return SAFE
            state = self.numbers[key] = len(self.first_moves)
            self.first_moves.append(NONE)
            self.visited_in.append(0)
        return state

    def visit(self, part: int, lives: int) -> int:
        state = self.state_of(part, lives)
        if state == SAFE or self.visited_in[state] == self.round:
            return state
        move, advised = self.first_moves[state], self.push_advised(part)
        if self.adviser.sets.size[advised] or move == NONE:
            letter = self.choose(part, advised, lives)
            chosen = self.follow(state, part, letter, lives)
            self.advised_in[chosen] = self.round
            while move != NONE and self.worthwhile:
                if move != chosen and move < len(self.worthwhile) and self.worthwhile[move]:
                    self.follow(state, part, self.letters[move], lives)
                move = self.siblings[move]
        self.visited_in[state] = self.round
        return state

    def push_advised(self, part: int) -> int:
        """Give the adviser those of the words that it knows."""
        self.sets.fill(part)
        self.adviser.sets.count = 1
        start = end = self.adviser.sets.top()
        for at in range(self.sets.start[part], self.sets.start[part] + self.sets.size[part]):
            word = self.advised[self.sets.words[at]]
            if word != NONE:
                self.adviser.sets.words[end] = word
                end += 1
        advised = self.adviser.sets.push(start, end - start)
        self.adviser.sets.seal(advised)
        return advised

    def choose(self, part: int, advised: int, lives: int) -> int:
        self.greedy.rank(part, 0)
        if self.greedy.free_letter != NONE:
            return self.greedy.free_letter
        size = self.adviser.sets.size[advised]
        if size > lives:
            with cython.nogil:
                letter = self.adviser.best_letter(advised, lives)
            return letter
        # The adviser's words are all won as long as each miss rules one out; do well by the rest.
        self.adviser.sets.weigh_letters(advised)
        turn = 0
        while size == lives and not self.adviser.sets.totals[self.ranked_letter(turn)]:
            turn += 1
        return self.ranked_letter(turn)

    def ranked_letter(self, turn: int) -> int:
        return letter_of(self.greedy.scratch[self.greedy.top + turn])

    def follow(self, state: int, part: int, letter: int, lives: int) -> int:
        """Visit what a letter leads to, and return the move, which is added if it is new."""
        missed, reached = self.sets.divide(part, letter), []
        self.sets.fill(missed)
        first = self.sets.push_families(missed, lives)
        for family in range(first, self.sets.count):
            self.sets.fill(family)
            reached.append((self.visit(family, lives), self.sets.words[self.sets.start[family]]))
        is_fatal = self.is_mortal and lives == 1
        if self.sets.size[missed] and not is_fatal:
            after = self.visit(missed, lives - self.is_mortal)
            reached.append((after, self.sets.words[self.sets.start[missed]]))
        move = self.first_moves[state]
        while move != NONE and self.letters[move] != letter:
            move = self.siblings[move]
        if move == NONE:
            move = len(self.letters)
            self.siblings.append(self.first_moves[state])
            self.first_moves[state] = move
            self.advised_in.append(0)
            for after, example in reached:
                if after != SAFE:
                    self.next_states.append(after)
                    self.next_examples.append(example)
            if is_fatal or not self.is_mortal:
                start = self.sets.start[missed]
                for at in range(start, start + self.sets.size[missed]):
                    self.lost.append(self.sets.words[at])
            self.states.append(state)
            self.letters.append(letter)
            self.next_ends.append(len(self.next_states))
            self.lost_ends.append(len(self.lost))
        self.sets.count = missed
        return move
