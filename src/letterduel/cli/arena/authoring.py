"""The commands for a bot's author: `arena new` and `repeat`."""

from dataclasses import replace
from pathlib import Path

import click

from letterduel import arena
from letterduel.app.results import Result
from letterduel.arena import Limits
from letterduel.arena.bots.skeletons import KINDS, SUFFIXES, skeleton
from letterduel.arena.contests.registry import CONTESTS
from letterduel.arena.tournament.checking import repeated
from letterduel.base.files import write_atomically
from letterduel.base.text import quoted
from letterduel.cli.arena.options import (
    GameChoices,
    bot_limit_options,
    either_game_s_options,
    role_option,
)
from letterduel.cli.arena.report import show_game
from letterduel.cli.bots import confined
from letterduel.cli.completion import any_file
from letterduel.cli.options import File, choice_option, count_option, json_option, seed_option
from letterduel.cli.terminal import Terminal, command_line
from letterduel.errors import BadInput


class NewBot(Result):
    file: str
    role: str
    lang: str


@click.command()
@click.argument("file", type=File())
@choice_option(
    "--role",
    KINDS,
    default="guesser",
    help="A cheat is an executioner that may swap its word. A player plays Ghost.",
)
@click.option(
    "--lang",
    type=click.Choice([*SUFFIXES], case_sensitive=False),
    help="The language.  [default: by the file's ending, or else python]",
)
@json_option
def new(file: Path, role: str, lang: str | None, terminal: Terminal) -> None:
    """Write a bot that already plays, to start from.

    \b
    Examples:
      letterduel arena new mine.py --role executioner
      letterduel arena new Mine --role player --lang java
    """
    named = next((each for each in SUFFIXES if SUFFIXES[each] == file.suffix), None)
    lang = lang or named or "python"
    if named not in (None, lang):
        raise BadInput(f"a bot in {lang} ends in {SUFFIXES[lang]}, not in {file.suffix}")
    path = file if named else file.with_name(file.name + SUFFIXES[lang])
    if path.exists():
        raise BadInput(f"{quoted(str(path))} exists already; choose another name")
    write_atomically(path, skeleton(role, lang).encode())
    terminal.emit(bot := NewBot(file=str(path), role=role, lang=lang))
    terminal.say(f"Wrote {bot.file}. Try it with: letterduel arena check {command_line(bot.file)}")


@click.command()
@click.argument("bot", shell_complete=any_file)
@count_option("--game", default=1, help="The game's number in its match.")
@click.option("--against", metavar="BOT", help="The opponent.  [default: fair, greedy or easy]")
@click.option("--secret", metavar="WORD", help="Play a guesser on this word, with no opponent.")
@click.option(
    "--reply",
    "replies",
    metavar="FRAGMENT",
    multiple=True,
    help="In Ghost, each move of an opponent that you do not have.",
)
@click.option("--name", help="The entry's name in the tournament, on which its seeds depend.")
@role_option
@bot_limit_options
@either_game_s_options
@seed_option
@json_option
def repeat(
    bot: str,
    game: int,
    against: str | None,
    secret: str | None,
    replies: tuple[str, ...],
    name: str | None,
    role: str | None,
    limits: Limits,
    choices: GameChoices,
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
    settings = choices.for_role(entrant.role, seed or 0, limits)
    contest = CONTESTS[settings.game]
    rival = None if against is None else arena.enter(against, contest.facing(entrant.role), limits)
    played, side = repeated(entrant, settings, game, rival, secret, replies)
    printed = {contest.sides[side]: played.printed[side]} if played.printed[side] else {}
    show_game(terminal, {"game": settings.game, **settings.terms}, played.result, printed)
