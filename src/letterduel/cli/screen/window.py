"""Taking the terminal over, and giving it back as it was, however the program stops."""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from types import FrameType
from typing import Any

from rich.console import Console, ScreenUpdate
from rich.control import Control

from letterduel.cli.screen.layout import Frame
from letterduel.cli.status_line import status_line
from letterduel.cli.terminal import reopen_input

_MARK_PASTES, _STOP_MARKING_PASTES = "\x1b[?2004h", "\x1b[?2004l"
_ENTER = f"{Control.alt_screen(True)}{_MARK_PASTES}"
_LEAVE = f"{_STOP_MARKING_PASTES}{Control.alt_screen(False)}{Control.show_cursor(True)}"


class Window:
    def __init__(self, console: Console) -> None:
        self._console, self._undoing = console, ExitStack()
        self._mode: list[Any] = []
        self.is_open = False
        self.painted_size: tuple[int, int] | None = None
        """None if nothing of ours is to be seen."""

    @property
    def size(self) -> tuple[int, int]:
        """Not from $COLUMNS and $LINES, which miss a resize."""
        columns, rows = os.get_terminal_size(sys.stdout.fileno())
        return columns or 80, rows or 24

    @status_line.hidden()
    def paint(self, frame: Frame, has_cursor: bool) -> None:
        """A hidden cursor has its place too: an input method shows its letters there."""
        if not self.is_open:
            self._open()
        self.painted_size = self._console.size = frame.size
        with self._console as console:
            console.show_cursor(False)
            console.print(ScreenUpdate(frame.rows, 0, 0), end="", crop=False)
            console.control(Control.move_to(*frame.cursor), Control.show_cursor(has_cursor))

    @status_line.hidden()
    def close(self) -> None:
        self.is_open = status_line.is_on_a_screen = False
        self.painted_size = None
        with suppress(OSError):  # the terminal may be gone
            self._undoing.close()

    def _open(self) -> None:
        if not sys.stdin.isatty():
            reopen_input()
        self.is_open = status_line.is_on_a_screen = True
        undo = self._undoing.callback
        if sys.platform != "win32":
            import termios
            import tty

            def restore() -> None:
                with suppress(termios.error):
                    termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)

            # Only once: after Ctrl-Z and bg, it would be the mode of the shell's own prompt.
            mode = self._mode = self._mode or termios.tcgetattr(sys.stdin)
            undo(restore)
            tty.setcbreak(sys.stdin, termios.TCSANOW)  # the default would drop what is typed ahead
            for number in (signal.SIGTSTP, signal.SIGTERM, signal.SIGQUIT):
                if signal.getsignal(number) == signal.SIG_DFL:
                    undo(signal.signal, number, signal.signal(number, self._step_aside))
        # Past every buffer, since a signal may come in the middle of a frame.
        undo(os.write, sys.stdout.fileno(), _LEAVE.encode())
        os.write(sys.stdout.fileno(), _ENTER.encode())

    def _step_aside(self, number: int, _frame: FrameType | None) -> None:
        """The signal does what it always does. Only Ctrl-Z comes back from that."""
        self.close()
        signal.raise_signal(number)
        self._open()
