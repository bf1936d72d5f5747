"""One question for the solver: the words that fit a board."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress

from letterduel.base.budget import Meter
from letterduel.hangman.rules.board import BLANK, Board, letters_alone, opening
from letterduel.hangman.solvers.kernels.graph import BoardGraph, Guide
from letterduel.hangman.solvers.kernels.roster import Roster
from letterduel.hangman.solvers.strategies.tree import Choice, Tree, answer_to
from letterduel.words import Alphabet


@dataclass(frozen=True, eq=False)
class BoardProblem:
    board: Board
    words: Sequence[str]
    alphabet: Alphabet
    weights: Sequence[int] | None = None
    """One for each word; 0 is allowed."""

    @cached_property
    def length(self) -> int:
        return opening(self.board.pattern).count(BLANK)

    @cached_property
    def weight(self) -> int:
        return len(self.words) if self.weights is None else sum(self.weights)

    @cached_property
    def most_misses(self) -> int:
        """No guesser need miss more often, because each miss rules out a word and a letter."""
        return min(len(self.words), len(self.alphabet.letters)) - 1

    @cached_property
    def lives(self) -> int:
        """Those that are left, or as many as can matter."""
        return min(self.board.lives_left, self.most_misses + 1)

    def roster(self, meter: Meter, weights: Sequence[int] | None = None) -> Roster:
        """The words that have weight; without `weights`, all of them, alike."""
        words = self.words if weights is None else compress(self.words, weights)
        text = self.alphabet.encode(letters_alone(words, opening(self.board.pattern)))
        kept = array("q", [1]) * len(self.words) if weights is None else filter(None, weights)
        return Roster(text, self.length, len(self.alphabet.letters), array("q", kept), meter)

    def numbers_in_roster(self, weights: Sequence[int] | None) -> array[int]:
        """Each word's place in `roster(weights)`, or -1."""
        if weights is None:
            return array("i", range(len(self.words)))
        numbers = array("i", [-1]) * len(weights)
        for number, word in enumerate(compress(range(len(weights)), weights)):
            numbers[word] = number
        return numbers

    def guide(self, tree: Tree) -> Guide:
        def after(choice: Choice, word: int) -> int | None:
            return choice["then"].get(answer_to(choice["guess"], self.words[word]))

        return lambda state: [
            (self.alphabet.letters.index(choice["guess"]), partial(after, choice))
            for choice in tree[state]
        ]

    def tree(self, graph: BoardGraph, odds: dict[int, int] | None = None) -> Tree:
        """The strategy that plays these moves with these odds, or else every move."""
        if odds is None:
            odds = dict.fromkeys(range(len(graph.letters)), 1)
        numbers = {state: n for n, state in enumerate(sorted({graph.states[m] for m in odds}))}
        states: list[list[Choice]] = [[] for _ in numbers]
        for move, share in odds.items():
            letter = self.alphabet.letters[graph.letters[move]]
            span = slice(graph.next_ends[move], graph.next_ends[move + 1])
            onward = zip(graph.next_examples[span], graph.next_states[span], strict=True)
            then = {answer_to(letter, self.words[word]): numbers[state] for word, state in onward}
            states[numbers[graph.states[move]]].append(Choice(guess=letter, odds=share, then=then))
        return states
