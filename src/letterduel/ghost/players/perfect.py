"""What a computer player is, and the one that makes no mistake."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from letterduel.base.budget import Budget
from letterduel.base.message import Refusal
from letterduel.errors import IllegalMove
from letterduel.ghost.rules.actions import Act, Action, Phase, View
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.results import MoveValue, Outcome


class Player(Protocol):
    def act(self, view: View) -> Action: ...


def by_the_book(solver: Solver, view: View) -> Action | None:
    """What someone who knows these words must do; None if they have a choice."""
    if view.phase is Phase.NAMING:
        word = solver.defence(view.fragment)
        return Action(Act.NAME, word) if word else Action(Act.CONCEDE)
    if view.phase is Phase.JUDGING:
        return Action(Act.ACCEPT if solver.could_be_word(view.claimed) else Act.REJECT)
    return Action(Act.CALL) if solver.is_word(view.fragment) else None


def hopeful_order(solver: Solver, moves: Sequence[str], players: int) -> list[str]:
    """First the moves after which the fewest words would fall to the mover; words last."""
    return sorted(
        moves,
        key=lambda move: (
            solver.is_word(move),
            not solver.is_decent(move),
            solver.risk(move, players),
        ),
    )


class PerfectPlayer:
    """The opponent of ITA Software's Ghost puzzle. It never bluffs, and misses no bluff.

    It picks at random among all winning moves and, when lost, among those that make the game
    longest. With more players it picks a move that is safe against them all, if there is one.
    With a budget, which is for each move, a move may be left unproven.
    """

    def __init__(self, solver: Solver, rng: Random, budget: Budget | None = None) -> None:
        self._solver = solver
        self._rng = rng
        self._budget = budget
        self.outlook = Outcome.UNKNOWN
        """What its latest action is proven to lead to, against the best play of all the others."""

    def act(self, view: View) -> Action:
        self.outlook = Outcome.WIN
        if forced := by_the_book(self._solver, view):
            if forced.act in (Act.CONCEDE, Act.ACCEPT):
                self.outlook = Outcome.LOSS
            return forced
        if not self._solver.is_legal(view.fragment):
            return self._beyond_its_words(view)
        choice = self.choose(view.fragment, view.players)
        self.outlook = choice.outcome
        return Action(Act.ADD, choice.fragment)

    def _beyond_its_words(self, view: View) -> Action:
        """A challenge, unless a rare word would answer it and playing on is sure to win."""
        rest = self._solver.among_rare_words(view.fragment)
        if rest and rest.is_legal(view.fragment):
            player = PerfectPlayer(rest, self._rng, self._budget)
            choice = player.choose(view.fragment, view.players)
            self.outlook = choice.outcome
            if choice.outcome is Outcome.WIN:
                return Action(Act.ADD, choice.fragment)
        return Action(Act.CHALLENGE)

    def move(self, fragment: str) -> str:
        """The fragment that it makes next, against one opponent."""
        return self.choose(fragment).fragment

    def choose(self, fragment: str, players: int = 2) -> MoveValue:
        """The move, with the outcome that it is proven to lead to. A safe move counts as a win."""
        fragment = self._solver.read(fragment)
        choices = list(self._solver.moves(fragment))
        if not choices:
            raise IllegalMove(Refusal("The game is over."))
        # The first best move of a shuffle is a fair pick, and spares solving the rest.
        self._rng.shuffle(choices)
        choices.sort(key=self._solver.is_decent, reverse=True)
        if players == 2:
            return self._solver.best_move(fragment, choices, budget=self._budget)
        choices = hopeful_order(self._solver, choices, players)
        found = self._solver._safety(fragment, players, choices, self._budget, first_only=True)
        if found.safe:
            return MoveValue(found.safe[0], Outcome.WIN)
        open_moves = [move for move in choices if move not in found.unsafe]
        return MoveValue(
            (open_moves or choices)[0], Outcome.UNKNOWN if open_moves else Outcome.LOSS
        )
