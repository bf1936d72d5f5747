"""English's lists, secrets, kinds of word and definitions."""

import re

from ..entries import Entries
from ..files import written_meanings
from ..unfit import Matcher, unfit_matcher
from .definitions import Definitions, spaced
from .kinds import coarse_lines, is_inflected, scowl_words
from .lists import CATEGORIES, sizes_of_words
from .secrets import LABELS, secrets, unfit_words
from .wordnet import WordNet


def entries() -> Entries:
    wordnet, words = WordNet(), scowl_words(80)
    coarse, listed = Matcher(coarse_lines(scowl_words(95))), unfit_matcher("en")
    tiers = {dialect: sizes_of_words(dialect, wordnet) for dialect in CATEGORIES}
    inflected = {word for word in words if is_inflected(word, wordnet, words)}
    unfit = unfit_words(words, wordnet, coarse)
    book = Definitions(wordnet, coarse)
    lines = {spaced(word): found for word in book.words() if (found := [*book.lines(word)])}

    def is_secret(word: str) -> bool:
        if word in unfit or word in coarse or word in LABELS["no_secret"]:
            return False
        first = next((line for line in lines.get(word, ()) if not line.endswith("!")), "")
        text = re.findall(r"\w+", first)[1:]
        return first.count("\t") > 2 and not any(w in coarse or w in listed for w in text)

    chosen = {
        dialect: [*filter(is_secret, secrets(sizes, wordnet, inflected))]
        for dialect, sizes in tiers.items()
    }
    # Only now, so that a correction cannot change the secrets.
    for word, (part, meaning) in written_meanings("en-corrections").items():
        lines[word].insert(0, f"{word}\t{part}\t{meaning}\t\t")
    kinds = {"coarse": coarse.lines, "inflected": inflected, "unfit": unfit}
    return Entries("en", tiers, chosen, {**kinds}, [*lines.items()])
