"""Solving a list or a board: sharing the time among its problems, and keeping what is found."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from heapq import heappop, heappush

from letterduel.base.budget import Budget, Meter
from letterduel.base.clusters import connected
from letterduel.base.text import counted
from letterduel.errors import BadInput, OutOfBudget, unknown_name
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES, Board
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.typed_boards import read_board
from letterduel.hangman.solvers import cache as disk
from letterduel.hangman.solvers.books import opening_book
from letterduel.hangman.solvers.equilibrium import EquilibriumTask
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import Objective, SearchResult, Solution
from letterduel.hangman.solvers.tasks import MissesTask, Task, WinsTask, WorstCaseTask
from letterduel.hangman.solvers.threads import Allowance, default_jobs
from letterduel.hangman.solvers.weights import whole_weights
from letterduel.words import Lexicon
from letterduel.words.lexicon import as_lexicon

TASKS: dict[Objective, type[Task]] = {
    Objective.WORST_CASE: WorstCaseTask,
    Objective.WINS: WinsTask,
    Objective.MISSES: MissesTask,
    Objective.EQUILIBRIUM: EquilibriumTask,
}
_SHORTEST_TURN, _SECONDS_BETWEEN_REPORTS = 1.0, 0.05
_SECONDS_BETWEEN_SAVES, _SHARE_SPENT_SAVING = 2.0, 0.05
_MOST_SMALL_PROBLEMS_KEPT, _SMALL = 64, 200  # a list of phrases has thousands of tiny ones


def solve(
    words: Lexicon | Iterable[str],
    objective: Objective | str = "wins",
    *,
    lives: int = DEFAULT_LIVES,
    length: int | None = None,
    pattern: str | None = None,
    missed: str = "",
    weighted: bool = False,
    budget: Budget | None = None,
    jobs: int | None = None,
    cache: bool = True,
    report: Callable[[Solution], None] | None = None,
    scheduler: str | None = None,
) -> Solution:
    """The best that a guesser can do on each length, on one `length`, or from a typed board.

    >>> words = Lexicon(["bill", "fill", "hill", "half"])
    >>> solve(words, "worst-case").upper, solve(words, "equilibrium", lives=1).lower
    (2, Fraction(1, 3))

    `weighted` counts each word by its frequency. When the budget runs out, the bounds so far are
    returned. `report` hears them as they close, and once more before a KeyboardInterrupt leaves.
    With `cache`, it takes what the opening books have proven, saves its work as it goes, and goes
    on from what is saved. `scheduler` is the address of a Dask cluster to search on.
    Raises BadInput.
    """
    words = as_lexicon(words)
    if objective not in list(Objective):
        raise unknown_name("objective", objective, Objective)
    objective = Objective(objective)
    if weighted and objective not in (Objective.WINS, Objective.MISSES):
        raise BadInput(f"{objective} does not weigh words; weights are for wins and misses")
    if jobs is not None and jobs < 1:
        raise BadInput(f"a search needs at least 1 job, not {jobs}")
    allowance = Allowance(Meter(budget), jobs or default_jobs())
    weigh = whole_weights(words) if weighted else None
    problems = [
        BoardProblem(board, fitting, words.alphabet, weigh and [*map(weigh, fitting)])
        for board, fitting in _openings(words, lives, length, pattern, missed)
    ]
    if objective.counts_lives and not problems[0].board.lives_left:
        raise BadInput(f"those misses use up {counted(lives, 'life', 'lives')}; give more lives")
    books = [_proven_book(words, each, objective) for each in problems] if cache else None
    work, stopped = Workload(problems, objective, allowance, cache, books), None

    def solution() -> Solution:
        return Solution(objective, lives, stopped, words.name, work.results())

    with connected(scheduler) if scheduler else nullcontext() as client:
        if client:
            from letterduel.hangman.solvers.cluster import Cluster

            allowance.prepare = Cluster(client).prepare
        try:
            work.run(lambda: report(solution()) if report else None, saves=cache)
        except OutOfBudget as limit:
            stopped = str(limit)
        except KeyboardInterrupt:
            stopped = "it was interrupted"
            raise
        finally:
            if report:
                report(solution())
    return solution()


def _proven_book(
    words: Lexicon, problem: BoardProblem, objective: Objective
) -> SearchResult | None:
    """An equilibrium's odds were rounded for its book, so a search can do better."""
    if problem.weights is not None or objective is Objective.EQUILIBRIUM:
        return None
    return opening_book(words, problem.board, objective)


