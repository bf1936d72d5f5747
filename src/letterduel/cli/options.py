"""Options that mean the same in every command."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from typing import Any

import click

from letterduel.budget import MEGABYTE
from letterduel.cli.terminal import Terminal, reopen_input
from letterduel.errors import BadInput
from letterduel.text import counted, quoted
from letterduel.words import Lexicon, bundled
from letterduel.words.languages import LANGUAGES, language_named

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def several(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def gathered(name: str, kind: type, *options: Decorator) -> Decorator:
    """Add the options, and pass their values to the command as one dataclass."""

    def gather(command: Command) -> Command:
        @wraps(command)
        def run(**values: Any) -> Any:
            given = {f.name: values.pop(f.name) for f in fields(kind) if f.name in values}
            return command(**values, **{name: kind(**given)})

        return run

    return several(*options, gather)


@dataclass
class WordSource:
    """The word list that the options name. It is read when first needed."""

    words: str | None = None
    language: str | None = None

    def __post_init__(self) -> None:
        self.language = language_named(self.language).code

    @cached_property
    def lexicon(self) -> Lexicon:
        source = bundled.DEFAULT if self.words is None else self.words
        lexicon = Lexicon.load(source, language=self.language)
        for reason, entries in lexicon.dropped.items():
            Terminal().warn(
                f"skipped {counted(len(entries), 'entry', 'entries')} {reason}, "
                f"such as {quoted(entries[0], 30)}"
            )
        return lexicon

    def leave_input_for_moves(self) -> None:
        """If the list comes on standard input, read it, and take moves from the terminal."""
        if self.words == "-":
            _ = self.lexicon
            if not reopen_input():
                raise BadInput(
                    "the word list used up standard input, and there is no terminal "
                    "to read moves from; give --words a file"
                )


class Size(click.ParamType[int]):
    name = "size"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?b?)?", str(value).lower())
        if not match or not float(match[1]):
            self.fail(f"{quoted(str(value))} is not a size such as 500M or 2G.", param, ctx)
        return int(float(match[1]) * (1024 ** " kmgt".index(match[2]) if match[2] else MEGABYTE))


class Seconds(click.FloatRange):
    name = "seconds"

    def __init__(self) -> None:
        super().__init__(min=0)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        if math.isnan(seconds):
            self.fail("give a number of seconds.", param, ctx)
        return seconds


word_options = gathered(
    "source",
    WordSource,
    click.option(
        "--words",
        metavar="LIST",
        help="A file, - for standard input, or a bundled list such as british or "
        f"american-common.  [default: {bundled.DEFAULT}]",
    ),
    click.option(
        "--language",
        metavar="CODE",
        help=f"Fold case and accents as this language does: {', '.join(LANGUAGES)}.",
    ),
)
json_option = click.option(
    "--json",
    "terminal",
    is_flag=True,
    callback=lambda context, option, wanted: Terminal(json_only=wanted),
    help="Print JSON and nothing else.",
)
seed_option = click.option("--seed", type=int, help="Make the random choices repeatable.")


def limit_options(seconds: float, purpose: str = "the search") -> Decorator:
    return several(
        click.option(
            "--time-limit",
            type=Seconds(),
            default=seconds,
            show_default=True,
            help=f"Seconds for {purpose}.",
        ),
        click.option(
            "--memory-limit",
            type=Size(),
            default="2G",
            show_default=True,
            help="Memory for the whole process; a bare number is megabytes.",
        ),
    )
