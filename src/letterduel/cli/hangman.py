"""`letterduel hangman`: its commands and their options."""

from random import Random

import click

from letterduel import hangman
from letterduel.cli import hangman_play, hangman_think
from letterduel.cli.hangman_pictures import THEMES
from letterduel.cli.options import json_option, seed_option
from letterduel.cli.score import Score
from letterduel.cli.terminal import ACCENT, FAINT, STRONG, Terminal
from letterduel.cli.word_source import WordSource, word_options
from letterduel.errors import BadInput
from letterduel.hangman.board import DEFAULT_LIVES
from letterduel.hangman.executioners import EXECUTIONERS
from letterduel.hangman.guessers import GUESSERS
from letterduel.text import counted
from letterduel.words.entries import MAX_WORD_LETTERS

lives_option = click.option(
    "--lives",
    type=click.IntRange(min=1),
    default=DEFAULT_LIVES,
    metavar="N",
    show_default=True,
    help="The N-th miss loses.",
)
length_option = click.option(
    "--length",
    type=click.IntRange(1, MAX_WORD_LETTERS),
    metavar="N",
    help="Only words of N letters.",
)


@click.group("hangman")
def command() -> None:
    """Guess a word letter by letter before the lives run out.

    \b
    Examples:
      letterduel hangman play --executioner cheating
      letterduel hangman hint _a__ --missed eio
    """


@command.command()
@click.option(
    "--executioner",
    type=click.Choice(list(EXECUTIONERS)),
    help="Who holds the word.  [default: fair]",
)
@click.option(
    "--guesser",
    type=click.Choice(list(GUESSERS)),
    is_flag=False,
    flag_value="greedy",
    help="The computer guesses: a word in your head, unless another option sets one.",
)
@click.option("--friend", is_flag=True, help="A friend types the secret, unseen.")
@click.option("--secret", metavar="WORD", help="Play one game on this word.")
@lives_option
@length_option
@click.option(
    "--theme",
    type=click.Choice(list(THEMES)),
    default="gallows",
    show_default=True,
    help="The classroom theme pops balloons instead.",
)
@click.option("--clue", is_flag=True, help="Show the word's clue from the start.")
@click.option("--show-swaps", is_flag=True, help="Report each change of word and what it gained.")
@word_options
@seed_option
@json_option
def play(
    executioner: str | None,
    guesser: str | None,
    friend: bool,
    secret: str | None,
    lives: int,
    length: int | None,
    theme: str,
    clue: bool,
    show_swaps: bool,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Guess the computer's word or a friend's, or let the computer guess yours.

    \b
    Examples:
      letterduel hangman play --theme classroom
      letterduel hangman play --executioner cheating --show-swaps
      letterduel hangman play --guesser greedy
    """
    if friend and (secret is not None or executioner):
        raise BadInput("with --friend the friend sets the word; drop --secret and --executioner")
    if clue and executioner and not EXECUTIONERS[executioner].commits:
        raise BadInput(f"the {executioner} executioner changes its word, so it has no --clue")
    source.leave_input_for_moves()
    if clue and not source.lexicon.has_clues:
        terminal.warn(f"{source.lexicon.name} has no clues to show")
    table = hangman_play.Table(
        terminal, source, Random(seed), lives, length, theme, show_swaps, guesser, clue
    )
    if friend:
        table.play_friend(Score())
    elif guesser and not executioner and secret is None:
        hangman_think.play(table, Score())
    else:
        table.play(Score(), executioner or "fair", secret)


@command.command()
@click.argument("pattern")
@click.option("--missed", default="", metavar="LETTERS", help="The letters that missed.")
@click.option(
    "--guesser",
    type=click.Choice(list(GUESSERS)),
    default="greedy",
    show_default=True,
    help="Who ranks the letters.",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=30,
    metavar="N",
    show_default=True,
    help="How many candidates to list.",
)
@word_options
@json_option
def hint(
    pattern: str, missed: str, guesser: str, top: int, source: WordSource, terminal: Terminal
) -> None:
    """List the words that fit PATTERN, where _ is a blank, and rank the letters.

    \b
    Example:
      letterduel hangman hint _a__ --missed eio
    """
    lexicon = source.lexicon
    advice = hangman.hint(lexicon, pattern, missed=missed, guesser=guesser)
    total = len(advice.candidates)
    words = [lexicon.spelling(word) for word in advice.candidates[:top]]
    terminal.emit(
        {
            "candidates": total,
            "guess": advice.guess,
            "letters": [{"letter": letter, "words": count} for letter, count in advice.letters],
            "words": words,
        }
    )
    if total:
        more = f", and {total - top:,} more" if total > top else ""
        terminal.say(
            (f"{counted(total, 'candidate')} in {lexicon.name}: ", STRONG), ", ".join(words), more
        )
    else:
        advice_on_blanks = "" if "_" in pattern else " Write each blank as _."
        terminal.say(f"No word in {lexicon.name} fits.{advice_on_blanks}")
    if advice.guess is None:
        return
    terminal.say()
    terminal.say("Guess ", (advice.guess, ACCENT), (f" ({guesser})", FAINT))
    if total:
        terminal.table(
            ["Letter", ">Words", ">Share", ""],
            [
                (
                    (letter, STRONG),
                    f"{n:,}",
                    f"{n / total:.0%}",
                    ("█" * round(30 * n / total), "cyan"),
                )
                for letter, n in advice.letters
            ],
        )
