"""Hangman: a guesser names letters, and an executioner says where they are in a word."""

from letterduel.hangman.adaptive import Adaptive
from letterduel.hangman.analysis import (
    Decision,
    Step,
    chances_against,
    decision_tree,
    evaluate,
    match,
    openings,
    trace,
)
from letterduel.hangman.board import Board, Status
from letterduel.hangman.evaluation import Difficulty, Evaluation
from letterduel.hangman.executioners import Cheating, Executioner, Fair, Helpful, Suicide
from letterduel.hangman.guessers import (
    Common,
    Entropy,
    Frequency,
    Greedy,
    Guesser,
    Spelling,
    VowelsFirst,
)
from letterduel.hangman.hints import Hint, hint
from letterduel.hangman.pickers import AdaptiveExecutioner, Easy, Hard, Hardest, Medium, RareLetters
from letterduel.hangman.pictures import chart, draw_tree
from letterduel.hangman.referee import Game, Swap

__all__ = [
    "Adaptive",
    "AdaptiveExecutioner",
    "Board",
    "Cheating",
    "Common",
    "Decision",
    "Difficulty",
    "Easy",
    "Entropy",
    "Evaluation",
    "Executioner",
    "Fair",
    "Frequency",
    "Game",
    "Greedy",
    "Guesser",
    "Hard",
    "Hardest",
    "Helpful",
    "Hint",
    "Medium",
    "RareLetters",
    "Spelling",
    "Status",
    "Step",
    "Suicide",
    "Swap",
    "VowelsFirst",
    "chances_against",
    "chart",
    "decision_tree",
    "draw_tree",
    "evaluate",
    "hint",
    "match",
    "openings",
    "trace",
]
