"""Small helpers for text that people will read."""

import itertools
import re
import unicodedata
from collections.abc import Iterable
from functools import reduce
from typing import Literal

from letterduel.base.message import Message

# Controls, invisible formatting, lone surrogates, and line and paragraph separators.
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}
JOINERS = "\u200c\u200d"  # part of emoji and of Persian spelling


def printable(text: str) -> str:
    """The text with whatever could steer a terminal written as an escape, such as ``\\x1b``."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_unsafe(char) else char for char in text)


def _is_unsafe(char: str) -> bool:
    return unicodedata.category(char) in _UNSAFE_CATEGORIES and char not in JOINERS


def nfc(text: str) -> str:
    """Python sorts a run of accents in quadratic time, so an absurd one is broken up first."""
    if unicodedata.is_normalized("NFC", text):
        return text
    if accents := re.escape("".join(filter(_begins_with_accent, set(text)))):
        text = re.sub(f"[{accents}]{{300}}", "\\g<0>\N{COMBINING GRAPHEME JOINER}", text)
    return unicodedata.normalize("NFC", text)


def _begins_with_accent(char: str) -> bool:
    return bool(unicodedata.combining(unicodedata.normalize("NFD", char)[0]))


def quoted(text: str, width: int = 70) -> str:
    """Someone's text, safe and short enough for a one-line message."""
    return f"'{printable(text if len(text) <= width else text[: width - 3] + '...')}'"


def counted(count: int, singular: str, plural: str = "") -> str:
    """Such as '1 word' or '2,048 words'."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
    """Such as 'a, b and c'."""
    *others, last = items
    if not others:
        return last
    parts = {
        "others": reduce(lambda a, b: Message("{others}, {last}", others=a, last=b), others),
        "last": last,
    }
    if conjunction == "or":
        return Message("{others} or {last}", **parts)
    return Message("{others} and {last}", **parts)


def distinct_names(names: Iterable[str], form: str = "{} {}") -> list[str]:
    """A name that is taken, whatever its capitals, gets a number, as in 'Ann 2'."""
    taken: dict[str, str] = {}
    for name in names:
        for each in itertools.chain([name], (form.format(name, n) for n in itertools.count(2))):
            if (folded := unicodedata.normalize("NFKC", each).casefold()) not in taken:
                taken[folded] = each
                break
    return [*taken.values()]


def spreadsheet_text(cell: str) -> str:
    """With a leading apostrophe if a spreadsheet would take it for a formula, date or truth."""
    start = unicodedata.normalize("NFKC", cell.lstrip()[:1])  # a Japanese Excel computes ＝ too
    is_formula = start.startswith(("=", "+", "-", "@", "#", "'"))
    is_short = len(re.findall(r"[^\W\d]+", cell)) < 2
    is_value = start.isdigit() or (is_short and any(map(str.isdigit, cell)))
    return "'" * (is_formula or is_value or cell.lower() in _TRUTH_VALUES) + cell
