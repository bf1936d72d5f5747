"""Playing matches on a Dask cluster. If a worker is lost, its matches are played again."""

from __future__ import annotations

import pickle
import time
from collections.abc import Iterator, Sequence
from queue import SimpleQueue
from typing import Any
from uuid import uuid4

from letterduel.arena.bots.sandbox import CannotRunBots
from letterduel.arena.contests.encounter import Pairing, PlayedGame
from letterduel.arena.settings import AnySettings
from letterduel.arena.tournament.matches import Batch, play_match
from letterduel.base.clusters import connected, result_of, submitter
from letterduel.errors import LetterduelError

_SECONDS_BETWEEN_REPORTS = 0.5


def on_cluster(settings: AnySettings, pairings: Sequence[Pairing], address: str) -> Iterator[Batch]:
    """A game may be reported twice."""
    news: SimpleQueue[Any] = SimpleQueue()
    with connected(address) as client:
        client.subscribe_topic(topic := f"letterduel-{uuid4()}", lambda event: news.put(event[1]))
        # As a task and not scattered, so that it is sent again if its worker is lost.
        parcel = client.submit(bytes, pickle.dumps(settings), pure=False)
        play = submitter(client, _play)
        futures = [
            play(parcel, pickle.dumps(pairing), number, topic, pure=False)
            for number, pairing in enumerate(pairings)
        ]
        for future in futures:
            future.add_done_callback(news.put)
        for _ in futures:
            while isinstance(item := news.get(), bytes):
                yield pickle.loads(item)
            yield pickle.loads(result_of(item))


def _play(parcel: bytes, pairing: bytes, number: int, topic: str) -> bytes:
    from distributed import get_worker

    worker: Any = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    games: list[PlayedGame] = []
    reported, due = 0, 0.0

    def deliver(batch: list[PlayedGame]) -> None:
        nonlocal reported, due
        games.extend(batch)
        if task.state == "cancelled":  # Dask cannot interrupt a task that is running
            raise LetterduelError("the tournament was stopped")
        if time.monotonic() >= due:
            worker.log_event(topic, pickle.dumps((number, games[reported:])))
            reported, due = len(games), time.monotonic() + _SECONDS_BETWEEN_REPORTS

    try:
        play_match(pickle.loads(parcel), pickle.loads(pairing), deliver)
    except CannotRunBots as error:
        raise CannotRunBots(f"on the worker at {worker.address}, {error}") from None
    return pickle.dumps((number, games))
