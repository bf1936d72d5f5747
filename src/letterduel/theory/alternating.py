"""Alternating machines in a fixed space, and Lemma 1 of docs/research/proofs.md."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.theory.lines import numbered_lines
from letterduel.theory.tape_games import Rule, TapeGame, random_tape_game


@dataclass(frozen=True)
class AlternatingMachine:
    r"""A tape and rules as in a tape game, and a line `universal STATES`. Make one with `parse`.

    From a universal state it accepts if every rule that fits leads to acceptance, so at once if
    none fits. From any other state, some rule must.

    >>> AlternatingMachine.parse("tape 01 \n universal yes \n 0 0 yes 0 R").accepts
    True
    """

    table: TapeGame
    """The tape and the rules. They are not played in turns."""
    universal: frozenset[str]

    @classmethod
    def parse(cls, text: str, name: str = "the machine") -> AlternatingMachine:
        """Raises BadInput."""
        lines, universal = text.splitlines(), set[str]()
        for number, line in numbered_lines(text):
            if line.lower().split()[0] == "universal":
                universal.update(line.split()[1:])
                lines[number - 1] = ""
        table = TapeGame.parse("\n".join(lines), name)
        if strays := universal - _states(table):
            raise BadInput(f"{name} calls {quoted(min(strays))} universal, but no rule has it")
        return cls(table, frozenset(universal))

    def __str__(self) -> str:
        return f"{self.table}\n" + " ".join(["universal", *sorted(self.universal)])

    @property
    def accepts(self) -> bool:
        return self.length is not None

    @cached_property
    def length(self) -> int | None:
        """The least depth of an accepting tree of computations; None if it has none."""
        parents, moves = self.table.explored()
        needed = {at: count if at.state in self.universal else 1 for at, count in moves.items()}
        depths = {at: 0 for at, count in needed.items() if not count}
        for position in (accepted := [*depths]):
            for parent in parents[position]:
                needed[parent] -= 1
                if not needed[parent]:
                    depths[parent] = depths[position] + 1
                    accepted.append(parent)
        return depths.get(self.table.start)

    def tape_game(self) -> TapeGame:
        """The first player wins it just if the machine accepts. Raises BadInput if it is large."""

        def named(state: str, player: int) -> str:
            return "0" if (state, player) == ("0", 1) else f"{state}_{player}"

        tape, own = self.table.tape, self.table.rules
        symbols, rules = sorted({*tape, *(rule.write for rule in own)}), list[Rule]()
        for state in sorted(_states(self.table)):
            owner, other = (2, 1) if state in self.universal else (1, 2)
            rules += [
                rule._replace(state=named(state, owner), next=named(rule.next, other))
                for rule in own
                if rule.state == state
            ]
            rules += [Rule(named(state, other), s, named(state, owner), s, 0) for s in symbols]
        return TapeGame(tape, tuple(rules))

    def smaller(self) -> Iterator[AlternatingMachine]:
        for table in self.table.smaller():
            yield AlternatingMachine(table, self.universal & _states(table))
        for state in sorted(self.universal):
            yield replace(self, universal=self.universal - {state})


def _states(table: TapeGame) -> set[str]:
    return {table.start.state, *(end for rule in table.rules for end in (rule.state, rule.next))}


def random_alternating_machine(rng: Random) -> AlternatingMachine:
    table = random_tape_game(rng)
    universal = (state for state in sorted(_states(table)) if rng.random() < 0.5)
    return AlternatingMachine(table, frozenset(universal))
