"""A regular language, as the library's users meet it."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable
from itertools import islice
from pathlib import Path

from letterduel.automata import operations
from letterduel.automata.nfa import MAX_TRANSITIONS, Builder, Nfa, too_large
from letterduel.base.budget import Budget, Meter
from letterduel.base.dot import MOST_NODES_SHOWN, START_FILL, Digraph, as_svg
from letterduel.base.files import name_of, read_record, write_atomically
from letterduel.base.message import Message
from letterduel.base.text import nfc, quoted
from letterduel.errors import BadInput, WrongType

FORMAT, VERSION = "letterduel-nfa", 1
MAX_FILE_BYTES = 50 << 20

Transition = tuple[Hashable, str, Hashable]


class Automaton:
    """A set of words, possibly infinite. Its symbols are neither folded nor filtered.

    >>> words = Automaton.from_regex("teil(wort ∪ band)teil")
    >>> "teilbandteil" in words, "teil" in words
    (True, False)

    Make one with `from_regex`, `from_transitions` or `load`. Each raises BadInput; the first two
    take a budget, and raise OutOfBudget.
    `|`, `&` and `+` give the words of either, of both, and of one followed by the other.
    """

    origin: tuple[str, str | None] | None = None
    """The pattern and alphabet that it was made from, if any."""

    def __init__(self, nfa: Nfa, name: str) -> None:
        if not nfa.accepting:
            raise BadInput(
                Message("{name} has an empty language: it accepts no word at all", name=name)
            )
        self.name = name
        self._nfa = nfa

    @classmethod
    def from_regex(
        cls, pattern: str, *, alphabet: str | None = None, budget: Budget | None = None
    ) -> Automaton:
        """Python's syntax, with ∪ for |, ε for nothing, and spaces ignored.

        `alphabet`, such as ``"abc"`` or ``"a-z"``, is what ``.`` and negated classes draw on.
        """
        from letterduel.automata.regex import compile_pattern

        made = cls(
            compile_pattern(pattern, alphabet, Meter(budget)),
            Message("the pattern {pattern}", pattern=quoted(pattern.strip(), 50)),
        )
        made.origin = pattern, alphabet
        return made

    @classmethod
    def from_transitions(
        cls,
        transitions: Iterable[Transition],
        *,
        start: Hashable | Iterable[Hashable],
        accept: Hashable | Iterable[Hashable],
        name: str = "the automaton",
        budget: Budget | None = None,
    ) -> Automaton:
        """Each transition is (state, text, state). The text is read in order; '' reads nothing."""
        transitions, builder = [*transitions], Builder(Meter(budget))
        # Each letter makes a move, and each but a text's last makes a state.
        if sum(max(2 * len(text) - 1, 1) for _, text, _ in transitions) > MAX_TRANSITIONS:
            raise too_large()
        numbers = defaultdict[Hashable, int](builder.state)
        for source, text, target in transitions:
            state, text = numbers[source], nfc(text)
            for symbol in text[:-1]:
                builder.move(state, symbol, state := builder.state())
            if text:
                builder.move(state, text[-1], numbers[target])
            else:
                builder.empty_move(state, numbers[target])
        starts, ends = ([numbers[s] for s in _one_or_more(g, numbers)] for g in (start, accept))
        entry = starts[0] if len(starts) == 1 else builder.state()
        for state in starts:
            builder.empty_move(entry, state)
        return cls(builder.finish(entry, set(ends)), name)

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Automaton:
        """Read an automaton's JSON file, or standard input for ``"-"``."""
        name = name_of(source)
        record = read_record(source, FORMAT, VERSION, MAX_FILE_BYTES, most_lists=MAX_TRANSITIONS)
        start, accept = (_states(record, key, name) for key in ("start", "accept"))
        transitions = _transitions(record, name)
        known = {state for source, _, target in transitions for state in (source, target)}
        if strays := [state for state in start + accept if state not in known]:
            raise BadInput(f"{name} names the state {quoted(strays[0])}, which no transition has")
        return cls.from_transitions(transitions, start=start, accept=accept, name=name)

    @property
    def symbols(self) -> str:
        """The symbols that its words use, in alphabetical order."""
        return "".join(sorted(self._nfa.letter_of))

    def shortest_words(self, count: int = 10) -> list[str]:
        """So many, if it has them; those of one length in alphabetical order.

        >>> (Automaton.from_regex("a*b") + Automaton.from_regex("c|dd")).shortest_words(3)
        ['bc', 'abc', 'bdd']
        """
        return [*islice(operations.in_order(self._nfa), max(count, 0))]

    def draw(self) -> str:
        """Graphviz DOT."""
        from letterduel.automata.rewriting import any_of

        nfa, labels = self._nfa, defaultdict[tuple[int, int], str](str)
        for source, symbols, target in transitions_of(self):
            labels[source, target] += symbols
        picture = Digraph("\nBlue: the start. Double ring: a word.")
        for state in range(len(nfa.rows)):
            shape = "doublecircle" if state in nfa.accepting else "circle"
            fill = "white" if state else START_FILL
            picture.node(state, shape=shape, style="filled", fillcolor=fill)
        for (source, target), symbols in labels.items():
            picture.edge(source, target, label=any_of(symbols))
        return str(picture)

    def save(self, path: str | os.PathLike[str]) -> None:
        """As a file that `load` reads. Raises BadInput."""
        moves = [(s, one, t) for s, symbols, t in transitions_of(self) for one in symbols]
        text = as_json(moves or [(0, "", 0)], 0, sorted(self._nfa.accepting), self.name)
        write_atomically(Path(path), text.encode())

    def __or__(self, other: Automaton) -> Automaton:
        return self._joined(other, operations.union, "or")

    def __and__(self, other: Automaton) -> Automaton:
        return self._joined(other, operations.intersection, "and")

    def __add__(self, other: Automaton) -> Automaton:
        return self._joined(other, operations.concatenation, "followed by")

    def _joined(self, other: Automaton, join: Callable[[Nfa, Nfa], Nfa], how: str) -> Automaton:
        if not isinstance(other, Automaton):
            raise WrongType("an automaton is joined with another; see Automaton.from_regex")
        return Automaton(join(self._nfa, other._nfa), f"{self.name} {how} {other.name}"[:200])

    def _repr_svg_(self) -> str | None:
        return as_svg(self.draw()) if len(self._nfa.rows) <= MOST_NODES_SHOWN else None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._nfa.accepts(word)

    def __repr__(self) -> str:
        return f"<Automaton of {self.name}, {len(self._nfa.rows):,} states>"


