"""Holding to a budget work that never asks a meter, such as reading a list."""

import _thread
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from letterduel.base.budget import MEGABYTE, Budget, Meter
from letterduel.errors import OutOfBudget

# An ordinary list is always read, so that even a tiny limit gives bounds.
_LEAST_SECONDS, _LEAST_MEMORY = 2, 120 * MEGABYTE
_SECONDS_BETWEEN_LOOKS = 0.01
_SIGNAL = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGALRM"]
_meters: list[Meter] = []


class _Overrun(KeyboardInterrupt):
    """Of this kind, so that no reader takes it for a fault of its file."""


@contextmanager
def enforced(seconds: float | None, memory: int | None) -> Iterator[None]:
    """For the main thread of a command. Raises OutOfBudget."""
    ample = Budget(
        None if seconds is None else max(seconds, _LEAST_SECONDS),
        memory and max(memory, _LEAST_MEMORY),
    )
    meter, is_over, reached = Meter(ample), Event(), list[OutOfBudget]()

    def watch() -> None:
        try:
            while not is_over.wait(_SECONDS_BETWEEN_LOOKS):
                meter.spend()
        except OutOfBudget as limit:
            reached.append(limit)
            _thread.interrupt_main(_SIGNAL)

    def leave(*_: object) -> None:
        if reached and not is_over.is_set():
            raise _Overrun

    watcher, before = Thread(target=watch, daemon=True), signal.signal(_SIGNAL, leave)
    _meters.append(meter)
    try:
        watcher.start()
        yield
        is_over.set()
    except _Overrun:
        raise reached[0] from None
    finally:
        is_over.set()
        watcher.join()
        _meters.pop()
        signal.signal(_SIGNAL, before)


def expect(size: int) -> None:
    """Before one step takes so many bytes, since the watcher can only stop it afterwards."""
    for meter in _meters:
        meter.reserve(size)
