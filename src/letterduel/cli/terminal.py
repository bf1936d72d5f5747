"""All that the commands show and ask. Text is never read as markup or as terminal controls."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from letterduel.base.files import write_atomically
from letterduel.base.text import printable
from letterduel.cli.encoding import as_line
from letterduel.cli.status_line import Activity, status_line
from letterduel.errors import BadInput

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

    from letterduel.app.explore.definitions import Definition
    from letterduel.app.results import Result

Part = str | tuple[str, str]  # text, or text and its style

STRONG, FAINT, GOOD, BAD, ACCENT = "bold", "dim", "bold green", "bold red", "bold cyan"
_SENSES_IN_A_GAME = 3
_PLAIN = "letterduel.plain"

plain_option = click.option(
    "--plain",
    is_flag=True,
    expose_value=False,
    callback=lambda context, _option, is_given: is_given and context.meta.update({_PLAIN: True}),
    help="Play line by line, with words for pictures: for screen readers.",
)


class Left(EOFError):
    """The player has gone back from a page."""


class Item(NamedTuple):
    name: str
    about: str
    mark: str = ""


class Terminal:
    """With `json_only`, standard output gets what is passed to `emit` and nothing else."""

    is_screen = False

    def __init__(self, json_only: bool = False) -> None:
        self.json_only = json_only
        self.language: str | None = None
        """Of the game that is being played, for /define."""
        self.last_word: str | None = None

    @cached_property
    def is_plain(self) -> bool:
        return wants_plain(click.get_current_context(silent=True))

    @cached_property
    def _console(self) -> Console:
        from rich.console import Console

        class OurConsole(Console):
            def on_broken_pipe(self) -> None:
                raise BrokenPipeError(errno.EPIPE, "Broken pipe")

        console = partial(OurConsole, highlight=False, markup=False, emoji=False)
        return console(color_system=None) if self.is_plain else console()

    def _print(self, renderable: RenderableType, **options: Any) -> None:
        # A long table is slow to lay out. The console writes it only as its block ends.
        with ExitStack() as writing, self._console as console:
            console.print(renderable, **options)
            writing.enter_context(status_line.hidden())

    def write(self, text: str) -> None:
        """As it is, on standard output."""
        with status_line.hidden():
            print(text, end="", flush=True)

    def say(self, *parts: Part, wrap: bool = True) -> None:
        if not self.json_only:
            self._print(as_text(parts), soft_wrap=not (wrap and sys.stdout.isatty()))

    def explain(self, *parts: Part) -> None:
        """Say what a screen shows by itself."""
        self.say(*parts)

    def keep(self, topic: object, *parts: Part) -> None:
        """What a screen leaves behind when it closes: the latest on each topic."""

    @contextmanager
    def page(self, title: str, way_out: str = "Back") -> Iterator[None]:
        """On a screen, what happens within has a page of its own, which Esc leaves."""
        yield

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Part]]) -> None:
        """A heading that starts with '>' has its column set to the right."""
        if self.json_only:
            return
        from rich.table import Table

        has_headings = any(heading.strip(">") for heading in headings)
        table = Table(box=None, header_style=FAINT, padding=(0, 0, 0, 2), show_header=has_headings)
        for heading in headings:
            table.add_column(
                as_text([heading.removeprefix(">")]),
                justify="right" if heading.startswith(">") else "left",
                overflow="fold",
            )
        for row in rows:
            table.add_row(*(as_text([cell]) for cell in row))
        self._print(table, width=None if sys.stdout.isatty() else 200, crop=False)

    def emit(self, result: Result | NamedTuple) -> None:
        if self.json_only:
            self.write(as_line(result) + "\n")

    def csv(self, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        """Text is written so that a spreadsheet will keep it as text."""
        from letterduel.base.spreadsheets import as_csv

        text = as_csv([headings, *rows])
        self.write("\ufeff" * (not text.isascii()) + text)  # the mark is for Excel

    def save(self, data: bytes, path: Path) -> None:
        write_atomically(path, data)
        self.warn(f"wrote {path}")

    @status_line.hidden()
    def warn(self, message: str) -> None:
        print(f"letterduel: {printable(message)}", file=sys.stderr)

    def refuse(self, error: Exception) -> None:
        """Tell a player why their input did not count."""
        message = str(error)
        self.say((message[:1].upper() + message[1:].removesuffix(".") + ".", "yellow"))

    def ask(self, prompt: str, exactly: bool = False) -> str:
        """One line of input, stripped unless wanted exactly.

        It answers '/define' itself. Raises EOFError at the end of input, and for '/quit'.
        """
        while (answer := self.heed(self._line(prompt))) is None:
            pass
        return answer if exactly else answer.strip()

    def heed(self, line: str) -> str | None:
        """None if the line was for the terminal itself."""
        if line.strip().lower() in ("/q", "/quit"):
            raise EOFError
        if line.split()[:1] != ["/define"] or self.json_only:
            return line
        self.look_up(line.strip().removeprefix("/define"))
        return None

    def look_up(self, typed: str) -> None:
        if word := typed.strip() or self.last_word:
            from letterduel.app.explore.definitions import look_up

            self.define(look_up(word, language=self.language or "en"), _SENSES_IN_A_GAME)
        else:
            self.say("Type /define and then a word.")

    def define(self, found: Definition, most: int | None = None) -> None:
        if not found.meanings:
            self.say(found.note)
            return
        self.say((found.word, STRONG))
        for number, each in enumerate(found.meanings[:most], 1):
            example = f"  “{each.example}”" if each.example else ""
            self.say(f"  {number}. ", (f"({each.label}) ", FAINT), each.text, (example, FAINT))
        self.say((f"From {found.note}.", FAINT))

    def offer_meaning(self, word: str | None, language: str | None) -> None:
        """Of the word that a game has ended on."""
        if not (word and language and sys.stdin.isatty()):
            return
        from letterduel.words.definitions import define, is_defined

        if not is_defined(language):
            return
        is_first, self.last_word, self.language = self.last_word is None, word, language
        for sense in define(word, language=language)[:1] if "*" not in word else ():
            self.say((f"{sense.word}: {sense.meaning}", FAINT))
        if is_first:
            self.explain(("/define says more, and /define WORD does so for any word.", FAINT))

    @status_line.hidden()
    def _line(self, prompt: str) -> str:
        prompt = "" if self.json_only else printable(prompt) + " "
        if sys.stdin.isatty() and not self.json_only:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() its editing keys)
        try:
            answer = input(prompt).rstrip("\r").lstrip("\ufeff")
        except (EOFError, KeyboardInterrupt):
            self.say()
            raise
        if not sys.stdin.isatty():
            self.say(answer)  # as a terminal would echo it
        return answer

    @status_line.hidden()
    def ask_unseen(self, prompt: str) -> str:
        if sys.stdin.isatty():
            from getpass import getpass

            return getpass(prompt + " ")
        if line := sys.stdin.readline():
            return line.strip()
        raise EOFError

    def choose(self, items: Sequence[Item], default: int = 0) -> int | None:
        """The index of an item, or None to leave."""
        numbers = [str(number) for number in range(1, len(items) + 1)]
        self.say()
        rows = zip(numbers, items, strict=True)
        self.table([">", "", ""], [((n, ACCENT), it.name, (it.about, FAINT)) for n, it in rows])
        self.say()
        while True:
            typed = self.ask(f"Choose 1-{len(items)}, or q to leave [{default + 1}]:")
            answer = typed.lower() or numbers[default]
            if answer in ("q", "quit"):
                return None
            if answer in numbers:
                self.say()
                return numbers.index(answer)

    def confirm(
        self, question: str, review: Callable[[], None] | None = None, no: str | None = None
    ) -> bool:
        """With a `review`, the player may ask for that first. `no` names a screen's button."""
        while True:
            answer = self.ask(f"{question} [Y/n{', r to review' if review else ''}]").lower()
            if answer in ("", "y", "yes", "n", "no", "q"):
                return answer in ("", "y", "yes")
            if review and answer in ("r", "review"):
                review()

    @contextmanager
    def progress(
        self, activity: str, unit: str = "positions"
    ) -> Iterator[Callable[[object], None]]:
        """Names the work for the status line. What is yielded takes a count, or a phrase."""
        with status_line.naming(named := Activity(activity, unit)):
            yield named.report


def wants_plain(context: click.Context | None) -> bool:
    """For a screen reader: no pictures, no colour, and nothing redrawn. Never for a pipe."""
    return sys.stdout.isatty() and (
        bool(context and context.meta.get(_PLAIN))
        or os.environ.get("LETTERDUEL_PLAIN", "") not in ("", "0")
        or os.environ.get("TERM") in ("dumb", "unknown")
    )


def caveat(proven: bool | None) -> tuple[str, str]:
    return (" (not proven best)" if proven is False else "", FAINT)


def reopen_input() -> None:
    """Point standard input, which has been read to its end, at the terminal."""
    try:
        keyboard = os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDONLY)
    except OSError:
        raise BadInput(
            "the words used up standard input, and there is no terminal to read moves from; "
            "put them in a file"
        ) from None
    os.dup2(keyboard, sys.stdin.fileno())
    os.close(keyboard)


def as_text(parts: Iterable[Part]) -> Text:
    from rich.text import Text

    pairs = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(*((printable(text), style) for text, style in pairs))


def command_line(*arguments: str) -> str:
    """As it would be typed in this system's shell."""
    import shlex
    import subprocess

    return subprocess.list2cmdline(arguments) if sys.platform == "win32" else shlex.join(arguments)
