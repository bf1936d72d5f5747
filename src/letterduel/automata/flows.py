"""Finding a word by its letter counts, as an integer flow through the automaton.

A word is a walk, and a walk is fixed up to its order by how often it takes each move. Such
numbers come from a walk just when every state is left as often as it is entered, the two ends
apart, and the moves that are used hang together (Euler).

The search splits the bounds on those numbers into ever smaller boxes. A flow is accepted, and a
box given up, only by a calculation in integers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import add

from letterduel.automata.lattices import is_spanned
from letterduel.automata.nfa import Nfa, reachable
from letterduel.automata.relaxation import Box, Equation, Relaxation
from letterduel.base.budget import Meter

_END = -1  # a last move, which reads nothing, leads here from each accepting state
_NEARLY_NOTHING = 1e-6
_STEPS_IN_A_DIVE = 50

Move = tuple[int, int | None, int]


def word_with(nfa: Nfa, counts: Sequence[int], may_add: bool, meter: Meter) -> list[int] | None:
    """A word that has each letter so often; with `may_add`, at least so often."""
    return _FlowSearch(nfa, counts, may_add).word(meter) if nfa.accepting else None


class _FlowSearch:
    """The unknowns are how often each move is taken, and then the spare letters of each kind."""

    def __init__(self, nfa: Nfa, counts: Sequence[int], may_add: bool) -> None:
        self._counts, self._may_add = counts, may_add
        self._moves: list[Move] = [
            (source, letter, target)
            for source, row in enumerate(nfa.rows)
            for letter, target in row
            if may_add or counts[letter]
        ]
        self._moves += [(state, None, _END) for state in nfa.accepting]
        # Between two wanted letters a shortest word meets no state twice.
        longest = (sum(counts) + 1) * len(nfa.rows)
        most = [1 if n is None else longest if may_add else counts[n] for _, n, _ in self._moves]
        most += [longest * may_add] * len(counts)
        self._whole = Box([0] * len(most), most)

        leaving = defaultdict[int, dict[int, int]](dict, {0: {}})
        reading = [{len(self._moves) + letter: -1} for letter in range(len(counts))]
        for number, (source, read, target) in enumerate(self._moves):
            if source != target:
                leaving[source][number], leaving[target][number] = 1, -1
            if read is not None:
                reading[read][number] = 1
        self._equations = [
            *(Equation(row, (s == 0) - (s == _END)) for s, row in leaving.items()),
            *map(Equation, reading, counts),
        ]

    def word(self, meter: Meter) -> list[int] | None:
        relaxation = Relaxation(self._equations, [float(self._may_add)] * len(self._whole.most))
        unvisited: list[Iterator[Box]] = [iter([self._whole])]
        steps = 0
        while unvisited:
            # Depth first alone may spend ages on an empty box while another holds a word.
            if not (steps := steps + 1) % _STEPS_IN_A_DIVE:
                unvisited.append(unvisited.pop(0))
            if (box := next(unvisited[-1], None)) is None:
                unvisited.pop()
            elif (guess := relaxation.guess(box, meter)) is not None:
                guess = [min(max(x, a), b) for x, a, b in zip(guess, *box, strict=True)]
                flow = [*map(round, guess)]
                if self._is_balanced(flow) and not self._island(flow):
                    return _walk(self._used(flow))
                if island := self._island(guess):
                    unvisited.append(self._ways_round(island, box))
                elif self._may_add or self._has_right_remainders(box):
                    unvisited.append(_halves(box, guess))
        return None

    def _is_balanced(self, flow: list[int]) -> bool:
        return all(
            sum(factor * flow[number] for number, factor in factors.items()) == total
            for factors, total in self._equations
        )

    def _used(self, flow: list[int]) -> dict[int, list[Move]]:
        used = defaultdict[int, list[Move]](list)
        for move, times in zip(self._moves, flow, strict=False):
            used[move[0]] += [move] * times
        return used

    def _island(self, flow: Sequence[float]) -> set[int]:
        """Some states that the flow joins to each other but not to the start, if there are any."""
        joined = defaultdict(list)
        for (source, _, target), times in zip(self._moves, flow, strict=False):
            if times > _NEARLY_NOTHING:
                joined[source].append(target)
                joined[target].append(source)
        apart = joined.keys() - reachable([0], joined.__getitem__)
        return reachable([min(apart)], joined.__getitem__) if apart else apart

    def _has_right_remainders(self, box: Box) -> bool:
        """Splitting alone takes exponential time to see that even counts cannot make an odd one.

        Give each state any vector, and each move its letter plus its source's vector minus its
        target's. Along a walk the states' vectors cancel, so the moves' must add up to the counts
        but for the two ends. They are chosen so that as many open moves as can be have none.
        """
        size, moves = len(self._counts), [*zip(self._moves, *box, strict=False)]
        neighbours = defaultdict(list)
        for (source, letter, target), least, most in moves:
            if least < most:
                neighbours[source].append((target, letter, 1))
                neighbours[target].append((source, letter, -1))
        vectors: dict[int, list[int]] = {}
        for root in neighbours:
            if root not in vectors:
                vectors[root] = [0] * size
                for state in (states := [root]):
                    for other, letter, sign in neighbours[state]:
                        if other not in vectors:
                            vectors[other] = [
                                x + sign * (n == letter) for n, x in enumerate(vectors[state])
                            ]
                            states.append(other)

        def of_move(source: int, letter: int | None, target: int) -> tuple[int, ...]:
            before, after = (vectors.get(state, [0] * size) for state in (source, target))
            return tuple(before[n] + (n == letter) - after[n] for n in range(size))

        wanted = [*map(add, self._counts, of_move(0, None, _END))]
        for move, least, most in moves:
            if 0 < least == most:
                wanted = [x - least * y for x, y in zip(wanted, of_move(*move), strict=True)]
        return is_spanned(wanted, {of_move(*move) for move, least, most in moves if least < most})

    def _ways_round(self, island: set[int], box: Box) -> Iterator[Box]:
        """A walk either keeps off the island, or has a lowest-numbered move that enters it."""
        touching = [n for n, (s, _, t) in enumerate(self._moves) if s in island or t in island]
        most = box.most.copy()
        for number in touching:
            if self._moves[number][0] not in island and most[number]:
                yield Box(_with(box.least, number, 1), most.copy())
                most[number] = 0
        if not any(box.least[number] for number in touching):
            for number in touching:
                most[number] = 0
            yield Box(box.least, most)


def _halves(box: Box, guess: Sequence[float]) -> Iterator[Box]:
    """Split where the guess is no whole number; the smallest such is the nearest to a choice."""
    if free := [number for number, least in enumerate(box.least) if least < box.most[number]]:
        number = min(
            free, key=lambda n: (abs(guess[n] - round(guess[n])) < _NEARLY_NOTHING, guess[n])
        )
        below = min(max(int(guess[number]), box.least[number]), box.most[number] - 1)
        yield Box(_with(box.least, number, below + 1), box.most)
        yield Box(box.least, _with(box.most, number, below))


def _with(bounds: list[int], number: int, bound: int) -> list[int]:
    return [*bounds[:number], bound, *bounds[number + 1 :]]


def _walk(unused: dict[int, list[Move]]) -> list[int]:
    """Hierholzer's method: a walk that takes every move."""
    trail: list[Move] = [(0, None, 0)]
    backwards = []
    while trail:
        if onward := unused[trail[-1][2]]:
            trail.append(onward.pop())
        elif (letter := trail.pop()[1]) is not None:
            backwards.append(letter)
    return backwards[::-1]
