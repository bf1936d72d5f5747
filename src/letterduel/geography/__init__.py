"""Generalized Geography, and its reductions to Ghost in "You Should Be Scared of German Ghost"."""

from letterduel.geography.checking import Comparison, check
from letterduel.geography.graph import Graph, draw_graph
from letterduel.geography.instance import Instance
from letterduel.geography.pictures import draw_automaton
from letterduel.geography.reading import load_graph
from letterduel.geography.reductions import encode_pattern, reduce
from letterduel.geography.solving import Solution, solve

__all__ = [
    "Comparison",
    "Graph",
    "Instance",
    "Solution",
    "check",
    "draw_automaton",
    "draw_graph",
    "encode_pattern",
    "load_graph",
    "reduce",
    "solve",
]
