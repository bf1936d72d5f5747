"""A second thread for a large solve. It only hastens the first, which still gives the answer."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Thread

from letterduel.base.budget import Budget, Meter
from letterduel.ghost.solvers.lists.scanners import Scanner
from letterduel.ghost.solvers.lists.search import ListSearch, score
from letterduel.words.entries import MAX_WORD_LETTERS

Position = tuple[bytes, "array[int]"]


class _Dismissed(Exception):
    pass


@contextmanager
def partner(
    leader: ListSearch,
    scanner: Callable[[], Scanner],
    prefix_rule: bool,
    start: Position,
    moves: Sequence[Position],
) -> Iterator[None]:
    is_wanted = True

    def check(_: int) -> None:
        if not is_wanted:
            raise _Dismissed

    def work() -> None:
        search, meter = ListSearch(scanner(), prefix_rule), Meter(Budget(progress=check))
        search.outbox, leader.outbox, search.is_backwards = leader.inbox, search.inbox, True
        depth = len(start[0])
        with suppress(_Dismissed):
            wins = search.can_reach(*start, 1, meter)
            search.is_backwards = False
            for move in moves if wins else ():
                search.can_reach(*move, 1, meter)
            search.is_backwards = True
            for plies in range(2 - (not wins), MAX_WORD_LETTERS + 2, 2):
                goal = score(depth + plies, depth) + (not wins)
                if search.can_reach(*start, goal, meter) == wins:
                    break

    thread = Thread(target=work, daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_wanted = False
        thread.join()
        leader.outbox = None
