"""What a list and its language say about letters: their order, the vowels, and rarity."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from string import ascii_lowercase

from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.languages import LANGUAGES

ENGLISH_ORDER = "esiarntolcdugpmhbyfkvwxqjz"
_ANY_VOWELS = "aeiouıαεηιουωаеиоуыэюя"


def _is_english(lexicon: Lexicon) -> bool:
    alphabet = lexicon.alphabet
    return alphabet.language.base in (None, "en") and set(alphabet.letters) <= set(ascii_lowercase)


@cached_per_list
def occurrences(lexicon: Lexicon) -> Counter[str]:
    text = "".join(["".join(lexicon.of_size(size)) for size in lexicon.sizes])
    return Counter({letter: text.count(letter) for letter in lexicon.alphabet.letters})


@cached_per_list
def letter_order(lexicon: Lexicon) -> str:
    """Every key, the most frequent first."""
    if _is_english(lexicon):
        return ENGLISH_ORDER
    counts = occurrences(lexicon)
    return "".join(sorted(lexicon.alphabet.keys, key=lambda letter: (-counts[letter], letter)))


@cached_per_list
def vowels(lexicon: Lexicon) -> str:
    """With no language given, the letters that are vowels in Latin, Greek or Cyrillic."""
    language = LANGUAGES["en"] if _is_english(lexicon) else lexicon.alphabet.language
    if language.base:
        return language.vowels
    bases = {letter: unicodedata.normalize("NFD", letter)[0] for letter in lexicon.alphabet.letters}
    return "".join(
        letter for letter, base in bases.items() if base in _ANY_VOWELS and letter != "й"
    )


@cached_per_list
def rarity(lexicon: Lexicon) -> Callable[[str], float]:
    """A word's score: the mean over its letters of one over their frequency in the list."""
    counts = occurrences(lexicon)
    costs = {letter: counts.total() / count for letter, count in counts.items()}

    def score(word: str) -> float:
        # Sorted, so that anagrams tie exactly.
        known = sorted([costs[letter] for letter in word if letter in costs])
        return sum(known) / (len(known) or 1)

    return score
