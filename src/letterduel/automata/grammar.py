"""A context-free language, as the library's users meet it."""

from __future__ import annotations

import os
from collections.abc import Container

from letterduel.automata.earley import Earley
from letterduel.automata.notation import Alternatives, read_rules
from letterduel.automata.shortest import Shortest
from letterduel.base.files import name_of, read_text
from letterduel.base.message import Message
from letterduel.errors import BadInput

MAX_FILE_BYTES = 1 << 20
_UNNAMED = Message("the grammar")


class Grammar:
    """A set of words, given by rules. Its symbols are neither folded nor filtered.

    >>> words = Grammar("S -> a S b | ε")
    >>> "aabb" in words, "aab" in words
    (True, False)

    Raises BadInput if the text cannot be read, or gives no word.
    """

    def __init__(self, text: str, name: str = _UNNAMED) -> None:
        self.text, self.name = text, name
        rules = read_rules(text, name)
        used = {symbol for options in rules.values() for option in options for symbol in option}
        self.undefined = tuple(sorted(s[1:-1] for s in used - rules.keys() if len(s) > 1))
        """The names that are used but have no rule, and so give no word."""
        start, self._shortest = next(iter(rules)), Shortest(rules)
        if start not in self._shortest.measures:
            raise BadInput(
                Message(
                    "{name} gives no word at all; a capital names a rule, unless it is in quotes",
                    name=name,
                )
            )
        self._rules = _useful(rules, start, self._shortest.measures)

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Grammar:
        """Read a text file, or standard input for ``"-"``."""
        return cls(read_text(source, MAX_FILE_BYTES), name_of(source))

    @property
    def symbols(self) -> str:
        """The symbols that its words use, in alphabetical order."""
        options = (option for each in self._rules.values() for option in each)
        return "".join(sorted({s for option in options for s in option if len(s) == 1}))

    def __contains__(self, word: object) -> bool:
        parser = parser_for(self)
        state = parser.walk(word) if isinstance(word, str) else None
        return state is not None and parser.is_word(state)

    def __repr__(self) -> str:
        return f"Grammar({self.text!r})"


def parser_for(grammar: Grammar, *, mirrored: bool = False, endings: bool = False) -> Earley:
    """For the solvers. The form is not public.

    It reads the words backwards if `mirrored`. With `endings` it reads their non-empty endings, of
    which there must be one, and so can walk just the substrings of words.
    """
    rules = grammar._rules
    if mirrored:
        rules = {name: [option[::-1] for option in options] for name, options in rules.items()}
    if endings:
        rules = _endings(rules)
    if not (mirrored or endings):
        return Earley(rules, grammar._shortest)
    shortest = Shortest(rules)
    return Earley(_useful(rules, next(iter(rules)), shortest.measures), shortest)


def _endings(rules: Alternatives) -> Alternatives:
    """Each name gets a twin for its non-empty endings, as does each beginning of an option."""

    def twin(symbol: str) -> str:
        return symbol if len(symbol) == 1 else f"end of {symbol}"

    twins: Alternatives = {twin(name): [] for name in rules}
    for name, options in rules.items():
        for option in filter(None, options):
            so_far = twin(option[0])
            for symbol in option[1:]:
                twins[longer := f"part {len(twins)}"] = [(so_far, symbol), (twin(symbol),)]
                so_far = longer
            twins[twin(name)].append((so_far,))
    return twins | rules


def _useful(rules: Alternatives, start: str, productive: Container[str]) -> Alternatives:
    """Without what gives no word or is never reached, so that every parse can be finished."""
    useful, unvisited = {start: list[tuple[str, ...]]()}, [start]
    for name in unvisited:
        for option in dict.fromkeys(rules[name]):
            names = [symbol for symbol in option if len(symbol) > 1]
            if all(map(productive.__contains__, names)):
                useful[name].append(option)
                for other in names:
                    if other not in useful:
                        useful[other] = []
                        unvisited.append(other)
    return useful
