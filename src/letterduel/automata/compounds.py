"""The automaton of words joined end to end."""

from collections.abc import Iterator, Sequence

from letterduel.automata.nfa import Nfa

_END = -1
Moves = tuple[tuple[int, int], ...]


def concatenations(words: Sequence[str], least: int, most: int | None) -> Nfa:
    """From `least` to `most` of the words in a row; None for any number."""
    classes = tuple(sorted(set("".join(words))))
    nodes, root = _word_graph(words, {symbol: n for n, symbol in enumerate(classes)})
    last_layer = (most or least) - 1

    # A state is a count of finished words, and a node within the next one.
    def moves(state: tuple[int, int]) -> Iterator[tuple[int, tuple[int, int]]]:
        done, node = state
        for letter, target in nodes[node] if node != _END else ():
            if target != _END:
                yield letter, (done, target)
                continue
            if done + 1 >= least:
                yield letter, (0, _END)
            if done < last_layer or most is None:
                yield letter, (min(done + 1, last_layer), root)

    return Nfa.explore(classes, (0, root), moves, lambda state: state[1] == _END)


def _word_graph(words: Sequence[str], letter_of: dict[str, int]) -> tuple[list[Moves], int]:
    """A trie in which words that end alike share their nodes, and its root."""
    numbers: dict[Moves, int] = {}
    moves_after: dict[str, list[tuple[int, int]]] = {}
    by_length: list[list[str]] = [[] for _ in range(max(map(len, words)))]

    def add(text: str, target: int) -> None:
        if (stem := text[:-1]) not in moves_after:
            moves_after[stem] = []
            by_length[len(stem)].append(stem)
        moves_after[stem].append((letter_of[text[-1]], target))

    for word in words:
        add(word, _END)
    node = 0
    for stems in reversed(by_length):
        for stem in stems:
            node = numbers.setdefault(tuple(sorted(moves_after.pop(stem))), len(numbers))
            if stem:
                add(stem, node)
    return list(numbers), node
