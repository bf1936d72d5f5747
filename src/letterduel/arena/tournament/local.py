"""Playing matches in local processes."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from queue import SimpleQueue

from letterduel.arena.contests.encounter import Pairing
from letterduel.arena.settings import AnySettings
from letterduel.arena.tournament.matches import Batch, play_match
from letterduel.base.processes import ProcessPool, report
from letterduel.errors import LetterduelError

_settings: AnySettings  # of a worker, which keeps its lists from match to match


def in_processes(settings: AnySettings, pairings: Sequence[Pairing], jobs: int) -> Iterator[Batch]:
    """The pool's event loop has its own thread, since the caller may be running another."""
    from anyio.from_thread import start_blocking_portal  # workers have no use for it

    path = os.pathsep.join(map(os.path.abspath, sys.path))
    pool = ProcessPool(jobs, partial(_prepare, settings), {"PYTHONPATH": path})
    news = SimpleQueue[Batch | Future[None]]()

    async def play(number: int, pairing: Pairing) -> None:
        async with pool.worker() as worker:
            await worker.run(partial(_play, pairing), lambda games: news.put((number, games)))

    with start_blocking_portal() as portal, ExitStack() as ending:
        ending.callback(portal.call, pool.close)
        for numbered in enumerate(pairings):
            portal.start_task_soon(play, *numbered).add_done_callback(news.put)
        for _ in pairings:
            while not isinstance(item := news.get(), Future):
                yield item
            if isinstance(item.exception(), OSError | MemoryError):
                raise LetterduelError("a worker process died; run again, perhaps with fewer jobs")
            item.result()


def _prepare(settings: AnySettings) -> None:
    global _settings
    _settings = settings


def _play(pairing: Pairing) -> None:
    play_match(_settings, pairing, report)
