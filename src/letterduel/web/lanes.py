"""Which of a game's jobs may take long, and so must stay out of the quick workers' lane."""

from letterduel.hangman.exact.players import Thinker
from letterduel.hangman.strategies import EXECUTIONERS
from letterduel.web.inputs import QUICK_GUESSERS, NewGhost
from letterduel.web.stored import StoredGame

_QUICK_DEALERS = ("fair", "cheating", "helpful", "suicide", "perfect")


def is_slow_to_open(game: StoredGame) -> bool:
    """To deal it, or to replay it."""
    setup = game.setup
    if isinstance(setup, NewGhost):
        return setup.regex is not None or bool(setup.compounds)
    return not game.state.get("held") and setup.executioner not in _QUICK_DEALERS


def is_slow_move(game: StoredGame, computer: str | None) -> bool:
    """By this computer, or else by a person."""
    setup = game.setup
    if isinstance(setup, NewGhost):
        return is_slow_to_open(game) or (bool(computer) and setup.variant != "ghost")
    if computer and (computer not in QUICK_GUESSERS or is_slow_hint(game)):
        return True
    executioner = EXECUTIONERS[setup.executioner]
    return issubclass(executioner, Thinker) and not executioner.commits


def is_slow_hint(game: StoredGame) -> bool:
    """When no word fits, a guesser has to train a model of spelling."""
    if isinstance(game.setup, NewGhost):
        return is_slow_move(game, "perfect")
    return not game.state["is_listed"]
