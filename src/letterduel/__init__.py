"""Play, solve and study the word games Ghost and Hangman.

>>> from letterduel import Lexicon, ghost
>>> ghost.solve(Lexicon(["bear", "beast", "bison"]), "bea").winning_moves
('beas',)
"""

import lazy_loader

from letterduel import errors as _errors

__version__ = "0.2.0"

# The public names are in the .pyi beside this file, and each is imported on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def _worded(refusal: _errors.Refusal) -> str:
    from letterduel.messages.refusals import as_error_message

    return as_error_message(refusal)


# Joined here, above both layers: the rules know no sentences, yet their errors must print.
_errors.Refusal.wording = _worded
