"""Choosing how a game is shown: on the whole screen, or line by line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from letterduel.cli.options import Command
from letterduel.cli.terminal import Terminal, plain_option


def played_on_a_screen(command: Command) -> Command:
    """Add --plain, and give the command the terminal to play on."""

    @wraps(command)
    def run(terminal: Terminal | None = None, **values: Any) -> Any:
        has_piped_words = any(getattr(v, "uses_standard_input", False) for v in values.values())
        with for_playing(terminal or Terminal(), has_piped_words) as chosen:
            return command(terminal=chosen, **values)

    return plain_option(run)


@contextmanager
def for_playing(terminal: Terminal, has_piped_words: bool = False) -> Iterator[Terminal]:
    has_person = sys.stdout.isatty() and (sys.stdin.isatty() or has_piped_words)
    can_draw = has_person and sys.stdout.encoding.lower().startswith("utf")
    if not can_draw or terminal.json_only or terminal.is_plain or terminal.is_screen:
        yield terminal
        return
    from letterduel.cli.screen.screen import Screen

    with Screen().in_use() as screen:
        yield screen
