"""A game of Ghost that stands for another game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from string import ascii_letters

from letterduel import ghost
from letterduel.automata import Automaton
from letterduel.automata.automaton import as_json
from letterduel.automata.grammar import Grammar
from letterduel.base.budget import Budget
from letterduel.errors import BadInput

Transition = tuple[str, str, str]
_MOST_SYMBOLS = 20_000


@dataclass(frozen=True)
class Machine:
    """An automaton as the paper draws it, with its states' names."""

    transitions: tuple[Transition, ...]
    start: str
    accept: tuple[str, ...]
    copy_of: dict[str, str] = field(default_factory=dict)
    """For each state in a copy of the graph, the vertex whose return that copy watches for."""


@dataclass(frozen=True)
class Instance:
    """The first player of the original game wins if the player to move at `fragment` does."""

    language: str | Machine | Grammar
    """A pattern, an automaton or a grammar."""
    source: str
    """Which construction this is."""
    variant: str = "ghost"
    rule: str = "standard"
    fragment: str = ""
    symbols: dict[str, str] = field(default_factory=dict)
    """What each symbol stands for."""
    spell: Callable[[Sequence[str]], str] = field(default="".join, repr=False, compare=False)
    """The fragment for a path of the token, which begins with the start."""

    @property
    def text(self) -> str:
        """What `--regex-file`, `--nfa` or `--grammar` reads."""
        if isinstance(self.language, Grammar):
            return self.language.text + "\n"
        if isinstance(self.language, str):
            return self.language + "\n"
        start = f", from the fragment {self.fragment}" * bool(self.fragment)
        note = f"{self.source}. Play {self.variant} under the {self.rule} rule{start}."
        return as_json(self.language.transitions, self.language.start, self.language.accept, note)

    def automaton(self, budget: Budget | None = None) -> Automaton:
        if isinstance(self.language, str):
            return Automaton.from_regex(self.language, budget=budget)
        if isinstance(machine := self.language, Grammar):
            raise BadInput("this game is on a grammar, which has no finite automaton")
        return Automaton.from_transitions(
            machine.transitions, start=[machine.start], accept=machine.accept, budget=budget
        )

    def solver(self, budget: Budget | None = None) -> ghost.Solver:
        """Raises OutOfBudget."""
        words = self.language if isinstance(self.language, Grammar) else self.automaton(budget)
        return ghost.prepare(words, variant=self.variant, rule=self.rule, budget=budget)


# These make up `spell`, with `partial`, so that an instance can be pickled.


def spelled(symbols: Mapping[str, str], path: Sequence[str]) -> str:
    return "".join(symbols[each] for each in path[1:])


def along_edges(labels: Mapping[tuple[str, str], str], path: Sequence[str]) -> str:
    return "".join(labels[edge] for edge in pairwise(path))


def marked(
    spell: Callable[[Sequence[str]], str], marks: tuple[str, str, str], path: Sequence[str]
) -> str:
    """The marks go before the whole, and before and after each symbol."""
    return marks[0] + "".join(marks[1] + symbol + marks[2] for symbol in spell(path))


def fresh_symbols(count: int) -> list[str]:
    """Letters that need no escaping, the most familiar first."""
    if count > _MOST_SYMBOLS:
        raise BadInput(f"this reduction needs over {_MOST_SYMBOLS:,} symbols; use a smaller graph")
    supply: Iterator[str] = chain(
        ascii_letters, map(chr, chain(range(0x410, 0x450), range(0x4E00, 0x9FFF)))
    )
    return list(islice(supply, count))
