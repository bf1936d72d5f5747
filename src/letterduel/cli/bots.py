"""The terms on which a command runs other people's bots."""

import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from letterduel import arena
from letterduel.base.text import printable
from letterduel.cli.status_line import status_line

if TYPE_CHECKING:
    from letterduel.arena import Limits

_CHOICE = "letterduel.sandbox"
_NAMING_BOTS = "bot bots guesser guessers executioner executioners players against".split()  # noqa: SIM905
_NAMING_SECRETS = ("secrets", "file", "page")

sandbox_option = click.option(
    "--sandbox/--no-sandbox",
    default=None,
    expose_value=False,
    callback=lambda context, option, wanted: context.meta.update({_CHOICE: wanted}),
    help="Bots run with no network and none of your files; --no-sandbox gives them all your "
    "rights.  [default: sandbox]",
)


def confined(limits: "Limits | None" = None) -> "Limits":
    """The limits for the bots that the running command names, with its files kept from them."""
    from letterduel.arena.bots.entering import is_program, paths_of

    context = click.get_current_context()
    bots = _given(context, _NAMING_BOTS)
    private = [*map(Path, _given(context, _NAMING_SECRETS))]
    if page := context.params.get("page"):
        from letterduel.arena.tournament.pages import entries_folder

        private.append(entries_folder(page))
    private += [path for bot in bots for path in paths_of(bot)]
    if context.meta.get(_CHOICE) is None and any(map(is_program, bots)):
        context.meta[_CHOICE] = not _agrees_to_do_without()
    return replace(
        limits or arena.Limits(),
        sandbox=context.meta.get(_CHOICE) is not False,
        private=tuple(path.absolute() for path in private),
    )


def _given(context: click.Context, names: Iterable[str]) -> list[str]:
    values = filter(None, map(context.params.get, names))
    return [str(one) for value in values for one in (value if type(value) is tuple else [value])]


def _agrees_to_do_without() -> bool:
    """It asks only a person, and only where bots could run but not in a sandbox."""
    from letterduel.arena.bots.sandbox import why_no_sandbox

    can_ask = os.name == "posix" and sys.stdin.isatty() and sys.stderr.isatty()
    if not (can_ask and (why := why_no_sandbox())):
        return False
    question = "Run the bots without one, free to read and change your files? [y/N]"
    with status_line.hidden():
        print(f"letterduel: {printable(why)}.\n{question} ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes")
