"""`letterduel review`."""

from pathlib import Path
from random import Random

import click

from letterduel import records
from letterduel.budget import Budget
from letterduel.cli import resume, reviewing
from letterduel.cli.options import json_option, limit_options
from letterduel.cli.saving import file_argument, latest_game, opened
from letterduel.cli.speed import warn_once_if_slow
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options


@click.command("review")
@file_argument
@limit_options(reviewing.BUDGET.seconds, "proving its figures")
@word_options
@json_option
def command(
    file: Path | None, time_limit: float, memory_limit: int, source: WordSource, terminal: Terminal
) -> None:
    """Go over a saved game, FILE or else the latest, and retry from the mistake.

    The game names its list; give --words only if that has moved.

    \b
    Example:
      letterduel review
    """
    game = opened(file or latest_game(unfinished=False), source, terminal)
    warn_once_if_slow(terminal)
    budget = Budget(time_limit, memory_limit)
    if isinstance(game, records.SavedGhost):
        mistake = reviewing.show_ghost(terminal, game, budget)
    else:
        mistake = reviewing.show_hangman(terminal, game, budget)
    if mistake is not None and reviewing.wants_retry(terminal):
        resume.practise(terminal, game, mistake, Random())
