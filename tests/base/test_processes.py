import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from letterduel.base.processes import ProcessPool, report


def in_a_pool(scenario, size=1, prepare=int):
    async def main():
        pool = ProcessPool(size, prepare, {})
        try:
            return await scenario(pool)
        finally:
            await pool.close()

    return asyncio.run(main())


async def run(pool, job, *arguments):
    async with pool.worker() as worker:
        return await worker.run(partial(job, *arguments))


def test_a_death_fails_no_other_job():
    async def scenario(pool):
        async with pool.worker() as other:
            with pytest.raises(ChildProcessError):
                await run(pool, os._exit, 1)
            assert await other.run(os.getpid) == other.process.pid
        other.kill()  # while it is idle
        await other.process.wait()
        assert await run(pool, os.getpid) != other.process.pid

    in_a_pool(scenario, size=2)


def test_the_warmest_worker_is_lent_first():
    async def scenario(pool):
        async with pool.worker() as last, pool.worker():
            pass
        assert {await run(pool, os.getpid) for _ in range(3)} == {last.process.pid}

    in_a_pool(scenario, size=2)


def test_reports_prints_and_bugs_leave_a_worker_sound():
    async def scenario(pool):
        heard = []
        async with pool.worker() as worker:
            await worker.run(partial(print, "noise", flush=True))
            with pytest.raises(RuntimeError, match="ZeroDivisionError"):
                await worker.run(partial(divmod, 1, 0))
            await worker.run(partial(report, "news"), heard.append)
        assert (heard, await run(pool, os.getpid)) == (["news"], worker.process.pid)

    in_a_pool(scenario)


def test_no_thread_waits_on_a_worker_s_standard_input():
    """On Windows that would hang an import of NumPy."""
    status = in_a_pool(lambda pool: run(pool, os.fstat, 0))
    assert os.path.samestat(status, Path(os.devnull).stat())


def test_nobody_waits_for_workers_that_cannot_start():
    async def scenario(pool):
        return await asyncio.gather(*(run(pool, int) for _ in range(3)), return_exceptions=True)

    errors = in_a_pool(scenario, prepare=partial(os._exit, 1))
    assert list(map(type, errors)) == [ChildProcessError] * 3


def test_a_busy_worker_ends_quietly_with_its_killed_parent():
    script = """if True:
        import asyncio, os
        from functools import partial
        from letterduel.base.processes import ProcessPool
        job = "import letterduel.base.processes as p, time; p.report(9); time.sleep(600)"
        async def main():
            async with ProcessPool(1, int, {}).worker() as worker:
                await worker.run(partial(exec, job, {}), lambda n: os.kill(os.getpid(), n))
        asyncio.run(main())
    """
    # The worker shares standard error, so this returns only once it has gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (-signal.SIGKILL, b"")
