"""Reaching a Dask cluster."""

import operator
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from letterduel.base.text import quoted
from letterduel.errors import BadInput, LetterduelError

_SECONDS_TO_CONNECT, _SECONDS_FOR_A_WORKER = 10, 30


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """A client of a scheduler that has a worker. Raises BadInput."""
    try:
        import distributed
    except ImportError:
        raise BadInput('a cluster needs Dask: pip install "letterduel[distributed]"') from None
    dask: Any = distributed
    try:
        dask.comm.resolve_address(address)  # a client that fails on this hangs as it closes
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"no Dask scheduler answers at {quoted(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except TimeoutError:
            raise BadInput(f"the cluster at {quoted(address)} has no worker; start one") from None
        yield client


def submitter(client: Any, function: Callable[..., bytes]) -> Callable[..., Any]:
    """As `client.submit`, for one function of ours.

    The scheduler unpickles each task. Only workers unpickle this, so only they need letterduel.
    """
    loaded = client.submit(pickle.loads, pickle.dumps(function), pure=False)
    return partial(client.submit, operator.call, loaded)


def result_of(future: Any) -> Any:
    try:
        return future.result()
    except LetterduelError:
        raise
    except ModuleNotFoundError as error:
        raise BadInput(
            f"a worker of the cluster lacks {error.name or 'a module'}; "
            'install this version of "letterduel[distributed]" on each'
        ) from None
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise LetterduelError(f"the cluster failed ({cause}); run again to go on") from None
