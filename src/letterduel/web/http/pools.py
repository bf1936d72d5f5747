"""Processes that run the engine, so that the event loop never does.

A job changes nothing outside its worker, so a worker can be killed at any time.
"""

import asyncio
import gc
import os
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from letterduel.app import limits, workbench
from letterduel.app.routing import Arguments, T
from letterduel.app.storage.database import for_reading
from letterduel.base.budget import Budget
from letterduel.base.processes import ProcessPool, outcome_of
from letterduel.errors import Busy, OutOfBudget
from letterduel.messages.translation import _, locale, speaking

_SECONDS_BETWEEN_LOOKS = 3  # a job that is shorter is cheaper to finish than its worker to replace
_JOBS_IN_A_BATCH = 8
_Question = Callable[[], Awaitable[bool]]
_HEADROOM = 3  # times a search's memory, for work that no budget watches


class _NoWorker(Exception):
    pass


class WorkerPool(ProcessPool):
    """The workers of one kind, within the server's limits."""

    def __init__(self, kind: limits.WorkerKind, database: Path) -> None:
        prepare = partial(_prepare, kind, database)
        super().__init__(kind.workers, prepare, {"OPENBLAS_NUM_THREADS": "1"})
        self._kind = kind

    async def run(
        self,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        is_abandoned: _Question | None = None,
    ) -> T:
        """Raises what the job raises, OutOfBudget at the deadline, or Busy."""
        call = partial(_in_language, locale(), partial(job, *arguments))
        if self._kind.seconds_of_priority is not None:
            call = partial(_in_own_thread, call)
        try:
            return await self._answer(call, is_abandoned)
        except _NoWorker:
            raise Busy(_("the server has too much to do; try again in a moment")) from None
        except TimeoutError:
            raise OutOfBudget(
                _("that takes too long here; the command line has no limit")
            ) from None
        except MemoryError:
            raise OutOfBudget(
                _("that takes too much memory here; the command line can use more")
            ) from None
        except OSError:
            raise Busy(_("the worker was stopped, perhaps for lack of memory; try again")) from None

    async def _answer(self, call: Callable[[], T], is_abandoned: _Question | None) -> T:
        if self.waiting >= limits.WAITING_JOBS:
            raise _NoWorker
        worker = None
        try:
            async with (
                asyncio.timeout(limits.SECONDS_TO_WAIT) as clock,
                self.worker(self._kind.kept_memory) as worker,
            ):
                clock.reschedule(asyncio.get_running_loop().time() + self._kind.deadline)
                answer: T = await _unless(is_abandoned, partial(worker.run, call))
                return answer
        except TimeoutError:
            if worker is None:
                raise _NoWorker from None
            raise


class BatchingPool(WorkerPool):
    """Jobs that have had to wait travel together: on a busy server, the trip to a worker takes
    longer than a move does."""

    def __init__(self, kind: limits.WorkerKind, database: Path) -> None:
        super().__init__(kind, database)
        self._queue: list[tuple[Callable[[], object], asyncio.Future[Any]]] = []
        self._carriers: list[asyncio.Task[None]] = []

    async def _answer(self, call: Callable[[], T], is_abandoned: _Question | None) -> T:
        if len(self._queue) >= limits.WAITING_JOBS:
            raise _NoWorker
        self._queue.append((call, answer := asyncio.Future[T]()))
        self._carriers = [each for each in self._carriers if not each.done()]
        if len(self._carriers) < self._kind.workers:
            self._carriers.append(asyncio.create_task(self._carry()))
        return await answer

    async def _carry(self) -> None:
        while batch := self._queue[:_JOBS_IN_A_BATCH]:
            del self._queue[:_JOBS_IN_A_BATCH]
            try:
                outcomes = await super()._answer(partial(_each, [job for job, _ in batch]), None)
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_job, answer), outcome in zip(batch, outcomes, strict=True):
                if not answer.cancelled():
                    is_error = isinstance(outcome, Exception)
                    (answer.set_exception if is_error else answer.set_result)(outcome)

    async def close(self) -> None:
        for carrier in self._carriers:
            carrier.cancel()
        await super().close()


def _each(jobs: list[Callable[[], object]]) -> list[Any]:
    return [*map(outcome_of, jobs)]


async def _unless(is_abandoned: _Question | None, work: Callable[[], Awaitable[T]]) -> T:
    if is_abandoned is None:
        return await work()
    task = None
    try:
        while not await is_abandoned():
            task = task or asyncio.ensure_future(work())
            if (await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
                return task.result()
        raise Busy("nobody waits for this answer")
    finally:
        if task:
            task.cancel()


class WorkerPools(dict[limits.WorkerKind, WorkerPool]):
    """Work waits only for work of its own kind."""

    def __init__(self, database: Path) -> None:
        kinds = limits.PREPARING, limits.THINKING, limits.STUDYING, limits.CUSTOM
        super().__init__({kind: WorkerPool(kind, database) for kind in kinds})
        self[limits.QUICK] = BatchingPool(limits.QUICK, database)

    async def close(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self.values()))


def _prepare(kind: limits.WorkerKind, database: Path) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            os.nice(kind.niceness)
            resource.setrlimit(resource.RLIMIT_DATA, (_HEADROOM * kind.memory,) * 2)
        with suppress(OSError):  # Linux may weigh a session as a whole, and each worker has its own
            Path("/proc/self/autogroup").write_text(str(kind.niceness))
        if sys.platform == "linux":  # or a worker that wakes would push the server off its core
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    workbench.settle_in(partial(for_reading, database), partial(_budget, kind))
    if kind == limits.QUICK:
        workbench.prepare_usual_games()
    gc.freeze()  # a collection that walked the word lists would hold up a move


def _budget(kind: limits.WorkerKind, seconds: float | None) -> Budget:
    if kind.seconds_of_priority is None or sys.platform != "linux":
        return Budget(seconds, kind.memory)
    patience = time.monotonic() + kind.seconds_of_priority

    def give_way(_: int) -> None:
        if time.monotonic() > patience:
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))  # this thread alone

    return Budget(seconds, kind.memory, give_way)


def _in_language(code: str, job: Callable[[], T]) -> T:
    with speaking(code):
        return job()


def _in_own_thread(job: Callable[[], T]) -> T:
    """A thread that has given up its priority cannot take it back."""
    with ThreadPoolExecutor(1) as own:
        return own.submit(job).result()
