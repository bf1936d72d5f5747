"""The Hangman Challenge: every guesser against every executioner."""

from letterduel.arena.checking import Checkup, check
from letterduel.arena.entering import enter
from letterduel.arena.entrants import Ended, Entrant, Role
from letterduel.arena.results import Results
from letterduel.arena.settings import GameResult, Limits, Settings
from letterduel.arena.standings import Score, Standings
from letterduel.arena.tournament import run

__all__ = [
    "Checkup",
    "Ended",
    "Entrant",
    "GameResult",
    "Limits",
    "Results",
    "Role",
    "Score",
    "Settings",
    "Standings",
    "check",
    "enter",
    "run",
]
