"""A line on standard error that appears whenever a command has been busy and silent for a while.

A thread draws it, so work that reports nothing, such as reading a list, is shown too. Whatever
writes to the terminal, or waits for the user, does so within `hidden`.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event, RLock, Thread

from letterduel.base.text import printable

_SECONDS_OF_SILENCE, _SECONDS_BETWEEN_UPDATES = 0.6, 0.1
_ON_LAST_ROW = "\x1b7\x1b[999;1H{}\x1b[K\x1b8"


@dataclass
class Activity:
    name: str
    unit: str = ""
    state: object = None

    def report(self, state: object) -> None:
        self.state = state

    def __str__(self) -> str:
        detail = f"{self.state:,} {self.unit}" if isinstance(self.state, int) else self.state
        return f"{self.name}: {detail}" if detail else self.name


class StatusLine:
    def __init__(self) -> None:
        self.is_on_a_screen = False
        self._activities = [Activity("Working")]
        self._lock, self._silent_since = RLock(), time.monotonic()
        self._hiders = self._width = 0
        self._stream = sys.stderr

    @contextmanager
    def running(self, unless: Callable[[], bool]) -> Iterator[None]:
        """For the whole of a command. With '-' for a file, the user may be typing one."""
        if not sys.stderr.isatty() or ("-" in sys.argv and sys.stdin.isatty()):
            yield
            return
        is_over, self._stream = Event(), sys.stderr  # before a screen diverts it
        Thread(target=self._draw_until, args=[is_over, unless], daemon=True).start()
        try:
            yield
        finally:
            with self.hidden():
                is_over.set()

    @contextmanager
    def naming(self, activity: Activity) -> Iterator[None]:
        self._activities.append(activity)
        try:
            yield
        finally:
            self._activities.pop()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        try:
            with self._lock:
                self._hiders += 1
                if self._width:
                    self._draw("")
            yield
        finally:
            self._silent_since = time.monotonic()
            self._hiders -= 1

    def _draw_until(self, is_over: Event, unless: Callable[[], bool]) -> None:
        while not is_over.wait(_SECONDS_BETWEEN_UPDATES):
            with self._lock:
                is_wanted = not (self._hiders or is_over.is_set() or unless())
                silence = time.monotonic() - self._silent_since
                if is_wanted and silence >= _SECONDS_OF_SILENCE:
                    self._draw(f"{silence:.0f} s  {self._activities[-1]}")

    def _draw(self, text: str) -> None:
        with suppress(OSError):  # the terminal may be gone
            columns = os.get_terminal_size(self._stream.fileno()).columns or 80
            line = printable(text)[: columns - 1]
            in_place = f"\r{line.ljust(self._width)}\r"
            drawn = _ON_LAST_ROW.format(line) if self.is_on_a_screen else in_place
            print(drawn, end="", file=self._stream, flush=True)
            self._width = len(line)


status_line = StatusLine()
