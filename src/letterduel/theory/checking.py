"""Experiments: a reduction beside the machine itself, on random machines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Any, Literal

from letterduel import geography
from letterduel.base.budget import Budget, Meter
from letterduel.errors import BadInput, unknown_name
from letterduel.geography.checking import disagreements
from letterduel.geography.comparing import compare, solver_of
from letterduel.geography.reductions import IN_PROOFS, TARGETS as VARIANTS_OF, chosen_rules
from letterduel.geography.samples import random_graph
from letterduel.ghost import Outcome, Solver
from letterduel.theory.alternating import AlternatingMachine, random_alternating_machine
from letterduel.theory.programs import Program, random_program
from letterduel.theory.reading import Machine
from letterduel.theory.reductions import FOR_PROGRAMS, FOR_TAPE_GAMES, TARGETS
from letterduel.theory.tape_games import TapeGame, random_tape_game

Case = Machine | geography.Graph

LONG_RUN = 10
_MOST_STEPS = 60  # a program that takes more is compared only over its first steps
_PLIES_OF_AN_ENDLESS_RUN = 24
_EVERY_SO_MANY_IS_LONG = 8
_DRAWS: dict[str, Callable[[Random], Case]] = {
    "program": random_program,
    "tape": random_tape_game,
    "alternating": random_alternating_machine,
    "graph": partial(random_graph, most_vertices=4),
}
KINDS = {
    "tape": "alternating",
    **dict.fromkeys(FOR_PROGRAMS, "program"),
    **dict.fromkeys(FOR_TAPE_GAMES, "tape"),
    **dict.fromkeys(IN_PROOFS, "graph"),
}
"""What each reduction starts from."""


@dataclass(frozen=True)
class Comparison:
    to: str
    machines: int
    """How many were compared."""
    long_runs: int
    """How many of them ended, and after more than ten steps."""
    disagreements: int
    smallest: Case | None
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
        if to not in KINDS:
            raise unknown_name("reduction", to, KINDS)
        return check_on(drawn(KINDS[to], rng), to, machines, budget)
    if kind not in ("program", "tape"):
        raise BadInput("say what your reduction takes: kind='program' or kind='tape'")
    return check_on(drawn(kind, rng), to, machines, budget)


def drawn(kind: str, rng: Random) -> Iterator[Case]:
    """Without end. Long runs are rare, so finding them is a good part of a check's time."""
    cases = iter(partial(_DRAWS[kind], rng), None)
    for number in count(1):
        must_be_long = kind != "graph" and not number % _EVERY_SO_MANY_IS_LONG
        yield next(filter(_is_long, cases) if must_be_long else cases)


def check_on(
    cases: Iterator[Case], to: str | Callable[[Any], object], machines: int, budget: Budget | None
) -> Comparison:
    meter = Meter(budget)

    def disagrees(case: Case) -> bool:
        if isinstance(case, AlternatingMachine):
            return case.accepts != (case.tape_game().outcome is Outcome.WIN)
        if isinstance(case, geography.Graph):
            assert isinstance(to, str)
            forms = (chosen_rules(to, variant, None, False) for variant in VARIANTS_OF[to])
            return any(disagreements(case, to, forms, False, meter))
        ours = TARGETS[to](case) if isinstance(to, str) else None
        solver = solver_of(ours if isinstance(to, str) else to(case))
        if isinstance(case, Program):
            return not _runs(case, solver, len(ours.spell([""])) if ours else None, meter)
        return not _plays(case, solver, to == "regex", meter)

    found = compare(cases.__next__, machines, disagrees, lambda m: m.smaller(), _size, meter)
    name = to if isinstance(to, str) else getattr(to, "__name__", "your reduction")
    long_runs = sum(map(_is_long, found.compared))
    return Comparison(name, len(found.compared), long_runs, *found[1:])


def _is_long(case: Case) -> bool:
    if isinstance(case, geography.Graph):
        return False
    return ((case.steps(_MOST_STEPS) if isinstance(case, Program) else case.length) or 0) > LONG_RUN


def _size(case: Case) -> tuple[int, int]:
    return str(case).count("\n"), len(str(case))


def _serious_openings(solver: Solver, meter: Meter) -> list[str]:
    """Those that do not lose to the reply. The others may lead to vast games that do not matter."""
    return [move for move in solver.moves("") if not solver._ends_within(move, 2, meter)]


def _runs(program: Program, solver: Solver, markers: int | None, meter: Meter) -> bool:
    """The game is held to its length, if it is known how many markers come first."""
    if markers:
        _serious_openings(solver, meter)  # the solver remembers
    if (steps := program.steps(_MOST_STEPS)) is None:
        horizon = _PLIES_OF_AN_ENDLESS_RUN + (markers or 0)
        return not any(solver._ends_within("", plies, meter) for plies in (horizon, horizon - 1))
    if markers is None:
        return solver._outcome("", meter) is Outcome.WIN
    plies = markers + 2 * steps + 2
    return solver._ends_within("", plies, meter) and not solver._ends_within("", plies - 2, meter)


def _plays(game: TapeGame, solver: Solver, keeps_time: bool, meter: Meter) -> bool:
    if keeps_time:
        return solver._plies("", meter) == (None if game.length is None else game.length + 1)
    replies = {solver._outcome(move, meter) for move in _serious_openings(solver, meter)}
    best = next((each for each in (Outcome.LOSS, Outcome.DRAW) if each in replies), Outcome.WIN)
    return best.opposite is game.outcome
