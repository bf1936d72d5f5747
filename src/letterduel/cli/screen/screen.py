"""A terminal that shows one page at a time. What is said goes under the board, until a key."""

import sys
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from functools import partial
from io import StringIO
from typing import Self

from rich.console import RenderableType
from rich.text import Text

from letterduel.cli.screen import pieces
from letterduel.cli.screen.keys import Key, KeyQueue, Pasted, Press
from letterduel.cli.screen.layout import KeyHelp, Line, Page, Prompt, frame
from letterduel.cli.screen.window import Window
from letterduel.cli.status_line import status_line
from letterduel.cli.terminal import ACCENT, FAINT, Item, Left, Part, Terminal, as_text

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_IN_A_BEAT = 0.45
_FRAMES_OF_CHEERING = 12
_LONGEST_LINE = 600
_SCROLLING = {Key.PAGE_UP: -5, Key.PAGE_DOWN: 5}
_STEPS = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}


class Screen(Terminal):
    """It takes the terminal over only when there is something to wait for."""

    is_screen = True

    def __init__(self) -> None:
        super().__init__()
        self.shown, self._prompt = Page(), Prompt()
        self.cheer: int | None = None
        """The frame, while a win is celebrated."""
        self._window, self._keys = Window(self._console), KeyQueue()
        self._kept: dict[object, Sequence[Part]] = {}
        self._warnings, self._warnings_shown = StringIO(), 0

    @contextmanager
    def in_use(self) -> Iterator[Self]:
        """Afterwards the warnings, and what is to be kept, are printed as ordinary lines."""
        try:
            with redirect_stderr(self._warnings):
                yield self
                if self._window.is_open:
                    self._hold()
        finally:
            was_open = self._window.is_open
            self._window.close()
            kept = [as_text(line) for line in self._kept.values() if line]
            with status_line.hidden():
                sys.stderr.write(self._warnings.getvalue())
                for note in kept if was_open else self.shown.notes:
                    self._console.print(note, soft_wrap=isinstance(note, Text))

    def _print(self, renderable: RenderableType, **_options: object) -> None:
        if renderable or not self.shown.board:  # a board leaves no room for blank lines
            self.shown.notes.append(renderable)

    def explain(self, *parts: Part) -> None:
        pass

    def keep(self, topic: object, *parts: Part) -> None:
        self._kept[topic] = parts

    @contextmanager
    def page(self, title: str, way_out: str = "Back") -> Iterator[None]:
        earlier, self.shown = self.shown, Page(title, way_out)
        try:
            with suppress(Left):
                yield
                self._hold()
        finally:
            self.shown = earlier

    def _hold(self) -> None:
        if self.shown.notes:
            self._press_button([self.shown.way_out])

    def wipe(self) -> None:
        """The notes have been read."""
        self.shown.notes, self.shown.scrolled = [], 0

    def draw(self, prompt: Prompt | None = None) -> None:
        self._prompt = prompt or self._prompt
        warnings = self._warnings.getvalue().splitlines()
        for warning in warnings[self._warnings_shown :]:
            self.say((warning.removeprefix("letterduel: "), "yellow"))
        self._warnings_shown = len(warnings)
        laid_out = frame(self._console, self.shown, self._prompt, self._window.size)
        self._window.paint(laid_out, self._prompt.is_typing)

    @status_line.hidden()
    def coming(self, seconds: float = 0) -> Press | None:
        """The next key, if it comes in that time. It is left to be read."""
        due = time.monotonic() + seconds
        while True:
            press = self._keys.peek(min(max(due - time.monotonic(), 0), _SECONDS_BETWEEN_LOOKS))
            if self._window.painted_size != self._window.size:
                self.draw()
            if press is not None or time.monotonic() >= due:
                return press

    def key(self, prompt: Prompt) -> Press:
        """Raises Left for Esc, and EOFError for Ctrl-D."""
        while True:
            if not (self._keys.waiting and self._window.is_open):
                self.draw(prompt)
            self.coming(float("inf"))
            press = self._keys.waiting.popleft()
            if press in (Key.ESCAPE, Key.END_OF_INPUT):
                raise Left if press is Key.ESCAPE else EOFError
            if isinstance(press, Key) and press in _SCROLLING:
                self.shown.scrolled += _SCROLLING[press]
            elif press is not Key.REDRAW:
                return press

    def unread(self, text: str) -> None:
        self._keys.waiting.extendleft(reversed(text))

    def with_way_out(self, keys: KeyHelp) -> KeyHelp:
        return [*keys, ("Esc", self.shown.way_out.lower())]

    def beat(self, doing: str) -> None:
        """A short wait before the computer's move. A key ends it."""
        self.draw(Prompt(lambda *_: [[(doing, FAINT)]], self.shown.keys))
        if self.coming(_SECONDS_IN_A_BEAT) in (Key.ESCAPE, Key.END_OF_INPUT):
            self.key(self._prompt)

    def celebrate(self) -> None:
        for self.cheer in range(_FRAMES_OF_CHEERING):
            self.draw(Prompt())
            if self.coming(0.02) is not None:
                break
        self.cheer = None

    def is_in_a_hurry(self) -> bool:
        """Whether the player has already pressed a key that leaves the page."""
        self.draw(Prompt())
        return self.coming() in (Key.ENTER, Key.ESCAPE, Key.END_OF_INPUT)

    def field(
        self,
        question: str,
        text: str = "",
        keys: KeyHelp = (),
        at_once: Collection[Press] = (),
        is_secret: bool = False,
    ) -> Press:
        """A line of text, or one of `at_once` if that is pressed while the line is empty."""

        def lines(width: int, _height: int) -> list[Line]:
            shown = "" if is_secret else text[-width // 2 :]
            return [[question], [("› ", ACCENT), (shown, "bold")]]

        prompt = Prompt(lines, keys or self.with_way_out([("Enter", "done")]), is_typing=True)
        while (press := self.key(prompt)) is not Key.ENTER:
            if not text and press in at_once:
                return press
            if press in (Key.BACKSPACE, Key.CLEAR):
                text = text[:-1] if press is Key.BACKSPACE else ""
            elif not isinstance(press, Key):
                text = (text + (press.text if isinstance(press, Pasted) else press))[:_LONGEST_LINE]
        self.wipe()
        return text

    def _line(self, prompt: str) -> str:
        return str(self.field(prompt))

    def ask_unseen(self, prompt: str) -> str:
        return str(self.field(prompt, is_secret=True))

    def choose(self, items: Sequence[Item], default: int = 0) -> int | None:
        keys, chosen = self.with_way_out([("↑↓", "move"), ("Enter", "choose")]), default
        numbers = [*"123456789"][: len(items)]
        try:
            while True:
                press = self.key(Prompt(partial(pieces.listing, items, chosen), keys))
                if press in (Key.ENTER, Key.RIGHT, " ", *numbers):
                    return numbers.index(str(press)) if press in numbers else chosen
                if press == "q" or (press is Key.LEFT and self.shown.way_out != "Quit"):
                    return None
                if press in (Key.HOME, Key.END):
                    chosen = 0 if press is Key.HOME else len(items) - 1
                elif press in (Key.UP, Key.DOWN, Key.TAB):
                    chosen = (chosen + (-1 if press is Key.UP else 1)) % len(items)
        except Left:
            return None
        finally:
            self.wipe()

    def confirm(
        self, question: str, review: Callable[[], None] | None = None, no: str | None = None
    ) -> bool:
        yes, no = question.removesuffix("?"), no or self.shown.way_out
        labels = [*dict.fromkeys([yes, *["Review"] * bool(review), no])]
        while (label := self._press_button(labels)) == "Review" and review:
            with self.page("Review"):
                review()
        self.wipe()
        return label == yes

    def pick(self, question: str, labels: Sequence[str]) -> str:
        """Raises Left."""
        self.say(question)
        if (label := self._press_button(labels)) is None:
            raise Left
        self.wipe()
        return label

    def _press_button(self, labels: Sequence[str]) -> str | None:
        """No letter presses one, since it may have been typed for the game that has just ended."""
        chosen = 0
        keys = [*[("←→", "move")] * (len(labels) > 1), ("Enter", "choose")]
        keys += [("/", "define")] * bool(self.shown.board)
        prompt = Prompt(
            lambda width, _: pieces.buttons(labels, chosen, width), self.with_way_out(keys)
        )
        with suppress(Left):
            while (press := self.key(prompt)) not in (Key.ENTER, " "):
                if press in (Key.UP, Key.DOWN):
                    self.shown.scrolled += _STEPS[press]
                elif isinstance(press, Key):
                    chosen = (chosen + _STEPS.get(press, 0)) % len(labels)
                elif press == "/" and self.shown.board:
                    with self.page("Dictionary"):
                        typed = self.field("Which word?", self.last_word or "")
                        self.look_up(str(typed).removeprefix("define "))
            return labels[chosen]
        return None
