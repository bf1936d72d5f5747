"""What the solver has proven."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from letterduel.errors import BadInput
from letterduel.hangman.solvers.strategies.files import Plan, Strategy
from letterduel.hangman.solvers.strategies.tree import Tree

if TYPE_CHECKING:
    from letterduel.hangman.solvers.problem import BoardProblem

Number = int | Fraction
CLOSE_ENOUGH = Fraction(1, 10_000)


class Objective(StrEnum):
    WORST_CASE = "worst-case"
    WINS = "wins"
    MISSES = "misses"
    EQUILIBRIUM = "equilibrium"

    @property
    def counts_lives(self) -> bool:
        """If so the guesser wants more of it; the other two count misses."""
        return self in (Objective.WINS, Objective.EQUILIBRIUM)

    def overall(self, values: Sequence[Number]) -> Number:
        """The value over several openings: the executioner picks one, or all are played."""
        if self is Objective.WORST_CASE:
            return max(values)
        return min(values) if self is Objective.EQUILIBRIUM else sum(values)


@dataclass(frozen=True)
class SearchResult:
    """Bounds for one problem, with the strategy and the word mix that back them."""

    lower: Number
    upper: Number
    tree: Callable[[], Tree] = list
    """Written out only when wanted."""
    lost: Sequence[str] | None = None
    """The words that the tree loses, when wins are counted."""
    mix: Mapping[str, int] = field(default_factory=dict)
    is_from_book: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        """The tree's maker may hold a kernel, which cannot be pickled."""
        tree: Callable[[], Tree] = partial(list, [*self.tree()])
        return SearchResult, (self.lower, self.upper, tree, self.lost, self.mix)

    @property
    def is_settled(self) -> bool:
        return self.upper - self.lower <= CLOSE_ENOUGH

    def combined(self, other: SearchResult | None, objective: Objective) -> SearchResult:
        if other is None:
            return self
        floor = other if other.lower >= self.lower else self
        ceiling = other if other.upper <= self.upper else self
        guesser = floor if objective.counts_lives else ceiling
        return replace(guesser, lower=floor.lower, upper=ceiling.upper, mix=ceiling.mix)


@dataclass(frozen=True)
class Bounds:
    """The value for the words of one length lies from `lower` to `upper`."""

    length: int
    words: int
    weight: int
    """The number of words, unless they are weighted."""
    lower: Number
    upper: Number
    _mix: Mapping[str, int] = field(repr=False)
    from_book: bool = field(default=False, repr=False, compare=False)
    """It was proven when the opening books were made, and not searched again."""

    @property
    def proven(self) -> bool:
        return self.lower == self.upper

    @property
    def mix(self) -> dict[str, float]:
        """For an equilibrium, the chances with which to pick words, highest first.

        No guesser wins more than `upper` against it. It is empty if every word can be won.
        """
        total, ranked = sum(self._mix.values()), sorted(self._mix.items(), key=lambda p: -p[1])
        return {word: weight / total for word, weight in ranked}


@dataclass(frozen=True)
class Solution:
    objective: Objective
    lives: int
    stopped: str | None
    """The limit that ran out, if one did."""
    _list_name: str = field(repr=False)
    _results: Sequence[tuple[BoardProblem, SearchResult]] = field(repr=False)

    @cached_property
    def lengths(self) -> tuple[Bounds, ...]:
        rows, overall = [], self.objective.overall
        for length, pairs in groupby(self._results, key=lambda pair: pair[0].length):
            problems, results = zip(*pairs, strict=True)
            rows.append(
                Bounds(
                    length,
                    sum(len(problem.words) for problem in problems),
                    sum(problem.weight for problem in problems),
                    overall([result.lower for result in results]),
                    overall([result.upper for result in results]),
                    min(results, key=lambda result: result.upper).mix,
                    all(result.is_from_book for result in results),
                )
            )
        return tuple(rows)

    @property
    def lower(self) -> Number:
        return self.objective.overall([row.lower for row in self.lengths])

    @property
    def upper(self) -> Number:
        return self.objective.overall([row.upper for row in self.lengths])

    @property
    def proven(self) -> bool:
        """Are the bounds of every length equal?"""
        return all(row.proven for row in self.lengths)

    def _repr_html_(self) -> str:
        from letterduel.base.notebooks import as_html

        return as_html(
            f"{self.objective.value.capitalize()} on {self._list_name}"
            + f", with {self.lives} lives" * self.objective.counts_lives
            + (": proven." if self.proven else ": bounds."),
            ["Length", "Words", "At least", "At most"],
            [(row.length, row.words, row.lower, row.upper) for row in self.lengths],
        )

    def strategy(self) -> Strategy:
        """The best that was found. Raises BadInput if the search stopped before it found any."""
        plans = []
        for problem, result in self._results:
            if self.objective is Objective.WINS and result.lost is None:
                raise BadInput("the search stopped before it had a strategy; give it more time")
            claim = result.lower if self.objective.counts_lives else result.upper
            words, weights, lost = problem.words, problem.weights, result.lost or ()
            plans.append(Plan(problem.board, words, weights, [*result.tree()], claim, lost))
        language = self._results[0][0].alphabet.language.code
        return Strategy(self.objective.value, self.lives, self._list_name, language, tuple(plans))
