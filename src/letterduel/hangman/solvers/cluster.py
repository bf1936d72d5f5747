"""Spreading one search over a Dask cluster, in rounds.

The search is outlined here, and the positions that it needs go to the workers. One that is too much
for a task is opened, so that the next outline asks for its parts. Workers hold nothing that is
needed: all that they prove comes back as notes, and Dask repeats the tasks of one that is lost.
"""

from __future__ import annotations

import pickle
import threading
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

from letterduel.base.budget import Meter
from letterduel.base.clusters import result_of, submitter
from letterduel.errors import OutOfBudget
from letterduel.hangman.solvers.kernels.search import Key, Poll, Question, Search
from letterduel.hangman.solvers.kernels.table import Notes
from letterduel.hangman.solvers.threads import Allowance, Team

_WORK_FOR_A_QUESTION = 100_000_000  # about a second
_BYTES_OF_WORDS_IN_A_TASK = 8_000
_SECONDS_BETWEEN_LOOKS = 0.1
_worker = threading.local()


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client, self._submit = client, submitter(client, _answer)
        self._opened: set[Key] = set()
        self._rounds = count()

    def prepare(self, team: Team[Any], lives: int, limit: int) -> None:
        """Teach the team nearly all that it needs to solve its words."""
        recipe = pickle.dumps((type(team.leader), team.roster))
        # As a task and not scattered, so that it is sent again if its worker is lost.
        parcel = self._client.submit(bytes, recipe)
        answered: dict[Key, int] = {}
        while questions := team.outline(lives, limit, self._opened):
            # An answer that the table has since lost is not waited for twice.
            self._opened |= {k for k in questions if answered.get(k, 0) >= questions[k][2]}
            asked = {key: each for key, each in questions.items() if key not in self._opened}
            self._ask(team, parcel, asked)
            answered |= {key: each[2] for key, each in asked.items()}

    def _ask(self, team: Team[Any], parcel: Any, questions: dict[Key, Question]) -> None:
        done: SimpleQueue[Any] = SimpleQueue()
        name, futures = f"round{next(self._rounds)}", []
        try:
            for batch in _batches(questions):
                key = f"{name}-{uuid4().hex}"
                futures.append(self._submit(parcel, pickle.dumps(batch), key=key))
                futures[-1].add_done_callback(done.put)
            waiting = len(futures)
            while waiting:
                with suppress(Empty):
                    future = done.get(timeout=_SECONDS_BETWEEN_LOOKS)
                    notes, unfinished, positions = pickle.loads(result_of(future))
                    team.learn(notes)
                    team.allowance.meter.positions += positions
                    self._opened.update(unfinished)
                    waiting -= 1
                team.allowance.poll(0, 0)
        finally:
            for future in futures:
                future.release()


def _batches(questions: dict[Key, Question]) -> Iterator[dict[Key, Question]]:
    """The largest come first, so that the round does not end waiting for one of them."""
    batch, size = {}, 0
    for key in sorted(questions, key=lambda key: -len(questions[key][0])):
        batch[key], size = questions[key], size + len(questions[key][0])
        if size >= _BYTES_OF_WORDS_IN_A_TASK:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def _answer(recipe: bytes, batch: bytes) -> bytes:
    """On a worker, where each thread keeps its table from task to task."""
    if getattr(_worker, "recipe", None) != recipe:
        kind, roster = pickle.loads(recipe)
        allowance = _worker.team.allowance if hasattr(_worker, "team") else Allowance(Meter())
        _worker.team, _worker.recipe = Team(kind, roster, allowance), recipe
    team: Team[Search] = _worker.team
    notes: Notes = team.notes
    notes.clear()
    unfinished, team.allowance.meter.positions = [], 0
    for key, question in pickle.loads(batch).items():

        def work(search: Search, poll: Poll, question: Question = question) -> int:
            return search.answer(array("i", question[0]), question[1], question[2], poll)

        team.allowance.work_left = _WORK_FOR_A_QUESTION
        try:
            team.run(work)
        except OutOfBudget:
            unfinished.append(key)
    return pickle.dumps((notes, unfinished, team.allowance.meter.positions))
