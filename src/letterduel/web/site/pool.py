"""Running jobs in the worker itself, which has neither threads nor processes."""

import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from copy import copy

from letterduel.app import limits
from letterduel.app.routing import Arguments, T
from letterduel.base.budget import Budget
from letterduel.errors import Busy, OutOfBudget
from letterduel.messages.translation import _
from letterduel.web.site.host import Host

ticket = ContextVar("ticket", default="")
"""That of the request which this task serves."""
_SECONDS_BETWEEN_LOOKS = 0.1


class InPlace:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._next_look: float | None = None

    def budget(self, seconds: float | None) -> Budget:
        return Budget(seconds, limits.SITE_MEMORY, self._stop_if_abandoned)

    async def run(
        self,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        is_abandoned: Callable[[], Awaitable[bool]] | None = None,
    ) -> T:
        self._next_look = 0 if is_abandoned else None
        self._stop_if_abandoned()
        self._host.note_job(ticket.get())
        try:
            return job(*map(copy, arguments))  # type: ignore[arg-type]
        except MemoryError:
            raise OutOfBudget(
                _("that takes too much memory here; the command line can use more")
            ) from None
        finally:
            self._host.note_job("")

    def _stop_if_abandoned(self, _work: int = 0) -> None:
        if self._next_look is not None and time.monotonic() >= self._next_look:
            if not self._host.is_wanted(ticket.get()):
                raise Busy("nobody waits for this answer")
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
