"""Machines, and the reductions that answer the open questions of the paper on German Ghost."""

from letterduel.theory.alternating import AlternatingMachine
from letterduel.theory.checking import Comparison, check
from letterduel.theory.programs import Program
from letterduel.theory.reading import load_machine
from letterduel.theory.reductions import reduce
from letterduel.theory.tape_games import TapeGame
from letterduel.theory.watching import Step, watch

__all__ = [
    "AlternatingMachine",
    "Comparison",
    "Program",
    "Step",
    "TapeGame",
    "check",
    "load_machine",
    "reduce",
    "watch",
]
