"""Reading keys one at a time. Those that are typed ahead wait their turn."""

from __future__ import annotations

import sys
import unicodedata
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prompt_toolkit.input import Input
    from prompt_toolkit.key_binding import KeyPress

_SECONDS_FOR_A_SEQUENCE = 0.05


class Key(Enum):
    """The values are prompt_toolkit's names."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    HOME = "home"
    END = "end"
    PAGE_UP = "pageup"
    PAGE_DOWN = "pagedown"
    ENTER = "c-m"
    TAB = "c-i"
    BACKSPACE = "c-h"
    CLEAR = "c-u"
    REDRAW = "c-l"
    ESCAPE = "escape"
    END_OF_INPUT = "c-d"


class Pasted(NamedTuple):
    text: str


Press = Key | Pasted | str
_NAMED = {key.value: key for key in Key} | {"c-j": Key.ENTER}


class KeyQueue:
    def __init__(self) -> None:
        self.waiting = deque[Press]()

    @cached_property
    def _input(self) -> Input:
        """Loaded while the player looks at the first screen."""
        from prompt_toolkit.input import create_input

        return create_input()

    def peek(self, seconds: float) -> Press | None:
        """The next key, which stays in the queue. None if there is none in that time."""
        if not self.waiting:
            # Elsewhere the window has set a mode in which Ctrl-C is still a signal.
            with self._input.raw_mode() if sys.platform == "win32" else nullcontext():
                presses = self._read(seconds)
                if not presses:  # only silence tells Esc from the start of an arrow key
                    presses = self._read(_SECONDS_FOR_A_SEQUENCE) or self._input.flush_keys()
            self.waiting += _understood(presses)
            if self._input.closed:
                self.waiting.append(Key.END_OF_INPUT)
        return self.waiting[0] if self.waiting else None

    def _read(self, seconds: float) -> list[KeyPress]:
        import asyncio

        async def wait() -> None:
            ready = asyncio.Event()
            with self._input.attach(ready.set), suppress(TimeoutError):
                await asyncio.wait_for(ready.wait(), seconds)

        asyncio.run(wait())
        return self._input.read_keys()


def _understood(presses: Sequence[KeyPress]) -> Iterator[Press]:
    names = deque((getattr(press.key, "value", press.key), press.data) for press in presses)
    while names:
        name, data = names.popleft()
        following = names[0][0] if names and len(names[0][0]) == 1 else ""
        if name == "c-c":
            raise KeyboardInterrupt
        if name == "escape" and following:  # a key with Alt
            names.popleft()
        elif name == "<bracketed-paste>":
            text = unicodedata.normalize("NFC", " ".join(data.split()))
            yield from [Pasted(text)] if len(text) > 1 else text
        elif name in _NAMED:
            yield _NAMED[name]
        elif following and len(joined := unicodedata.normalize("NFC", name + following)) == 1:
            names[0] = joined, joined  # a letter, and then its accent
        elif len(name) == 1:
            yield name
