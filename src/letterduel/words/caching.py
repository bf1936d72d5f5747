"""Keeping what has been worked out about a list."""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from cachetools import cached

Words = TypeVar("Words")
T = TypeVar("T")


def cached_per_list(compute: Callable[[Words], T]) -> Callable[[Words], T]:
    """Keep the result for as long as the list, or the solver, lives. It must not refer to that."""
    return cached(WeakKeyDictionary[Any, T](), key=lambda words: words)(compute)
