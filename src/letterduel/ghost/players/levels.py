"""Opponents who play as people do: from the words that they know, with bluffs and doubts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import prod
from random import Random

from letterduel.base.budget import Budget
from letterduel.errors import OutOfBudget, unknown_name
from letterduel.ghost.players.perfect import PerfectPlayer, Player, by_the_book, hopeful_order
from letterduel.ghost.rules.actions import Act, Action, Phase, View
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.ghost.solvers.results import Outcome
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.familiarity import familiarity

_NEVER = 1_000


@dataclass(frozen=True)
class Level:
    words: int
    share: float
    """It plans with so many of the commonest words, but no more than this share of the list."""
    counts_letters: bool
    """Whether it notices whose turn the words that it thinks of would end on."""
    plans_from: int
    """From this length of fragment on, it sees every line among the words that it knows."""
    foresight: int
    """How many letters ahead it sees in a pattern, whose words everybody knows."""
    nerve: float
    """Its chance of bluffing when it sees only a loss."""


LEVELS = {
    "beginner": Level(2_000, 0.3, False, _NEVER, foresight=1, nerve=0.3),
    "easy": Level(6_000, 0.5, True, _NEVER, foresight=2, nerve=0.5),
    "medium": Level(15_000, 0.7, True, 3, foresight=4, nerve=0.6),
    "hard": Level(45_000, 0.85, True, 0, foresight=8, nerve=0.7),
}
PERFECT = "perfect"
LEVEL_NAMES = (*LEVELS, PERFECT)
_TRUST = 0.25  # the chance of playing on from a fragment that is unknown, but looks like a word
_RECALL = 3  # people recognise far more words than come to their minds unprompted
_WORDS_FOR_A_FEEL, _MOST_WEIGHED = 4_000, 20_000
_Choice = tuple[str, bool]  # a move, and whether the player expects to lose by it


def check_level(level: str) -> None:
    if level not in LEVEL_NAMES:
        raise unknown_name("level", level, LEVEL_NAMES)


def computer(level: str, solver: Solver, rng: Random, budget: Budget | None = None) -> Player:
    """A player of one of the levels, from 'beginner' to 'perfect'. The budget is for each move."""
    check_level(level)
    if level == PERFECT:
        return PerfectPlayer(solver, rng, budget)
    if isinstance(solver, ListSolver) and isinstance(solver.words, Lexicon):
        return Amateur(solver, LEVELS[level], rng, budget)
    return ShortSighted(solver, LEVELS[level].foresight, rng, budget)


@cached_per_list
def _most_familiar_first(solver: ListSolver) -> list[str]:
    assert isinstance(solver.words, Lexicon)
    return familiarity(solver.words).ranked(solver.playable_words)


class Amateur:
    """It consults the full list only where a person would: when the referee refuses a letter."""

    def __init__(
        self, solver: ListSolver, level: Level, rng: Random, budget: Budget | None
    ) -> None:
        self._solver, self._level, self._rng = solver, level, rng
        ranked = _most_familiar_first(solver)
        self._vocabulary = ranked[: max(1, min(level.words, round(level.share * len(ranked))))]
        self._known = solver.restricted(self._vocabulary)
        recalled = min(_RECALL * len(self._vocabulary), (len(self._vocabulary) + len(ranked)) // 2)
        self._recalled = solver.restricted(ranked[:recalled])
        self._planner = PerfectPlayer(self._known, rng, budget)
        self._weighed: dict[tuple[str, int], tuple[list[_Choice], list[float]]] = {}

    def act(self, view: View) -> Action:
        judge = self._solver if view.phase is Phase.JUDGING else self._recalled
        if forced := by_the_book(judge, view):
            return forced
        if not self._known.is_legal(view.fragment):
            return self._when_stumped(view)
        move, is_lost = self._honest_move(view)
        if is_lost and view.house.bluffs and self._rng.random() < self._level.nerve:
            move = self._bluff(view.fragment) or move
        return Action(Act.ADD, move)

    def _honest_move(self, view: View) -> tuple[str, bool]:
        """And whether it expects to lose by it."""
        fragment = view.fragment
        if len(fragment) >= self._level.plans_from:
            choice = self._planner.choose(fragment, view.players)
            if choice.outcome is Outcome.WIN:
                return choice.fragment, False
        if (key := (fragment, view.players)) not in self._weighed:
            if len(self._weighed) == _MOST_WEIGHED:
                self._weighed.clear()
            self._weighed[key] = self._weigh(*key)
        choices, weights = self._weighed[key]
        return self._rng.choices(choices, weights)[0] if weights else self._rng.choice(choices)

    def _weigh(self, fragment: str, players: int) -> tuple[list[_Choice], list[float]]:
        """There are no weights if every move makes a word."""
        known, counts = self._known, self._level.counts_letters
        decent = [*filter(known.is_decent, known.moves(fragment))] or known.moves(fragment)
        risks = {m: known.risk(m, players) if counts else 0 for m in decent if not known.is_word(m)}
        weights = [
            known.breadth(move) ** 0.5 * ((1 - risk) ** 6 + 1e-9 * counts)
            for move, risk in risks.items()
        ]
        choices = [(move, risk == 1) for move, risk in risks.items()]
        return choices or [(move, True) for move in decent], weights

    def _when_stumped(self, view: View) -> Action:
        fragment, recalled = view.fragment, self._recalled
        if moves := recalled.moves(fragment):
            return Action(
                Act.ADD, self._likely([m for m in moves if not recalled.is_word(m)] or moves)
            )
        if view.house.bluffs:
            plays_on = self._looks_right(fragment) and self._rng.random() < _TRUST
            if (plays_on or view.is_opening) and (bluff := self._bluff(fragment)):
                return Action(Act.ADD, bluff)
            if not view.is_opening:
                return Action(Act.CHALLENGE)
        moves = self._solver.extensions(fragment)
        return Action(Act.ADD, self._likely(moves)) if moves else Action(Act.CALL)

    def _bluff(self, fragment: str) -> str | None:
        """A fragment that looks like part of a word, though it knows none."""
        additions = self._solver.rules.moves.additions
        moves = [move for letter in self._solver.letters for move in additions(fragment, letter)]
        moves = [
            m for m in moves if self._looks_right(m, fragment) and not self._recalled.is_legal(m)
        ]
        return self._likely(moves) if moves else None

    def _likely(self, moves: Sequence[str]) -> str:
        solver = self._solver
        moves = [m for m in moves if not solver.is_legal(m) or solver.is_decent(m)] or moves
        scores = [prod(self._runs[run] + 0.1 for run in self._runs_in(m)[-12:]) for m in moves]
        return self._rng.choices(moves, [score**2 for score in scores])[0]

    def _looks_right(self, fragment: str, before: str = "") -> bool:
        return all(self._runs[run] or run in before for run in self._runs_in(fragment))

    @cached_property
    def _runs(self) -> Counter[str]:
        """Its feel for spelling: how often it has met each short run of letters."""
        return Counter(
            word[at : at + size]
            for word in self._vocabulary[:_WORDS_FOR_A_FEEL]
            for size in (1, 2, 3)
            for at in range(len(word) - size + 1)
        )

    def _runs_in(self, fragment: str) -> list[str]:
        has_gaps = self._solver.rules.variant in ("xghost", "spook")
        size = 1 if has_gaps else min(3, len(fragment))
        return [fragment[at : at + size] for at in range(len(fragment) - size + 1)]


class ShortSighted:
    """For patterns: it takes a win and avoids a loss only within so many letters."""

    def __init__(self, solver: Solver, foresight: int, rng: Random, budget: Budget | None) -> None:
        self._solver, self._foresight, self._rng, self._budget = solver, foresight, rng, budget

    def act(self, view: View) -> Action:
        solver = self._solver
        if forced := by_the_book(solver, view):
            return forced
        if not solver.is_legal(view.fragment):
            return Action(Act.CHALLENGE)
        moves = [*solver.moves(view.fragment)]
        self._rng.shuffle(moves)
        best = min(moves, key=solver.is_word)
        with suppress(OutOfBudget):
            if view.players == 2:
                best = solver.best_in_sight(moves, self._foresight, budget=self._budget)
            elif self._foresight > 1:
                best = hopeful_order(solver, moves, view.players)[0]
        return Action(Act.ADD, best)
