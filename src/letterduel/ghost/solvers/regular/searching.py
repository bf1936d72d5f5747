"""Solving a game whose graph is built as it is searched.

No one method suits every game, so they take turns, with twice the time in each round, until
the question is settled. They share one graph, and none loses what it has proven.
"""

from __future__ import annotations

import sys
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Generic, TypeVar

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.regular.graph import DEEPEST_SEARCH, NO_END, PositionGraph
from letterduel.ghost.solvers.regular.safety import is_safe
from letterduel.ghost.solvers.results import Outcome

if TYPE_CHECKING:
    from letterduel.ghost.solvers.regular.fixpoint import Fixpoint

Key = TypeVar("Key", bound=Hashable)
UNLIMITED = Meter()
_FIRST_TURN_SECONDS = 0.004
_WINNER_ONLY_SHARE = 32  # how much longer its turn is when the winner is all that is wanted
_WINNER_ONLY_HALVINGS = 3  # it then goes first, so the first round is shorter


class KeyedGraph(PositionGraph, Generic[Key]):
    """Its positions are any values. `following` may name some that are not legal."""

    def __init__(
        self,
        is_word: Callable[[Key], bool],
        is_legal: Callable[[Key], bool],
        following: Callable[[Key], Iterable[Key]],
    ) -> None:
        super().__init__()
        self._is_word, self._is_legal, self._following = is_word, is_legal, following
        self._nodes: dict[Key, int | None] = {}
        self._keys: list[Key] = []  # of the nodes from 1 on, as node 0 is every word

    def node_at(self, key: Key) -> int | None:
        """None if the position is not legal."""
        if key not in self._nodes:
            node = None
            if self._is_word(key):
                node = 0
            elif self._is_legal(key):
                self.cover(node := len(self._keys) + 1)
                self._keys.append(key)
            self._nodes[key] = node
        return self._nodes[key]

    def find_moves(self, node: int) -> None:
        self.meter.spend()
        if not node % 256:
            self.meter.reserve(2 * sys.getsizeof(self._nodes))  # its next growth
        for after in dict.fromkeys(map(self.node_at, self._following(self._keys[node - 1]))):
            if after is not None:
                self.link(after)


