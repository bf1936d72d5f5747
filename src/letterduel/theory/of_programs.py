"""A counter program as Spook, Xghost or Ghost on a grammar, as docs/research/proofs.md proves.

The words are the wrong histories, so the only moves that do not lose at once are the program's.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from letterduel.automata.grammar import MAX_FILE_BYTES, Grammar
from letterduel.automata.rewriting import any_of
from letterduel.automata.syntax import MAX_PATTERN_BYTES
from letterduel.errors import BadInput
from letterduel.geography.instance import Instance, fresh_symbols, marked
from letterduel.theory.programs import Program

_START = "start"


class Edge(NamedTuple):
    """A letter: half of a step. `operation` is inc, dec or zero, if it does that to `counter`."""

    tail: object
    head: object
    meaning: str
    operation: str = ""
    counter: str = ""


class _Letters(dict[str, Edge]):
    """The opening edge is the first."""

    def __init__(self, edges: list[Edge]) -> None:
        super().__init__(zip(fresh_symbols(len(edges)), edges, strict=True))
        self.opening = next(iter(self))
        self._having = defaultdict[tuple[str, object], set[str]](set)
        for letter, edge in self.items():
            for pair in edge._asdict().items():
                self._having[pair].add(letter)

    def where(self, **wanted: object) -> set[str]:
        return set.intersection(*(self._having[pair] for pair in wanted.items()))

    def wrong_successors(self) -> Iterator[tuple[set[str], set[str]]]:
        """For each node, the edges into it, and those that do not leave it."""
        for node in dict.fromkeys(edge.head for edge in self.values()):
            yield self.where(head=node), self.keys() - self.where(tail=node)

    @property
    def meanings(self) -> dict[str, str]:
        return {letter: edge.meaning for letter, edge in self.items()}


def _branches(program: Program) -> Iterator[tuple[int, str, str, int]]:
    """A line, what it does to which counter, and the line that comes next."""
    for at, (operation, counter, targets) in enumerate(program.all_lines):
        for done, target in zip((operation, "zero"), targets, strict=False):
            yield at, done, counter, target


def _told(at: int, operation: str, counter: str) -> str:
    return f"line {at}: " + (
        f"{counter} is zero" if operation == "zero" else f"{operation} {counter}"
    )


def _two_edges_a_step(program: Program) -> _Letters:
    edges = [Edge(_START, program.entry, f"start at line {program.entry}")]
    for at, operation, counter, target in _branches(program):
        edges.append(Edge(at, (at, operation), _told(at, operation, counter), operation, counter))
        edges.append(Edge((at, operation), target, f"go from line {at} to {target}"))
    return _Letters(edges)


def _any_number(symbols: Collection[str]) -> str:
    return f"{any_of(symbols)}*" if symbols else ""


def _check_size(size: int, most: int) -> None:
    """Early, because the text grows as the square of the program, and is slow to parse."""
    if size > most:
        raise BadInput(
            f"the game would be over the limit of {most >> 20} MB; use a shorter program"
        )


def spook(program: Program) -> Instance:
    letters = _two_edges_a_step(program)

    def outnumbering(*pairs: tuple[set[str], set[str]]) -> str:
        """The bags in which each pair's first letters are more than its second."""
        others = letters.keys() - {n for pair in pairs for side in pair for n in side}
        pieces = [f"{any_of(more)}{any_of(fewer)}|{any_of(more)}" for more, fewer in pairs]
        return f"({'|'.join([*pieces, any_of(others)])})*" + "".join(any_of(m) for m, _ in pairs)

    words = [_any_number(letters) + 2 * letters.opening]
    for node in dict.fromkeys(edge.tail for edge in letters.values() if edge.tail != _START):
        words.append(outnumbering((letters.where(tail=node), letters.where(head=node))))
    for counter in program.counters:
        up, down = (letters.where(operation=done, counter=counter) for done in ("inc", "dec"))
        words.append(outnumbering((down, up)))
        for zero in sorted(letters.where(operation="zero", counter=counter)):
            words.append(outnumbering(({zero}, letters.where(tail=letters[zero].head)), (up, down)))
    return Instance("|\n".join(words), "Spook on a pattern", "spook", symbols=letters.meanings)


