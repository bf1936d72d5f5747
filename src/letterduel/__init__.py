"""Play, solve and study the word games Ghost and Hangman.

>>> from letterduel import Lexicon, ghost
>>> ghost.solve(Lexicon(["bear", "beast", "bison"]), "bea").winning_moves
('beas',)
"""

import lazy_loader

__version__ = "0.3.0"

# The public names are in the .pyi beside this file, and each is imported on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
