"""Ghost and its variants: players add letters in turn, and whoever makes a word loses."""

from letterduel.ghost.pictures import draw
from letterduel.ghost.players import PerfectPlayer, Player
from letterduel.ghost.referee import Game
from letterduel.ghost.results import Line, MoveValue, Outcome, Solution
from letterduel.ghost.rules import Rules
from letterduel.ghost.solver import Solver
from letterduel.ghost.solving import prepare, solve
from letterduel.ghost.vocabulary import Compounds

__all__ = [
    "Compounds",
    "Game",
    "Line",
    "MoveValue",
    "Outcome",
    "PerfectPlayer",
    "Player",
    "Rules",
    "Solution",
    "Solver",
    "draw",
    "prepare",
    "solve",
]
