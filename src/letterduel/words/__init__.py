"""Word lists and their alphabets."""

from letterduel.words.alphabet import Alphabet
from letterduel.words.lexicon import Lexicon

__all__ = ["Alphabet", "Lexicon"]
