"""`letterduel record`."""

import shutil
from dataclasses import field
from datetime import date
from pathlib import Path

import click

from letterduel.app.practice import record_files
from letterduel.app.practice.importing import imported
from letterduel.app.practice.progress import Progress
from letterduel.app.practice.results import RecordSummary
from letterduel.app.practice.summary import summary
from letterduel.app.results import Result
from letterduel.base.text import counted
from letterduel.cli import record_upkeep
from letterduel.cli.encoding import INLINE
from letterduel.cli.options import File, count_option, json_option
from letterduel.cli.outputs import RECORD, force_option, output_option
from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Terminal
from letterduel.errors import BadInput
from letterduel.records import history
from letterduel.words.definitions import define, is_defined


class OwnRecord(Result):
    exported: dict[str, object] = field(metadata=INLINE)
    """In the stored format, which is versioned, so that --import takes it."""
    streak: int


@click.command("record")
@count_option("--top", default=10, help="How many games and words to list.")
@output_option(
    "--export", help="Write it to this file, which the web app can import too.", kind=RECORD
)
@force_option
@click.option("--import", "imported", type=File(), help="Add the games of an exported record.")
@click.option("--clear", is_flag=True, help="Forget it all. Saved games are kept.")
@json_option
def command(
    top: int, export: Path | None, imported: Path | None, clear: bool, terminal: Terminal
) -> None:
    """Your games, wins, streak and puzzles, and the words that you have met.

    \b
    Examples:
      letterduel record
      letterduel record --export mine.json
    """
    if clear and imported:
        raise BadInput("give --clear or --import, not both")
    record_upkeep.add_older_games(terminal)
    if imported:
        _import(terminal, imported)
    entries = record_upkeep.entries(terminal)
    if export:
        terminal.save(record_files.encoded(entries), export)
    if clear and (terminal.json_only or _is_meant(terminal, len(Progress(entries).games))):
        shutil.rmtree(record_files.folder())
        record_upkeep.leave_older_games()
        entries = []
        terminal.say("Your record is cleared.")
    progress, today = Progress(entries), date.today()
    terminal.emit(OwnRecord(exported=history.dump(entries), streak=progress.streak(today)))
    if not (export or clear or terminal.json_only):
        _show(terminal, summary(progress, today), top)


def _is_meant(terminal: Terminal, games: int) -> bool:
    return terminal.ask(f"Forget {counted(games, 'game')}? [y/N]").lower() in ("y", "yes")


def _import(terminal: Terminal, path: Path) -> None:
    news = imported(record_files.scan()[0], record_files.read(path))
    for entry in news.entries:
        record_files.keep(entry)
    terminal.warn(f"added {counted(news.added, 'game')}")


def _show(terminal: Terminal, record: RecordSummary, top: int) -> None:
    def section(title: str, headings: list[str], rows: list[list[str]]) -> None:
        if rows:
            terminal.say()
            terminal.say((title, STRONG))
            terminal.table(headings, rows)

    terminal.say(record.streak_text)
    if record.promotion:
        terminal.say((record.promotion.text, ACCENT))
    wins = [[each.game, each.level, f"{each.won} of {each.finished}"] for each in record.tallies]
    section("Wins", ["", "", ">"], wins)
    for title, courses in (("Puzzles", record.puzzles), ("Drills", record.drills)):
        section(title, ["", ""], [[each.title, each.text] for each in courses if each.is_begun])
    words = [[each.word, _meaning(each.word, each.language)] for each in record.words[:top]]
    section("Words that you met", ["", ""], words)
    if record.games:
        terminal.say()
        terminal.say((f"Games, of {len(record.games):,}", STRONG))
        for game in record.games[:top]:
            name = game.id if game.place == "terminal" else game.day
            terminal.say(f"  {game.title}: {game.result}", (f"  {name}", FAINT), wrap=False)
        terminal.say(("'letterduel review NAME' goes over one, and 'resume NAME' goes on.", FAINT))


def _meaning(word: str, language: str | None) -> str:
    senses = define(word, language=language) if language and is_defined(language) else ()
    return senses[0].meaning if senses else ""
