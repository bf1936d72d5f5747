"""Tape games: alternating machines on a tape of fixed length. Deciding one is EXPTIME-complete."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.ghost import Outcome
from letterduel.theory.lines import numbered_lines

MOST_MOVES = 400
_MOST_POSITIONS = 2_000_000
_RULE = re.compile(r"(\w+) (\S) (\w+) (\S) ([-+]?[01]|[LRSN])", re.I)
_STEPS = {"L": -1, "R": 1, "S": 0, "N": 0}


class Rule(NamedTuple):
    state: str
    read: str
    next: str
    write: str
    step: int

    def __str__(self) -> str:
        return " ".join(map(str, self))


class TapeMove(NamedTuple):
    cell: int
    rule: Rule


class TapePosition(NamedTuple):
    state: str
    cell: int
    tape: str

    def __str__(self) -> str:
        tape, at = self.tape, self.cell
        return f"state {self.state}, {tape[:at]}[{tape[at]}]{tape[at + 1 :]}"


@dataclass(frozen=True)
class TapeGame:
    r"""A line `tape CELLS`, and rules `state read next write step`.

    From state 0 on cell 0, the players in turn apply a rule that fits and keeps the head on the
    tape. Whoever has none loses, and endless play is a draw. Make one with `parse`.

    >>> TapeGame.parse("tape 00 \n 0 0 0 1 1").outcome.value
    'win'
    """

    tape: str
    rules: tuple[Rule, ...]

    @classmethod
    def parse(cls, text: str, name: str = "the tape game") -> TapeGame:
        """Raises BadInput."""
        tape, rules = "", []
        for number, line in numbered_lines(text):
            if line.lower().startswith("tape ") and not tape:
                tape = "".join(line.split()[1:])
            elif found := _RULE.fullmatch(line):
                step = _STEPS[found[5].upper()] if found[5].isalpha() else int(found[5])
                rules.append(Rule(found[1], found[2], found[3], found[4], step))
            else:
                raise BadInput(
                    f"{name}, line {number}: cannot read {quoted(line, 40)}; "
                    "write 'STATE READ NEXT WRITE STEP', with a step of -1, 0 or 1"
                )
        return cls(tape, tuple(dict.fromkeys(rules)))

    def __post_init__(self) -> None:
        if not self.tape:
            raise BadInput("a tape game needs its tape, in a line such as: tape 0110")
        if len(self.tape) * len(self.rules) > MOST_MOVES:
            raise BadInput(f"cells times rules may be at most {MOST_MOVES}; use a smaller game")

    def __str__(self) -> str:
        return "\n".join([f"tape {self.tape}", *map(str, self.rules)])

    @property
    def start(self) -> TapePosition:
        return TapePosition("0", 0, self.tape)

    @cached_property
    def moves(self) -> list[TapeMove]:
        """Every rule on every cell from which it keeps the head on the tape."""
        cells = range(len(self.tape))
        return [
            TapeMove(at, rule) for at in cells for rule in self.rules if at + rule.step in cells
        ]

    def options(self, position: TapePosition) -> dict[TapeMove, TapePosition]:
        state, at, tape = position
        return {
            TapeMove(at, rule): TapePosition(
                rule.next, at + rule.step, tape[:at] + rule.write + tape[at + 1 :]
            )
            for rule in self.rules
            if (rule.state, rule.read) == (state, tape[at]) and 0 <= at + rule.step < len(tape)
        }

    @property
    def length(self) -> int | None:
        """How many moves are made if the winner hurries and the loser stalls; None for a draw."""
        return self._lengths.get(self.start)

    @property
    def outcome(self) -> Outcome:
        """For the first player, by working backwards through the game's own positions."""
        if self.length is None:
            return Outcome.DRAW
        return Outcome.WIN if self.length % 2 else Outcome.LOSS

    def best_play(self) -> Iterator[tuple[TapeMove, TapePosition]]:
        """It never ends if the game is a draw."""
        position, lengths = self.start, self._lengths
        while options := self.options(position):
            wanted = lengths[position] - 1 if position in lengths else None
            move, position = next(o for o in options.items() if lengths.get(o[1]) == wanted)
            yield move, position

    @cached_property
    def _lengths(self) -> dict[TapePosition, int]:
        parents, open_moves = self.explored()
        lengths = {position: 0 for position, moves in open_moves.items() if not moves}
        for position in (decided := [*lengths]):
            for parent in parents[position]:
                open_moves[parent] -= 1
                if parent not in lengths and not (lengths[position] % 2 and open_moves[parent]):
                    lengths[parent] = lengths[position] + 1
                    decided.append(parent)
        return lengths

    def explored(self) -> tuple[dict[TapePosition, list[TapePosition]], dict[TapePosition, int]]:
        """For each position that can be reached: those before it, and how many moves it has."""
        parents, open_moves = defaultdict(list), {}
        for position in (positions := [self.start]):
            open_moves[position] = len(following := self.options(position).values())
            for after in following:
                positions += [after] * (after not in parents and after != self.start)
                parents[after].append(position)
            if len(positions) > _MOST_POSITIONS:
                raise BadInput(f"this tape game has over {_MOST_POSITIONS:,} positions")
        return parents, open_moves

    def smaller(self) -> Iterator[TapeGame]:
        if len(self.tape) > 1:
            yield replace(self, tape=self.tape[:-1])
        for gone in self.rules:
            yield replace(self, rules=tuple(rule for rule in self.rules if rule != gone))


def random_tape_game(rng: Random) -> TapeGame:
    states = "012"[: rng.randint(1, 3)]
    rules = {
        Rule(state, read, rng.choice(states), rng.choice("01"), rng.choice([-1, 0, 1, 1]))
        for state in states
        for read in "01"
        for _ in range(rng.choice([1, 1, 1, 2, 2, 0]))
    }
    return TapeGame("".join(rng.choices("01", k=rng.randint(1, 5))), tuple(sorted(rules)))
