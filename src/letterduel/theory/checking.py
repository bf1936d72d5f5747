"""Experiments: a reduction beside the machine itself, on random machines."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Literal

from letterduel.base.budget import Budget, Meter
from letterduel.errors import BadInput, OutOfBudget, unknown_name
from letterduel.geography.comparing import compare, solver_of
from letterduel.ghost import Outcome, Solver
from letterduel.theory.programs import Program, random_program
from letterduel.theory.reading import Machine
from letterduel.theory.reductions import FOR_PROGRAMS, TARGETS
from letterduel.theory.tape_games import random_tape_game

LONG_RUN = 10
_MOST_STEPS = 60  # a program that takes more is compared only over its first steps
_PLIES_OF_AN_ENDLESS_RUN = 24
_EVERY_SO_MANY_IS_LONG = 8
_DRAWS: dict[str, Callable[[Random], Machine]] = {
    "program": random_program,
    "tape": random_tape_game,
}


@dataclass(frozen=True)
class Comparison:
    to: str
    machines: int
    """How many were compared."""
    long_runs: int
    """How many of them ended, and after more than ten steps."""
    disagreements: int
    smallest: Machine | None
    """The smallest disagreement, after removing all that it can spare."""
    stopped: str | None


def check(
    to: str | Callable[[Any], object],
    rng: Random,
    *,
    kind: Literal["program", "tape"] | None = None,
    machines: int = 100,
    budget: Budget | None = None,
) -> Comparison:
    """Agreement is evidence, not proof. If the budget runs out, fewer machines are compared.

    `to` is a reduction's name, or your own function from a machine of this `kind` to a pattern,
    to words of any sort, or to a solver. Only ours are held to the game's length as well.
    """
    if isinstance(to, str):
        if to not in TARGETS:
            raise unknown_name("reduction", to, TARGETS)
        kind = "program" if to in FOR_PROGRAMS else "tape"
    elif kind not in _DRAWS:
        raise BadInput("say what your reduction takes: kind='program' or kind='tape'")
    meter, numbers, draw = Meter(budget), count(), _DRAWS[kind or ""]

    def next_machine() -> Machine:
        must_be_long = next(numbers) % _EVERY_SO_MANY_IS_LONG == _EVERY_SO_MANY_IS_LONG - 1
        return next(m for m in iter(lambda: draw(rng), None) if _is_long(m) or not must_be_long)

    def disagrees(machine: Machine) -> bool:
        solver = solver_of(TARGETS[to](machine) if isinstance(to, str) else to(machine))
        return not _agrees(machine, solver, to in FOR_PROGRAMS or to == "regex", meter)

    found = compare(next_machine, machines, disagrees, lambda m: m.smaller(), _size, meter)
    name = to if isinstance(to, str) else getattr(to, "__name__", "your reduction")
    long_runs = sum(map(_is_long, found.compared))
    return Comparison(name, len(found.compared), long_runs, *found[1:])


def _steps(machine: Machine) -> int | None:
    return machine.steps(_MOST_STEPS) if isinstance(machine, Program) else machine.length


def _is_long(machine: Machine) -> bool:
    return (_steps(machine) or 0) > LONG_RUN


def _size(machine: Machine) -> tuple[int, int]:
    return str(machine).count("\n"), len(str(machine))


def _agrees(machine: Machine, solver: Solver, keeps_time: bool, meter: Meter) -> bool:
    steps, is_program = _steps(machine), isinstance(machine, Program)
    if is_program and steps is None:
        horizons = _PLIES_OF_AN_ENDLESS_RUN, _PLIES_OF_AN_ENDLESS_RUN - 1
        return not any(solver._ends_within("", plies, meter) for plies in horizons)
    if is_program and keeps_time and not solver._ends_within("", 2 * (steps or 0) + 2, meter):
        return False
    found = solver.solve(budget=meter.remaining())
    if found.stopped:
        raise OutOfBudget(found.stopped)
    outcome = Outcome.WIN if isinstance(machine, Program) else machine.outcome
    plies = None if steps is None else (steps + 1) * (2 if is_program else 1)
    return found.outcome is outcome and (found.plies == plies or not keeps_time)