class GraphSolver(Solver):
    is_finite = False
    _fixpoint: Fixpoint | None = None

    def __init__(
        self, graph: PositionGraph, vocabulary: Vocabulary, rules: Rules, letters: str
    ) -> None:
        super().__init__(vocabulary, rules, letters)
        self._graph = graph
        self._unprovable: set[int] = set()

    @abstractmethod
    def _find(self, fragment: str) -> int | None:
        """Its node; None if it is not legal. The rules must hold when a budget is spent."""

    def _node(self, fragment: str) -> int:
        """Of a legal fragment."""
        node = self._find(fragment)
        assert node is not None
        return node

    def _word(self, fragment: str) -> str:
        return fragment

    def is_legal(self, fragment: str) -> bool:
        return self._find(fragment) is not None

    def is_word(self, fragment: str) -> bool:
        return self._find(fragment) == 0

    def moves(self, fragment: str) -> Sequence[str]:
        return self._legal_additions(fragment) if self._find(fragment) else ()

    def may_be_drawn(self, fragment: str, players: int, budget: Budget) -> bool:
        if not (self.is_endless and self.is_legal(fragment)) or self.is_word(fragment):
            return False
        if players == 2:
            outcome = self.solve(fragment, budget=budget, winner_only=True).outcome
            return outcome not in (Outcome.WIN, Outcome.LOSS)
        share = Meter(budget).share(players)
        for wait in range(players):
            with suppress(OutOfBudget):
                if not self._is_safe_after(fragment, players, wait, Meter(share)):
                    return False
        return True

    def _is_safe(self, move: str, players: int, meter: Meter) -> bool:
        return self._is_safe_after(move, players, players - 1, meter)

    def _is_safe_after(self, start: str, players: int, wait: int, meter: Meter) -> bool:
        return is_safe(start, players, wait, self._quiet_moves, self._position, meter)

    def _position(self, fragment: str) -> Hashable:
        return self._find(fragment) or fragment

    def _outcome(self, fragment: str, meter: Meter, winner_only: bool = False) -> Outcome:
        for _ in self._work_on([fragment], meter, exactly=False, winner_only=winner_only):
            pass
        return self._known_outcome(fragment)

    def _winning_moves(self, fragment: str, meter: Meter) -> Iterator[str]:
        # Together, so that a move that cannot be settled does not hide the others.
        for move in self._work_on(self.moves(fragment), meter, exactly=False):
            if self._known_outcome(move) is Outcome.LOSS:
                yield move

    def _plies(self, fragment: str, meter: Meter) -> int | None:
        for _ in self._work_on([fragment], meter, exactly=True):
            pass
        plies = self._graph.plies(self._node(fragment))
        return None if plies == NO_END else plies

    def _ends_within(self, fragment: str, plies: int, meter: Meter) -> bool:
        meter.spend()
        node = self._node(fragment)
        if self._fixpoint and plies <= self._fixpoint.horizon and not self._graph.is_exact(node):
            return False
        if plies > DEEPEST_SEARCH:
            self._plies(fragment, meter)
        self._graph.use(meter)
        return plies >= 0 and self._graph.ends_within(node, plies)

    def _known_outcome(self, fragment: str) -> Outcome:
        node = self._node(fragment)
        plies = self._graph.plies(node)
        if plies == NO_END:
            return Outcome.DRAW if self._graph.is_exact(node) else Outcome.UNKNOWN
        return Outcome.LOSS if plies % 2 else Outcome.WIN

    def _horizon(self, fragment: str) -> int:
        node = self._node(fragment)
        searched = min(self._graph.horizon(node, parity) for parity in (0, 1)) + 1
        return max(searched if searched > 1 else 0, self._fixpoint.horizon if self._fixpoint else 0)

    def _promise(self, move: str) -> tuple[int, int]:
        node = self._node(move)
        outcome = self._known_outcome(move)
        rank = [Outcome.WIN, Outcome.UNKNOWN, Outcome.DRAW, Outcome.LOSS].index(outcome)
        return rank, self._graph.horizon(node, 0)

    def _work_on(
        self, fragments: Sequence[str], meter: Meter, *, exactly: bool, winner_only: bool = False
    ) -> Iterator[str]:
        """Yield each fragment once its outcome, or its exact value, is known."""
        graph = self._graph

        def is_settled(fragment: str) -> bool:
            node = self._node(fragment)
            return graph.is_exact(node) or (not exactly and graph.plies(node) != NO_END)

        def search(open_fragments: list[str]) -> None:
            while open_fragments := [
                f for f in open_fragments if not is_settled(f) and self._deepen(f, meter)
            ]:
                pass

        def prove(open_fragments: list[str]) -> None:
            for node in map(self._node, open_fragments):
                if node not in self._unprovable:
                    graph.use(meter)
                    graph.prove(node)
                    self._unprovable.add(node)

        def analyse(open_fragments: list[str]) -> None:
            for node in (self._node(f) for f in open_fragments if not is_settled(f)):
                graph.use(meter)
                graph.analyse(node)

        def iterate(open_fragments: list[str]) -> None:
            while self._fixpoint and not all(map(is_settled, open_fragments)):
                self._fixpoint.advance(meter)

        methods: list[tuple[Callable[[list[str]], None], int]] = [
            (iterate, 2),
            (analyse, 1),
            (prove, _WINNER_ONLY_SHARE if winner_only else 1),
            (search, 1),
        ]
        if winner_only:
            methods.sort(key=lambda method: -method[1])
        pending = list(fragments)
        for doublings in count(-_WINNER_ONLY_HALVINGS * winner_only):
            for method, share in methods:
                settled = set(filter(is_settled, pending))
                yield from (fragment for fragment in pending if fragment in settled)
                if not (pending := [fragment for fragment in pending if fragment not in settled]):
                    return
                meter.spend()
                with meter.turn(share * _FIRST_TURN_SECONDS * 2**doublings):
                    method(pending)

    def _deepen(self, fragment: str, meter: Meter) -> bool:
        """Search one ply further than so far; False if that would be too deep."""
        node, graph = self._node(fragment), self._graph
        parities = (0, 1) if graph.plies(node) == NO_END else (graph.plies(node) % 2,)
        plies = min(
            graph.horizon(node, p) + 1 + (graph.horizon(node, p) % 2 == p) for p in parities
        )
        if plies > DEEPEST_SEARCH:
            return False
        graph.use(meter)
        graph.ends_within(node, plies)
        return True
