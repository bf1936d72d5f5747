"""The American and British lists, from SCOWL.

Only SCOWL's `words` files are read, which leaves out its names, contractions and most
abbreviations. labels/en-exceptions.toml names what else is removed or made rare, and
labels/en-modern.toml what is added.
"""

import re
from pathlib import Path

from letterduel.words.languages import language_named

from ..files import labelled_words
from ..sources import package
from .wordnet import WordNet

SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
# SCOWL's spelling categories, each with the commonest tier that its words may enter.
CATEGORIES = {
    "american": {"english": 10, "american": 10, "variant_1": 60, "variant_2": 80},
    "british": {"english": 10, "british": 10, "british_variant_1": 60, "british_variant_2": 80},
}
ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
ENDINGS = ("", "s", "es", "d", "ed", "ing", "ings", "er", "ers", "y", "ier", "iest", "ish", "ism")
EXCEPTIONS, MODERN = labelled_words("en-exceptions"), labelled_words("en-modern")
fold = language_named("en").fold


def inflected(stems: set[str]) -> set[str]:
    """The stems with every usual ending. Most of these are not words, which does no harm."""
    bases = {
        base
        for stem in stems
        for base in (stem, stem + stem[-1], stem.removesuffix("e"), re.sub("y$", "i", stem))
    }
    return stems | {base + ending for base in bases for ending in ENDINGS if ending}


def plurals(nouns: set[str]) -> set[str]:
    return (
        nouns
        | {re.sub("y$", "ie", noun) + end for noun in nouns for end in ("s", "es")}
        | {noun + "s" for noun in nouns}
    )


REMOVED = (
    plurals(EXCEPTIONS["slurs"]) | EXCEPTIONS["abbreviations"] | EXCEPTIONS["names"]
) - EXCEPTIONS["kept"]
MADE_RARE = inflected(EXCEPTIONS["coarse"]) - EXCEPTIONS["kept"]


def is_wanted(spelling: str) -> bool:
    word = fold(spelling)
    if word in EXCEPTIONS["kept"]:
        return spelling.islower()
    return (
        spelling.islower()
        and word.isalpha()
        and len(word) > 1
        and re.search("[aeiouy]", word) is not None
        and not ROMAN_NUMERAL.fullmatch(word)
        and word not in REMOVED
        and not any(part in word for part in EXCEPTIONS["slur_parts"])
    )


def scowl() -> Path:
    return package("scowl") / "usr/share/dict/scowl"


def with_s(word: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|ch|sh)$", r"\1e", word)) + "s"


def conjugated(verb: str) -> set[str]:
    stem = verb + verb[-1] if re.search("[^aeiou][aeiou][gpt]$", verb) else verb.removesuffix("e")
    return {verb, with_s(verb), f"{stem}ed", f"{stem}ing"}


def modern_sizes() -> dict[str, int]:
    rare = MODERN["rare_forms"].union(*({noun, with_s(noun)} for noun in MODERN["rare_nouns"]))
    familiar = MODERN["forms"].union(
        *({noun, with_s(noun)} for noun in MODERN["nouns"]), *map(conjugated, MODERN["verbs"])
    )
    return dict.fromkeys(rare, 60) | dict.fromkeys(familiar, 40)


def fragments(sizes: dict[str, int], wordnet: WordNet) -> set[str]:
    """Words such as 'situ', which WordNet has only within adverbs and other borrowed phrases."""
    parts = {
        part
        for phrase in wordnet.senses
        if re.match("(in|ad|ab|non|per|de|pro|ex|a|au|en)_[a-z]+$", phrase)
        for part in phrase.split("_")[1:]
    }
    alone = {word for word in parts if {word, word.removesuffix("s")} & wordnet.senses.keys()}
    return {word for word in parts - alone if sizes.get(word, 0) > 35} | MODERN["fragments"]


def sizes_of_words(dialect: str, wordnet: WordNet) -> dict[str, int]:
    """Each word without its accents, with the smallest SCOWL size that has it."""
    sizes: dict[str, int] = {}
    for category, commonest in CATEGORIES[dialect].items():
        for size in SIZES:
            path = scowl() / f"{category}-words.{size}"
            spellings = path.read_text(encoding="utf-8").split() if path.exists() else []
            for word in map(fold, filter(is_wanted, spellings)):
                coarse = word in MADE_RARE or any(p in word for p in EXCEPTIONS["coarse_parts"])
                tier = SIZES[-1] if coarse else max(size, commonest)
                sizes[word] = min(tier, sizes.get(word, tier))
    for word, size in modern_sizes().items():
        sizes[word] = min(size, sizes.get(word, size))
    return sizes | {w: max(sizes[w], 60) for w in fragments(sizes, wordnet) if w in sizes}
