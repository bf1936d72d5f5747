"""`letterduel review`."""

import re
from pathlib import Path
from random import Random

import click

from letterduel import records
from letterduel.base.budget import Budget
from letterduel.base.text import quoted
from letterduel.base.watchdog import enforced
from letterduel.cli import resume
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.ghost import review_report as ghost_report
from letterduel.cli.hangman import review_report as hangman_report
from letterduel.cli.options import json_option, limit_options
from letterduel.cli.playing import for_playing
from letterduel.cli.saving import file_argument, game_path, latest_game, opened
from letterduel.cli.score import FOR_A_REVIEW, wants_retry
from letterduel.cli.terminal import Terminal, plain_option
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput


@click.command("review")
@file_argument
@click.option(
    "--game",
    "which",
    metavar="NAME/NAME/N",
    help="The game, if FILE holds arena results.",
)
@click.option("--all", "every_slip", is_flag=True, help="Show more than the turning point.")
@limit_options(FOR_A_REVIEW.seconds, "proving its figures")
@word_options
@json_option
@plain_option
def command(
    file: Path | None,
    which: str | None,
    every_slip: bool,
    limits: Budget,
    source: WordSource,
    terminal: Terminal,
) -> None:
    """Go over a saved game, FILE or else the latest, and retry from the mistake.

    The game names its list; give --words only if that has moved.

    \b
    Examples:
      letterduel review
      letterduel review class.db --game greedy/fair/12
    """
    path = game_path(file) if file else latest_game(terminal, unfinished=False)
    with enforced(None, limits.memory):
        game = (
            _from_arena(path, which, terminal)
            if which is not None
            else opened(path, source, terminal)
        )
    warn_once_if_slow(terminal)
    if isinstance(game, records.SavedGhost):
        every_slip |= which is not None  # a bot knows the rare words too
        mistake = ghost_report.show(terminal, game, limits, every_slip=every_slip)
    else:
        mistake = hangman_report.show(terminal, game, limits, every_guess=every_slip)
    if mistake is not None and wants_retry(terminal):
        with for_playing(terminal) as terminal:
            resume.practise(terminal, game, mistake, Random())


def _from_arena(path: Path, which: str, terminal: Terminal) -> records.SavedGame:
    from letterduel import arena

    if not (parts := re.fullmatch("(.+)/(.+)/([0-9]{1,12})", which)):
        raise BadInput(f"give the game as in greedy/fair/12, not {quoted(which)}")
    with arena.Results(path) as results:
        game, result = results.saved_game(parts[1], parts[2], int(parts[3]))
        forfeit = f" It ended by forfeit ({result.reason})." * bool(result.reason)
        terminal.say(results.contest.ending(result) + forfeit)
    return game
