"""Trying a reduction on random inputs, and cutting a disagreement down."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from letterduel import ghost
from letterduel.automata import Automaton
from letterduel.base.budget import Meter
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography.instance import Instance

T = TypeVar("T")
_MOST_SHRUNK = 10


class Findings(NamedTuple, Generic[T]):
    compared: list[T]
    disagreements: int
    smallest: T | None
    stopped: str | None


def compare(
    draw: Callable[[], T],
    count: int,
    disagrees: Callable[[T], bool | None],
    smaller: Callable[[T], Iterable[T]],
    size: Callable[[T], tuple[int, int]],
    meter: Meter,
) -> Findings[T]:
    """`disagrees` gives None where the construction does not apply."""

    def shrunk(case: T) -> T:
        while less := next(filter(disagrees, smaller(case)), None):
            case = less
        return case

    disagrees = cache(disagrees)  # small cases are drawn again and again
    compared, found, stopped = [], [], None
    try:
        for _ in range(count):
            verdict = disagrees(case := draw())
            compared += [case] * (verdict is not None)
            found += [case] * bool(verdict)
            meter.spend(1)
        smallest = min(map(shrunk, sorted(found, key=size)[:_MOST_SHRUNK]), key=size, default=None)
    except OutOfBudget as limit:
        stopped, smallest = str(limit), min(found, key=size, default=None)
    return Findings(compared, len(found), smallest, stopped)


def solver_of(made: Any) -> ghost.Solver:
    """For what a reduction gives: an instance, a solver, a pattern, or words for classic Ghost."""
    if isinstance(made, Instance):
        if made.fragment:
            raise BadInput("a reduction to be checked must start from the empty fragment")
        return made.solver()
    if isinstance(made, ghost.Solver):
        return made
    return ghost.prepare(
        Automaton.from_regex(made) if isinstance(made, str) else made, min_length=1
    )
