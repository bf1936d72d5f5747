"""Checking a strategy's claims by playing it. Nothing here comes from the solver."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from random import Random

from letterduel.base.budget import Budget, Meter
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.hangman.players.executioners import Executioner
from letterduel.hangman.players.guessers import Greedy
from letterduel.hangman.rules.board import BLANK, Board, Status
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.hangman.rules.referee import Game
from letterduel.hangman.solvers.strategies.files import Plan, Strategy
from letterduel.hangman.solvers.strategies.tree import Choice, answer_to
from letterduel.words import Lexicon
from letterduel.words.alphabet import MAX_LETTERS
from letterduel.words.lexicon import as_lexicon

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Replay:
    """What happened from one board. `value` is under the strategy's objective."""

    pattern: str
    words: int
    claim: float
    value: float
    fault: str | None
    """How the claim fails, if it does."""


def replay(
    strategy: Strategy, words: Lexicon | None = None, *, budget: Budget | None = None
) -> list[Replay]:
    """Play every word of a strategy. With `words`, they must also be just that list's.

    A strategy that randomises is followed down every branch, and each word's chance added up.
    Progress counts words. Raises BadInput if the strategy breaks the rules, and OutOfBudget.
    """
    meter, results = Meter(budget), []
    words = None if words is None else as_lexicon(words)
    planned = [word for plan in strategy.plans for word in plan.words]
    # Release 0.2.0 knew no notation, so its strategies hold entries such as 'der hund, -e' whole.
    is_literal = bool(planned) and {*Lexicon(planned, language=strategy.language)} != {*planned}
    words = words.literal if words and is_literal else words
    for plan in strategy.plans:
        own = Lexicon(plan.words, language=strategy.language)
        own = own.literal if is_literal else own
        fitting = index_of(own).candidates(plan.board)
        if sorted(fitting) != sorted(plan.words):
            raise BadInput(f"the words for {quoted(plan.board.pattern)} do not all fit it once")
        try:
            value, fault = _judge(strategy.objective, plan, own, fitting, meter)
        except (IllegalMove, UnreadableMove) as error:
            raise BadInput(
                f"the plan for {quoted(plan.board.pattern)} is unplayable: {error}"
            ) from None
        if words is not None and set(index_of(words).candidates(plan.board)) != set(plan.words):
            fault = f"{words.name} has other words"
        claim = plan.claim if isinstance(plan.claim, int) else float(plan.claim)
        results.append(Replay(plan.board.pattern, len(plan.words), claim, value, fault))
    return results


def _judge(
    objective: str, plan: Plan, own: Lexicon, fitting: Candidates, meter: Meter
) -> tuple[float, str | None]:
    if objective == "equilibrium":
        risks = _risks(plan, Greedy(own), fitting, meter)
        worst = max(plan.words, key=lambda word: risks[word])
        chance = 1 - risks[worst]
        falls_short = chance < plan.claim - _ROUNDING
        return chance, f"{quoted(worst)} is won less often" if falls_short else None
    if any(len(state) > 1 for state in plan.tree):
        raise IllegalMove("only an equilibrium may have several guesses in a state")
    lives = plan.board.lives_left if objective == "wins" else MAX_LETTERS + 1
    ends = dict(_play_each(plan, own, lives, meter))
    weights = dict(zip(plan.words, plan.weights or [1] * len(ends), strict=True))
    if objective == "wins":
        lost = {word for word, board in ends.items() if board.status is Status.LOST}
        value = sum(weight for word, weight in weights.items() if word not in lost)
        if odd := lost.symmetric_difference(plan.lost):
            return value, f"{quoted(min(odd))} is {'lost' if min(odd) in lost else 'not lost'}"
        return value, "the wins add up otherwise" if value != plan.claim else None
    misses = {word: board.misses for word, board in ends.items()}
    total = sum(weights[word] * count for word, count in misses.items())
    value = total if objective == "misses" else max(misses.values())
    return value, "it misses more" if value > plan.claim else None


class _Dealer(Executioner):
    word = ""

    def choose(self, length: int | None = None) -> str:
        return self.word


def _play_each(plan: Plan, own: Lexicon, lives: int, meter: Meter) -> Iterator[tuple[str, Board]]:
    """Each word with its last board."""
    dealer, greedy_guess = _Dealer(own, Random(0)), lru_cache(100_000)(Greedy(own).guess)
    shown = sorted(plan.board.guessed.difference(plan.board.missed))
    for dealer.word in plan.words:
        game, state = Game(dealer, lives=lives), 0 if plan.tree else None
        for letter in shown:
            game.guess(letter)
        while game.status is Status.PLAYING:
            if state is None:
                game.guess(greedy_guess(game.board))
            else:
                (choice,) = plan.tree[state]
                game.guess(choice["guess"])
                state = choice["then"].get(answer_to(choice["guess"], game.board.pattern))
        yield dealer.word, game.board
        meter.spend(1)


def _risks(plan: Plan, greedy: Greedy, fitting: Candidates, meter: Meter) -> dict[str, float]:
    """Each word's chance of being lost. Ways that lead to one state with the same words merge."""
    risks: dict[str, float] = defaultdict(float)
    ways: dict[tuple[int, int, int], tuple[Board, float]] = {}
    waiting: list[tuple[int, int, int, int]] = []

    def arrive(state: int, words: Candidates, board: Board, chance: float) -> None:
        if board.status is Status.LOST:
            for word in words:
                risks[word] += chance
        elif BLANK in board.pattern and (state >= 0 or len(words) > board.lives_left):
            if (key := (state, words.members, board.lives_left)) not in ways:
                heappush(waiting, (-len(words), *key))
            first, before = ways.get(key, (board, 0.0))
            ways[key] = first, before + chance

    arrive(0 if plan.tree else -1, fitting, plan.board, 1)
    while waiting:
        _, state, members, lives = heappop(waiting)
        board, chance = ways.pop((state, members, lives))
        words = Candidates(fitting.group, members)
        choices = (
            plan.tree[state]
            if state >= 0
            else [Choice(guess=greedy.rank(board, words)[0], odds=1, then={})]
        )
        total = sum(choice["odds"] for choice in choices)
        for choice in choices:
            for places, family in words.families(choice["guess"]).items():
                after = board.answered(choice["guess"], places)
                then = choice["then"].get(answer_to(choice["guess"], after.pattern), -1)
                arrive(then, family, after, chance * (choice["odds"] / total))
        meter.spend(1)
    return risks
