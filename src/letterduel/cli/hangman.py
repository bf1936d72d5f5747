"""`letterduel hangman`."""

import click

from letterduel.cli.groups import LazyGroup

_COMMANDS = {
    "play": ("hangman_play.play", "Guess a word, or let the computer guess yours."),
    "hint": ("hangman_hint.hint", "List the words that fit a board, and rank the letters."),
    "solve": ("hangman_solve.solve", "Prove the best that a guesser can do."),
    "replay": ("hangman_solve.replay", "Check an exported strategy against every word."),
    "evaluate": ("hangman_evaluate.evaluate", "Measure a guesser."),
    "hardest": ("hangman_study.hardest", "Rank the words by the misses that they cost."),
    "difficulty": ("hangman_study.difficulty", "Follow a guesser to one word."),
    "openings": ("hangman_study.openings", "The letters to call until the first hit."),
    "tree": ("hangman_study.tree", "A guesser's decision tree."),
    "forget": ("hangman_play.forget", "Clear what the adaptive guesser has kept."),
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
