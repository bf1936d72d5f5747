"""Playing one match, wherever that happens."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import closing

from letterduel.arena.contests.encounter import Pairing, PlayedGame
from letterduel.arena.contests.registry import CONTESTS
from letterduel.arena.settings import AnySettings

_SECONDS_BETWEEN_BATCHES = 0.1

Batch = tuple[int, list[PlayedGame]]  # with the number of its pairing


def play_match(
    settings: AnySettings, pairing: Pairing, deliver: Callable[[list[PlayedGame]], None]
) -> None:
    """Results are delivered as they come: singly if a submitted bot plays, else many a second."""
    is_slow = any(side.command or side.model for side in pairing.entrants)
    interval = 0 if is_slow else _SECONDS_BETWEEN_BATCHES
    with closing(CONTESTS[settings.game].encounter(settings, pairing)) as match:
        batch, due = list[PlayedGame](), time.monotonic() + interval
        for game in match.remaining_games():
            batch.append(game)
            if game.result.number == pairing.games or time.monotonic() >= due:
                deliver(batch)
                batch, due = [], time.monotonic() + interval
