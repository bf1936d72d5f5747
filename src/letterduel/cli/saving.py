"""Where games are saved as they are played, and finding them again."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import click

from letterduel import records
from letterduel.app.practice import record_files
from letterduel.base.files import data_folder, real_path
from letterduel.base.text import quoted
from letterduel.cli.completion import offering
from letterduel.cli.options import File, gathered
from letterduel.cli.outputs import output_option
from letterduel.cli.terminal import FAINT, Terminal, command_line
from letterduel.cli.word_source import WordSource
from letterduel.errors import BadInput
from letterduel.play.games import AnyGame
from letterduel.records.files import is_over


def games_folder() -> Path:
    return data_folder() / "games"


def id_of(path: Path) -> str:
    """What the record knows a saved game by; `game_path` finds it again."""
    return path.stem if path.parent == games_folder() else str(real_path(path))


def note_in_record(path: Path, game: AnyGame, now: float | None = None) -> None:
    people = tuple(number for number, seat in enumerate(game.seats) if not seat.computer)
    record_files.note(id_of(path), game.facts, people, now)


def _stamp(path: Path) -> tuple[int, int] | None:
    """It changes whenever the file is replaced. None unless it is a file with something in it."""
    with suppress(OSError):
        if path.is_file() and (status := path.stat()).st_size:
            return status.st_mtime_ns, status.st_ino
    return None


def _check_replaceable(path: Path) -> None:
    try:
        if is_over(path):
            return
        problem = "holds an unfinished game; go on with it with 'letterduel resume', or"
    except BadInput:
        problem = "is not a saved game;"
    raise BadInput(f"{quoted(str(path))} {problem} choose another name")


@dataclass
class Saving:
    """By default each game gets a file in the games folder, unless it is played in JSON."""

    save: Path | None = None
    no_save: bool = False
    _resumed: Path | None = None
    _is_path_used: bool = False

    def __post_init__(self) -> None:
        if self.save and self.no_save:
            raise BadInput("--save and --no-save cannot be used together; leave one out")
        if self.save and _stamp(self.save):
            _check_replaceable(self.save)
        self.first_stamp = _stamp(first) if (first := self.save or self._resumed) else None

    @classmethod
    def continuing(cls, path: Path) -> Saving:
        """The next game goes to this file, and any after it to the games folder."""
        return cls(_resumed=path)

    @contextmanager
    def of(
        self, terminal: Terminal, game: AnyGame, saved: Callable[[], records.SavedGame]
    ) -> Iterator[Callable[[], None]]:
        """Gives what to call after each move. Whoever leaves the game is told how to go on."""
        slot = SaveSlot(terminal, self)
        # Only if it was named: in the games folder it would hide a half-played game from `resume`.
        if self.save:
            slot.write(saved(), game)
        try:
            yield lambda: slot.write(saved(), game)
        finally:
            if slot.path and slot.is_unfinished:
                name = slot.path.stem if slot.path.parent == games_folder() else str(slot.path)
                command = command_line("letterduel", "resume", name)
                told = [(f"Saved. To go on: {command}", FAINT)]
                terminal.keep(slot.path, *told)
                if not terminal.is_screen:
                    terminal.say(*told, wrap=False)
            else:
                terminal.keep(slot.path)

    def is_wanted(self, terminal: Terminal) -> bool:
        return bool(self.save or self._resumed) or not (self.no_save or terminal.json_only)

    def next_path(self, game: str) -> Path:
        """Only the first game takes the very name that was given; no other file is replaced."""
        if (given := self.save or self._resumed) and not self._is_path_used:
            self._is_path_used = True
            return given
        if self.save is None:
            games_folder().mkdir(parents=True, exist_ok=True)
        first = self.save or games_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{game}.json"
        for number in count(1):
            path = first.with_stem(f"{first.stem}-{number}") if number > 1 else first
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            break
        return path


class SaveSlot:
    def __init__(self, terminal: Terminal, saving: Saving) -> None:
        self._terminal, self._saving = terminal, saving
        self._is_wanted = saving.is_wanted(terminal)
        self._told, self.is_unfinished = set[str](), False
        self.path: Path | None = None
        self._stamp, self._began = saving.first_stamp, time.time()

    def write(self, game: records.SavedGame, live: AnyGame) -> None:
        """A full disk must not end the game, so a failure is only told, once."""
        if not self._is_wanted:
            return
        try:
            self.path = self.path or self._saving.next_path(game.game)
            if _stamp(self.path) not in (None, self._stamp):
                taken, self.path = self.path, self._saving.next_path(game.game)
                self._terminal.warn(f"{taken} was changed elsewhere; saving to {self.path}")
            records.save(game, self.path)
            self._stamp = _stamp(self.path)
        except (OSError, BadInput) as error:
            self.is_unfinished = False
            with suppress(OSError):  # the empty file that held its name
                if self.path and self.path.is_file() and not _stamp(self.path):
                    self.path.unlink()
            return self._warn_once("the game is not being saved", error)
        self.is_unfinished = not game.is_over
        try:
            note_in_record(self.path, live, self._began)
        except (OSError, BadInput) as error:
            self._warn_once("the game is saved, but not noted in your record", error)

    def _warn_once(self, trouble: str, error: OSError | BadInput) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
            self._terminal.warn(f"{trouble}: {cause}")


def game_path(given: Path) -> Path:
    """A file, or a name in the games folder."""
    named = games_folder() / f"{given.name}.json"
    return named if not given.exists() and named.exists() else given


def latest_game(terminal: Terminal, unfinished: bool) -> Path:
    """In the games folder. The player is told of each later one that cannot be read."""
    paths, faults = filter(Path.is_file, games_folder().glob("*.json")), list[BadInput]()
    for path in sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True):
        try:
            if is_over(path) and unfinished:
                continue
        except BadInput as fault:
            faults.append(fault)
            continue
        for each in faults:
            terminal.warn(f"a later game is passed over: {each}")
        return path
    if faults:
        raise BadInput(f"{faults[0]}; there is no other {'unfinished ' * unfinished}game")
    raise BadInput(f"there is no {'unfinished ' * unfinished}game in {games_folder()}; play one")


def opened(path: Path, source: WordSource, terminal: Terminal) -> records.SavedGame:
    with suppress(OSError), path.open("rb") if path.is_file() else nullcontext() as file:
        if file and file.read(6) == b"SQLite":
            raise BadInput(
                "that file holds arena results; pick a game with 'letterduel review --game'"
            )
    game = records.load(path, None if source.words is None else source.lexicon)
    if game.warning:
        terminal.warn(game.warning)
    return game


file_argument = click.argument(
    "file",
    required=False,
    type=File(),
    shell_complete=lambda *request: offering(
        sorted(path.stem for path in games_folder().glob("*.json")), files=True
    )(*request),
)
saving_options = gathered(
    "saving",
    Saving,
    output_option("--save", help="Save the game here, and not in the data folder.", kind=None),
    click.option("--no-save", is_flag=True, help="Do not save the game."),
)
