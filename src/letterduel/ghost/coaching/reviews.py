"""Going over a game: which action threw a round away, and what would have kept it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.ghost.coaching.common_words import CommonPlay, common_play
from letterduel.ghost.players.perfect import hopeful_order
from letterduel.ghost.rules.actions import Act, Action, Phase, View
from letterduel.ghost.rules.match import Match, Step
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.results import Outcome

_RANK = {Outcome.LOSS: 0, Outcome.DRAW: 1, Outcome.WIN: 2}
_SHARE_FOR_VERDICTS = 0.8  # of the time; the rest finds the lines that show them


class Verdict(StrEnum):
    BEST = "best"
    """It kept the win, the draw or, among more than two, safety."""
    MISTAKE = "mistake"
    """It gave up what common words alone would have forced."""
    LOST = "lost"
    """Nothing would have done better against perfect play."""
    UNPROVEN = "unproven"
    RARE_WIN = "rare-win"
    """It gave up a win that needed rare words."""


@dataclass(frozen=True)
class Remark:
    number: int
    """The step's place in the match; `rewound(number)` is the position before it."""
    step: Step
    verdict: Verdict
    before: Outcome = Outcome.UNKNOWN
    """What the player could have forced. A safe position counts as a win."""
    better: Action | None = None
    word: str | None = None
    """A word that shows why `better` works."""
    word_proven: bool = False
    """Whether best play ends on that word; if not, it is only one that fits."""
    after: Outcome = Outcome.UNKNOWN
    """What the player could force once the step was made."""


def review(
    match: Match[Solver],
    seats: Collection[int] | None = None,
    *,
    only_round: int | None = None,
    budget: Budget | None = None,
) -> list[Remark]:
    """Judge the steps of these seats, or of all. What the budget leaves open is `UNPROVEN`."""
    solver, steps, whole = match.solver, match.steps, Meter(budget)
    seconds = whole.budget.seconds
    meter = Meter(replace(whole.budget, seconds=seconds and seconds * _SHARE_FOR_VERDICTS))
    remarks = {
        number: Remark(number, step, Verdict.UNPROVEN)
        for number, step in enumerate(steps)
        if (seats is None or step.seat in seats)
        and only_round in (None, step.round)
        and step.view.phase is not Phase.JUDGING
    }
    # Long fragments are quickest to solve, and what they prove helps with the shorter ones.
    numbers = sorted(remarks, key=lambda number: -len(remarks[number].step.view.fragment))
    common, judges = cache(partial(common_play, solver, meter=meter)), {}
    for number in numbers:
        if [step.action.act for step in steps[number + 1 : number + 2]] == [Act.ACCEPT]:
            kept = Outcome.WIN
            remarks[number] = replace(
                remarks[number], verdict=Verdict.BEST, before=kept, after=kept
            )
            continue
        with suppress(OutOfBudget):
            view = remarks[number].step.view
            if rest := _rare_words_left(solver, view, meter):
                judges[number] = rest
                remarks[number] = _as_rare(_judged(rest, remarks[number], meter))
            else:
                remark = _judged(solver, remarks[number], meter)
                remarks[number] = _for_a_person(
                    solver, remark, common(view.players) if remark.better else None
                )
    for number in numbers:
        remarks[number] = _illustrated(judges.get(number, solver), remarks[number], whole)
    return list(remarks.values())


def turning_point(remarks: Iterable[Remark], loser: int | None) -> Remark | None:
    """Of one round: its loser's last mistake, if possible a choice of letter."""
    mistakes = [
        remark
        for remark in remarks
        if remark.verdict is Verdict.MISTAKE and loser in (None, remark.step.seat)
    ]
    choices = [remark for remark in mistakes if remark.step.view.phase is Phase.ADDING]
    return (choices or mistakes)[-1] if mistakes else None


