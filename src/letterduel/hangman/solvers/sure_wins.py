"""Whether the guesser is sure to win against a cheat. One table serves all of a game's boards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.hangman.rules.board import Board
from letterduel.hangman.rules.candidates import Candidates, Group, best_first
from letterduel.hangman.solvers.kernels.cheated import Cheated
from letterduel.hangman.solvers.kernels.search import Poll
from letterduel.hangman.solvers.kernels.table import Table
from letterduel.hangman.solvers.kernels.worst_case import WorstCase
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.threads import Allowance, Team, default_jobs
from letterduel.words import Lexicon

_WIDTHS = (1, 2, 4, 0)  # the letters tried in each position; 0 is all, and so a proof
_MOST_TABLE_BITS, _SORTED_BY = 19, 12


class SureWins(ABC):
    def __init__(self) -> None:
        self._allowance = Allowance(Meter(), default_jobs())

    def winning_letter(
        self, words: Candidates, board: Board, budget: Budget
    ) -> tuple[str | None, bool]:
        """If one was found, and whether that is the last word. The board must have a blank."""
        letters, lives = best_first(words.letter_counts(board.guessed)), board.lives_left
        if not lives:
            return None, True
        if min(len(words), len(letters)) <= lives:  # each miss rules out a word and a letter
            return letters[0], True
        self._allowance.meter = Meter(budget)  # a quick search ends before it looks at this
        try:
            return self._search(words, lives), True
        except OutOfBudget:
            return None, False

    @abstractmethod
    def _search(self, words: Candidates, lives: int) -> str | None: ...


class AgainstAnyAnswer(SureWins):
    def __init__(self, start: Board, words: Candidates, lexicon: Lexicon) -> None:
        super().__init__()
        problem = BoardProblem(start, [*words], lexicon.alphabet)
        self._team = Team(WorstCase, problem.roster(self._allowance.meter), self._allowance)
        self._numbers = {word: number for number, word in enumerate(problem.words)}
        self._letters = lexicon.alphabet.letters

    def _search(self, words: Candidates, lives: int) -> str | None:
        numbers = array("i", map(self._numbers.__getitem__, words))

        def move(search: WorstCase, poll: Poll) -> int:
            return -1 if search.answer(numbers, lives, 1, poll) else search.move

        return None if (found := self._team.run(move)) < 0 else self._letters[found]


class AgainstLargestFamily(SureWins):
    def __init__(self, start: Board, words: Candidates, lexicon: Lexicon) -> None:
        super().__init__()
        self._letters = best_first(words.letter_counts(frozenset()))
        # With like words side by side, a miss empties whole limbs.
        bits = {letter: 1 << n for n, letter in enumerate(reversed(self._letters[:_SORTED_BY]))}
        alike = sorted(words, key=lambda word: sum(map(bits.__getitem__, bits.keys() & word)))
        self._group = group = Group(words.group.pattern, alike, lexicon)
        sets = [*group.at.values(), group.having]
        rows = self._limbs(each.get(letter, 0) for letter in self._letters for each in sets)
        table = Table(1 << min((256 * len(words)).bit_length(), _MOST_TABLE_BITS), Meter())
        lives = min(start.lives_left, len(self._letters))
        self._kernel = Cheated(rows, len(self._letters), len(group.at), lives, table)

    def _limbs(self, sets: Iterable[int]) -> array[int]:
        size = 8 * (len(self._group.words) // 64 + 1)
        return array("Q", b"".join(members.to_bytes(size, "little") for members in sets))

    def _search(self, words: Candidates, lives: int) -> str | None:
        members = self._limbs([self._group.set_of(frozenset(words))])
        for width in _WIDTHS:
            found = self._kernel.winning_letter(members, lives, width, self._allowance.poll)
            if found >= 0:
                return self._letters[found]
        return None
