"""Parsing patterns. This is the only module that touches the standard library's `re._parser`."""

from __future__ import annotations

import re
import warnings
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from letterduel.automata.nfa import MAX_SYMBOLS, MAX_TRANSITIONS
from letterduel.base.message import Message
from letterduel.base.text import nfc, quoted
from letterduel.errors import BadInput

MAX_PATTERN_BYTES = 1 << 20
MAX_NESTING = 100

_parser: Any = import_module("re._parser")
_TOKEN = re.compile(r"\\N\{[^{}]*\}|\\.|.", re.DOTALL)
_NO_SYMBOL = repr(_parser.parse(r"[^\s\S]")[0][1])  # it needs no alphabet
_FLAGS = re.compile(r"\?([a-zA-Z]*)(?:-([a-z]+))?([:)])")
_PAPER = {"∪": "|", "ε": "(?:)"}
_CATEGORIES = {
    "DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w",
    "NOT_DIGIT": r"\D", "NOT_SPACE": r"\S", "NOT_WORD": r"\W",
}  # fmt: skip
_BACKREFERENCE = Message(
    "the pattern has a backreference, which no finite automaton can follow; spell the cases out"
)
_LOOKAROUND = Message(
    "the pattern has a lookahead or lookbehind, which is not supported; write it without lookaround"
)
_POSSESSIVE = Message(
    "the pattern has a possessive repeat or atomic group, which is not supported; use a plain one"
)
_UNSUPPORTED = {
    "GROUPREF": _BACKREFERENCE,
    "GROUPREF_EXISTS": _BACKREFERENCE,
    "ASSERT": _LOOKAROUND,
    "ASSERT_NOT": _LOOKAROUND,
    "FAILURE": _LOOKAROUND,
    "POSSESSIVE_REPEAT": _POSSESSIVE,
    "ATOMIC_GROUP": _POSSESSIVE,
    "AT": Message(
        "the pattern has an anchor inside it; a pattern always describes whole words, "
        "so leave it out"
    ),
}


@dataclass(frozen=True)
class Alternation:
    options: list[Sequence]


@dataclass(frozen=True)
class Repeat:
    body: Sequence
    least: int
    most: int | None


Item = str | Alternation | Repeat  # a string is any one of its symbols
Sequence = list[Item]


def refusal(template: str, /, **values: object) -> BadInput:
    return BadInput(Message(template, **values))


def escape(symbols: str) -> str:
    """A pattern that matches exactly this text."""
    return "".join(
        "\\" + symbol
        if symbol in _PAPER or symbol.isspace() or symbol in r".^$*+?{}[]\|()-"
        else symbol
        for symbol in symbols
    )


def parse(pattern: str, alphabet: str | None) -> Sequence:
    if len(pattern.encode(errors="replace")) > MAX_PATTERN_BYTES:
        raise refusal(
            "the pattern is over the limit of 1 MB; give its words as a list, or an automaton"
        )
    tokens = _python_tokens(nfc(pattern))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = _parser.parse("".join(token for token, _ in tokens))
    except re.error as error:
        if "group reference" in error.msg or ("group name" in error.msg and "unknown" in error.msg):
            raise BadInput(_BACKREFERENCE) from None
        places = [place for token, place in tokens for _ in token] + [len(pattern)]
        if error.pos is None:
            raise refusal("the pattern has a syntax error: {why}", why=error.msg[:100]) from None
        raise refusal(
            "the pattern has a syntax error at character {place}: {why}",
            place=places[error.pos] + 1,
            why=error.msg[:100],
        ) from None
    except (OverflowError, ValueError):
        raise refusal("the pattern has a repeat that is too large; use a smaller count") from None
    except RecursionError:
        raise _too_deep() from None
    reader = _Reader(None if alphabet is None else _symbols_of(alphabet))
    return reader.sequence(tree, tree.state.flags, True, True)


def _too_deep() -> BadInput:
    return refusal("the pattern nests more than {most} groups deep; flatten it", most=MAX_NESTING)


def _python_tokens(pattern: str) -> list[tuple[str, int]]:
    """The paper's notation in Python's, each piece with its place in the original."""
    tokens: list[tuple[str, int]] = []
    last_bar, class_body = 0, None
    is_verbose, comment_ends = [False], 0  # for each open group
    for match in _TOKEN.finditer(pattern):
        token = match[0]
        if token == "#" and is_verbose[-1] and class_body is None and match.start() >= comment_ends:
            is_python_comment = pattern.endswith("(?", 0, match.start())
            comment_ends = (
                0 if is_python_comment else pattern.find("\n", match.start()) % (len(pattern) + 1)
            )
        if token.isspace() or match.start() < comment_ends:
            continue
        if class_body is not None:
            # A ] straight after [ or [^ is a symbol.
            class_body = (
                None if token == "]" and class_body not in ("", "^") else (class_body + token)[:2]
            )
        elif token == "[":
            class_body = ""
        else:
            if token == "(":
                on, off, end = (
                    flags.groups("") if (flags := _FLAGS.match(pattern, match.end())) else ("",) * 3
                )
                is_verbose[-1] |= "x" in on and end == ")"
                is_verbose.append((is_verbose[-1] or "x" in on) and "x" not in off)
            elif token == ")" and len(is_verbose) > 1:
                is_verbose.pop()
            if len(is_verbose) > MAX_NESTING + 1:
                raise _too_deep()
            token = _PAPER.get(token, token)
            if token == "|":
                # Python takes quadratic time over a long beginning that alternatives share.
                token, last_bar = "|" + "()" * (len(tokens) - last_bar > 5_000), len(tokens)
        tokens.append((token, match.start()))
    return tokens


