"""`letterduel backup` and `letterduel restore`."""

from pathlib import Path

import click

from letterduel.app.results import Result
from letterduel.base.files import data_folder
from letterduel.base.text import counted
from letterduel.cli.options import File, json_option
from letterduel.cli.outputs import BACKUP, check_replaceable, force_option
from letterduel.cli.terminal import Terminal

_file = click.argument("file", type=File())


class BackedUp(Result):
    file: str
    games: int
    lists: int


class Restored(Result):
    games: int
    lists: int
    replaced: str | None
    """The folder to which the earlier data has moved."""


@click.command()
@_file
@force_option
@json_option
def backup(file: Path, terminal: Terminal) -> None:
    """Copy all that the web app has stored to FILE. The server may be running.

    \b
    Examples:
      letterduel backup monday.sqlite
    """
    from letterduel.app.storage import backups

    check_replaceable(file, BACKUP)
    games, lists = backups.back_up(data_folder(), file)
    terminal.emit(done := BackedUp(file=str(file), games=games, lists=lists))
    terminal.say(
        f"Copied {counted(done.games, 'game')} and {counted(done.lists, 'list')} to {done.file}."
    )


@click.command()
@_file
@json_option
def restore(file: Path, terminal: Terminal) -> None:
    """Make the backup in FILE the web app's data. Stop the server first.

    What it replaces is kept.

    \b
    Examples:
      letterduel restore monday.sqlite
    """
    from letterduel.app.storage import backups

    (games, lists), aside = backups.restore(data_folder(), file)
    terminal.emit(
        done := Restored(games=games, lists=lists, replaced=str(aside) if aside else None)
    )
    terminal.say(f"Restored {counted(done.games, 'game')} and {counted(done.lists, 'list')}.")
    if done.replaced:
        terminal.say(f"What was there before is in {done.replaced}", wrap=False)
