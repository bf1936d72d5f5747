"""Hangman: a guesser names letters, and an executioner says where they are in a word."""

from letterduel.hangman.board import Board, Status
from letterduel.hangman.executioners import Cheating, Executioner, Fair, Helpful
from letterduel.hangman.guessers import Greedy, Guesser
from letterduel.hangman.hints import Hint, hint
from letterduel.hangman.referee import Game, Swap

__all__ = [
    "Board",
    "Cheating",
    "Executioner",
    "Fair",
    "Game",
    "Greedy",
    "Guesser",
    "Helpful",
    "Hint",
    "Status",
    "Swap",
    "hint",
]