def _symbols_of(alphabet: str) -> set[str]:
    """Such as 'abc' or 'a-zäöü'."""
    symbols: set[str] = set()
    text = "".join(nfc(alphabet).split())
    for first, last, single in re.findall(r"(\w)-(\w)|(.)", text):
        if last < first:
            raise refusal(
                "the alphabet's range {range} runs backwards", range=quoted(f"{first}-{last}")
            )
        symbols.update(single or _span(ord(first), ord(last)))
    return symbols


def _span(first: int, last: int) -> list[str]:
    if last - first > MAX_SYMBOLS:
        raise refusal(
            "the pattern has a range of over {most} symbols; use a narrower one", most=MAX_SYMBOLS
        )
    return [chr(code) for code in range(first, last + 1) if not 0xD800 <= code <= 0xDFFF]


class _Reader:
    def __init__(self, alphabet: set[str] | None) -> None:
        self._alphabet = alphabet
        self._labels: dict[object, str] = {}
        self._symbols_listed = 0

    def sequence(self, tree: Any, flags: int, at_start: bool, at_end: bool) -> Sequence:
        if flags & re.IGNORECASE:
            raise refusal(
                "the pattern has the flag (?i), but patterns are not folded; write [Aa] for both"
            )
        nodes = [(str(kind), value) for kind, value in tree]
        while at_start and nodes and nodes[0][0] == "AT" and "BEGINNING" in str(nodes[0][1]):
            del nodes[0]
        while at_end and nodes and nodes[-1][0] == "AT" and "END" in str(nodes[-1][1]):
            del nodes[-1]
        items: Sequence = []
        for place, (kind, value) in enumerate(nodes):
            edges = at_start and place == 0, at_end and place == len(nodes) - 1
            if kind == "LITERAL" and not 0xD800 <= value <= 0xDFFF:
                items.append(chr(value))
            elif kind == "SUBPATTERN":
                items += self.sequence(value[3], flags | value[1], *edges)
            elif kind == "BRANCH":
                items.append(
                    Alternation([self.sequence(option, flags, *edges) for option in value[1]])
                )
            elif kind in ("MAX_REPEAT", "MIN_REPEAT"):
                least, most, body = value
                most = None if most == _parser.MAXREPEAT else most
                items.append(Repeat(self.sequence(body, flags, False, False), least, most))
            elif kind in ("ANY", "NOT_LITERAL", "IN"):
                items.append(self._label(kind, value, flags))
            else:
                surrogate = Message("the pattern is not valid text; save it as UTF-8")
                raise BadInput(_UNSUPPORTED.get(kind, surrogate))
        return items

    def _label(self, kind: str, value: Any, flags: int) -> str:
        key = kind, repr(value), flags
        if key not in self._labels:
            self._labels[key] = "".join(sorted(self._symbols(kind, value, flags)))
        return self._labels[key]

    def _symbols(self, kind: str, value: Any, flags: int) -> set[str]:
        if kind == "ANY":
            return self._universe("'.'")
        if kind == "NOT_LITERAL":
            return self._universe(Message("a negated class")) - {chr(value)}
        symbols: set[str] = set()
        if repr(value) == _NO_SYMBOL:
            return symbols
        for part, detail in value:
            if str(part) == "CATEGORY":
                symbols |= self._category(str(detail).removeprefix("CATEGORY_"), flags)
            elif str(part) != "NEGATE":
                first, last = detail if str(part) == "RANGE" else (detail, detail)
                symbols.update(self._counted(_span(first, last)))
        if str(value[0][0]) == "NEGATE":
            return self._universe(Message("a negated class")) - symbols
        return symbols

    def _category(self, name: str, flags: int) -> set[str]:
        if name == "DIGIT" and self._alphabet is None:
            return set("0123456789")
        test = re.compile(_CATEGORIES[name], flags & re.ASCII)
        return set(filter(test.fullmatch, self._universe(_CATEGORIES[name])))

    def _universe(self, needed_by: str) -> set[str]:
        if self._alphabet is None:
            raise refusal(
                "the pattern has {piece}, which needs an alphabet; fill in {--alphabet}, "
                "such as a-z",
                piece=needed_by,
            )
        return set(self._counted(list(self._alphabet)))

    def _counted(self, symbols: list[str]) -> list[str]:
        self._symbols_listed += len(symbols)
        if self._symbols_listed > MAX_TRANSITIONS // 4:
            raise refusal("the pattern has too many large classes; use fewer or narrower ones")
        return symbols
