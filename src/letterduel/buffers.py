"""Growing a kernel's arrays within the memory limit."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from letterduel.budget import Meter


def zeros(typecode: str, size: int, meter: Meter) -> array[int]:
    blank = array(typecode, [0])
    meter.reserve(size * blank.itemsize)
    return blank * size


def enlarged(typecode: str, old: Sequence[int], size: int, meter: Meter) -> array[int]:
    """A copy with room for half as much again as `size`. The new items are 0."""
    new = zeros(typecode, size + size // 2, meter)
    memoryview(new)[: len(old)] = old  # type: ignore[call-overload]
    return new
