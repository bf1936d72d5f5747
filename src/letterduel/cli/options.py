"""Options that mean the same in every command."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from letterduel.base.budget import MEGABYTE, USUAL_MEMORY, Budget
from letterduel.base.text import quoted
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput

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


class Size(click.ParamType[int]):
    name = "size"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?b?)?", str(value).lower())
        if not match or not float(match[1]):
            self.fail(f"{quoted(str(value))} is not a size such as 500M or 2G.", param, ctx)
        return int(float(match[1]) * (1024 ** " kmgt".index(match[2]) if match[2] else MEGABYTE))


class File(click.Path):
    def __init__(self) -> None:
        super().__init__(dir_okay=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # As a path, an empty name is the current folder.
        return super().convert(value or ".", param, ctx)


class Seconds(click.FloatRange):
    name = "seconds"

    def __init__(self, may_be_zero: bool = True) -> None:
        super().__init__(min=0, min_open=not may_be_zero)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        if not math.isfinite(seconds):
            self.fail("give a number of seconds.", param, ctx)
        return seconds


json_option = click.option(
    "--json",
    "terminal",
    is_flag=True,
    callback=lambda context, option, wanted: Terminal(json_only=wanted),
    help="Print JSON and nothing else.",
)
seed_option = click.option("--seed", type=int, help="Make the random choices repeatable.")
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Spread the work over this Dask cluster."
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="How many cores to use.  [default: all, up to 8]",
)


def count_option(
    *names: str, help: str, default: int | None = None, least: int = 1, most: int | None = None
) -> Decorator:
    counts = click.IntRange(least, most)
    return click.option(
        *names, type=counts, default=default, metavar="N", show_default=True, help=help
    )


def choice_option(name: str, choices: Iterable[str], *, default: str, help: str) -> Decorator:
    kind = click.Choice(list(choices))
    return click.option(name, type=kind, default=default, show_default=True, help=help)


def csv_option(command: Command) -> Command:
    @wraps(command)
    def run(**values: Any) -> Any:
        if values["as_csv"] and values["terminal"].json_only:
            raise BadInput("give --csv or --json, not both")
        return command(**values)

    return click.option("--csv", "as_csv", is_flag=True, help="Print CSV for a spreadsheet.")(run)


def limit_options(seconds: float | None, purpose: str = "the search") -> Decorator:
    return gathered(
        "limits",
        Budget,
        click.option(
            "--time-limit",
            "seconds",
            type=Seconds(),
            default=seconds,
            show_default=True,
            help=f"Seconds for {purpose}.",
        ),
        click.option(
            "--memory-limit",
            "memory",
            type=Size(),
            default=f"{USUAL_MEMORY >> 30}G",
            show_default=True,
            help="Memory for the whole process; a bare number is megabytes.",
        ),
    )
