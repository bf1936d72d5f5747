"""The answers of searches that never began. Only then is this loaded."""

from letterduel.app.results import Result
from letterduel.cli.terminal import Terminal


class Unread(Result):
    stopped: str

    def show(self, terminal: Terminal) -> None:
        terminal.emit(self)
        terminal.say(f"The answer is unknown: {self.stopped}. Raise it.")


class UnreadGhost(Unread):
    outcome: str = "unknown"
    plies: None = None
    winning_moves: tuple[()] = ()


class UnreadHangman(Unread):
    objective: str
    proven: bool = False
    lengths: tuple[()] = ()


def while_reading(limit: Exception) -> str:
    return f"{limit} while the words were being read"
