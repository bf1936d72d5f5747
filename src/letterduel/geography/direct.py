"""Generalized Geography solved by its own rules, with no Ghost involved.

The token never comes back to a strongly connected component that it has left. So a position need
only say which vertices of the present one it can still reach, and a graph whose components are
small takes linear time.
"""

from collections.abc import Iterator

from letterduel.base.budget import Meter
from letterduel.geography.components import Neighbours, components, playable_edges
from letterduel.geography.graph import Graph

Position = tuple[str, int]  # the token's vertex, and those that it can still reach, as bits
_SMALL = 128  # up to here, one search forwards is quicker than two that may stop early


class _Component:
    def __init__(
        self, members: list[str], heads: Neighbours, tails: Neighbours, meter: Meter
    ) -> None:
        self.numbers = {vertex: number for number, vertex in enumerate(members)}
        self._heads, self._tails = list[int](), list[int]()
        for vertex in members:
            meter.spend()
            for rows, ends in ((self._heads, heads[vertex]), (self._tails, tails[vertex])):
                rows.append(sum(1 << self.numbers[end] for end in ends if end in self.numbers))

    def entered_at(self, vertex: str) -> Position:
        return vertex, (1 << len(self.numbers)) - 1 ^ 1 << self.numbers[vertex]

    def moved(self, position: Position, head: str) -> Position | None:
        """None if the head is not free. Forgetting what is out of reach merges positions."""
        vertex, free = position
        number = self.numbers[head]
        if not free >> number & 1:
            return None
        free ^= 1 << number
        reached = frontier = self._heads[number] & free
        # If the token can still reach the moves that it passed over, it has lost nothing else.
        doubtful = self._heads[self.numbers[vertex]] & free
        target = behind = rear = 0
        while frontier:
            if not (doubtful := doubtful & ~reached):
                return head, free
            frontier = _neighbours(self._heads, frontier) & free & ~reached
            reached |= frontier
            if len(self._heads) <= _SMALL:
                continue
            # A search backwards from one of them, in step: whichever has less to see ends first.
            if not rear:
                target = behind = rear = doubtful & -doubtful
            rear = _neighbours(self._tails, rear) & free & ~behind
            behind |= rear
            if behind & reached:
                doubtful, rear = doubtful & ~target, 0
            elif not rear:
                free &= ~behind
                doubtful = (doubtful | _neighbours(self._heads, behind)) & free
        return head, reached


class DirectSolver:
    """Making one may raise OutOfBudget, as may its search."""

    def __init__(self, graph: Graph, meter: Meter) -> None:
        self._heads, tails = playable_edges(graph, meter)
        self._components: dict[str, _Component] = {}  # of the vertices that are on a cycle
        for members in components(graph.start, self._heads, tails, meter):
            if len(members) > 1:
                component = _Component(members, self._heads, tails, meter)
                self._components |= dict.fromkeys(members, component)
        self._root: Position = graph.start, 0
        self._meter = meter
        self._mover_wins: dict[Position, bool] = {}

    def first_player_wins(self) -> bool:
        known, root = self._mover_wins, self._root
        # An explicit stack, as a path may be longer than Python can recurse.
        stack = [] if root in known else [self._undecided_moves(root)]
        while stack:
            if (move := next(stack[-1], None)) is None:
                stack.pop()
            else:
                self._meter.spend(1)
                stack.append(self._undecided_moves(move))
        return known[root]

    def line(self) -> Iterator[str]:
        """The winner plays as in the proof, and the loser takes the first move that there is."""
        wins = self.first_player_wins()
        position: Position | None = self._root
        while position:
            yield position[0]
            wins = not wins
            moves = self._moves(position)
            position = next((move for move in moves if self._mover_wins.get(move) is wins), None)

    def _undecided_moves(self, position: Position) -> Iterator[Position]:
        """Yield each move whose value is needed; then record the position's own."""
        for move in self._moves(position):
            if move not in self._mover_wins:
                yield move
            if not self._mover_wins[move]:
                self._mover_wins[position] = True
                return
        self._mover_wins[position] = False

    def _moves(self, position: Position) -> Iterator[Position]:
        here = self._components.get(position[0])
        for head in self._heads[position[0]]:
            if (there := self._components.get(head)) is None:
                yield head, 0
            elif there is not here:
                yield there.entered_at(head)
            elif move := there.moved(position, head):
                yield move


def _neighbours(rows: list[int], bits: int) -> int:
    found = 0
    while bits:
        highest = bits.bit_length() - 1
        found |= rows[highest]
        bits ^= 1 << highest
    return found
