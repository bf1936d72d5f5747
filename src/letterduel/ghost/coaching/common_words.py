"""Wins that a player could have found: each of their letters spells out a common word."""

from __future__ import annotations

from collections.abc import Container
from itertools import chain, islice
from typing import NamedTuple

from letterduel.base.budget import Meter
from letterduel.ghost.players.perfect import hopeful_order
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.ghost.solvers.results import Outcome
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.familiarity import familiarity

_WORDS_TRIED = 300


class Aim(NamedTuple):
    move: str
    word: str
    """Folded. The round can end on it, by the other side's letter."""


@cached_per_list
def common_part(solver: Solver) -> ListSolver | None:
    """None where no word is rarer than another, as in a pattern or a short list."""
    if not (isinstance(solver, ListSolver) and isinstance(solver.words, Lexicon)):
        return None
    words = solver.words.decent(familiarity(solver.words).common(solver.playable_words))
    is_casual = solver.rules.familiar and solver.words.is_dictionary
    has_both = words and (is_casual or len(words) < len(solver.playable_words))
    return solver.restricted(words) if has_both else None


def common_play(solver: Solver, players: int, meter: Meter) -> CommonPlay | None:
    if (common := common_part(solver)) and isinstance(solver.words, Lexicon):
        return CommonPlay(solver, common, solver.words, players, meter)
    return None


class CommonPlay:
    """The others may use any word. Among more than two, to win is to be safe.

    Its searches may raise OutOfBudget.
    """

    def __init__(
        self, solver: Solver, common: ListSolver, words: Lexicon, players: int, meter: Meter
    ) -> None:
        self._solver, self._common, self._players, self._meter = solver, common, players, meter
        self._rank, self._frequency = familiarity(words).rank, words.frequency
        self._known: dict[tuple[str, int], bool] = {}

    def has(self, word: str) -> bool:
        return self._common.has_word(word)

    def allows(self, fragment: str) -> bool:
        return self._common.is_legal(fragment)

    def win(self, fragment: str, liked: Container[str] = ()) -> Aim | None:
        """The winning move that leads to the commonest word; to a liked one, if there is any."""
        if not (first := next(filter(self._wins, self._common_moves(fragment)), None)):
            return None
        words = self._commonest_first(fragment)
        preferred = (word for word in words if word in liked)
        for word in chain(islice(preferred, _WORDS_TRIED), words[:_WORDS_TRIED]):
            if (len(word) - len(fragment)) % self._players != 1:
                for move in self._towards(word, fragment):
                    if self._wins(move) and self._can_end_on(word, move, self._players - 1):
                        return Aim(move, word)
        return Aim(first, self._commonest_first(first)[0])

    def best_try(self, fragment: str) -> Aim | None:
        """With no search: the move after which the fewest common words would fall to its maker."""
        for move in hopeful_order(self._common, self._common_moves(fragment), self._players):
            words = self._commonest_first(move)
            others = (word for word in words if (len(word) - len(move)) % self._players)
            return Aim(move, next(others, words[0]))
        return None

    def appeals(self, fragment: str) -> dict[str, float]:
        """For each move that finishes no word, how often its common words are used, if at all."""
        moves = self._common_moves(fragment)
        return {move: sum(map(self._frequency, self._common.fitting(move))) for move in moves}

    def _commonest_first(self, fragment: str) -> list[str]:
        return sorted(self._common.fitting(fragment), key=self._rank)

    def _common_moves(self, fragment: str) -> list[str]:
        rules, is_common = self._solver.rules, self._common.is_legal(fragment)
        if not (is_common or rules.rule == "prefix" or rules.variant == "superduperghost"):
            return []  # what fits a move fits the fragment too
        moves = self._solver._quiet_moves(fragment)
        if not is_common:
            return [*filter(self._common.is_legal, moves)]
        common = {*self._common.moves(fragment)}  # far quicker than asking about each
        return [move for move in moves if move in common]

    def _towards(self, word: str, fragment: str) -> list[str]:
        return [m for m in self._solver.moves(fragment) if self._solver.rules.fits(m, word)]

    def _wins(self, move: str) -> bool:
        if self._solver.is_word(move) or not self._common.is_legal(move):
            return False
        # The kernel's verdict on all words is far quicker, and rules out most moves.
        if self._players == 2 and self._solver._outcome(move, self._meter) is not Outcome.LOSS:
            return False
        return self._holds(move, self._players - 1)

    def _holds(self, fragment: str, wait: int) -> bool:
        """For the player who moves after `wait` more letters."""
        if (fragment, wait) not in self._known:
            self._meter.spend(1)
            common = self._common_moves(fragment)
            if wait:
                rare_first = sorted(self._solver._quiet_moves(fragment), key=common.__contains__)
                holds = all(self._holds(move, wait - 1) for move in rare_first)
            else:
                holds = any(map(self._wins, common))
            self._known[fragment, wait] = holds
        return self._known[fragment, wait]

    def _can_end_on(self, word: str, fragment: str, wait: int) -> bool:
        if self._solver.is_word(fragment):
            return len(fragment) == len(word)
        self._meter.spend(1)
        return any(
            (wait or self._wins(move)) and self._can_end_on(word, move, (wait - 1) % self._players)
            for move in self._towards(word, fragment)
        )
