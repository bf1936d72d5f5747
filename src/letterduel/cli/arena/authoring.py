"""The commands for a bot's author: `arena new`, `check` and `repeat`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from letterduel import arena
from letterduel.arena import Entrant, Limits, Role
from letterduel.arena.bots.entering import sides_of
from letterduel.arena.bots.skeletons import SKELETONS
from letterduel.base.files import write_atomically
from letterduel.base.text import counted, quoted
from letterduel.cli.arena.report import show_game, show_printed
from letterduel.cli.bots import confined, sandbox_option
from letterduel.cli.completion import any_file
from letterduel.cli.hangman.options import length_option, lives_option
from letterduel.cli.options import (
    File,
    Seconds,
    Size,
    choice_option,
    count_option,
    gathered,
    json_option,
    seed_option,
)
from letterduel.cli.terminal import BAD, FAINT, GOOD, Terminal, command_line
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput

_HAS_PROBLEMS = 1
_GAMES_PRINTED = 3

bot_limit_options = gathered(
    "limits",
    Limits,
    click.option(
        "--move-time",
        type=Seconds(),
        default=Limits.move_time,
        show_default=True,
        help="Seconds for each of a bot's moves.",
    ),
    click.option(
        "--start-time",
        type=Seconds(),
        default=Limits.start_time,
        show_default=True,
        help="Seconds for a bot to start.",
    ),
    click.option(
        "--bot-memory",
        "memory",
        type=Size(),
        default="1G",
        show_default=True,
        help="Memory for each of a bot's processes.",
    ),
    sandbox_option,
    click.option(
        "--no-strategies",
        is_flag=True,
        help="Keep bots from importing letterduel's own players and solvers.",
    ),
)
role_option = click.option(
    "--role",
    type=click.Choice([role.value for role in Role]),
    help="For an entry that plays both sides.",
)


@click.command()
@click.argument("file", type=File())
@choice_option(
    "--role", SKELETONS, default="guesser", help="A cheat is an executioner that may swap its word."
)
@json_option
def new(file: Path, role: str, terminal: Terminal) -> None:
    """Write a bot that already plays, to start from.

    \b
    Example:
      letterduel arena new mine.py --role executioner
    """
    path = file if file.suffix == ".py" else file.with_name(f"{file.name}.py")
    if path.exists():
        raise BadInput(f"{quoted(str(path))} exists already; choose another name")
    write_atomically(path, SKELETONS[role].encode())
    terminal.emit({"file": str(path), "role": role})
    terminal.say(f"Wrote {path}. Try it with: letterduel arena check {command_line(str(path))}")


@click.command()
@click.argument("bot", shell_complete=any_file)
@role_option
@lives_option
@length_option
@bot_limit_options
@word_options
@seed_option
@json_option
def check(
    bot: str,
    role: str | None,
    lives: int,
    length: int | None,
    limits: Limits,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Play a few games with BOT, and say what is wrong with it. Exits 1 if it forfeits any.

    \b
    Example:
      letterduel arena check mine.py
    """
    limits = confined(limits)
    sides = [arena.enter(bot, role, limits)] if role else sides_of(bot, limits)
    settings = arena.Settings(source.lexicon, seed or 0, lives=lives, length=length, limits=limits)
    records = [_checked(terminal, side, settings) for side in sides]
    problems = [problem for record in records for problem in record["problems"]]
    terminal.emit({**records[0], "problems": problems, "sides": records})
    if problems:
        raise click.exceptions.Exit(_HAS_PROBLEMS)
    terminal.say(("It is ready to enter.", GOOD))


def _checked(terminal: Terminal, entrant: Entrant, settings: arena.Settings) -> dict[str, Any]:
    if entrant.failure:
        terminal.say((problem := f"{quoted(entrant.name)} does not start: {entrant.failure}", BAD))
        return {"role": None, "problems": [problem], "warnings": []}
    found = arena.check(entrant, settings)
    for number, text in found.printed[:_GAMES_PRINTED]:
        show_printed(terminal, f"In game {number} it printed:", text)
    if more := len(found.printed[_GAMES_PRINTED:]):
        terminal.say(
            (f"It printed in {counted(more, 'more game')}; arena repeat shows one.", FAINT)
        )
    terminal.say(
        f"{entrant.name} plays as {'cheating ' * entrant.cheats}{entrant.role}, "
        f"and won {found.wins} of {found.games} against {found.opponent}. ",
        (f"Its slowest move took {1000 * found.slowest_move:.0f} ms.", FAINT),
    )
    for problem in found.problems:
        terminal.say((f"It forfeits by {problem}", BAD))
    for warning in found.warnings:
        terminal.say((f"Beware: {warning}.", "yellow"))
    return {"role": entrant.role, "cheats": entrant.cheats, **asdict(found)}


@click.command()
@click.argument("bot", shell_complete=any_file)
@count_option("--game", default=1, help="The game's number in its match.")
@click.option("--against", metavar="BOT", help="The opponent.  [default: fair or greedy]")
@click.option("--secret", metavar="WORD", help="Play a guesser on this word, with no opponent.")
@click.option("--name", help="The entry's name in the tournament, on which its seeds depend.")
@role_option
@click.option("--reveal", is_flag=True, help="Tell a guesser the word after it has lost.")
@lives_option
@length_option
@bot_limit_options
@word_options
@seed_option
@json_option
def repeat(
    bot: str,
    game: int,
    against: str | None,
    secret: str | None,
    name: str | None,
    role: str | None,
    reveal: bool,
    lives: int,
    length: int | None,
    limits: Limits,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Play one game of a tournament again, by its seed, and show what BOT printed.

    With no --seed, it is a game of `arena check`.

    \b
    Example:
      letterduel arena repeat mine.py --seed 4711 --game 12 --against hard
    """
    limits = confined(limits)
    entrant = arena.enter(bot, role, limits)
    entrant = replace(entrant, name=name or entrant.name)
    other = next(each for each in Role if each is not entrant.role)
    settings = arena.Settings(
        source.lexicon, seed or 0, lives=lives, length=length, reveal=reveal, limits=limits
    )
    rival = None if against is None else arena.enter(against, other, limits)
    played, printed = arena.repeat(entrant, settings, game, rival, secret)
    show_game(terminal, played, lives, {entrant.role: printed} if printed else {})
