"""Playing game after game, with a running score."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from letterduel.base.budget import USUAL_MEMORY, Budget
from letterduel.base.text import counted
from letterduel.cli.terminal import FAINT, STRONG, Part, Terminal
from letterduel.play.events import GameEnded

FOR_A_REVIEW = Budget(3, USUAL_MEMORY)


class Finished(NamedTuple):
    outcome: GameEnded
    review: Callable[[], None] | None = None


@dataclass
class RunningScore:
    you: int = 0
    opponent: int = 0


def play_series(
    terminal: Terminal,
    score: RunningScore,
    play: Callable[[], Finished | None],
    opponent: str | None,
    once: bool = False,
) -> None:
    """`play` gives None if the player leaves. With JSON output there is a single game."""
    while result := play():
        score.you += result.outcome.is_win
        score.opponent += result.outcome.counts and not result.outcome.is_win
        if terminal.json_only:
            return
        if once:
            if terminal.is_screen:
                terminal.confirm("Done?", result.review, no="Done")
            elif result.review and sys.stdin.isatty() and terminal.confirm("Review the game?"):
                result.review()
            return
        if opponent:
            tally = f"you {score.you}, {opponent} {score.opponent}"
            terminal.say(("Score: ", FAINT), (tally, STRONG))
        if not terminal.confirm("Play again?", result.review):
            return
        terminal.say()


def beside_best_play(moves: str, mistakes: int, unproven: int) -> list[Part]:
    found = counted(mistakes, "mistake") if mistakes else "no mistake"
    doubt = f" There was no time to judge {unproven}." * bool(unproven)
    return [("Beside best play: ", FAINT), f"{found} in {moves}.", (doubt, FAINT)]


def wants_retry(terminal: Terminal) -> bool:
    can_ask = sys.stdin.isatty() and not terminal.json_only
    return can_ask and terminal.confirm("Retry from the mistake?")
