"""Ghost and its variants: players add letters in turn, and whoever makes a word loses."""

from typing import TYPE_CHECKING

from letterduel.lazy import exports

if TYPE_CHECKING:
    from letterduel.ghost.actions import Act, Action, Ending, HouseRules, Phase, View
    from letterduel.ghost.cribs import Crib, crib
    from letterduel.ghost.levels import computer
    from letterduel.ghost.match import Match, Round, Step
    from letterduel.ghost.pictures import draw_graph
    from letterduel.ghost.players import PerfectPlayer, Player
    from letterduel.ghost.referee import Game
    from letterduel.ghost.results import Line, MoveValue, Outcome, Safety, Solution
    from letterduel.ghost.reviews import Remark, Verdict, review
    from letterduel.ghost.rules import Rules
    from letterduel.ghost.solver import Solver
    from letterduel.ghost.solving import prepare, solve
    from letterduel.ghost.vocabulary import Compounds

__all__ = [
    "Act",
    "Action",
    "Compounds",
    "Crib",
    "Ending",
    "Game",
    "HouseRules",
    "Line",
    "Match",
    "MoveValue",
    "Outcome",
    "PerfectPlayer",
    "Phase",
    "Player",
    "Remark",
    "Round",
    "Rules",
    "Safety",
    "Solution",
    "Solver",
    "Step",
    "Verdict",
    "View",
    "computer",
    "crib",
    "draw_graph",
    "prepare",
    "review",
    "solve",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = exports(
        __name__,
        [
            "solving",
            "results",
            "actions",
            "referee",
            "players",
            "match",
            "levels",
            "pictures",
            "reviews",
            "cribs",
        ],
    )
