"""Keeping the terminal's record whole: what it lacks is taken from the saved games."""

from functools import cache
from pathlib import Path
from random import Random

from letterduel import records
from letterduel.app.practice import record_files
from letterduel.base.files import cause_of
from letterduel.base.text import quoted
from letterduel.cli.saving import games_folder, id_of, note_in_record
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput
from letterduel.play import games
from letterduel.play.computers import Computers
from letterduel.records.history import Entry

_HAS_OLDER_GAMES = "older-games-added"


def entries(terminal: Terminal) -> list[Entry]:
    """The oldest first. A damaged file is made anew from its saved game, or else reported."""
    found, damaged = record_files.scan()
    if not damaged:
        return found
    saved = {record_files.path_of(id_of(path)): path for path in games_folder().glob("*.json")}
    for path in damaged:
        if path in saved and _note(terminal, saved[path]):
            terminal.warn(f"the record of {saved[path].stem} was damaged, and is restored")
        else:
            _warn_once(
                terminal,
                f"your record lacks a game, since {quoted(str(path), 200)} is damaged; "
                "import an exported record that has it, or delete that file",
            )
    return record_files.scan()[0]


def add_older_games(terminal: Terminal) -> None:
    """Once: those that were saved by a release that kept no record."""
    if (record_files.folder() / _HAS_OLDER_GAMES).exists():
        return
    paths = games_folder().glob("*.json")
    older = [path for path in paths if not record_files.path_of(id_of(path)).exists()]
    with terminal.progress("Reading saved games", "games") as progress:
        for number, path in enumerate(older):
            progress(number)
            _note(terminal, path)
    leave_older_games()


def leave_older_games() -> None:
    record_files.folder().mkdir(parents=True, exist_ok=True)
    (record_files.folder() / _HAS_OLDER_GAMES).touch()


def _note(terminal: Terminal, path: Path) -> bool:
    """Whether that could be done."""
    try:
        game = games.resumed(records.load(path), Computers(Random()))
        note_in_record(path, game, path.stat().st_mtime)
    except (BadInput, OSError) as error:
        _warn_once(terminal, f"a saved game is left out of your record: {cause_of(error)}")
        return False
    return True


@cache
def _warn_once(terminal: Terminal, message: str) -> None:
    """The record is read again after every puzzle."""
    terminal.warn(message)
