"""`letterduel arena`: its commands and their options."""

from pathlib import Path

import click

from letterduel import arena
from letterduel.app.results import Result
from letterduel.base.text import counted, quoted
from letterduel.cli.arena.authoring import new, repeat
from letterduel.cli.arena.checking import check
from letterduel.cli.arena.options import role_option
from letterduel.cli.arena.report import Output, output_options, show_game, show_games
from letterduel.cli.arena.tournaments import ghost, run
from letterduel.cli.options import File, count_option, json_option
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput

results_argument = click.argument("file", type=File())


class Withdrawal(Result):
    withdrawn: str
    games: int


@click.group("arena")
def command() -> None:
    """Tournaments between programs, in Hangman and in Ghost.

    \b
    Examples:
      letterduel arena new mine.py
      letterduel arena run mine.py --guesser greedy --executioner fair
      letterduel arena ghost --player easy --player perfect
    """


for each in (new, check, repeat, run, ghost):
    command.add_command(each)


@command.command()
@results_argument
@output_options
@json_option
def report(file: Path, output: Output, terminal: Terminal) -> None:
    """Show the standings in a file of results, even while it is being played.

    \b
    Example:
      letterduel arena report class.db --page class.html
    """
    with arena.Results(file) as results:
        if not results.pairs():
            raise BadInput(f"{quoted(str(file))} has no game yet")
        output.show(terminal, results)


@command.command()
@results_argument
@click.argument("name")
@role_option
@json_option
def withdraw(file: Path, name: str, role: str | None, terminal: Terminal) -> None:
    """Delete an entry and its games from a file of results.

    \b
    Example:
      letterduel arena withdraw class.db ann
    """
    with arena.Results(file) as results:
        done = Withdrawal(withdrawn=name, games=results.withdraw(name, role))
    terminal.emit(done)
    terminal.say(
        f"Withdrew {quoted(done.withdrawn)}, with {counted(done.games, 'game')}. "
        "Take it out of the class's folder too, or the next run enters it again."
    )


@command.command("games")
@results_argument
@click.argument("guesser")
@click.argument("executioner")
@count_option("--game", "number", help="Show this game move by move, with what the bots printed.")
@json_option
def list_games(
    file: Path, guesser: str, executioner: str, number: int | None, terminal: Terminal
) -> None:
    """List the games of one match, to pick one for review.

    For Ghost, name the two players in either order.

    \b
    Example:
      letterduel arena games class.db greedy fair
      letterduel review class.db --game greedy/fair/12
    """
    with arena.Results(file) as results:
        if not (games := results.games(guesser, executioner)):
            known = [*map(" ".join, results.pairs())][:12]
            raise BadInput(
                f"there is no match of {quoted(guesser)} against {quoted(executioner)}; "
                f"the file has: {', '.join(known) or 'none'}"
            )
        if number is None:
            show_games(terminal, results.contest, games)
        elif number > len(games):
            raise BadInput(f"that match has only {counted(len(games), 'game')}")
        else:
            printed = results.printed(guesser, executioner, number)
            show_game(terminal, results.terms, games[number - 1], printed)
