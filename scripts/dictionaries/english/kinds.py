"""Which English words are coarse, and which are inflected."""

import re
from collections.abc import Iterator

from ..files import labelled_words
from .lists import EXCEPTIONS, fold, inflected, modern_sizes, plurals, scowl
from .wordnet import WordNet

LABELS = labelled_words("en-kinds")
# "hoped" is not from "hop", which would double its last letter.
_NOT_AFTER_A_SHORT_SYLLABLE = "".join(f"(?<!^[^aeiou]{{{n}}}[aeiou][^aeiouwxy])" for n in (1, 2, 3))
# An ending, what may have stood in its place, and the parts of speech that take it.
ENDINGS = [
    (r"(?<!s)s", "", "nv"),
    (r"(?:(?<=[sxzo])|(?<=[cs]h))es", "", "nv"),
    (r"(?<=[sz])[sz]es", "", "nv"),
    ("ies", "y", "nv"),
    ("men", "man", "n"),
    ("ied", "y", "v"),
    ("ying", "ie", "v"),
    ("ier|iest", "y", "a"),
    *(
        rule
        for end, part in (("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a"))
        for rule in (
            (end, "e", part),
            (rf"(?<=([^aeiou]))\1{end}", "", part),
            (_NOT_AFTER_A_SHORT_SYLLABLE + end, "", part),
        )
    ),
]
RULES = [(re.compile(f"(?:{end})$"), old, parts) for end, old, parts in ENDINGS]


def scowl_words(largest_size: int) -> set[str]:
    return modern_sizes().keys() | {
        fold(word)
        for path in scowl().glob("*-words.*")
        if int(path.suffix[1:]) <= largest_size
        for word in path.read_text(encoding="utf-8").split()
        if word.isalpha()
    }


def stems(word: str) -> Iterator[tuple[str, str]]:
    """What it would be a regular form of, with the part of speech. Most of these are not words."""
    for ending, old, parts in RULES:
        if (match := ending.search(word)) and match.start() + len(old) > 1:
            yield from ((word[: match.start()] + old, part) for part in parts)


def bases(word: str, wordnet: WordNet) -> list[tuple[str, str]]:
    """The words of WordNet that it is a form of, each with its part of speech."""
    irregular = wordnet.irregular.get(word, [])
    regular = [(base, part) for base, part in stems(word) if (word, part) not in irregular]
    return [
        (base, part)
        for base, part in dict.fromkeys([*irregular, *regular])
        if base != word and part in wordnet.parts_of(base)
    ]


def is_inflected(word: str, wordnet: WordNet, words: set[str]) -> bool:
    if word in LABELS["base_forms"] | LABELS["inflections"]:
        return word in LABELS["inflections"]
    own, found = wordnet.parts_of(word), bases(word, wordnet)
    if word.endswith("er") and {"n", "v"} & {*own}:  # "owner" is not more own, nor "flatter" flat
        as_such = sum(wordnet.uses[word, part] for part in "nv")
        return any(wordnet.uses[base] > 20 * (as_such + 1) for base in found)
    if own:
        return bool(found) or bool(re.search("..[^e]ed$|....ing$", word) and own == ["a"])
    # WordNet lacks new words, and some rare ones.
    return bool(found) or any(
        base in words and len(base) > 2 and not word.endswith("er") for base, _ in stems(word)
    )


def coarse_lines(words: set[str]) -> list[str]:
    innocent = LABELS["innocent"] | EXCEPTIONS["kept"]
    nouns = EXCEPTIONS["slurs"] | LABELS["nouns"]
    guessed = plurals(nouns) | inflected(EXCEPTIONS["coarse"] | LABELS["verbs"])
    coarse = nouns | {f"{noun}s" for noun in nouns} | (guessed & words) | LABELS["forms"]
    coarse |= EXCEPTIONS["coarse"] | LABELS["verbs"]
    parts = re.compile("|".join(LABELS["parts"]))
    return [
        *sorted(f"~{part}" for part in LABELS["parts"]),
        *sorted(f"-{word}" for word in innocent if parts.search(word)),
        *sorted(word for word in coarse - innocent if not parts.search(word)),
    ]
