"""Keeping what has been worked out about a list."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

Words = TypeVar("Words")
T = TypeVar("T")


def cached_per_list(compute: Callable[[Words], T]) -> Callable[[Words], T]:
    """Keep the result for as long as the list, or the solver, lives. It must not refer to that."""
    results: WeakKeyDictionary[Words, T] = WeakKeyDictionary()

    @wraps(compute)  # not cachetools, whose imports would slow the start of `ghost solve`
    def lookup(words: Words) -> T:
        if words not in results:
            results[words] = compute(words)
        return results[words]

    return lookup
