"""`letterduel arena`: its commands and their options."""

import secrets as randomness
from dataclasses import replace
from pathlib import Path

import click

from letterduel import arena
from letterduel.arena import Entrant, Limits, Role
from letterduel.arena.bots.entering import BASELINES, BUILT_IN, USUAL, is_path
from letterduel.base.text import counted, quoted
from letterduel.cli.arena.authoring import bot_limit_options, check, new, repeat, role_option
from letterduel.cli.arena.report import Output, output_options, show_game, show_games
from letterduel.cli.bots import confined
from letterduel.cli.completion import any_file, offering
from letterduel.cli.hangman.options import length_option, lives_option
from letterduel.cli.options import (
    Decorator,
    File,
    count_option,
    jobs_option,
    json_option,
    scheduler_option,
    seed_option,
)
from letterduel.cli.outputs import output_option
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, any_list, word_options
from letterduel.errors import BadInput
from letterduel.hangman.solvers.threads import default_jobs

results_argument = click.argument("file", type=File())


def _entrants_option(role: Role) -> Decorator:
    return click.option(
        f"--{role}",
        f"{role}s",
        metavar="BOT",
        shell_complete=offering(BUILT_IN[role], files=True),
        multiple=True,
        help=f"A bot, model:NAME@URL, all, or one of: {', '.join(BUILT_IN[role])}.  "
        f"[default: {USUAL[role]}]",
    )


@click.group("arena")
def command() -> None:
    """The Hangman Challenge: every guesser against every executioner.

    \b
    Examples:
      letterduel arena new mine.py
      letterduel arena run mine.py --guesser greedy --executioner fair
    """


for each in (new, check, repeat):
    command.add_command(each)


@command.command()
@click.argument("bots", nargs=-1, shell_complete=any_file)
@_entrants_option(Role.GUESSER)
@_entrants_option(Role.EXECUTIONER)
@click.option(
    "--baselines",
    is_flag=True,
    help=f"Add built-in players: {', '.join(name for role in Role for name in BASELINES[role])}.",
)
@count_option("--games", default=1000, help="Games in each match.")
@lives_option
@length_option
@click.option(
    "--secrets",
    metavar="LIST",
    shell_complete=any_list,
    help="The executioners' words; guessers are not given them.",
)
@click.option("--reveal", is_flag=True, help="Tell a guesser the word after it has lost.")
@output_option(
    "--results",
    "file",
    help="Keep every game in this SQLite file, and go on from what it has.",
    kind=None,
)
@jobs_option
@scheduler_option
@bot_limit_options
@output_options
@word_options
@seed_option
@json_option
def run(
    bots: tuple[str, ...],
    guessers: tuple[str, ...],
    executioners: tuple[str, ...],
    baselines: bool,
    games: int,
    lives: int,
    length: int | None,
    secrets: str | None,
    reveal: bool,
    file: Path | None,
    jobs: int | None,
    scheduler: str | None,
    limits: Limits,
    output: Output,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Hold a tournament. Each of BOTS is an entry, or a class's folder or zip of them.

    An entry is a Python file, a program, a folder or a zip. A language model is given as
    --guesser model:NAME@URL.

    \b
    Examples:
      letterduel arena run --guesser greedy --guesser entropy --executioner fair
      letterduel arena run class/ --results class.db --page class.html
    """
    words, hidden = source.lexicon, None if secrets is None else source.secrets(secrets)
    named = {None: bots, Role.GUESSER: guessers, Role.EXECUTIONER: executioners}
    if baselines:
        named |= {role: (*named[role], *BASELINES[role]) for role in Role}
    limits = confined(limits)
    entrants = _entrants(named, limits, terminal)
    with arena.Results(file, create=True) as results:
        if seed is None:
            seed = results.terms.get("seed", randomness.randbits(53))
        settings = arena.Settings(
            words,
            seed=seed,
            secrets=hidden,
            lives=lives,
            length=length,
            reveal=reveal,
            limits=limits,
        )
        with terminal.progress("Playing") as show:
            arena.run(
                entrants,
                settings,
                games=games,
                results=results,
                jobs=jobs or default_jobs(),
                scheduler=scheduler,
                progress=lambda done, total: show(f"{done:,} of {total:,} games"),
            )
        output.show(terminal, results)


def _entrants(
    named: dict[Role | None, tuple[str, ...]], limits: Limits, terminal: Terminal
) -> list[Entrant]:
    entrants = []
    for role, bots in named.items():
        paths = [bot for bot in bots if is_path(bot) and bot != "all"]
        entrants += arena.enter_all(
            paths, role, limits, lambda why: terminal.warn(f"{why}; it is left out")
        )
        for bot in dict.fromkeys(bot for bot in bots if bot not in paths):
            names = BUILT_IN[role] if bot == "all" and role else [bot]
            entrants += [arena.enter(name, role, limits) for name in names]
    for entrant in entrants:
        if entrant.failure:
            terminal.warn(f"{quoted(entrant.name)} does not start: {entrant.failure}")
    for role, default in USUAL.items():
        if not any(entrant.role is role and not entrant.failure for entrant in entrants):
            entrants.append(arena.enter(default))
    unique = [entrant for n, entrant in enumerate(entrants) if entrant not in entrants[:n]]
    taken = {(entrant.role, entrant.name) for entrant in unique if entrant.is_built_in}
    return [  # a student may well hand in greedy.py
        replace(each, name=f"{each.name} (entry)")
        if (each.role, each.name) in taken and not each.is_built_in
        else each
        for each in unique
    ]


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
        if not results.standings().matches:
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
        games = results.withdraw(name, role)
    terminal.emit({"withdrawn": name, "games": games})
    terminal.say(
        f"Withdrew {quoted(name)}, with {counted(games, 'game')}. "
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

    \b
    Example:
      letterduel arena games class.db greedy fair
      letterduel review class.db --game greedy/fair/12
    """
    with arena.Results(file) as results:
        if not (games := results.games(guesser, executioner)):
            known = [f"{m.guesser} {m.executioner}" for m in results.standings().matches[:12]]
            raise BadInput(
                f"there is no match of {quoted(guesser)} against {quoted(executioner)}; "
                f"the file has: {', '.join(known) or 'none'}"
            )
        if number is None:
            show_games(terminal, games)
        elif number > len(games):
            raise BadInput(f"that match has only {counted(len(games), 'game')}")
        else:
            printed = results.printed(guesser, executioner, number)
            show_game(terminal, games[number - 1], results.terms["lives"], printed)
