"""The smallest winning strategy that can be found, for a person to learn."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal, NamedTuple

from letterduel.base.budget import Budget, Meter
from letterduel.base.message import Message
from letterduel.errors import BadInput, OutOfBudget, unknown_name
from letterduel.ghost.coaching.common_words import common_play
from letterduel.ghost.rules.referee import Game
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.results import Outcome
from letterduel.words import Lexicon
from letterduel.words.familiarity import familiarity

Seat = Literal["first", "second"]
_EVERY_MOVE = 0
_WIDTHS = (1, 2, 4, 8, _EVERY_MOVE)
_OUTWEIGHS_RARITY = 10**15
_RANKS_WORTH_A_LINE = 3_000  # when commoner words are worth a longer crib
_RARE_MOVE = 10**15  # then no length is too great to avoid a move that only rare words allow
_COARSE = 10**7  # the rank of a coarse word: beyond any list
_DEEPEST = 200


@dataclass(frozen=True)
class Crib:
    """What to play after every move of the opponent. It has been checked against them all."""

    seat: Seat
    start: str
    replies: Mapping[str, str]
    """For each fragment that you may face, the one to make."""
    words: tuple[str, ...]
    """The words that the opponent may end on, as spelled. In classic Ghost, just spell them."""
    unanswered: tuple[str, ...]
    """The fragments from which this seat cannot force a win, if any."""
    proven: bool
    """Whether no crib is smaller or, if commoner words were asked for, better."""

    @property
    def wins(self) -> bool:
        return not self.unanswered


def crib(
    solver: Solver,
    seat: Seat = "first",
    *,
    start: str = "",
    commoner: bool = False,
    budget: Budget | None = None,
) -> Crib:
    """Fewest words in classic Ghost, and fewest replies otherwise; familiar words break ties.

    >>> from letterduel import Lexicon, ghost
    >>> crib(ghost.prepare(Lexicon(["bear", "beast", "bison", "boat", "cats"]))).words
    ('cats',)

    `commoner`, which a game on familiar words implies, accepts a longer crib for them, and
    keeps to common words wherever they win.
    If the budget runs out, the best so far is returned; OutOfBudget is raised only if there is
    none yet. Raises BadInput.
    """
    if seat not in ("first", "second"):
        raise unknown_name("seat", seat, ("first", "second"))
    start = solver.read_start(start)
    search = _CribSearch(solver, commoner or solver.rules.familiar, Meter(budget))
    faced = [start] if seat == "first" else solver.moves(start)
    unanswered = tuple(f for f in faced if search.outcome(f) is not Outcome.WIN)
    faced = [fragment for fragment in faced if fragment not in unanswered]
    best = {fragment: search.answer(fragment, math.inf, _WIDTHS[0]) for fragment in faced}
    proven = False
    with suppress(OutOfBudget):
        for width in _WIDTHS[1:]:
            for fragment, line in best.items():
                if (better := search.answer(fragment, line.cost, width)).cost < line.cost:
                    best[fragment] = better
        proven = search.is_complete

    replies: dict[str, str] = {}
    for fragment, line in best.items():
        _collect(fragment, line, replies)
    words = sorted(set(_endings(solver, faced, replies.__getitem__, set())))
    if solver.rules.variant == "ghost":
        spelled_out = {word[:n]: word[: n + 1] for word in words for n in range(len(word))}
        words = sorted(set(_endings(solver, faced, spelled_out.__getitem__, set())))
    spelled = tuple(solver.word(word) or "" for word in words)
    return Crib(seat, start, replies, spelled, unanswered, proven)


class _Line(NamedTuple):
    """A cost without a move is only a lower bound, unless the opponent has just made a word."""

    cost: float
    move: str | None = None
    answers: Sequence[tuple[str, _Line]] = ()


class _CribSearch:
    """Branch and bound over the winning moves; a `width` looks at only the most promising."""

    def __init__(self, solver: Solver, commoner: bool, meter: Meter) -> None:
        self.solver, self.meter = solver, meter
        # Where play can go round in circles, only moves that bring the end nearer are tried.
        self.is_complete = solver.is_finite
        unit = _RANKS_WORTH_A_LINE * 64 if commoner else _OUTWEIGHS_RARITY
        is_classic = solver.rules.variant == "ghost"
        self.word_cost, self.reply_cost = (unit, 0) if is_classic else (0, unit)
        words = solver.words
        self.rank = familiarity(words).rank if isinstance(words, Lexicon) else len
        self.common = common_play(solver, 2, meter) if commoner else None
        self.known: dict[tuple[str, int], _Line] = {}
        self.outcome = cache(partial(solver._outcome, meter=meter))

    def least_cost(self, fragment: str, width: int) -> float:
        if line := self.known.get((fragment, width)):
            return line.cost
        if (word := self.solver.word(fragment)) is None:
            return self.word_cost + self.reply_cost
        rank = self.rank(self.solver.fold(word)) if self.solver.is_decent(fragment) else _COARSE
        return self.word_cost + 64 * rank + len(word)

    def answer(self, fragment: str, limit: float, width: int, depth: int = 0) -> _Line:
        """The cheapest way to win when facing this fragment, if one costs less than the limit."""
        least, known = self.least_cost(fragment, width), self.known.get((fragment, width))
        if known and known.move:
            return known
        if least >= limit or self.solver.is_word(fragment):
            return _Line(least)
        if depth > _DEEPEST:
            raise BadInput(Message("this game is too long for a crib; start from a later fragment"))
        self.meter.spend(1)
        best, tried = _Line(limit), 0
        for move in sorted(self.solver.moves(fragment), key=self.solver.breadth):
            if self.solver.is_word(move) or not self.keeps_the_win(fragment, move):
                continue
            if (line := self.follow(move, best.cost, width, depth)).cost < best.cost:
                best = line
            if (tried := tried + 1) == width:
                break
        self.known[fragment, width] = best
        return best

    def keeps_the_win(self, fragment: str, move: str) -> bool:
        if self.outcome(move) is not Outcome.LOSS:
            return False
        plies, meter = self.solver._plies, self.meter
        return self.is_complete or (plies(move, meter) or 0) < (plies(fragment, meter) or 0)

    def follow(self, move: str, limit: float, width: int, depth: int) -> _Line:
        bounds = {reply: self.least_cost(reply, width) for reply in self.solver.moves(move)}
        cost, answers = self.reply_cost + sum(bounds.values()), []
        if self.common and not self.common.allows(move):
            cost += _RARE_MOVE
        for reply, least in bounds.items():
            if cost >= limit:
                return _Line(cost)
            line = self.answer(reply, limit - (cost - least), width, depth + 1)
            cost += line.cost - least
            answers.append((reply, line))
        return _Line(cost, move, answers)


def _collect(fragment: str, line: _Line, replies: dict[str, str]) -> None:
    if line.move is not None and fragment not in replies:
        replies[fragment] = line.move
        for reply, answer in line.answers:
            _collect(reply, answer, replies)


def _endings(
    solver: Solver, faced: Sequence[str], reply: Callable[[str], str], seen: set[str]
) -> Iterator[str]:
    """The referee plays every opponent's move; yields the fragments on which they lose."""
    for fragment in faced:
        if fragment not in seen:
            seen.add(fragment)
            if (game := Game(solver, fragment)).is_over:
                yield fragment
                continue
            game.play(reply(fragment))
            if game.is_over:
                raise AssertionError(f"the crib loses with {game.fragment!r}")
            yield from _endings(solver, game.legal_moves, reply, seen)
