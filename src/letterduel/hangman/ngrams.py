"""A Kneser-Ney model of which letter comes next, as two tables."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.integer]
Reals = NDArray[np.floating]

DISCOUNTS = (0, 0.9, 1.26, 1.62)  # for counts of 0, 1, 2, and 3 or more
_MOST_CELLS = 16_000_000


class NGrams(NamedTuple):
    """A state is the longest stretch before a place that the training text has seen."""

    chances: Reals  # by state and symbol
    following: Integers  # the next state, by state and symbol
    start: int


class _Order(NamedTuple):
    counts: Integers  # by context and symbol
    shorter: Integers  # each context without its oldest symbol
    moves: tuple[Integers, Integers]  # the cells of the order below that lead here, and where to


def train(text: Integers, symbols: int, longest_context: int) -> NGrams:
    """The last symbol is the boundary, which `text` has before and after every word."""
    orders = _count(text, symbols, longest_context)
    sizes = np.cumsum([0, *(len(order.counts) for order in orders)])
    chances = np.empty((sizes[-1], symbols), np.float32)
    following = np.empty((sizes[-1], symbols), np.int32)
    below_chances: Reals = np.full((1, symbols), 1 / symbols, np.float32)
    below_following: Integers = np.zeros((1, symbols), np.int32)
    for size, (counts, shorter, _) in enumerate(orders):
        rows = slice(sizes[size], sizes[size + 1])
        following[rows] = below_following[shorter]
        if size + 1 < len(orders):
            longer = orders[size + 1]
            cells, targets = longer.moves
            following[rows].reshape(-1)[cells] = sizes[size + 1] + targets
            # Where longer contexts exist, count the contexts that a symbol follows, not its uses.
            context, symbol = np.nonzero(longer.counts)
            kinds = _tally(longer.shorter[context] * symbols + symbol, counts.shape)
            counts = np.where(kinds.any(axis=1, keepdims=True), kinds, counts)
        discounts = np.array(DISCOUNTS, np.float32)[np.minimum(counts, 3)]
        spare = discounts.sum(axis=1, keepdims=True) * below_chances[shorter]
        chances[rows] = (counts.astype(np.float32) - discounts + spare) / counts.sum(
            axis=1, keepdims=True, dtype=np.float32
        )
        below_chances, below_following = chances[rows], following[rows]
    return NGrams(chances, following, int(following[0, symbols - 1]))


def _count(text: Integers, symbols: int, longest_context: int) -> list[_Order]:
    places = np.arange(1, len(text))
    contexts = np.zeros(len(text), np.int64)  # of the current size, before each place
    nothing = np.zeros(1, np.int64)
    orders = [_Order(_tally(text[places], (1, symbols)), nothing, (nothing, nothing))]
    for size in range(1, longest_context + 1):
        if size > 1:
            places = places[text[places - size + 1] != symbols - 1]  # none reaches past a boundary
        keys = contexts[places] * symbols + text[places - size]
        seen = np.zeros(orders[-1].counts.size, bool)
        seen[keys] = True
        cells = sum(order.counts.size for order in orders) + int(seen.sum()) * symbols
        if not len(places) or (cells > _MOST_CELLS and size > 1):
            break
        sources = contexts[places - 1] * symbols + text[places - 1]
        contexts[places] = (np.cumsum(seen) - 1)[keys]
        shorter = np.flatnonzero(seen) // symbols
        counts = _tally(contexts[places] * symbols + text[places], (len(shorter), symbols))
        targets = np.zeros(seen.size, np.int64)
        targets[sources] = contexts[places] + 1
        used = np.flatnonzero(targets)
        orders.append(_Order(counts, shorter, (used, targets[used] - 1)))
    return orders


def _tally(cells: Integers, shape: tuple[int, ...]) -> Integers:
    return np.bincount(cells, minlength=shape[0] * shape[1]).astype(np.int32).reshape(shape)
