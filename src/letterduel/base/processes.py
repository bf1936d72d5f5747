"""Worker processes. One that dies fails only its own job, and none outlives its parent."""

import asyncio
import math
import os
import pickle
import signal
import sys
import traceback
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from letterduel.base.budget import resident_bytes
from letterduel.errors import LetterduelError

_Job = Callable[[], object]
_SIZE_BYTES = 8


class Worker:
    def __init__(self, process: Process) -> None:
        self.process = process
        self.memory: int | None = None  # known only between jobs

    async def run(self, job: _Job, hear: Callable[[Any], None] = lambda _: None) -> Any:
        """`hear` gets what the job reports. Raises the job's error, or OSError if it dies."""
        orders, replies, self.memory = self.process.stdin, self.process.stdout, None
        assert orders and replies
        try:
            orders.write(_framed(job))
            while self.memory is None:
                size = int.from_bytes(await replies.readexactly(_SIZE_BYTES))
                value, self.memory = pickle.loads(await replies.readexactly(size))
                if self.memory is None:
                    hear(value)
        except asyncio.IncompleteReadError:
            raise ChildProcessError("the worker died") from None
        if isinstance(value, Exception):
            raise value
        return value

    def kill(self) -> None:
        if self.process.returncode is None:
            with suppress(OSError):  # `Process.kill` may reap it, and then asyncio logs a warning
                os.kill(self.process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))


class ProcessPool:
    """Workers start when needed, and run `prepare` first. The warmest is lent first."""

    def __init__(self, size: int, prepare: _Job, environment: dict[str, str]) -> None:
        self._size, self._prepare, self._environment = size, prepare, os.environ | environment
        self._idle = asyncio.LifoQueue[Worker | Exception]()
        self._lives: set[asyncio.Task[None]] = set()
        self.waiting = 0

    def grow(self) -> None:
        if len(self._lives) < self._size:
            self._lives.add(life := asyncio.create_task(self._live()))
            life.add_done_callback(self._after_a_life)

    @asynccontextmanager
    async def worker(self, kept_memory: float = math.inf) -> AsyncIterator[Worker]:
        """Lend one. It is killed if it comes back in the middle of a job, or too large."""
        worker = await self._take()
        try:
            yield worker
        finally:
            if worker.memory is None or worker.memory > kept_memory:
                worker.kill()
            else:
                self._idle.put_nowait(worker)

    async def close(self) -> None:
        self._size = 0
        for life in self._lives:
            life.cancel()
        await asyncio.gather(*self._lives, return_exceptions=True)

    async def _take(self) -> Worker:
        self.waiting += 1
        try:
            while True:
                if self._idle.empty():
                    self.grow()
                if isinstance(worker := await self._idle.get(), Exception):
                    raise worker
                if worker.process.returncode is None:
                    return worker
        finally:
            self.waiting -= 1

    async def _live(self) -> None:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", f"import {__name__} as me; me.work()"),
            stdin=PIPE,
            stdout=PIPE,
            limit=1 << 29,  # `wait` hangs while an unread reply fills the buffer
            env=self._environment,
            start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
        )
        worker = Worker(process)
        try:
            await worker.run(self._prepare)
            self._idle.put_nowait(worker)
            await process.wait()
        finally:
            worker.kill()
            await process.wait()

    def _after_a_life(self, life: asyncio.Task[None]) -> None:
        self._lives.discard(life)
        if self.waiting and not life.cancelled():
            if isinstance(error := life.exception(), Exception):  # it could not start
                self._idle.put_nowait(error)
            self.grow()


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_SIZE_BYTES) + data


def report(value: object, memory: int | None = None) -> None:
    """In a worker, send a value to the parent. One that comes with `memory` ends the job."""
    assert sys.__stdout__
    try:
        sys.__stdout__.buffer.write(_framed((value, memory)))
        sys.__stdout__.buffer.flush()
    except OSError:  # the parent has been killed
        os._exit(0)


def work() -> None:
    """The whole life of a worker. It ends when its input does, even in the middle of a job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends it to every process
    sys.stdout, orders = sys.stderr, SimpleQueue[bytes]()

    # On Windows, a library that looks at standard input as it loads, as NumPy's do, would wait
    # for as long as a thread is reading it. So orders come by another descriptor.
    private = os.dup(0)
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)

    def listen() -> None:
        try:
            with os.fdopen(private, "rb") as stream:
                while size := int.from_bytes(stream.read(_SIZE_BYTES)):
                    if len(order := stream.read(size)) == size:
                        orders.put(order)
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    while True:
        report(outcome_of(lambda: pickle.loads(orders.get())()), resident_bytes())


def outcome_of(job: _Job) -> object:
    """Its value, or an error that can be sent to the parent."""
    try:
        return job()
    except (LetterduelError, MemoryError) as error:
        return error
    except Exception as error:
        failure = RuntimeError(traceback.format_exc())
        place = [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}, as "]
        vars(failure)["place"] = "".join(place)  # for a log that may not quote the message
        return failure