def grammar(program: Program, variant: str = "ghost") -> Instance:
    """For Superghost and Superduperghost it gets the markers of Theorem 2."""
    letters, opening = _two_edges_a_step(program), "<>" * (variant != "ghost")
    traps = [f"'{symbol}!!'" for symbol in [*letters, ">"]]
    rules: dict[str, list[str]] = {"Marked": [f"'{opening}' <Word>", *traps]} if opening else {}
    rules["Word"] = []

    def one_of(name: str, symbols: Iterable[str]) -> str:
        rules[name] = [f"'{symbol}'" for symbol in sorted(symbols)]
        return f"<{name}>"

    def word(*parts: str) -> None:
        if all(rules.get(part[1:-1], True) for part in parts):
            rules["Word"].append(" ".join(parts))

    word(one_of("wrong start", letters.keys() - {letters.opening}))
    rules["anything"] = ["ε", f"<anything> {one_of('edge', letters)}"]
    for node, (into, not_out) in enumerate(letters.wrong_successors()):
        word("<anything>", one_of(f"into {node}", into), one_of(f"not out of {node}", not_out))
    for counter in program.counters:
        up, down, zero = (
            one_of(f"{done} {counter}", letters.where(operation=done, counter=counter))
            for done in ("inc", "dec", "zero")
        )
        changes = letters.where(counter=counter) - letters.where(operation="zero")
        level, above = f"<{counter} level>", f"<{counter} above>"
        rules[level[1:-1]] = ["ε", f"{level} {one_of(f'not {counter}', letters.keys() - changes)}"]
        rules[above[1:-1]] = [f"{level} {up}", f"{above} {level} {up}"] * bool(rules[up[1:-1]])
        if rules[up[1:-1]] and rules[down[1:-1]]:
            rules[level[1:-1]].append(f"{level} {up} {level} {down}")
        word(level, down)
        word(above, level, zero)
    text = "\n".join(f"<{name}> -> {' | '.join(each)}" for name, each in rules.items() if each)
    _check_size(len(text.encode()) + 1, MAX_FILE_BYTES)
    source, spell = f"{variant.title()} on a grammar", partial(marked, "".join, (opening, "", ""))
    return Instance(Grammar(text), source, variant, symbols=letters.meanings, spell=spell)


def xghost(program: Program) -> Instance:
    """A fragment is a log of edges, and then for each counter a zone of the form (id)*i*."""
    edges = [Edge(_START, (program.entry, 0), f"start at line {program.entry}")]
    for at, done, counter, target in _branches(program):
        for parity in (0, 1):  # with no loop on one node, an edge fits only at the log's end
            tail, head, told = (at, parity), (target, 1 - parity), _told(at, done, counter)
            if done == "zero":
                edges.append(Edge(tail, (tail, done), told, done, counter))
                edges.append(Edge((tail, done), head, f"go from line {at} to {target}"))
            else:
                edges.append(Edge(tail, head, told, done, counter))
    log = _Letters(edges)
    marks = fresh_symbols(len(log) + 2 * len(program.counters))[len(log) :]
    edge, anything = any_of(log), _any_number([*log, *marks])

    def counting(some: Iterable[str], among: Iterable[str], remainder: int) -> str:
        """Strings of those letters in which the number of `some` is so much, modulo 3."""
        others = _any_number({*among} - {*some})
        return (
            f"{others}(({any_of(some)}{others}){{3}})*({any_of(some)}{others}){{{remainder % 3}}}"
        )

    faults = [any_of(into) + any_of(not_out) for into, not_out in log.wrong_successors()]
    words, meanings = [any_of({*log, *marks} - {log.opening}) + anything], log.meanings
    for zone, counter in enumerate(program.counters):
        earlier, (up, down), later = marks[: 2 * zone], marks[2 * zone :][:2], marks[2 * zone + 2 :]
        meanings |= {up: f"{counter} rises", down: f"{counter} falls"}
        faults.append(any_of([up, down]) + any_of([*log, *earlier]))
        faults += [any_of({*log, *marks} - {up}) + down, up + up + down]
        for done, mark in (("inc", up), ("dec", down)):
            logged = log.where(operation=done, counter=counter)
            for r in range(3):
                in_log = counting(logged, log, r)
                words.append(in_log + counting(mark, marks, r + 1))
                words.append(in_log + any_of(log.keys() - logged) + counting(mark, marks, r - 1))
                if done == "dec":  # with nothing left to take away
                    spent = f"(({up}{down}){{3}})*({up}{down}){{{r}}}"
                    zones = _any_number(earlier) + spent + _any_number(later)
                    words.append(in_log + any_of(logged) + zones)
        zeros = any_of(log.where(operation="zero", counter=counter))
        words.append(f"{edge}*{zeros}{_any_number(marks)}{up}{_any_number(later)}")
        _check_size(len("".join(words).encode()), MAX_PATTERN_BYTES)
    words.append(f"{anything}({'|'.join(faults)}){anything}")
    return Instance("|\n".join(words), "Xghost on a pattern", "xghost", symbols=meanings)
