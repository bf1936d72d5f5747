"""Running one search on several threads, with a table that grows as it fills."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any, Generic, TypeVar

from letterduel.base.budget import Meter, cores
from letterduel.base.message import Message
from letterduel.errors import OutOfBudget
from letterduel.hangman.solvers.kernels.roster import Roster
from letterduel.hangman.solvers.kernels.search import Key, Poll, Question, Search
from letterduel.hangman.solvers.kernels.table import Notes, Table

Kind = TypeVar("Kind", bound=Search)

_MOST_THREADS = 8
_AMPLE_ENTRIES, _MOST_ENTRIES = 1 << 22, 1 << 25  # 128 MB, and a gigabyte


def default_jobs() -> int:
    return min(cores(), _MOST_THREADS)


def table_for(words: int, meter: Meter) -> Table:
    return Table(min(1 << (64 + words * 32).bit_length(), 1 << 16), meter)


class Allowance:
    """What the searches of one call may use. A limit on `work` falls alike on every machine."""

    def __init__(self, meter: Meter, jobs: int = 1, work: float = math.inf) -> None:
        self.meter = meter
        self.jobs = jobs
        self.work_left = work
        self.prepare: Callable[[Team[Any], int, int], None] | None = None
        """Given a team, its lives and its limit before each proof, as a cluster is."""
        self.heartbeat: Callable[[], None] | None = None
        """Called many times a second, from the thread that began the search."""
        self._table: Table | None = None

    def table(self, words: int) -> Table:
        """One for all the searches, so that they share the memory."""
        if self._table is None:
            self._table = table_for(words, self.meter)
        return self._table

    def release(self) -> None:
        self._table = self.heartbeat = None

    def poll(self, positions: int, work: int) -> None:
        if self.heartbeat:
            self.heartbeat()
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfBudget(Message("the time limit ran out"))
        self.meter.spend(positions)


class _Recall(Exception):
    """Leaves a search. What it has proven stays in the table."""


class Team(Generic[Kind]):
    """Searches of one roster, a thread each. The first to finish answers for all."""

    def __init__(
        self, kind: type[Kind], roster: Roster, allowance: Allowance, table: Table | None = None
    ) -> None:
        self.roster, self.allowance = roster, allowance
        self.notes: Notes = {}
        self._kind, self._table = kind, table or allowance.table(roster.count)
        self.leader = self._recruit(1 if allowance.jobs > 1 else 0)
        self._helpers: list[Kind] = []
        self._can_grow = True

    def _recruit(self, seat: int) -> Kind:
        search = self._kind(self.roster, self._table, seat, self.allowance.meter)
        search.memo.notes = self.notes
        return search

    def learn(self, notes: Notes) -> None:
        self.notes.update(notes)
        self._table.stores += len(notes)
        while self._is_crowded():
            self._grow()
        self.leader.memo.learn(notes)

    def solve(self, lives: int, limit: int, width: int = 0) -> int:
        if self.allowance.prepare and not width:
            self.allowance.prepare(self, lives, limit)
        return self.run(lambda search, poll: search.solve(lives, limit, width, poll))

    def outline(self, lives: int, limit: int, opened: set[Key]) -> dict[Key, Question]:
        return self.leader.outline(lives, limit, opened, self.allowance.poll)

    def run(self, work: Callable[[Kind, Poll], int]) -> int:
        while (cost := self._attempt(work)) is None:
            self._grow()
        return cost

    def _attempt(self, work: Callable[[Kind, Poll], int]) -> int | None:
        """None if the table filled up first."""
        answers: list[int] = []
        threads: list[Thread] = []
        is_over = False

        def helper_poll(positions: int, _: int) -> None:
            self.allowance.meter.positions += positions
            if is_over or answers:
                raise _Recall

        def help_with(search: Kind) -> None:
            with suppress(_Recall):
                answers.append(work(search, helper_poll))

        def leader_poll(positions: int, work_done: int) -> None:
            self.allowance.poll(positions, work_done)
            if answers or self._is_crowded():
                raise _Recall
            if not threads:  # only now, because most searches end before their first poll
                for search in self._all_helpers():
                    threads.append(Thread(target=help_with, args=[search], daemon=True))
                    threads[-1].start()

        try:
            with suppress(_Recall):
                answers.append(work(self.leader, leader_poll))
        finally:
            is_over = True
            for thread in threads:
                if thread.is_alive():
                    thread.join()
            if threads:
                self._table.drop_claims()
            for search in (self.leader, *self._helpers):
                search.begin(0, self.allowance.poll)  # the polls above would keep us alive
        return answers[0] if answers else None

    def _all_helpers(self) -> list[Kind]:
        while len(self._helpers) < self.allowance.jobs - 1:
            self._helpers.append(self._recruit(len(self._helpers) + 2))
        return self._helpers

    def _is_crowded(self) -> bool:
        """Most entries are cheap to find again, so a large table may be filled several times."""
        entries = len(self._table)
        load = 3 if entries >= _AMPLE_ENTRIES else 1
        return self._can_grow and entries < _MOST_ENTRIES and self._table.stores > load * entries

    def _grow(self) -> None:
        """A table that cannot grow forgets its cheapest entries instead."""
        entries = max(min(len(self._table) * 8, _AMPLE_ENTRIES), len(self._table) * 2)
        while entries > len(self._table):
            with suppress(OutOfBudget):
                self._table.grow(entries, self.allowance.meter)
                return
            entries //= 2
        self._can_grow = False
