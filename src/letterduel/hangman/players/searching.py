"""Players that search. Each replies within about a second, and says if its move is proven best."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar

from cachetools import LRUCache

from letterduel.base.budget import Budget, Meter
from letterduel.base.message import Message
from letterduel.errors import OutOfBudget
from letterduel.hangman.players.executioners import Cheating, Executioner, secrets_as_list
from letterduel.hangman.players.guessers import Greedy
from letterduel.hangman.rules.board import DEFAULT_LIVES, Board, by_opening, opening, places_of
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.hangman.solvers.results import Objective, SearchResult
from letterduel.hangman.solvers.strategies.tree import Choice, choices_at
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

if TYPE_CHECKING:  # the kernels are slow to load in a browser, and most games need none
    from letterduel.hangman.solvers.threads import Allowance

# The limit on work comes first on any usual machine, so that a seed repeats a game.
_WORK_FOR_A_MOVE, _SECONDS_FOR_A_MOVE = 25_000_000, 0.7
_FEWEST_CACHED_WORDS, _MOST_REMEMBERED = 50, 10_000


class UsesSolver:
    """A guesser or executioner that runs the solver, within a budget for each move."""

    lexicon: Lexicon
    is_repeatable = False
    """If set, neither the clock nor the cache has a say in a move, which may then take longer."""

    def _one_move(self) -> Allowance:
        from letterduel.hangman.solvers.threads import Allowance

        seconds = None if self.is_repeatable else _SECONDS_FOR_A_MOVE
        return Allowance(Meter(Budget(seconds)), work=_WORK_FOR_A_MOVE)

    @property
    def _searched(self) -> Lexicon:
        """The words that it takes the secret to be among."""
        return self.lexicon

    def _solve(self, board: Board, objective: Objective) -> SearchResult:
        """What a book or the cache has, or else what a moment's search finds."""
        from letterduel.hangman.solvers.books import opening_book
        from letterduel.hangman.solvers.problem import BoardProblem
        from letterduel.hangman.solvers.solving import Workload

        words = self._searched
        remembered, key = _remembered(words), (board, objective)
        if self.is_repeatable and key in remembered:
            return remembered[key]
        book = opening_book(words, board, objective)
        if book and (book.is_settled or self.is_repeatable):
            return book
        problem = BoardProblem(board, [*index_of(words).candidates(board)], words.alphabet)
        is_large = len(problem.words) >= _FEWEST_CACHED_WORDS
        work = Workload([problem], objective, self._one_move(), is_large and not self.is_repeatable)
        if book:
            return book.combined(work.kept[0], objective)
        if not (work.kept[0] and work.kept[0].mix):
            with suppress(OutOfBudget):
                work.run()
        result = work.result(0)
        if self.is_repeatable and is_large:
            tree = result.tree()  # written out, so that the search's memory is freed
            result = remembered[key] = replace(result, tree=lambda: tree, lost=None)
        return result


@cached_per_list
def _remembered(lexicon: Lexicon) -> LRUCache[tuple[Board, Objective], SearchResult]:
    return LRUCache(_MOST_REMEMBERED)


