"""Turning keys into the lines that a game would otherwise be told."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from letterduel.cli.screen.keys import Key, Pasted, Press
from letterduel.cli.screen.layout import KeyHelp, Line, Prompt
from letterduel.cli.screen.screen import Screen
from letterduel.cli.terminal import Left


class Shortcut(NamedTuple):
    key: str
    deed: str
    command: str


class Typed(NamedTuple):
    text: str
    is_letter: bool = False
    """Whether it came from one letter's key."""


class MoveKeys(NamedTuple):
    screen: Screen
    fold: Callable[[str], str]
    letters: Sequence[str]
    """These are played even if they look like a shortcut, as in a pattern."""
    question: str
    """For a whole line."""
    keys: KeyHelp
    shortcuts: Sequence[Shortcut]
    rules: Callable[[], Iterable[str]]

    def read(self, line: Line = ()) -> Typed | Key:
        """A key is an arrow or the like, which the game may have a use for."""
        screen, commands = self.screen, {each.key: each.command for each in self.shortcuts}
        keys = [*self.keys, *(each[:2] for each in self.shortcuts), ("Tab", "rules")]
        screen.shown.keys = screen.with_way_out(keys)
        prompt = Prompt(lambda *_: [line] * bool(line), screen.shown.keys)
        while True:
            press = screen.key(prompt)
            if press is Key.TAB:
                show_rules(screen, self.rules())
            elif isinstance(press, Key) and press is not Key.ENTER:
                return press
            elif not isinstance(press, str) or (press == "/" and press not in self.letters):
                if typed := self._whole_line(press):
                    return Typed(typed)
            elif press in self.letters or press in commands or len(self.fold(press.strip())) == 1:
                screen.wipe()
                is_letter = press in self.letters or press not in commands
                return Typed(press if is_letter else commands[press], is_letter)
            elif (letters := self.fold(press.strip())) != press:
                screen.unread(letters)  # an input method sends a Korean syllable whole

    def _whole_line(self, first: Press) -> str | None:
        start = first.text if isinstance(first, Pasted) else "/" * (first == "/")
        with suppress(Left):
            typed = self.screen.field(self.question, start, [("Enter", "play"), ("Esc", "cancel")])
            return self.screen.heed(str(typed))
        return None


def show_rules(screen: Screen, paragraphs: Iterable[str]) -> None:
    with screen.page("How to play"):
        for number, paragraph in enumerate(paragraphs):
            if number:
                screen.say()
            screen.say(paragraph)
