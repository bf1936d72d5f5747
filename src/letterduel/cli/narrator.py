"""The loop of every game at the terminal: ask for a move, make it, save, and tell of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Generic, TypeVar

from letterduel.cli.terminal import Terminal
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.play.events import Asked, Event
from letterduel.play.game import Move
from letterduel.play.games import AnyGame

G = TypeVar("G", bound=AnyGame)
GIVING_UP = "/giveup"


class Narrator(ABC, Generic[G]):
    """Each game has one that works in lines, and on top of that one for the whole screen."""

    def __init__(self, terminal: Terminal, game: G) -> None:
        self.terminal, self.game = terminal, game
        self.save: Callable[[], None] = lambda: None
        self.thinking: Callable[[], AbstractContextManager[object]] = nullcontext

    def play_on(self) -> None:
        while self._goes_on():
            if (events := self._turn()) is None:
                continue
            if not all(isinstance(event, Asked) for event in events):  # a question is no move
                self.save()
            self._tell(events)

    def _turn(self) -> Sequence[Event] | None:
        if self.game.computer_to_move:
            self._await_computer()
            with self.thinking():
                return self.game.move_computer()
        try:
            if isinstance(answer := self._ask(), Move):
                with self.thinking():
                    return self.game.act(self.game.turn, answer)
            if answer is not None:
                self.terminal.say(answer)
                self._emit(answer)
        except (IllegalMove, UnreadableMove) as error:
            self.terminal.refuse(error)
            self._emit(str(error))
        return None

    def _goes_on(self) -> bool:
        return self.game.turn is not None

    def _await_computer(self) -> None:
        """Lines need no pause."""
        return

    @abstractmethod
    def _ask(self) -> Move | str | None:
        """A person's move, or else the reply to what they wanted, such as a hint."""

    @abstractmethod
    def _tell(self, events: Sequence[Event]) -> None: ...

    @abstractmethod
    def _emit(self, message: str | None) -> None:
        """For --json."""
