"""What players may ask about the game on a set of words, whatever form the set has."""

import math
from abc import abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import ClassVar, Literal

from letterduel.base.budget import Budget, Meter
from letterduel.errors import BadInput, OutOfBudget, unknown_name
from letterduel.ghost.rules.word_set import WordSet
from letterduel.ghost.solvers.opening_book import Opening, OpeningBook
from letterduel.ghost.solvers.results import Line, MoveValue, Outcome, Safety, Solution
from letterduel.words.kinds import starred

Detail = Literal["winning", "all"] | None
_LONGEST_LINE = 500
_FIRST_TURN_SECONDS = 0.05


class Solver(WordSet):
    """A set of words under one set of rules. It remembers what it proves.

    Make one with `ghost.prepare`. Use it from one thread at a time. `solve`, `value_of` and
    `safe_moves` take text as it is typed; the rest take fragments as `read` and `moves` give them.
    Methods with an underscore are for this package, and not for the class alone.
    """

    is_finite: ClassVar[bool] = True
    """Whether every game is sure to end, and every search to settle."""
    _counts_plies_last: ClassVar[bool] = False
    """Whether it pays to know the losing moves first."""
    _book: OpeningBook | None = None

    def _opening(self, fragment: str = "") -> Opening | None:
        return self._book.opening if self._book and not fragment else None

    def _quiet_moves(self, fragment: str) -> list[str]:
        """Those that are no words."""
        return [move for move in self.moves(fragment) if not self.is_word(move)]

    @abstractmethod
    def example(self, fragment: str) -> str | None:
        """A folded word that fits the fragment and is longer; a familiar one if possible."""

    def defence(self, fragment: str) -> str | None:
        """A folded word that would answer a challenge."""
        return self.example(fragment)

    def among_rare_words(self, fragment: str) -> "Solver | None":
        """The game that is left at a fragment that is not legal, but has a defence."""
        return None

    def shown(self, word: str) -> str:
        """As it is spelled, or starred out if it is a slur or coarse."""
        word = self.fold(word)
        return starred(word) if self._vocabulary.withholds(word) else self.spelling(word)

    def shown_fragment(self, fragment: str) -> str:
        return fragment if self.is_decent(fragment) else starred(fragment)

    def is_decent(self, fragment: str) -> bool:
        """Of a legal fragment: False if it is a coarse word, or leads to no other kind."""
        return True

    def could_be_word(self, text: str) -> bool:
        """Of a word that the set lacks: False only if it is spelled like none that it has."""
        return True

    def breadth(self, fragment: str) -> int:
        """A rough measure of how much play is left after a legal fragment."""
        return len(self.moves(fragment))

    def risk(self, move: str, players: int) -> float:
        """A guess, from 0 to 1, at how likely the maker of this fragment is to end the word."""
        word = self.example(move)
        return float(word is None or (len(word) - len(move)) % players == 0)

    def solve(
        self,
        fragment: str = "",
        *,
        budget: Budget | None = None,
        moves: Detail | bool = None,
        winner_only: bool = False,
    ) -> Solution:
        """Outcome, plies and winning moves. `moves` values the "winning" ones, or "all" (True).

        `winner_only` stops at the first proof, with no plies and at most one winning move.
        Without a budget, Xghost or Spook on an infinite language may never return.
        Raises BadInput if no word fits the fragment.
        """
        moves = "all" if moves is True else moves or None
        if moves not in (None, "winning", "all"):
            raise unknown_name("choice of moves", moves, ("winning", "all"))
        fragment = self.read(fragment)
        if self.is_word(fragment):
            return Solution(fragment, self.rules, Outcome.WIN, 0, ())
        meter = Meter(budget)
        outcome, plies, stopped = Outcome.UNKNOWN, None, None
        winning: set[str] = set()
        values: dict[str, MoveValue] = {}

        def to_value() -> Sequence[str]:
            return self.moves(fragment) if moves == "all" else sorted(winning) if moves else ()

        def search() -> None:
            nonlocal outcome, plies
            with self._with_help(fragment):
                outcome = self._outcome(fragment, meter, winner_only)
                if not (winner_only or self._counts_plies_last):
                    plies = self._plies(fragment, meter)
                for move in self._winning_moves(fragment, meter) if outcome is Outcome.WIN else ():
                    winning.add(move)
                    if winner_only:
                        break
                if self._counts_plies_last and not winner_only:
                    plies = self._plies(fragment, meter)

        is_settled = False
        try:
            if (opening := self._opening(fragment)) and not winner_only:
                outcome, plies, winning = opening.outcome, opening.plies, {*opening.winning_moves}
            else:
                search()
            is_settled = not winner_only
            in_the_book = opening.lines if opening else ()
            for move in sorted(to_value(), key=lambda m: m not in in_the_book) * is_settled:
                values[move] = self._move_value(move, meter)
        except OutOfBudget as limit:
            stopped = str(limit)
            if outcome is Outcome.WIN:
                known_losses = (
                    m for m in self.moves(fragment) if self._known_outcome(m) is Outcome.LOSS
                )
                winning.update(known_losses)
        if is_settled and not fragment:
            self._add_to_the_book(Opening(outcome, plies, sorted(winning), {}), values.values())
        for move in to_value():
            known = Outcome.WIN if move in winning else self._known_outcome(move).opposite
            if is_settled and self.is_finite and move not in winning:
                known = Outcome.LOSS
            values.setdefault(move, MoveValue(move, known))
        horizon = self._horizon(fragment) if outcome is Outcome.UNKNOWN else None
        found = tuple(sorted(winning)), tuple(map(values.__getitem__, to_value()))
        return Solution(fragment, self.rules, outcome, plies, *found, stopped, horizon)

    def _add_to_the_book(self, opening: Opening, values: Iterable[MoveValue]) -> None:
        if not self._book:
            return
        old = self._book.opening
        opening.lines.update(old.lines if old else {})
        for line in (each.line for each in values if each.fragment not in opening.lines):
            if line:
                ending = self._word(line.fragments[-1])
                opening.lines[line.fragments[0]] = [*line.fragments], ending
        if not old or len(opening.lines) > len(old.lines):
            self._book.keep(opening)

    def value_of(self, move: str, *, budget: Budget | None = None) -> MoveValue:
        """What making this fragment leads to, for the player who makes it."""
        move = self.read(move)
        with suppress(OutOfBudget):
            return self._move_value(move, Meter(budget))
        return MoveValue(move, self._known_outcome(move).opposite)

    def best_move(
        self, fragment: str, choices: Sequence[str], *, budget: Budget | None = None
    ) -> MoveValue:
        """The first of the choices that wins, or else draws, or else loses as slowly as any.

        `choices` are all the legal moves, in order of preference. The result has no plies or
        line. If the budget runs out it is the most promising move, and may be unproven.
        """
        meter = Meter(budget)
        hopeful = [move for move in choices if not self.is_word(move)] or list(choices)
        if opening := self._opening(fragment):
            longest = (m for m, (line, _) in opening.lines.items() if len(line) == opening.plies)
            best = opening.winning_moves or [*longest]
            if move := next((each for each in hopeful if each in best), None):
                return MoveValue(move, opening.outcome)
        try:
            outcome = self._outcome(fragment, meter)
            if outcome is Outcome.LOSS:
                plies = self._plies(fragment, meter) or 0
                return MoveValue(self._best_of(hopeful, plies, meter), outcome)
            while self._outcome(hopeful[0], meter) is not outcome.opposite:
                del hopeful[0]
            return MoveValue(hopeful[0], outcome)
        except OutOfBudget:
            move = max(hopeful, key=self._promise)
            is_win = self._known_outcome(move) is Outcome.LOSS
            return MoveValue(move, Outcome.WIN if is_win else Outcome.UNKNOWN)

    def quickest_win(
        self, fragment: str, choices: Sequence[str], *, budget: Budget | None = None
    ) -> str:
        """Of a position that is won, the first move that wins as soon as any.

        Raises OutOfBudget.
        """
        meter = Meter(budget)
        return self._best_of(choices, self._plies(fragment, meter) or 0, meter)

    def best_in_sight(
        self, choices: Sequence[str], plies: int, *, budget: Budget | None = None
    ) -> str:
        """The first move that wins within so many plies, or else does not lose within them.

        Raises OutOfBudget.
        """
        meter = Meter(budget)

        def prospect(move: str) -> int:
            if self.is_word(move):
                return 0
            if plies > 1 and self._ends_within(move, plies - 1 - plies % 2, meter):
                return 3
            return 1 if plies > 2 and self._ends_within(move, (plies - 1) // 2 * 2, meter) else 2

        return max(choices, key=prospect)

    def safe_moves(self, fragment: str, players: int, *, budget: Budget | None = None) -> Safety:
        """Sort the legal moves for a game of so many players.

        Raises BadInput if no word fits the fragment.
        """
        if players < 2:
            raise BadInput(f"Ghost needs 2 players or more, not {players}")
        fragment = self.read(fragment)
        return self._safety(fragment, players, self.moves(fragment), budget, first_only=False)

    def _safety(
        self,
        fragment: str,
        players: int,
        choices: Sequence[str],
        budget: Budget | None,
        first_only: bool,
    ) -> Safety:
        meter, stopped = Meter(budget), None
        verdicts: dict[str, bool] = {}
        waiting = deque((move, _FIRST_TURN_SECONDS) for move in choices)
        try:
            # In turns, so that a move that cannot be settled does not hide the others.
            while waiting and not (first_only and any(verdicts.values())):
                move, seconds = waiting.popleft()
                with meter.turn(math.inf if self.is_finite else seconds):
                    verdicts[move] = not self.is_word(move) and self._is_safe(move, players, meter)
                if move not in verdicts:
                    waiting.append((move, 2 * seconds))
        except OutOfBudget as limit:
            stopped = str(limit)
        safe, unsafe = (
            sorted(m for m in verdicts if verdicts[m] is kind) for kind in (True, False)
        )
        return Safety(fragment, players, tuple(safe), tuple(unsafe), stopped)

    def _best_of(self, choices: Sequence[str], plies: int, meter: Meter) -> str:
        """The first move that keeps to best play, this many plies from the end."""
        if plies % 2:
            return next(move for move in choices if not self._ends_within(move, plies - 3, meter))
        return next(move for move in choices if self._ends_within(move, plies - 1, meter))

    def _move_value(self, move: str, meter: Meter) -> MoveValue:
        if len(move) == 1 and (opening := self._opening()) and move in opening.lines:
            play, word = opening.lines[move]
            outcome = Outcome.LOSS if len(play) % 2 else Outcome.WIN
            return MoveValue(move, outcome, len(play), Line(tuple(play), self.shown(word)))
        plies = self._plies(move, meter)
        if plies is None:
            return MoveValue(move, Outcome.DRAW)
        outcome = Outcome.WIN if plies % 2 else Outcome.LOSS
        if plies > _LONGEST_LINE:
            return MoveValue(move, outcome, plies + 1)
        fragments = [move]
        for left in range(plies, 0, -1):
            fragments.append(self._best_of(self._likeliest_first(fragments[-1], left), left, meter))
        line = Line(tuple(fragments), self.shown(self._word(fragments[-1])))
        return MoveValue(move, outcome, plies + 1, line)

    # What each kind of solver provides. These take legal fragments, words included; those that
    # take a meter may raise OutOfBudget.

    @abstractmethod
    def _outcome(self, fragment: str, meter: Meter, winner_only: bool = False) -> Outcome: ...

    @abstractmethod
    def _plies(self, fragment: str, meter: Meter) -> int | None: ...

    @abstractmethod
    def _ends_within(self, fragment: str, plies: int, meter: Meter) -> bool:
        """Can the mover win (if `plies` is even), or be made to lose, within so many plies?"""

    @abstractmethod
    def _is_safe(self, move: str, players: int, meter: Meter) -> bool: ...

    def _with_help(self, fragment: str) -> AbstractContextManager[None]:
        return nullcontext()

    def _winning_moves(self, fragment: str, meter: Meter) -> Iterator[str]:
        return (m for m in self.moves(fragment) if self._outcome(m, meter) is Outcome.LOSS)

    def _known_outcome(self, fragment: str) -> Outcome:
        """What can be said without a search."""
        return Outcome.WIN if self.is_word(fragment) else Outcome.UNKNOWN

    def _horizon(self, fragment: str) -> int:
        """Neither player can force an end within this many plies."""
        return 0

    def _promise(self, move: str) -> tuple[int, int]:
        """Higher for the moves to prefer when nothing could be proven."""
        return 0, 0

    def _likeliest_first(self, fragment: str, plies: int) -> Sequence[str]:
        """The moves, those first that lead towards a familiar word this many letters on."""
        return self.moves(fragment)

    def _position(self, fragment: str) -> Hashable:
        """Equal for fragments whose futures are alike."""
        return fragment