def nfa_of(automaton: Automaton) -> Nfa:
    """For the solvers. The form is not public."""
    return automaton._nfa


def transitions_of(automaton: Automaton) -> list[tuple[int, str, int]]:
    """Each reads any one of its symbols."""
    nfa = automaton._nfa
    return [(s, nfa.classes[letter], t) for s, row in enumerate(nfa.rows) for letter, t in row]


def as_json(
    transitions: Iterable[Transition], start: Hashable, accept: Iterable[Hashable], note: str
) -> str:
    """The text of an automaton's file, one transition a line."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "note": note,
        "start": [start],
        "accept": [*accept],
    }
    lines = [
        f"  {json.dumps(key)}: {json.dumps(v, ensure_ascii=False)}," for key, v in head.items()
    ]
    rows = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in transitions)
    return "\n".join(["{", *lines, '  "transitions": [', rows, "  ]", "}", ""])


def _one_or_more(given: object, states: Container[object]) -> Iterable[Hashable]:
    """A string is one name, unless it is no state and each of its characters is one."""
    if not isinstance(given, Iterable) or (isinstance(given, Hashable) and given in states):
        return [given]
    return [given] if isinstance(given, str) and any(c not in states for c in given) else given


def _is_state(value: object) -> bool:
    return type(value) in (str, int)


def _states(record: dict[str, object], key: str, name: str) -> list[str]:
    value = record.get(key)
    states = value if isinstance(value, list) else [value]
    if not all(map(_is_state, states)):
        raise BadInput(f'{name} needs "{key}": a list of states, each a string or a whole number')
    return [str(state) for state in states]


def _transitions(record: dict[str, object], name: str) -> list[tuple[str, str, str]]:
    rows = record.get("transitions")
    if not isinstance(rows, list):
        raise BadInput(f'{name} needs "transitions": a list of [state, text, state]')
    for number, row in enumerate(rows, 1):
        match row:
            case [source, str(text), target] if _is_state(source) and _is_state(target):
                if not any("\ud800" <= symbol <= "\udfff" for symbol in text):
                    continue
        raise BadInput(f"{name}: transition {number} is not of the form [state, text, state]")
    return [(str(source), text, str(target)) for source, text, target in rows]
