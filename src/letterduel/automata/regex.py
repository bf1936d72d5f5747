"""From a parsed pattern to an automaton."""

from letterduel.automata.nfa import Builder, Nfa
from letterduel.automata.syntax import Alternation, Item, Repeat, Sequence, parse, refusal
from letterduel.base.budget import Meter

MAX_REPEATED_SYMBOLS = 200_000


def compile_pattern(pattern: str, alphabet: str | None, meter: Meter | None = None) -> Nfa:
    tree = parse(pattern, alphabet)
    if _repeated(tree) > MAX_REPEATED_SYMBOLS:
        raise refusal(
            "the pattern has repeats that spell out to over {most} symbols; use smaller counts",
            most=MAX_REPEATED_SYMBOLS,
        )
    compiler = _Compiler(meter)
    start, end = compiler.state(), compiler.state()
    compiler.sequence(tree, start, end)
    return compiler.finish(start, {end})


def _copies(repeat: Repeat) -> int:
    return max(repeat.least, repeat.most or 1)


def _repeated(items: Sequence) -> int:
    """How many symbols the counted repeats spell out to."""
    size = 0
    for item in items:
        if isinstance(item, Repeat):
            size += _size([item]) if _copies(item) > 1 else _repeated(item.body)
        elif isinstance(item, Alternation):
            size += sum(map(_repeated, item.options))
    return size


def _size(items: Sequence) -> int:
    size = 0
    for item in items:
        if isinstance(item, Repeat):
            size += max(_size(item.body), 1) * _copies(item)
        else:
            size += sum(map(_size, item.options)) if isinstance(item, Alternation) else 1
    return size


class _Compiler(Builder):
    """Each part is laid between two given states, and adds no move into the first or out of
    the second. Alternatives therefore share their ends, which keeps `(w1|...|wn)+` linear.
    """

    def __init__(self, meter: Meter | None) -> None:
        super().__init__(meter)
        self._after: dict[tuple[int, str], int] = {}

    def sequence(self, items: Sequence, source: int, target: int) -> None:
        for item in items[:-1]:
            source = self._step(item, source)
        if items:
            self._item(items[-1], source, target)
        else:
            self.empty_move(source, target)

    def _step(self, item: Item, source: int) -> int:
        """Alternatives that begin alike share their states, as in a trie."""
        if isinstance(item, str) and (source, item) in self._after:
            return self._after[source, item]
        target = self.state()
        self._item(item, source, target)
        if isinstance(item, str):
            self._after[source, item] = target
        return target

    def _item(self, item: Item, source: int, target: int) -> None:
        if isinstance(item, str):
            self.move(source, item, target)
        elif isinstance(item, Alternation):
            for option in item.options:
                self.sequence(option, source, target)
        else:
            self._repeat(item, source, target)

    def _repeat(self, repeat: Repeat, source: int, target: int) -> None:
        copies = max(repeat.least - 1, 0) if repeat.most is None else repeat.most
        for done in range(copies):
            if done >= repeat.least:
                self.empty_move(source, target)
            after = self.state()
            self.sequence(repeat.body, source, after)
            source = after
        if repeat.most is None:
            entry = self.state()
            leaving = self.state() if repeat.least else entry
            self.empty_move(source, entry)
            self.sequence(repeat.body, entry, leaving)
            self.empty_move(leaving, entry)
            source = leaving
        self.empty_move(source, target)
