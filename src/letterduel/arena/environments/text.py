"""What the two games' text environments share: prompts out, replies in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from letterduel.arena.environments.questions import MoveQuestion
from letterduel.arena.environments.replies import BadReply, Slip
from letterduel.base.budget import Budget, as_budget
from letterduel.errors import BadInput, IllegalMove, WrongType

End = Literal["won", "lost", "drawn", "forfeited"]
SECONDS = 10


@dataclass(frozen=True)
class TextStep:
    """What a reply led to. Only `prompt` is for the model's eyes."""

    prompt: str | None = None
    """The next one, which needs no earlier message. None once the game is over."""
    end: End | None = None
    move: str | None = None
    """The guess, or the new fragment. None if the reply did not count."""
    slip: Slip | None = None
    """Why it did not count."""
    cost: float = 0.0
    """The chance of winning that the move gave away. A forfeit gives away all that was left."""
    best: str | None = None
    """A move that would have cost nothing."""
    proven: bool = True
    """False if a search ran out of budget, so that `cost` and `best` are estimates."""
    word: str | None = None
    """At the end: the secret, or the word that was made."""


class TextEnv(ABC):
    """One game at a time, for one player. Games that go on together each need their own."""

    def __init__(self, tries: int, budget: Budget | float | None) -> None:
        if tries < 1:
            raise BadInput(f"a move needs at least 1 try, not {tries}")
        self._tries, self._budget = tries, as_budget(budget)
        self._rng = Random()
        self._question: MoveQuestion | None = None

    def reset(self, seed: int | None = None, *, start: str | None = None) -> TextStep:
        """A new game: the same for the same seed. `start` is its secret, or its first fragment."""
        if seed is not None:
            self._rng.seed(seed)
        self._question = None
        self._begin(start)
        return self._asking(TextStep())

    def step(self, reply: str | None, finish_reason: str | None = None) -> TextStep:
        """Pass the model's reason for stopping, so that no cut-off or refused reply is played."""
        if (question := self._question) is None:
            raise IllegalMove("no game is going on; call reset()")
        if not isinstance(reply, str | None):
            raise WrongType("a reply is the text of the model's message")
        try:
            move = question.answer(reply, finish_reason)
        except BadReply as error:
            if question.tries_left:
                return TextStep(question.prompt, slip=error.slip)
            return self._asking(replace(self._forfeit(), end="forfeited", slip=error.slip))
        return self._asking(self._play(move))

    def _asking(self, step: TextStep) -> TextStep:
        self._question = None if step.end else self._ask()
        return replace(step, prompt=self._question.prompt if self._question else None)

    @abstractmethod
    def _begin(self, start: str | None) -> None: ...

    @abstractmethod
    def _ask(self) -> MoveQuestion: ...

    @abstractmethod
    def _play(self, move: str) -> TextStep:
        """A legal move, and the opponent's answer."""

    @abstractmethod
    def _forfeit(self) -> TextStep: ...
