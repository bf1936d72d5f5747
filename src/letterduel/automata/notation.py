"""Reading a grammar as textbooks write it."""

import re
from collections.abc import Collection, Iterator

from letterduel.base.message import Message
from letterduel.base.text import nfc, quoted
from letterduel.errors import BadInput

Alternatives = dict[str, list[tuple[str, ...]]]
"""By name. A name is written in <brackets>, so a symbol of one character is a letter."""

_NAME = r"<\w[\w -]*>|[^\W\d]\w*'*"
_RULE = re.compile(rf"\s*(?P<name>{_NAME})\s*(?:-+>|→|⟶|::=|:=|=>)(?P<body>.*)")
_PIECE = re.compile(
    r"""(?P<comment>(?<!\S)\#.*) | (?P<name><\w[\w -]*>) | '(?P<one>[^']*)' | "(?P<two>[^"]*)"
      | (?P<run>(?=\w)(?:[^\WA-Z]*+[A-Z]\w*+'+)*\w*) | (?P<mark>\S)""",
    re.X,
)
_NOTHING = "ε", "ϵ", "λ", "eps", "epsilon"
_LONGEST_IN_A_RUN = 40


def read_rules(text: str, source: str) -> Alternatives:
    """The first name is the start. Raises BadInput."""
    bodies: list[tuple[str, str]] = []
    for number, line in enumerate(nfc(text).splitlines(), 1):
        if rule := _RULE.fullmatch(line):
            bodies.append((rule["name"].strip("<>"), rule["body"]))
        elif bodies and line.lstrip().startswith("|"):
            bodies.append((bodies[-1][0], line.lstrip()[1:]))
        elif line.strip() and not line.lstrip().startswith(("#", "//")):
            raise BadInput(
                Message(
                    "line {number} of {name}, {text}, is no rule; write one as in S -> a S b | ε",
                    number=number,
                    name=source,
                    text=quoted(line.strip(), 40),
                )
            )
    if not bodies:
        raise BadInput(Message("{name} has no rules; write one as in S -> a S b | ε", name=source))
    names = {name for name, _ in bodies}
    longest = min(max(map(len, names)), _LONGEST_IN_A_RUN)
    rules: Alternatives = {f"<{name}>": [] for name, _ in bodies}
    for name, body in bodies:
        rules[f"<{name}>"] += _alternatives(body, names, longest)
    return rules


def _alternatives(body: str, names: Collection[str], longest: int) -> Iterator[tuple[str, ...]]:
    symbols: list[str] = []
    for piece in _PIECE.finditer(body):
        text = piece[piece.lastgroup or 0]
        if piece["mark"] == "|":
            yield tuple(symbols)
            symbols = []
        elif piece["name"]:
            symbols.append(text)
        elif piece["run"]:
            symbols += _symbols_in(text, names, longest)
        elif not piece["comment"]:
            symbols += text
    yield tuple(symbols)


def _symbols_in(run: str, names: Collection[str], longest: int) -> Iterator[str]:
    """As in aSb. A name that begins with no capital counts only where it stands alone."""
    if run in names or run in _NOTHING:
        yield from [f"<{run}>"] * (run in names)
        return
    at = 0
    while at < len(run):
        end = at + 1
        if run[at].isupper():
            end = next(
                (n for n in range(min(len(run), at + longest), at, -1) if run[at:n] in names), end
            )
            yield f"<{run[at:end]}>"
        elif run[at] not in _NOTHING:
            yield run[at]
        at = end
