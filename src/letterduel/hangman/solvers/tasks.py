"""The three objectives that one fixed strategy can meet, each solved in stages."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import count, takewhile
from typing import Any, ClassVar, Generic

from letterduel.hangman.solvers.kernels.graph import BoardGraph
from letterduel.hangman.solvers.kernels.misses import Misses
from letterduel.hangman.solvers.kernels.roster import Roster
from letterduel.hangman.solvers.kernels.table import Notes
from letterduel.hangman.solvers.kernels.wins import Wins
from letterduel.hangman.solvers.kernels.worst_case import WorstCase
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import Objective, SearchResult
from letterduel.hangman.solvers.threads import Allowance, Kind, Team, table_for


class Task(ABC):
    """`result` holds at every moment."""

    result: SearchResult
    can_pause: ClassVar[bool] = True
    """Whether little is lost when a stage is cut short."""

    def __init__(self, problem: BoardProblem, allowance: Allowance) -> None:
        self.problem, self.allowance = problem, allowance
        self.meter = allowance.meter
        self._earlier_notes: Notes = {}

    @property
    def is_finished(self) -> bool:
        return self.result.is_settled

    @abstractmethod
    def advance(self) -> None:
        """Run the next stage."""

    def close(self) -> None:
        """Free its memory now, without waiting for the garbage collector. Only `result` stays."""
        self.__dict__ = {"result": self.result}

    @cached_property
    def everyone(self) -> Roster:
        return self.problem.roster(self.meter)

    @cached_property
    def greedy(self) -> Wins:
        return Wins(self.everyone, table_for(len(self.problem.words), self.meter), 0, self.meter)

    def resume(self, result: SearchResult, notes: Notes) -> None:
        """Go on from what an earlier run proved. Call it before the first stage."""
        self.result, self._earlier_notes = result, notes

    @property
    def notes(self) -> Notes:
        """What a later run would need, so as not to repeat this one."""
        team: Team[Any] | None = vars(self).get("team")
        return team.notes if team else {}

    def team_of(self, kind: type[Kind], roster: Roster) -> Team[Kind]:
        team = Team(kind, roster, self.allowance)
        team.learn(self._earlier_notes)
        return team


class WorstCaseTask(Task):
    """Asks whether so many misses suffice, closing in from both sides."""

    def __init__(self, problem: BoardProblem, allowance: Allowance) -> None:
        super().__init__(problem, allowance)
        self.result = SearchResult(0, problem.most_misses)
        self._questions = 0

    @cached_property
    def team(self) -> Team[WorstCase]:
        return self.team_of(WorstCase, self.everyone)

    def advance(self) -> None:
        if not self._questions:
            misses = 0
            while self.greedy.solve(misses + 1, 1, 1, self.allowance.poll):
                misses += 1
            self.result = SearchResult(0, misses).combined(self.result, Objective.WORST_CASE)
        else:
            lower, upper = int(self.result.lower), int(self.result.upper)
            # The hard questions lie near the answer, which is seldom far below greedy's.
            self.ask(upper - 1 if upper - lower <= 3 else (lower + upper) // 2)
        self._questions += 1

    def ask(self, misses: int) -> None:
        if self.team.solve(misses + 1, 1):
            self.result = replace(self.result, lower=misses + 1)
            return
        graph = BoardGraph(self.greedy, misses + 1, is_mortal=True)
        graph.grow(self.team.leader, self.problem.numbers_in_roster(None), 0, self.allowance.poll)
        tree = cache(partial(self.problem.tree, graph))
        self.result = replace(self.result, upper=misses, tree=tree)


class SumTask(Task, Generic[Kind]):
    """Narrow searches find good strategies; then a full one proves rising shares of their cost."""

    kind: type[Kind]
    is_mortal: ClassVar[bool]

    def __init__(self, problem: BoardProblem, allowance: Allowance) -> None:
        super().__init__(problem, allowance)
        self.lives = problem.lives if self.is_mortal else 1
        self.least = 0
        self.achieved = problem.weight * (1 if self.is_mortal else problem.most_misses)
        self.result = SearchResult(*self.bounds())
        self.stages = [partial(self.improve, width) for width in (1, 2, 3)] + self.proofs()

    @abstractmethod
    def bounds(self) -> tuple[int, int]: ...

    @abstractmethod
    def proofs(self) -> list[partial[None]]: ...

    def resume(self, result: SearchResult, notes: Notes) -> None:
        super().resume(result, notes)
        low, high, weight = int(result.lower), int(result.upper), self.problem.weight
        self.least, self.achieved = (weight - high, weight - low) if self.is_mortal else (low, high)

    @cached_property
    def team(self) -> Team[Kind]:
        weights = self.problem.weights
        roster = self.everyone if weights is None else self.problem.roster(self.meter, weights)
        return self.team_of(self.kind, roster)

    @property
    def lacks_strategy(self) -> bool:
        """Even words of no weight need one, to say which of them are lost."""
        return self.is_mortal and self.result.lost is None

    @property
    def is_finished(self) -> bool:
        return self.result.is_settled and not self.lacks_strategy

    def advance(self) -> None:
        self.stages[0]()
        del self.stages[0]

    def improve(self, width: int) -> None:
        if self.team.solve(self.lives, self.achieved, width) < self.achieved or self.lacks_strategy:
            self.adopt_strategy(width)

    def prove(self, share: float) -> None:
        limit = self.achieved if share == 1 else int(self.achieved * share)
        if limit > self.least:
            cost = self.team.solve(self.lives, limit)
            self.raise_least(cost)
            if cost < limit:
                self.adopt_strategy(0)

    def raise_least(self, cost: int) -> None:
        self.least = max(self.least, cost)
        lower, upper = self.bounds()
        self.result = replace(self.result, lower=lower, upper=upper)

    def adopt_strategy(self, width: int) -> None:
        """Its cost is counted from the strategy itself, not taken from the search."""
        graph, weights = BoardGraph(self.greedy, self.lives, self.is_mortal), self.problem.weights
        numbers = self.problem.numbers_in_roster(weights)
        graph.grow(self.team.leader, numbers, width, self.allowance.poll)
        paid = len(graph.lost) if weights is None else sum(map(weights.__getitem__, graph.lost))
        if paid < self.achieved or self.lacks_strategy:
            self.achieved = paid
            lost = [self.problem.words[n] for n in sorted(graph.lost)] if self.is_mortal else None
            self.result = SearchResult(
                *self.bounds(), cache(partial(self.problem.tree, graph)), lost
            )


class WinsTask(SumTask[Wins]):
    kind, is_mortal = Wins, True

    def bounds(self) -> tuple[int, int]:
        return self.problem.weight - self.achieved, self.problem.weight - self.least

    def proofs(self) -> list[partial[None]]:
        return [partial(self.prove, share) for share in (0.25, 0.5, 0.8, 1)]


class MissesTask(SumTask[Misses]):
    kind, is_mortal = Misses, False

    def bounds(self) -> tuple[int, int]:
        return self.least, self.achieved

    def proofs(self) -> list[partial[None]]:
        sizes = takewhile(lambda size: size < len(self.problem.words), (2**n for n in count(4)))
        return [
            *(partial(self.relax, size) for size in sizes),
            *(partial(self.prove, share) for share in (0.93, 1)),
        ]

    def relax(self, most_words: int) -> None:
        self.raise_least(self.team.run(lambda search, poll: search.relax(most_words, poll)))
