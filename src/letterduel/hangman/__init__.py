"""Hangman: a guesser names letters, and an executioner says where they are in a word."""

from typing import TYPE_CHECKING

from letterduel.lazy import exports

if TYPE_CHECKING:
    from letterduel.hangman.adaptive import Adaptive
    from letterduel.hangman.analysis import (
        Decision,
        Step,
        chances_against,
        decision_tree,
        evaluate,
        openings,
        play_games,
        trace,
    )
    from letterduel.hangman.board import Board, Status
    from letterduel.hangman.evaluation import Difficulty, Evaluation
    from letterduel.hangman.exact.chances import LetterChance, letter_chances
    from letterduel.hangman.exact.results import Bounds, Objective, Solution
    from letterduel.hangman.exact.solving import solve
    from letterduel.hangman.executioners import Cheating, Executioner, Fair
    from letterduel.hangman.guessers import (
        Frequency,
        Greedy,
        Guesser,
    )
    from letterduel.hangman.hints import Hint, hint
    from letterduel.hangman.pickers import (
        Hardest,
        RareLetters,
    )
    from letterduel.hangman.pictures import chart, draw_tree
    from letterduel.hangman.plans import Strategy
    from letterduel.hangman.referee import Game, Swap
    from letterduel.hangman.registry import EXECUTIONERS, GUESSERS
    from letterduel.hangman.replaying import Replay, replay
    from letterduel.hangman.reviews import Remark, review

__all__ = [
    "EXECUTIONERS",
    "GUESSERS",
    "Adaptive",
    "Board",
    "Bounds",
    "Cheating",
    "Decision",
    "Difficulty",
    "Evaluation",
    "Executioner",
    "Fair",
    "Frequency",
    "Game",
    "Greedy",
    "Guesser",
    "Hardest",
    "Hint",
    "LetterChance",
    "Objective",
    "RareLetters",
    "Remark",
    "Replay",
    "Solution",
    "Status",
    "Step",
    "Strategy",
    "Swap",
    "chances_against",
    "chart",
    "decision_tree",
    "draw_tree",
    "evaluate",
    "hint",
    "letter_chances",
    "openings",
    "play_games",
    "replay",
    "review",
    "solve",
    "trace",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = exports(
        __name__,
        [
            "board",
            "guessers",
            "executioners",
            "referee",
            "exact.results",
            "exact.solving",
            "evaluation",
            "hints",
            "adaptive",
            "pickers",
            "registry",
            "analysis",
            "exact.chances",
            "plans",
            "replaying",
            "reviews",
            "pictures",
        ],
    )
