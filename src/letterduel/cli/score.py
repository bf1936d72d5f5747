"""Playing game after game, with a running score."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from letterduel.cli.terminal import FAINT, STRONG, Terminal

Winner = Literal["you", "opponent", "nobody"]


@dataclass
class Score:
    you: int = 0
    opponent: int = 0


def play_series(
    terminal: Terminal, score: Score, play: Callable[[], Winner], opponent: str, once: bool = False
) -> None:
    """With JSON output there is a single game."""
    while True:
        winner = play()
        score.you += winner == "you"
        score.opponent += winner == "opponent"
        if once or terminal.json_only:
            return
        terminal.say(("Score: ", FAINT), (f"you {score.you}, {opponent} {score.opponent}", STRONG))
        if not terminal.confirm("Play again?"):
            return
        terminal.say()