def _rare_words_left(solver: Solver, view: View, meter: Meter) -> Solver | None:
    """The game that is left, if only rare words go on from here."""
    if view.phase is Phase.NAMING or solver.is_legal(view.fragment):
        return None
    meter.spend()
    return solver.among_rare_words(view.fragment)


def _as_rare(remark: Remark) -> Remark:
    return replace(remark, verdict=Verdict.RARE_WIN) if remark.better else remark


def _judged(solver: Solver, remark: Remark, meter: Meter) -> Remark:
    view, action = remark.step.view, remark.step.action
    fragment, text = view.fragment, solver.fold(action.text)
    better: Action | None
    if view.phase is Phase.NAMING:
        word = solver.defence(fragment)
        after = Outcome.WIN if action.act == Act.NAME and solver.has_word(text) else Outcome.LOSS
        before, better = (Outcome.WIN, Action(Act.NAME, word)) if word else (Outcome.LOSS, None)
    elif solver.is_word(fragment) or not solver.is_legal(fragment):
        before = Outcome.WIN
        better = Action(Act.CALL if solver.is_word(fragment) else Act.CHALLENGE)
        is_enough = action.act == Act.CHALLENGE and solver.example(fragment) is None
        after = Outcome.WIN if action.act == better.act or is_enough else Outcome.LOSS
        if action.act == Act.ADD:
            after = _worth(solver, solver.rules.moves.normal(text), view.players, meter)
    else:
        after = Outcome.DRAW if action.act == Act.DRAW else Outcome.LOSS
        if action.act == Act.ADD:
            after = _worth(solver, solver.rules.moves.normal(text), view.players, meter)
        before, better = after, None
        for move in hopeful_order(solver, solver.moves(fragment), view.players):
            if before is Outcome.WIN:
                break
            if _RANK[worth := _worth(solver, move, view.players, meter)] > _RANK[before]:
                before, better = worth, Action(Act.ADD, move)
    if _RANK[after] < _RANK[before]:
        return replace(remark, verdict=Verdict.MISTAKE, before=before, after=after, better=better)
    verdict = Verdict.LOST if before is Outcome.LOSS else Verdict.BEST
    return replace(remark, verdict=verdict, before=before, after=after)


def _for_a_person(solver: Solver, remark: Remark, common: CommonPlay | None) -> Remark:
    """A mistake stands only if common words would have done better; it gets the commonest."""
    better, view = remark.better, remark.step.view
    if better is None or not common:
        return remark
    if better.act is Act.ADD and (plan := common.win(view.fragment)):
        return replace(remark, better=Action(Act.ADD, plan.move), word=solver.spelling(plan.word))
    word = better.text if better.act is Act.NAME else solver.fold(solver.word(view.fragment) or "")
    if better.act is Act.CHALLENGE or (better.act is not Act.ADD and common.has(word)):
        return remark
    return replace(remark, verdict=Verdict.RARE_WIN)


def _worth(solver: Solver, move: str, players: int, meter: Meter) -> Outcome:
    """For its maker, against players who miss nothing."""
    if not solver.is_legal(move) or solver.is_word(move):
        return Outcome.LOSS
    if players == 2:
        return solver._outcome(move, meter).opposite
    return Outcome.WIN if solver._is_safe(move, players, meter) else Outcome.LOSS


def _illustrated(solver: Solver, remark: Remark, meter: Meter) -> Remark:
    better, view = remark.better, remark.step.view
    if better is None or better.act is Act.CHALLENGE or remark.word:
        return remark
    if better.act is not Act.ADD:
        word = solver.shown(better.text) if better.text else solver.word(view.fragment)
        return replace(remark, word=word, word_proven=True)
    if view.players == 2 and remark.before is Outcome.WIN:
        line = solver.value_of(better.text, budget=meter.remaining()).line
        if line:
            return replace(remark, word=line.word, word_proven=True)
    example = solver.example(better.text)
    return replace(remark, word=example and solver.shown(example))
