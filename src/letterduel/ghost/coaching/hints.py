"""What to do next, and where it leads."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.ghost.coaching.common_words import common_play
from letterduel.ghost.players.perfect import PerfectPlayer
from letterduel.ghost.rules.actions import Act, Action, Phase, View
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.results import Outcome


@dataclass(frozen=True)
class Hint:
    view: View
    action: Action
    outlook: Outcome
    """Among more than two players, a win is a move that is safe."""
    word: str | None = None
    """One that the round can end on."""
    is_by_common_words: bool = False
    """If so, the outlook is that of a player who uses no others."""


def hint(solver: Solver, view: View, budget: Budget, liked: Container[str] = ()) -> Hint:
    """Of the words that win, it heads for a `liked` one if it can."""
    meter, fragment = Meter(budget), view.fragment
    if view.phase is Phase.ADDING and not solver.is_word(fragment):
        if not solver.is_legal(fragment):
            outlook = Outcome.UNKNOWN if solver.defence(fragment) else Outcome.WIN  # a rare word
            return Hint(view, Action(Act.CHALLENGE), outlook)
        if common := common_play(solver, view.players, meter):
            plan, outlook = None, Outcome.UNKNOWN
            with suppress(OutOfBudget):
                plan = common.win(fragment, liked)
                outlook = Outcome.WIN if plan else Outcome.LOSS
            if plan := plan or common.best_try(fragment):
                move, word = Action(Act.ADD, plan.move), solver.spelling(plan.word)
                return Hint(view, move, outlook, word, is_by_common_words=True)
    # Its own dice, so that asking for a hint does not change a seeded game.
    adviser = PerfectPlayer(solver, Random(0), meter.remaining())
    action, outlook = adviser.act(view), adviser.outlook
    if action.act is not Act.ADD or view.players > 2 or outlook in (Outcome.DRAW, Outcome.UNKNOWN):
        return Hint(view, action, outlook)
    line = solver.value_of(action.text, budget=budget).line
    return Hint(view, action, outlook, line.word if line else None)
