"""Limits on time and memory for long searches."""

import math
import mmap
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from letterduel.base.message import Message
from letterduel.errors import OutOfBudget, WrongType

MEGABYTE = 1 << 20
USUAL_SECONDS, USUAL_MEMORY = 280, 2048 * MEGABYTE
_SECONDS_BETWEEN_LOOKS = 0.02
_USABLE_SHARE = 0.95  # the rest is for what is allocated between looks, and for the answer


@dataclass(frozen=True)
class Budget:
    """What one call may spend; None means no limit.

    `memory` is in bytes, and counts the whole process. `progress` is called many times a
    second with the work done so far: positions searched, or words or games played.
    """

    seconds: float | None = None
    memory: int | None = None
    progress: Callable[[int], None] | None = None


def as_budget(given: object) -> Budget:
    """A number is so many seconds."""
    if given is None or isinstance(given, int | float):
        return Budget(given)
    if not isinstance(given, Budget):
        raise WrongType(f"a budget is a Budget or a number of seconds, not {given!r}")
    return given


class _TurnIsOver(Exception):
    pass


class Meter:
    """A budget whose clock is running.

    Kernels call it as they work. It must stay uncompiled: Python only notices Ctrl-C while it
    runs Python code.
    """

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = as_budget(budget)
        self.positions = 0
        self._started = self._last_look = time.monotonic()
        self._turn_ends = math.inf

    def spend(self, positions: int = 0) -> None:
        """Count work done; raise OutOfBudget if a limit has been reached."""
        self.positions += positions
        now = time.monotonic()
        if self.budget.seconds is not None and now - self._started >= self.budget.seconds:
            raise OutOfBudget(Message("the time limit ran out"))
        if now - self._last_look >= _SECONDS_BETWEEN_LOOKS:
            self._last_look = now
            self.reserve(0)
            if self.budget.progress:
                self.budget.progress(self.positions)
        if now >= self._turn_ends:
            raise _TurnIsOver

    def remaining(self) -> Budget:
        """The same limits, with the time that is left."""
        if self.budget.seconds is None:
            return self.budget
        left = self.budget.seconds - (time.monotonic() - self._started)
        return replace(self.budget, seconds=max(left, 0))

    def share(self, parts: int) -> Budget:
        """For the first of so many parts, among which the time that is left is divided."""
        left = self.remaining()
        return replace(left, seconds=left.seconds and left.seconds / parts)

    @contextmanager
    def turn(self, seconds: float) -> Iterator[None]:
        """Leave the block, without an error, at the first `spend` after this long."""
        outer = self._turn_ends
        self._turn_ends = min(outer, time.monotonic() + seconds)
        try:
            with suppress(_TurnIsOver):
                yield
        finally:
            self._turn_ends = outer

    def reserve(self, size: int) -> None:
        """Raise OutOfBudget unless this many more bytes would fit."""
        limit = self.budget.memory
        if limit is not None and resident_bytes() + size > limit * _USABLE_SHARE:
            raise OutOfBudget(
                Message("the memory limit of {most} MB ran out", most=round(limit / MEGABYTE))
            )


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def resident_bytes() -> int:
    """The memory that this process holds now; 0 where that cannot be told."""
    if sys.platform == "emscripten":  # a browser never takes memory back
        from pyodide_js import _module

        return int(_module._sbrk(0))
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    with suppress(ImportError):
        import psutil

        return int(psutil.Process().memory_info().rss)
    return 0
