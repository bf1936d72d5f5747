"""Regular languages: patterns, automata and their algebra. Nothing here knows of games."""

from letterduel.automata.automaton import Automaton

__all__ = ["Automaton"]