def _openings(
    words: Lexicon, lives: int, length: int | None, pattern: str | None, missed: str
) -> list[tuple[Board, Sequence[str]]]:
    """Each board to solve with its candidates, by rising length."""
    index = index_of(words)
    if pattern is not None and length is not None:
        raise BadInput("a pattern has its own length; give one or the other")
    if pattern is not None or missed:
        if pattern is None and length is None:
            raise BadInput("missed letters need a pattern or a length")
        typed = BLANK * (length or 0) if pattern is None else pattern
        board = read_board(words, typed, missed=missed, lives=lives)
        if fitting := [*index.candidates(board)]:
            return [(board, fitting)]
        raise BadInput(f"no word in {words.name} fits that board; check its blanks and letters")
    groups = [
        group
        for group in index.groups(None if words.phrases else length)
        if length in (None, group.pattern.count(BLANK))
    ]
    if not groups:
        raise BadInput(f"{words.name} has no word of {length} letters; try another length")
    groups.sort(key=lambda group: (group.pattern.count(BLANK), group.pattern))
    return [(Board(group.pattern, lives=lives), group.words) for group in groups]


class Workload:
    """Several problems. The one that has had least time goes next, so that all get bounds."""

    def __init__(
        self,
        problems: Sequence[BoardProblem],
        objective: Objective,
        allowance: Allowance,
        cache: bool,
        proven: Sequence[SearchResult | None] | None = None,
    ) -> None:
        """`proven` has the result of each problem that needs no search."""
        self.problems, self.objective, self.allowance = problems, objective, allowance
        self.kept = [
            known or (disk.load(problem, objective) if cache else None)
            for problem, known in zip(problems, proven or [None] * len(problems), strict=True)
        ]
        self.tasks = [TASKS[objective](problem, allowance) for problem in problems]
        for task, kept in zip(self.tasks, self.kept, strict=True):
            if kept:
                notes = {} if kept.is_settled else disk.load_notes(task.problem, objective)
                task.resume(kept, notes)
        self._settled_before = {n for n, kept in enumerate(self.kept) if kept and kept.is_settled}
        self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def results(self) -> list[tuple[BoardProblem, SearchResult]]:
        return [(problem, self.result(n)) for n, problem in enumerate(self.problems)]

    def result(self, number: int) -> SearchResult:
        return self.tasks[number].result

    def _is_finished(self, number: int) -> bool:
        return number in self._settled_before or self.tasks[number].is_finished

    def run(self, report: Callable[[], None] = lambda: None, *, saves: bool = False) -> None:
        """Call it once. If it `saves`, it does so as it goes and at the end. Raises OutOfBudget."""
        self.allowance.heartbeat = self._save_if_due if saves else None
        try:
            self._take_turns(report)
        finally:
            try:
                if saves:
                    self._save()
            finally:
                for task in self.tasks:
                    task.close()
                self.allowance.release()

    def _take_turns(self, report: Callable[[], None]) -> None:
        waiting = [(0.0, n) for n in range(len(self.tasks)) if not self._is_finished(n)]
        reported = time.monotonic()
        while waiting:
            spent, number = heappop(waiting)
            task, started = self.tasks[number], time.monotonic()
            self.allowance.poll(0, 0)
            turn = self.allowance.meter.turn(max(spent, _SHORTEST_TURN))
            with turn if waiting and task.can_pause else nullcontext():
                task.advance()
            now = time.monotonic()
            if not self._is_finished(number):
                heappush(waiting, (spent + now - started, number))
            else:
                task.close()
            if now - reported >= _SECONDS_BETWEEN_REPORTS:
                reported = now
                report()

    def _save_if_due(self) -> None:
        if (started := time.monotonic()) >= self._next_save:
            self._save()
            took = time.monotonic() - started
            self._next_save = started + max(_SECONDS_BETWEEN_SAVES, took / _SHARE_SPENT_SAVING)

    def _save(self) -> None:
        are_many = len(self.problems) > _MOST_SMALL_PROBLEMS_KEPT
        for number, problem in enumerate(self.problems):
            if not problem.weight or (are_many and len(problem.words) < _SMALL):
                continue
            task, kept = self.tasks[number], self.kept[number]
            if kept is None or task.result.lower > kept.lower or task.result.upper < kept.upper:
                disk.save(problem, self.objective, task.result)
                self.kept[number] = task.result
                if task.result.is_settled:
                    disk.forget_notes(problem, self.objective)
            if task.notes and not task.result.is_settled:
                disk.save_notes(problem, self.objective, task.notes)
