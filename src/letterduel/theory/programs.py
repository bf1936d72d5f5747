"""Counter programs. With two counters, whether one halts is undecidable."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.theory.lines import numbered_lines

MOST_LINES = 500
_LINE = re.compile(
    r"(?:(\d{1,9})[:.)]? )?(?:halt|inc (\w+) (\d{1,9})|dec (\w+) (\d{1,9}) (\d{1,9}))", re.I
)
_INPUT = re.compile(r"(\w+) ?= ?(\d{1,9})")


class Instruction(NamedTuple):
    operation: str
    counter: str = ""
    targets: tuple[int, ...] = ()
    """The next line; for `dec`, also the next if the counter is zero."""

    def __str__(self) -> str:
        return " ".join([self.operation, self.counter, *map(str, self.targets)]).strip()


class State(NamedTuple):
    line: int
    counters: dict[str, int]


@dataclass(frozen=True)
class Program:
    r"""Lines `inc C NEXT`, `dec C NEXT NEXT_IF_ZERO` and `halt`, numbered from 0.

    >>> Program.parse("a = 2 \n dec a 0 1 \n halt").steps()
    5

    A line such as `a = 2` stands for as many `inc` lines before the rest. Make one with `parse`.
    """

    lines: tuple[Instruction, ...]
    inputs: tuple[tuple[str, int], ...] = ()

    @classmethod
    def parse(cls, text: str, name: str = "the program") -> Program:
        """Raises BadInput."""
        lines, inputs = list[Instruction](), {}
        for number, line in numbered_lines(text):
            if given := _INPUT.fullmatch(line):
                inputs[given[1]] = int(given[2])
            elif not (found := _LINE.fullmatch(line)):
                raise BadInput(
                    f"{name}, line {number}: cannot read {quoted(line, 40)}; "
                    "write 'inc a NEXT', 'dec a NEXT NEXT_IF_ZERO' or 'halt'"
                )
            elif found[1] and int(found[1]) != len(lines):
                raise BadInput(f"{name}, line {number}: its label should be {len(lines)}")
            else:
                counter, *targets = [*filter(None, found.groups()[1:])] or [""]
                operation = ("halt", "inc", "dec")[len(targets)]
                lines.append(Instruction(operation, counter, tuple(map(int, targets))))
        return cls(tuple(lines), tuple(inputs.items()))

    def __post_init__(self) -> None:
        if not 0 < len(self.lines) <= MOST_LINES - sum(value for _, value in self.inputs):
            raise BadInput(
                f"a program has 1 to {MOST_LINES} lines, with one for each unit of input"
            )
        for number, line in enumerate(self.lines):
            if max(line.targets, default=0) >= len(self.lines):
                raise BadInput(
                    f"instruction {number}, '{line}', jumps past the end; "
                    f"they are numbered from 0 to {len(self.lines) - 1}"
                )
        used = {line.counter for line in self.lines}
        if strays := [counter for counter, _ in self.inputs if counter not in used]:
            raise BadInput(f"the program has no counter {quoted(strays[0])} to give an input to")

    def __str__(self) -> str:
        return "\n".join([*(f"{c} = {value}" for c, value in self.inputs), *map(str, self.lines)])

    def with_inputs(self, inputs: Mapping[str, int]) -> Program:
        return replace(self, inputs=tuple({**dict(self.inputs), **inputs}.items()))

    @cached_property
    def all_lines(self) -> tuple[Instruction, ...]:
        """With those for the inputs, which come last so that the others keep their numbers."""
        counters = [counter for counter, value in self.inputs for _ in range(value)]
        end = len(self.lines) + len(counters)
        numbered = enumerate(counters, len(self.lines) + 1)
        return (
            *self.lines,
            *(Instruction("inc", counter, (after % end,)) for after, counter in numbered),
        )

    @property
    def entry(self) -> int:
        return len(self.lines) % len(self.all_lines)

    @property
    def counters(self) -> list[str]:
        return sorted({line.counter for line in self.lines} - {""})

    def run(self) -> Iterator[State]:
        """The first state, and the one after each step. It may never end."""
        values = dict.fromkeys(self.counters, 0)
        return (State(at, dict(values)) for at in self._lines_run(values))

    def _lines_run(self, values: dict[str, int]) -> Iterator[int]:
        at, lines = self.entry, self.all_lines
        while True:
            yield at
            operation, counter, targets = lines[at]
            if operation == "halt":
                return
            change = 1 if operation == "inc" else -1 if values[counter] else 0
            values[counter] += change
            at = targets[not change]

    def steps(self, most: int = 1_000_000) -> int | None:
        """How many it takes to halt; None if that is more than `most`."""
        states = sum(1 for _ in islice(self._lines_run(defaultdict(int)), most + 2))
        return states - 1 if states <= most + 1 else None

    def smaller(self) -> Iterator[Program]:
        """Each with one line less, whose jumps go on to a line that it led to."""
        for gone, line in enumerate(self.lines):
            for heir in {*line.targets} - {gone} or {0} - {gone}:
                numbers = [n - (n > gone) for n in range(len(self.lines))]
                numbers[gone] = numbers[heir]
                kept = (each for at, each in enumerate(self.lines) if at != gone)
                yield Program(
                    tuple(x._replace(targets=tuple(numbers[t] for t in x.targets)) for x in kept)
                )


def random_program(rng: Random) -> Program:
    size = rng.randint(1, 7)
    lines = []
    for _ in range(size):
        targets = tuple(rng.randint(0, size) for _ in range(rng.randint(1, 2)))
        lines.append(Instruction("inc" if len(targets) == 1 else "dec", rng.choice("ab"), targets))
    return Program((*lines, Instruction("halt")))
