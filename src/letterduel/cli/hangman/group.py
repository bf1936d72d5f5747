"""`letterduel hangman`."""

import click

from letterduel.cli.groups import LazyGroup

_COMMANDS = {
    "play": ("hangman.play.play", "Guess a word, or let the computer guess yours."),
    "puzzle": ("practice.hangman_puzzle", "One letter is sure to win: find it."),
    "hint": ("hangman.hint.hint", "List the words that fit a board, and rank the letters."),
    "solve": ("hangman.solve.solve", "Prove the best that a guesser can do."),
    "replay": ("hangman.replay.replay", "Check an exported strategy against every word."),
    "evaluate": ("hangman.evaluate.evaluate", "Measure a guesser."),
    "hardest": ("hangman.study.hardest", "Rank the words by the misses that they cost."),
    "difficulty": ("hangman.study.difficulty", "Follow a guesser to one word."),
    "openings": ("hangman.study.openings", "The letters to call until the first hit."),
    "tree": ("hangman.study.tree", "A guesser's decision tree."),
    "forget": ("hangman.play.forget", "Clear what the adaptive guesser has kept."),
}


@click.group("hangman", cls=LazyGroup, lazy=_COMMANDS)
def command() -> None:
    """Guess a word letter by letter before the lives run out.

    \b
    Examples:
      letterduel hangman play --executioner cheating
      letterduel hangman hint _a__ --missed eio
      letterduel hangman solve --objective worst-case
    """
