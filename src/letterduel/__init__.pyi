from . import (
    arena as arena,
    errors as errors,
    geography as geography,
    ghost as ghost,
    hangman as hangman,
    records as records,
    theory as theory,
    web as web,
)
from .automata import Automaton as Automaton
from .automata.grammar import Grammar as Grammar
from .base.budget import Budget as Budget
from .words import Lexicon as Lexicon

__version__: str
