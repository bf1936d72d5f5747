"""Which workers a game's job goes to: whatever may take long stays out of the quick lane."""

from letterduel.hangman.exact.players import Thinker
from letterduel.hangman.strategies import EXECUTIONERS
from letterduel.web.inputs import QUICK_GUESSERS, NewGhost
from letterduel.web.stored import StoredGame
from letterduel.web.workers import Pool, Pools

_QUICK_DEALERS = ("fair", "cheating", "helpful", "suicide", "perfect")


def for_refereeing(pools: Pools, game: StoredGame) -> Pool:
    """To deal a game, or to replay it."""
    setup = game.setup
    if isinstance(setup, NewGhost):
        is_slow = setup.regex is not None or bool(setup.compounds)
    else:
        is_slow = not game.state.get("held") and setup.executioner not in _QUICK_DEALERS
    return pools.thinking if is_slow else pools.quick


def for_moving(pools: Pools, game: StoredGame, computer: str | None) -> Pool:
    setup = game.setup
    if isinstance(setup, NewGhost):
        is_slow = computer is not None and setup.variant != "ghost"
    else:
        executioner = EXECUTIONERS[setup.executioner]
        is_slow = issubclass(executioner, Thinker) and not executioner.commits
        if computer:  # with no word left it falls back on a model of spelling
            is_slow |= computer not in QUICK_GUESSERS or not game.state["is_listed"]
    return pools.thinking if is_slow else for_refereeing(pools, game)


def for_hinting(pools: Pools, game: StoredGame) -> Pool:
    if isinstance(game.setup, NewGhost):
        return for_moving(pools, game, "perfect")
    return pools.quick if game.state["is_listed"] else pools.thinking
