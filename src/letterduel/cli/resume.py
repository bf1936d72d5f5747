"""`letterduel resume`."""

from pathlib import Path
from random import Random

import click

from letterduel import records
from letterduel.base.text import quoted
from letterduel.cli.ghost.table import GhostTable, usual_budget
from letterduel.cli.hangman import think_of_a_word
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.options import json_option, seed_option
from letterduel.cli.playing import played_on_a_screen
from letterduel.cli.saving import Saving, file_argument, game_path, latest_game, opened
from letterduel.cli.score import RunningScore
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.play import games
from letterduel.play.think_of_a_word import ThinkOfAWord


@click.command("resume")
@file_argument
@click.option(
    "--retry",
    type=click.IntRange(min=1),
    metavar="MOVE",
    help="Practise from just before this move, and leave the file as it is.",
)
@word_options
@seed_option
@json_option
@played_on_a_screen
def command(
    file: Path | None, retry: int | None, source: WordSource, seed: int | None, terminal: Terminal
) -> None:
    """Go on with a saved game: FILE, or else the latest that is unfinished.

    The game names its list; give --words only if that has moved.

    \b
    Example:
      letterduel resume
    """
    path = game_path(file) if file else latest_game(terminal, unfinished=retry is None)
    source.leave_input_for_moves()
    game = opened(path, source, terminal)
    if retry is None:
        go_on(terminal, game, path, Random(seed), RunningScore())
        return
    moves = len(game.match.steps if isinstance(game, records.SavedGhost) else game.guesses)
    if retry > moves:
        raise BadInput(f"the game has only {moves} moves; see 'letterduel review --json'")
    practise(terminal, game, retry - 1, Random(seed))


def go_on(
    terminal: Terminal, game: records.SavedGame, path: Path, rng: Random, score: RunningScore
) -> None:
    if game.is_over:
        raise BadInput(f"the game in {quoted(path.name)} is over; try 'letterduel review'")
    # With another list it is another game, and the file keeps the old one.
    saving = Saving() if game.warning else Saving.continuing(path)
    if isinstance(game, records.SavedGhost):
        budget = usual_budget(game.match.solver)
        table = GhostTable(terminal, rng, budget, saving)
        table.play_series(score, games.resumed(game, table.computers))
        return
    board = HangmanTable.for_saved(terminal, game, rng, saving)
    if isinstance(resumed := games.resumed(game, board.computers), ThinkOfAWord):
        think_of_a_word.play(board, score, resumed)
    else:
        board.resume(score, resumed)


def practise(terminal: Terminal, game: records.SavedGame, move: int, rng: Random) -> None:
    if isinstance(game, records.SavedGhost):
        budget = usual_budget(game.match.solver)
        GhostTable(terminal, rng, budget).retry(game, move)
    else:
        HangmanTable.for_saved(terminal, game, rng, Saving()).retry(game, move)
