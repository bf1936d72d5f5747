"""The value of the game when both sides randomise, closed in on from both sides.

The guesser is held to the moves of a graph. Each round finds the equilibrium of that smaller game,
and adds the best reply to the executioner's word mix. A mixed strategy's worst word gives a lower
bound; the exact best reply to a word mix gives an upper one.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate, compress

from letterduel.hangman.solvers.kernels.graph import BoardGraph
from letterduel.hangman.solvers.kernels.regret import Regret
from letterduel.hangman.solvers.kernels.subgame import Subgame
from letterduel.hangman.solvers.kernels.wins import Wins
from letterduel.hangman.solvers.problem import BoardProblem
from letterduel.hangman.solvers.results import SearchResult
from letterduel.hangman.solvers.tasks import Task, WorstCaseTask
from letterduel.hangman.solvers.threads import Allowance, Team, table_for

_FIRST_STEPS, _MORE_STEPS_A_ROUND = 20, 3
_ROUNDS_WHEN_RESUMED = 20
_LEAST_EXPLORED_FLOW = 0.005
_ROUNDS_BETWEEN_PROOFS, _ROUNDS_FOR_A_FRACTION = 5, 40
_FEW_WORDS, _MANY_WORDS = 150, 2_500
_HAS_HIGHS = sys.platform != "emscripten"
_FEW_MOVES, _MOST_LINEAR_MOVES = 1_000, 20_000
_WORK_OF_A_LINEAR_MOVE = 5_000
_TOTAL_WEIGHT = 1 << 30
_DECIMALS = 10**7


class EquilibriumTask(Task):
    can_pause = False

    def __init__(self, problem: BoardProblem, allowance: Allowance) -> None:
        super().__init__(problem, allowance)
        self.result = SearchResult(0, 1)
        self.rounds = self.settled_rounds = 0

    @cached_property
    def graph(self) -> BoardGraph:
        return BoardGraph(self.greedy, self.problem.lives, is_mortal=True)

    @cached_property
    def regret(self) -> Regret:
        return Regret(len(self.problem.words))

    @property
    def gap(self) -> float:
        return float(self.result.upper - self.result.lower)

    @property
    def is_finished(self) -> bool:
        """In a small game, bounds that all but meet get more rounds to reach the fraction."""
        if not (self.gap and self.result.is_settled):
            return not self.gap
        is_small = len(self.graph.letters) <= _MOST_LINEAR_MOVES
        return self.settled_rounds > _ROUNDS_FOR_A_FRACTION * is_small

    def advance(self) -> None:
        if self.rounds:
            self.play_a_round()
        elif tree := self.result.tree():  # from an earlier run
            self.graph.take(self.problem.guide(tree), self.allowance.poll)
            self.rounds = _ROUNDS_WHEN_RESUMED
        else:
            self.begin()
        self.rounds += 1
        self.settled_rounds += self.result.is_settled

    def close(self) -> None:
        if "graph" in vars(self):
            self.graph.stop_growing()
        super().close()

    def begin(self) -> None:
        worst_case = WorstCaseTask(self.problem, self.allowance)
        worst_case.ask(self.problem.lives - 1)
        worst_case.close()
        if worst_case.result.upper < self.problem.lives:
            self.result = SearchResult(1, 1, worst_case.result.tree)
        else:
            self.reply([1] * len(self.problem.words), width=2)

    def play_a_round(self) -> None:
        regret = self.regret
        regret.adopt(self.graph, self.meter)
        self.mix_strategies(_FIRST_STEPS + _MORE_STEPS_A_ROUND * min(self.rounds, 150))

        weights = _trimmed(regret.average_mix(), min(self.gap, 0.1))
        words = len(weights) - weights.count(0)
        is_due = self.rounds % _ROUNDS_BETWEEN_PROOFS == 0 and self.rounds > _ROUNDS_BETWEEN_PROOFS
        is_proof = words <= _FEW_WORDS or (is_due and words <= _MANY_WORDS)
        width = 0 if is_proof else 2 if words > _MANY_WORDS or self.rounds < 4 else 4
        self.reply(weights, width, regret.moves_over(_LEAST_EXPLORED_FLOW))

        moves = len(self.graph.letters)
        is_close = is_due and self.gap < 0.01 and moves <= _MOST_LINEAR_MOVES
        if _HAS_HIGHS and not self.is_finished and (moves <= _FEW_MOVES or is_close):
            self.solve_linear()

    def mix_strategies(self, steps: int) -> None:
        regret = self.regret
        for _ in range(steps):
            regret.step()
            self.allowance.poll(0, regret.game.move_count * 4 + len(self.problem.words))
        odds, risk = regret.average_strategy()
        # Rounded down, by far more than the error of floating-point sums.
        self.offer(regret.game, odds, Fraction(int((1 - risk) * _DECIMALS - 0.01), _DECIMALS))

    def solve_linear(self) -> None:
        """Only this reaches the value itself, as a fraction."""
        from letterduel.hangman.solvers.linear import equilibrium_of, worst_chance

        moves = len(self.graph.letters)
        self.allowance.poll(0, moves * _WORK_OF_A_LINEAR_MOVE)
        game = Subgame(self.graph, bytearray([1]) * moves, self.meter)
        if solution := equilibrium_of(game, len(self.problem.words), self.meter.remaining()):
            odds, weights = solution
            self.offer(game, odds, worst_chance(game, odds))
            if any(weights):
                self.reply(weights, width=0)

    def offer(self, game: Subgame, odds: Sequence[int], chance: Fraction) -> None:
        """Keep a mixed strategy that wins every word with this chance, if none did better."""
        if chance > self.result.lower:
            problem, graph, moves = self.problem, self.graph, game.moves
            played = compress(zip(memoryview(moves), odds, strict=False), odds)
            tree = cache(lambda: problem.tree(graph, dict(played)))
            self.result = replace(self.result, lower=chance, tree=tree)

    def reply(self, weights: list[int], width: int, worthwhile: bytes | bytearray = b"") -> None:
        problem, total = self.problem, sum(weights)
        roster = problem.roster(self.meter, weights)
        team = Team(Wins, roster, self.allowance, table_for(roster.count * 8, self.meter))
        chance = 1 - Fraction(team.solve(problem.lives, total + 1, width), total)
        upper = self.result.upper if width else chance
        if upper < self.result.upper or self.result.upper == 1:
            mix = dict(compress(zip(problem.words, weights, strict=True), weights))
            self.result = replace(self.result, upper=upper, mix=mix)
        numbers = problem.numbers_in_roster(weights)
        self.graph.grow(team.leader, numbers, width, self.allowance.poll, worthwhile)


def _trimmed(mix: Sequence[float], share: float) -> list[int]:
    """Whole weights, without the lightest words: they cost a search more than they matter."""
    rising = sorted(filter(None, mix))
    least = next(x for x, below in zip(rising, accumulate(rising), strict=True) if below > share)
    return [int(x * _TOTAL_WEIGHT) if x >= least else 0 for x in mix]
