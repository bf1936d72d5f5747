"""Play, solve and study the word games Ghost and Hangman.

>>> from letterduel import Lexicon, ghost
>>> ghost.solve(Lexicon(["bear", "beast", "bison"]), "bea").winning_moves
('beas',)
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from letterduel import arena, errors, geography, ghost, hangman, records, web
    from letterduel.automata import Automaton
    from letterduel.budget import Budget
    from letterduel.words import Lexicon

__version__ = "0.1.0"
__all__ = [
    "Automaton",
    "Budget",
    "Lexicon",
    "arena",
    "errors",
    "geography",
    "ghost",
    "hangman",
    "records",
    "web",
]

_HOME_OF_CLASS = {"Automaton": "automata", "Budget": "budget", "Lexicon": "words"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    if name in _HOME_OF_CLASS:
        return getattr(import_module(f"{__name__}.{_HOME_OF_CLASS[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