class Searching(Greedy, UsesSolver):
    """Greedy's ranking, with the letter that a search chooses put first."""

    objective: ClassVar[Objective]

    def __init__(self, lexicon: Lexicon, /) -> None:
        super().__init__(lexicon)
        self._solved: dict[tuple[str, int], tuple[Board, SearchResult]] = {}

    def ranking(self, board: Board) -> list[str]:
        self.proven = None
        return super().ranking(board)

    def rank(self, board: Board, candidates: Candidates) -> list[str]:
        letters = super().rank(board, candidates)
        if self.objective.counts_lives and not board.lives_left:
            return letters
        if len(candidates) <= (board.lives_left if self.objective.counts_lives else 2):
            self.proven = True
            return letters
        choices, self.proven = self._from_book(board) or self._choices(board)
        first = self._pick(choices) if choices else letters[0]
        return sorted(letters, key=lambda letter: letter != first)

    def _from_book(self, board: Board) -> tuple[Sequence[Choice], bool] | None:
        from letterduel.hangman.solvers.books import opening_book

        start = Board(opening(board.pattern), lives=board.lives)
        book = opening_book(self.lexicon, start, self.objective)
        can_choose = not board.guessed or _game_of(board) in self._solved
        if not book or (can_choose and not book.is_settled):
            return None  # the cache may have a better mix, which is then followed
        choices = choices_at(book.tree(), start, board)
        # Where a book ends, greedy wins every word, but may not keep the misses lowest.
        if choices or (choices is not None and self.objective.counts_lives):
            return choices, book.is_settled
        return None

    def _choices(self, board: Board) -> tuple[Sequence[Choice], bool]:
        """No choices means greedy's."""
        result = self._solve(board, self.objective)
        return choices_at(result.tree(), board, board) or (), result.is_settled

    def _pick(self, choices: Sequence[Choice]) -> str:
        return choices[0]["guess"]


class Minimax(Searching):
    """Keeps the most misses that any word could still cost as low as possible."""

    name, objective = "minimax", Objective.WORST_CASE
    summary = Message("searches for the best worst case")


class Optimal(Searching):
    """Wins as many of the words that fit as can be won with the lives that are left."""

    name, objective = "optimal", Objective.WINS
    summary = Message("searches for the best chance of winning")

    def guess(self, board: Board) -> str:
        """In a long run of games, following a book needs no count of the letters."""
        if self.is_repeatable and board.guessed and (found := self._from_book(board)):
            choices, self.proven = found
            return self._pick(choices) if choices else self._beyond_the_book.guess(board)
        return super().guess(board)

    @cached_property
    def _beyond_the_book(self) -> Greedy:
        return Greedy(self.lexicon)

    def prepare(self, board: Board, budget: Budget | None = None) -> None:
        from letterduel.hangman.solvers.books import opening_book
        from letterduel.hangman.solvers.problem import BoardProblem
        from letterduel.hangman.solvers.solving import Workload
        from letterduel.hangman.solvers.threads import Allowance, default_jobs

        if opening_book(self.lexicon, board, self.objective):
            return
        if words := [*index_of(self.lexicon).candidates(board)]:
            problem = BoardProblem(board, words, self.lexicon.alphabet)
            allowance = Allowance(Meter(budget), default_jobs())
            work = Workload([problem], self.objective, allowance, cache=True)
            work.run(saves=len(words) >= _FEWEST_CACHED_WORDS)
            self._solved[_game_of(board)] = board, work.result(0)

    def _choices(self, board: Board) -> tuple[Sequence[Choice], bool]:
        if self.is_repeatable and not board.guessed:
            self._solved.clear()  # an earlier game's would break ties its own way
        if earlier := self._solved.get(_game_of(board)):
            start, result = earlier
            if choices := choices_at(result.tree(), start, board):
                return choices, True
        result = self._solve(board, self.objective)
        if result.is_settled and (not earlier or earlier[0].guessed):
            self._solved[_game_of(board)] = board, result
        return choices_at(result.tree(), board, board) or (), result.is_settled


class Equilibrium(Searching):
    """Randomises, so that its worst word is won as often as possible.

    Setting one hard word again and again gains nothing against it.
    """

    name, objective = "equilibrium", Objective.EQUILIBRIUM
    summary = Message("guesses at random, so that no word is safe from it")
    is_fixed = False

    def __init__(self, lexicon: Lexicon, /, rng: Random | None = None) -> None:
        super().__init__(lexicon)
        self.rng = rng or Random()

    def _choices(self, board: Board) -> tuple[Sequence[Choice], bool]:
        # A mixed strategy holds only as a whole, so it is followed and not worked out anew.
        if earlier := self._solved.get(_game_of(board)):
            start, result = earlier
            if (choices := choices_at(result.tree(), start, board)) is not None:
                return choices, result.is_settled
        result = self._solve(board, self.objective)
        self._solved[_game_of(board)] = board, result
        return choices_at(result.tree(), board, board) or (), result.is_settled

    def _pick(self, choices: Sequence[Choice]) -> str:
        return self.rng.choices(choices, [choice["odds"] for choice in choices])[0]["guess"]


