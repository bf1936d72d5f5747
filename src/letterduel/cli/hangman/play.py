"""`hangman play` and `hangman forget`."""

from random import Random

import click

from letterduel.app.results import Result
from letterduel.cli.hangman import think_of_a_word
from letterduel.cli.hangman.narrator import Display
from letterduel.cli.hangman.options import (
    NameOrBot,
    Opponent,
    length_option,
    lives_option,
    memory_file,
    opponent_options,
)
from letterduel.cli.hangman.pictures import THEMES
from letterduel.cli.hangman.table import HangmanTable
from letterduel.cli.options import choice_option, json_option, seed_option
from letterduel.cli.playing import played_on_a_screen
from letterduel.cli.saving import Saving, saving_options
from letterduel.cli.score import RunningScore
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.hangman.players.registry import GUESSERS


@click.command()
@opponent_options
@click.option(
    "--guesser",
    type=NameOrBot(list(GUESSERS)),
    metavar="NAME",
    is_flag=False,
    flag_value="greedy",
    help="The computer guesses a word in your head, unless another option sets one: "
    f"{', '.join(GUESSERS)}, or a bot.",
)
@click.option(
    "--remember", is_flag=True, help="Keep what the adaptive guesser learns between runs."
)
@click.option("--friend", is_flag=True, help="A friend types the secret, unseen.")
@click.option("--secret", metavar="WORD", help="Play one game on this word.")
@lives_option
@length_option
@choice_option(
    "--theme", THEMES, default="gallows", help="The classroom theme pops balloons instead."
)
@click.option("--clue", is_flag=True, help="Show the word's clue from the start.")
@click.option("--show-swaps", is_flag=True, help="Report each change of word and what it gained.")
@saving_options
@word_options
@seed_option
@json_option
@played_on_a_screen
def play(
    opponent: Opponent,
    guesser: str | None,
    remember: bool,
    friend: bool,
    secret: str | None,
    lives: int,
    length: int | None,
    theme: str,
    clue: bool,
    show_swaps: bool,
    saving: Saving,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Guess the computer's word or a friend's, or let the computer guess yours.

    \b
    Examples:
      letterduel hangman play --theme classroom
      letterduel hangman play --executioner cheating --show-swaps
      letterduel hangman play --guesser adaptive --remember
      letterduel hangman play --level hard
    """
    executioner = opponent.executioner
    if friend and (secret is not None or executioner):
        raise BadInput("with --friend the friend sets the word; drop --secret and --executioner")
    if clue and not opponent.kind.commits:
        raise BadInput(f"the {executioner} executioner changes its word, so it has no --clue")
    if remember and guesser != "adaptive":
        raise BadInput("--remember is for --guesser adaptive")
    if guesser and opponent.kind.is_suicide:
        raise BadInput("the guessers try to win, so Suicide Hangman is for people; drop --guesser")
    has_bot = opponent.is_bot or guesser not in (None, *GUESSERS)
    if has_bot and saving.save:
        raise BadInput("a game with a bot cannot be saved, since the file would not hold the bot")
    source.uses_clues = clue
    source.leave_input_for_moves()
    if clue and not source.lexicon.has_clues:
        terminal.warn(f"{source.lexicon.name} has no clues to show")
    display = Display(theme, show_swaps, clue)
    table = HangmanTable(
        terminal, source, Random(seed), lives, length, display, guesser, remember, saving
    )
    table.is_kept = not has_bot
    if friend:
        table.play_friend(RunningScore())
    elif guesser and not executioner and secret is None:
        think_of_a_word.play(table, RunningScore())
    else:
        table.play(RunningScore(), opponent, secret)


class Forgetting(Result):
    forgot: bool


@click.command()
@json_option
def forget(terminal: Terminal) -> None:
    """Clear what the adaptive guesser has kept with --remember.

    \b
    Example:
      letterduel hangman forget
    """
    done = Forgetting(forgot=memory_file().exists())
    memory_file().unlink(missing_ok=True)
    terminal.emit(done)
    terminal.say(
        "The adaptive guesser has forgotten your words."
        if done.forgot
        else "There was nothing to forget."
    )
