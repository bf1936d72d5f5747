"""The automaton of words joined end to end."""

from collections.abc import Sequence

from letterduel.automata.nfa import MAX_TRANSITIONS, Nfa, too_large

_END = -1
Moves = tuple[tuple[int, int], ...]


def concatenations(words: Sequence[str], least: int, most: int | None) -> Nfa:
    """From `least` to `most` of the words in a row; None for any number."""
    classes = tuple(sorted(set("".join(words))))
    nodes, root = _word_graph(words, {symbol: n for n, symbol in enumerate(classes)})
    layers = most or least
    if layers * sum(len(moves) + 1 for moves in nodes) > MAX_TRANSITIONS:
        raise too_large()
    end = layers * len(nodes)

    # Each count of finished words has a copy of the graph, with its root first.
    rows: list[Moves] = []
    for done in range(layers):
        base = done * len(nodes) + root
        after_a_word = [min(done + 1, layers - 1) * len(nodes)] * (done + 1 < layers or not most)
        after_a_word += [end] * (done + 1 >= least)
        for moves in reversed(nodes):
            row = [(letter, base - node) for letter, node in moves if node != _END]
            if len(row) < len(moves):
                row += [(c, state) for c, node in moves if node == _END for state in after_a_word]
                row.sort()
            rows.append(tuple(row))
    return Nfa(classes, (*rows, ()), frozenset([end]))


def _word_graph(words: Sequence[str], letter_of: dict[str, int]) -> tuple[list[Moves], int]:
    """A trie in which words that end alike share their nodes, and its root, which comes last."""
    numbers: dict[Moves, int] = {}
    path: list[list[tuple[int, int]]] = [[]]  # the moves so far from each beginning of `last`
    last = ""

    def finish_beyond(depth: int) -> None:
        while len(path) > depth + 1:
            node = numbers.setdefault(tuple(path.pop()), len(numbers))
            path[-1].append((letter_of[last[len(path) - 1]], node))

    for word in sorted(words):
        shared = min(len(path), len(word)) - 1
        while word[:shared] != last[:shared]:
            shared -= 1
        finish_beyond(shared)
        path += [[] for _ in range(len(word) - len(path))]
        path[-1].append((letter_of[word[-1]], _END))
        last = word
    finish_beyond(0)
    return [*numbers, tuple(path[0])], len(numbers)