def _game_of(board: Board) -> tuple[str, int]:
    return opening(board.pattern), board.lives


class Perfect(Cheating, UsesSolver):
    """Gives the answer after which the best guesser must still miss most.

    Between equal answers it prefers a miss, and then the larger family.
    """

    name = "perfect"
    summary = Message("cheats with a search for the answer that hurts most")

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        families, self.proven = self.candidates(board).families(guess), True
        if len(guess) > 1 or not families:
            return super().reconsider(board, guess, word)
        if (board, guess) not in self._answers:
            self._answers[board, guess] = self._best_answer(board, families)
        best, self.proven = self._answers[board, guess]
        return word if best == tuple(places_of(guess, word)) else self.familiar(families[best])

    @cached_property
    def _answers(self) -> LRUCache[tuple[Board, str], tuple[tuple[int, ...], bool]]:
        return LRUCache(_MOST_REMEMBERED)

    def _best_answer(
        self, board: Board, families: dict[tuple[int, ...], Candidates]
    ) -> tuple[tuple[int, ...], bool]:
        from letterduel.hangman.solvers.problem import BoardProblem
        from letterduel.hangman.solvers.tasks import WorstCaseTask

        allowance, alphabet = self._one_move(), self.lexicon.alphabet
        tasks = {
            places: WorstCaseTask(BoardProblem(board, [*family], alphabet), allowance)
            for places, family in families.items()
        }

        def promise(places: tuple[int, ...]) -> tuple[float, bool, int]:
            misses = float(tasks[places].result.upper) + (not places)
            return misses, not places, len(families[places])

        def is_sure(best: tuple[int, ...]) -> bool:
            misses = tasks[best].result.lower + (not best)
            return all(misses >= promise(places)[0] for places in tasks if places != best)

        with suppress(OutOfBudget):
            while not is_sure(best := max(tasks, key=promise)):
                allowance.meter.spend()
                tasks[best].advance()
        best = max(tasks, key=promise)
        answer = best, is_sure(best)
        for task in tasks.values():
            task.close()
        return answer


class EquilibriumExecutioner(Executioner, UsesSolver):
    """Draws a length as `fair` would, then a word from the mix that no guesser can exploit."""

    name = "equilibrium"
    summary = Message("picks from a mix of words that is hard for any guesser")

    def __init__(self, lexicon: Lexicon, /, rng: Random, lives: int = DEFAULT_LIVES) -> None:
        super().__init__(lexicon, rng)
        self.lives = lives
        self._results: dict[str, SearchResult] = {}

    @property
    def _searched(self) -> Lexicon:
        is_narrowed = self.base_forms and self.lexicon.is_dictionary
        return secrets_as_list(self.lexicon) if is_narrowed else self.lexicon

    def choose(self, length: int | None = None) -> str:
        word = super().choose(length)
        result, mix = self._result(opening(word)), self._mix(opening(word))
        self.proven = result.is_settled and len(mix) == len(result.mix)
        return self.rng.choices([*mix], [*mix.values()])[0] if mix else word

    def chances(self, length: int | None = None) -> dict[str, float]:
        pool, chances = self.pool(length), dict[str, float]()
        for pattern, words in by_opening(pool).items():
            mix = self._mix(pattern) or dict.fromkeys(words, 1)
            share = len(words) / len(pool) / sum(mix.values())
            chances.update({word: weight * share for word, weight in mix.items()})
        return chances

    def _mix(self, pattern: str) -> dict[str, float]:
        whole = self._result(pattern).mix
        return {word: whole[word] for word in self.lexicon.decent(whole)}

    def _result(self, pattern: str) -> SearchResult:
        if pattern not in self._results:
            board = Board(pattern, lives=self.lives)
            self._results[pattern] = self._solve(board, Objective.EQUILIBRIUM)
        return self._results[pattern]
