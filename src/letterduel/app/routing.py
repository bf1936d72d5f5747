"""Declaring routes: what each request under /api/v1 does, for the server and the static site.

A handler's parameters are filled by name: `call` and `rooms`; those of its path; `body`, from JSON;
`upload`, the body as it is; `options`, from the whole query; and any other from the query.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from letterduel.app import limits
from letterduel.app.limits import WorkerKind
from letterduel.app.storage.transactions import Store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Pool(Protocol):
    async def run(
        self,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        is_abandoned: Callable[[], Awaitable[bool]] | None = None,
    ) -> T:
        """The job gets copies of its arguments. Raises what it raises, OutOfBudget or Busy."""


Pools = Mapping[WorkerKind, Pool]


@dataclass(frozen=True)
class Call:
    """Who asks, and what a handler may use to answer."""

    token: str | None
    store: Store
    pools: Pools
    is_abandoned: Callable[[], Awaitable[bool]]
    forget_games: Callable[[], Awaitable[None]]
    """To be awaited after a deletion, which may have taken games with it."""
    share_host: str | None

    async def study(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """A long job, which is given up if its asker leaves."""
        return await self._run(limits.STUDYING, job, *arguments)

    async def prepare(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `study`, but it does not wait behind searches."""
        return await self._run(limits.PREPARING, job, *arguments)

    async def _run(
        self, kind: WorkerKind, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        return await self.pools[kind].run(job, *arguments, is_abandoned=self.is_abandoned)


class Content(NamedTuple):
    """An answer that is sent as it is."""

    data: bytes
    media_type: str = "application/json"
    is_download: bool = False


SPREADSHEETS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int = 200
    rate: limits.Rate | None = None
    gives: Any = None
    """What its `Content` holds: a kind of result, or a list of media types."""


class Router(list[Route]):
    def __init__(self) -> None:
        self.get, self.post = partial(self._route, "GET"), partial(self._route, "POST")
        self.put, self.delete = partial(self._route, "PUT"), partial(self._route, "DELETE")

    def _route(
        self,
        method: str,
        path: str,
        status: int = 200,
        rate: limits.Rate | None = None,
        gives: Any = None,
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, status, rate, gives))
            return handler

        return add
