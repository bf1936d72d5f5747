"""What referees and players may ask about a set of words, whatever form the set has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from letterduel.budget import Budget, Meter
from letterduel.errors import BadInput, OutOfBudget
from letterduel.ghost.results import Line, MoveValue, Outcome, Solution
from letterduel.ghost.rules import Rules
from letterduel.text import quoted

Detail = Literal["winning", "all"] | None


class Solver(ABC):
    """A set of words under one set of rules. It remembers what it proves.

    Make one with `ghost.prepare`. Use it from one thread at a time.
    """

    rules: Rules
    name: str
    description: str
    skipped: int = 0
    """How many entries of a list were left out for holding more than letters."""

    def read(self, text: str) -> str:
        """The fragment that a person means by this text. Raises BadInput if no word fits it."""
        fragment = self.rules.moves.normal(self.fold(text))
        if not self.is_legal(fragment):
            raise BadInput(f"{self.why_illegal(fragment)}; try another fragment or other words")
        return fragment

    def why_illegal(self, fragment: str) -> str:
        return f"no word in {self.name} {self.rules.relation} {quoted(fragment)}"

    @abstractmethod
    def fold(self, text: str) -> str:
        """Typed text in this set's letters."""

    @abstractmethod
    def is_legal(self, fragment: str) -> bool:
        """Does some word allow this fragment?"""

    @abstractmethod
    def word(self, fragment: str) -> str | None:
        """The word that this fragment is, as it is spelled; None if it is not one."""

    @abstractmethod
    def moves(self, fragment: str) -> Sequence[str]:
        """The legal fragments one move on, in alphabetical order. A word has none."""

    def solve(
        self, fragment: str = "", *, budget: Budget | None = None, moves: Detail = None
    ) -> Solution:
        """Outcome, plies and winning moves. `moves` also values the "winning" moves, or "all".

        Raises BadInput if no word fits the fragment.
        """
        fragment = self.read(fragment)
        if self.word(fragment) is not None:
            return Solution(fragment, self.rules, Outcome.WIN, 0, ())
        meter = Meter(budget)
        outcome, plies, stopped = Outcome.UNKNOWN, None, None
        winning: list[str] = []
        values: dict[str, MoveValue] = {}
        to_value = {None: (), "winning": winning, "all": self.moves(fragment)}[moves]
        try:
            outcome = self._outcome(fragment, meter)
            for move in self.moves(fragment):
                if outcome is Outcome.WIN and self._outcome(move, meter) is Outcome.LOSS:
                    winning.append(move)
            plies = self._plies(fragment, meter)
            for move in to_value:
                values[move] = self._move_value(move, meter)
        except OutOfBudget as limit:
            stopped = str(limit)
        for move in to_value:
            known = Outcome.WIN if move in winning else Outcome.UNKNOWN
            values.setdefault(move, MoveValue(move, known))
        return Solution(
            fragment, self.rules, outcome, plies, tuple(winning), tuple(values.values()), stopped
        )

    def value_of(self, move: str, *, budget: Budget | None = None) -> MoveValue:
        """What making this fragment leads to, for the player who makes it."""
        move = self.read(move)
        with suppress(OutOfBudget):
            return self._move_value(move, Meter(budget))
        return MoveValue(move, Outcome.UNKNOWN)

    def best_move(
        self, fragment: str, choices: Sequence[str], *, budget: Budget | None = None
    ) -> MoveValue:
        """The first of the choices that wins, or else draws, or else loses as slowly as any.

        `choices` are all the legal moves, in order of preference. The result has no plies or
        line, and its outcome is unknown if the budget ran out.
        """
        meter = Meter(budget)
        hopeful = [move for move in choices if self.word(move) is None] or list(choices)
        try:
            outcome = self._outcome(fragment, meter)
            if outcome is Outcome.LOSS:
                return MoveValue(self._stalling_move(fragment, hopeful, meter), outcome)
            while self._outcome(hopeful[0], meter) is not outcome.opposite:
                del hopeful[0]
            return MoveValue(hopeful[0], outcome)
        except OutOfBudget:
            return MoveValue(hopeful[0], Outcome.UNKNOWN)

    def _stalling_move(self, fragment: str, choices: Sequence[str], meter: Meter) -> str:
        plies = self._plies(fragment, meter)
        assert plies is not None
        return next(move for move in choices if not self._wins_within(move, plies - 3, meter))

    def _move_value(self, move: str, meter: Meter) -> MoveValue:
        plies = self._plies(move, meter)
        if plies is None:
            return MoveValue(move, Outcome.DRAW)
        outcome = Outcome.LOSS if plies % 2 == 0 else Outcome.WIN
        return MoveValue(move, outcome, plies + 1, self._line(move, plies, meter))

    def _line(self, fragment: str, plies: int, meter: Meter) -> Line:
        """Best play from a fragment that is this many plies from the end."""
        fragments = [fragment]
        for left in range(plies, 0, -1):
            choices = self._likeliest_first(fragments[-1], left)
            if left % 2:
                move = next(m for m in choices if not self._wins_within(m, left - 3, meter))
            else:
                move = next(m for m in choices if self._loses_within(m, left - 1, meter))
            fragments.append(move)
        return Line(tuple(fragments), self.word(fragments[-1]) or "")

    def _likeliest_first(self, fragment: str, plies: int) -> Sequence[str]:
        """The moves, those first that lead towards a familiar word this many letters on."""
        return self.moves(fragment)

    # These take legal fragments, words included, and raise OutOfBudget.

    @abstractmethod
    def _outcome(self, fragment: str, meter: Meter) -> Outcome: ...

    @abstractmethod
    def _plies(self, fragment: str, meter: Meter) -> int | None: ...

    @abstractmethod
    def _wins_within(self, fragment: str, plies: int, meter: Meter) -> bool:
        """Can the mover force a win in at most this many plies, an even number?"""

    @abstractmethod
    def _loses_within(self, fragment: str, plies: int, meter: Meter) -> bool:
        """Can the mover be forced to lose in at most this many plies, an odd number?"""
