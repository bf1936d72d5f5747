"""The command in a real terminal, with an emulator that says what a person would see."""

import re
import time
from contextlib import suppress

import pexpect
import pyte

from support.running import in_terminal

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, ESCAPE, BACKSPACE, PAGE_DOWN = "\r", "\x1b", "\x7f", "\x1b[6~"
_SWITCH = re.compile(r"\x1b\[\?1049([hl])")
_FAINT = re.compile(r"(\x1b\[(?:1;)?)2(?=[;\d]*m)(?!\d)")


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class Emulator:
    """Pyte has no alternate screen, so there are two of its screens."""

    def __init__(self, child):
        self.child, self.written = child, ""
        rows, columns = child.getwinsize()
        self._streams = {mode: pyte.Stream(pyte.Screen(columns, rows)) for mode in "hl"}
        self._mode = "l"
        child.delaybeforesend = None

    @classmethod
    def of(cls, *arguments, size=(80, 24), **environment):
        return cls(in_terminal(*arguments, size=size, **environment))

    @property
    def screen(self):
        return self._streams[self._mode].listener

    @property
    def is_taken_over(self):
        return self._mode == "h"

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        columns = range(self.screen.columns)
        return "\n".join("".join(row[x].data for x in columns).rstrip() for row in rows)

    @property
    def words(self):
        """The text on one line, with an empty tile as _ and no edges."""
        tiles = re.sub("│ +│", " _ ", self.text.replace("││", "│ │").replace("│ │", "│¦│"))
        return " ".join(re.sub("[╭╮╰╯│─¦]", " ", tiles).split())

    def read(self, seconds=0.05):
        """Until the program has been silent for that long."""
        data = ""
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            for _ in range(50):
                data += self.child.read_nonblocking(65_536, seconds)
        self.written += data
        first, *rest = _SWITCH.split(data)
        for mode, text in zip([self._mode, *rest[::2]], [first, *rest[1::2]], strict=True):
            self._mode = mode
            # It has no faint text either, so that is kept as italic.
            self._streams[mode].feed(_FAINT.sub(r"\g<1>3", text))

    def sees(self, *wanted):
        deadline = time.monotonic() + 60
        while not all(each in self.words for each in wanted):
            was_alive = self.child.isalive()
            self.read()
            is_hopeless = not was_alive or time.monotonic() > deadline
            assert not is_hopeless or all(each in self.words for each in wanted), self.text
        return self

    def press(self, *keys):
        self.child.send("".join(keys))
        return self

    def resize(self, columns, rows):
        for stream in self._streams.values():
            stream.listener.resize(rows, columns)
        self.child.setwinsize(rows, columns)
        return self

    def ends(self):
        """The exit status, once it is sure that the terminal was given back."""
        deadline = time.monotonic() + 60
        while self.child.isalive():
            assert time.monotonic() < deadline, self.text
            self.read()
        self.read()
        assert "Traceback" not in self.written, self.text
        assert not self.is_taken_over and not self.screen.cursor.hidden and self.child.getecho()
        self.child.close()
        return self.child.exitstatus
