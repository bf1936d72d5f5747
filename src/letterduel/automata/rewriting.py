"""Changing parsed patterns, and writing patterns out."""

from collections.abc import Callable, Iterable
from itertools import groupby

from letterduel.automata.syntax import Alternation, Item, Repeat, Sequence, escape, refusal

_MOST_ITEMS = 200_000


def any_of(symbols: Iterable[str]) -> str:
    """A pattern for any one of the symbols."""
    codes = sorted(map(ord, set(symbols)))
    if len(codes) == 1:
        return escape(chr(codes[0]))
    parts = []
    for _, pairs in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = "".join([chr(code) for _, code in pairs])
        parts.append(escape(run) if len(run) < 4 else f"{escape(run[0])}-{escape(run[-1])}")
    return f"[{''.join(parts)}]" if parts else r"[^\s\S]"


def as_pattern(items: Sequence, wrap: Callable[[str], str] = str) -> str:
    """`wrap` is given the pattern for each single symbol, and may put others round it."""
    return "".join(_item_as_pattern(item, wrap) for item in items) or "ε"


def _item_as_pattern(item: Item, wrap: Callable[[str], str]) -> str:
    if isinstance(item, str):
        return wrap(any_of(item))
    if isinstance(item, Alternation):
        return f"({'|'.join(as_pattern(option, wrap) for option in item.options)})"
    body = as_pattern(item.body, wrap)
    if len(item.body) != 1 or isinstance(item.body[0], Repeat):
        body = f"({body})"
    most = "" if item.most is None else item.most
    count = f"{{{item.least},{most}}}"
    return body + {"{0,}": "*", "{1,}": "+", "{0,1}": "?"}.get(count, count)


def symbols_of(items: Sequence) -> set[str]:
    symbols: set[str] = set()
    for item in items:
        if isinstance(item, str):
            symbols.update(item)
        else:
            parts = item.options if isinstance(item, Alternation) else [item.body]
            symbols.update(*map(symbols_of, parts))
    return symbols


def _may_be_empty(item: Item) -> bool:
    if isinstance(item, Alternation):
        return any(all(map(_may_be_empty, option)) for option in item.options)
    return isinstance(item, Repeat) and (item.least == 0 or all(map(_may_be_empty, item.body)))


def without_empty_word(items: Sequence) -> Sequence | None:
    """None if nothing else is left."""
    if not all(map(_may_be_empty, items)):
        return items
    if len(items) ** 2 > _MOST_ITEMS:
        raise refusal(
            "the pattern has too many optional parts in a row to rewrite; make one of them required"
        )
    # One option for each item that may be the first to read something.
    options = [
        [*first, *items[place + 1 :]]
        for place, item in enumerate(items)
        for first in _ways_to_read_something(item)
    ]
    return None if not options else options[0] if len(options) == 1 else [Alternation(options)]


def _ways_to_read_something(item: Item) -> list[Sequence]:
    if isinstance(item, Alternation):
        return [way for option in item.options if (way := without_empty_word(option))]
    assert isinstance(item, Repeat)
    if item.most == 0 or not (first := without_empty_word(item.body)):
        return []
    rest = Repeat(item.body, 0, None if item.most is None else item.most - 1)
    return [first if item.most == 1 else [*first, rest]]
