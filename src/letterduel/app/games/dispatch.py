"""Which workers a game's job goes to: whatever may take long stays out of the quick workers."""

from letterduel.app.games.requests import QUICK_GUESSERS, NewGhost
from letterduel.app.games.stored import StoredGame
from letterduel.app.limits import CUSTOM, PREPARING, QUICK, THINKING, WorkerKind
from letterduel.hangman.players.registry import EXECUTIONERS
from letterduel.hangman.players.searching import UsesSolver

_QUICK_DEALERS = ("fair", "cheating", "helpful", "suicide", "perfect")


def for_opening(game: StoredGame) -> WorkerKind:
    """To deal it, or to replay it."""
    setup = game.setup
    if game.has_long_list:
        return CUSTOM
    if isinstance(setup, NewGhost):
        is_list = setup.regex is None and setup.grammar is None and not setup.compounds
        return QUICK if is_list else CUSTOM
    return QUICK if game.glance or setup.executioner in _QUICK_DEALERS else PREPARING


def for_moving(game: StoredGame, computer: str | None) -> WorkerKind:
    """By this computer, or else by a person."""
    setup = game.setup
    if for_opening(game) is CUSTOM:
        return CUSTOM
    if isinstance(setup, NewGhost):
        return QUICK if setup.variant == "ghost" or not computer else THINKING
    if computer and (computer not in QUICK_GUESSERS or for_hinting(game) is THINKING):
        return THINKING
    executioner = EXECUTIONERS[setup.executioner]
    return THINKING if issubclass(executioner, UsesSolver) and not executioner.commits else QUICK


def for_hinting(game: StoredGame) -> WorkerKind:
    """When no word fits, a guesser has to train a model of spelling."""
    if isinstance(game.setup, NewGhost) or game.has_long_list:
        return for_moving(game, "perfect")
    return QUICK if game.glance and game.glance.is_listed else THINKING
