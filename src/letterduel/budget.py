"""Limits on time and memory for long searches."""

import mmap
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from letterduel.errors import OutOfBudget

MEGABYTE = 1 << 20
_SECONDS_BETWEEN_LOOKS = 0.02


@dataclass(frozen=True)
class Budget:
    """What one call may spend; None means no limit.

    `memory` is in bytes, and counts the whole process. `progress` is called many times a
    second with the number of positions searched so far.
    """

    seconds: float | None = None
    memory: int | None = None
    progress: Callable[[int], None] | None = None


class Meter:
    """A budget whose clock is running.

    Kernels call it as they work. It must stay uncompiled: Python only notices Ctrl-C while it
    runs Python code.
    """

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()
        self.positions = 0
        self._started = self._last_look = time.monotonic()

    def spend(self, positions: int = 0) -> None:
        """Count work done; raise OutOfBudget if a limit has been reached."""
        self.positions += positions
        now = time.monotonic()
        if self.budget.seconds is not None and now - self._started >= self.budget.seconds:
            raise OutOfBudget(f"the time limit of {self.budget.seconds:g} s ran out")
        if now - self._last_look >= _SECONDS_BETWEEN_LOOKS:
            self._last_look = now
            self.reserve(0)
            if self.budget.progress:
                self.budget.progress(self.positions)

    def reserve(self, size: int) -> None:
        """Raise OutOfBudget unless this many more bytes would fit."""
        limit = self.budget.memory
        if limit is not None and resident_bytes() + size > limit:
            raise OutOfBudget(f"the memory limit of {limit / MEGABYTE:,.0f} MB ran out")


def resident_bytes() -> int:
    """The memory that this process holds: now on Linux, at its peak on other Unixes, else 0."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    except OSError:
        if sys.platform == "win32":
            return 0
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
