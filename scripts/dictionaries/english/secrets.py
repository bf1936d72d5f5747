"""Which English words are unfit to set to a child, and which make good secrets."""

import re
from collections.abc import Iterator

from ..files import labelled_words
from ..readers.frequencies import shares, zipf
from ..unfit import Matcher, unfit_matcher
from .kinds import bases, stems
from .wordnet import WordNet

LABELS = labelled_words("en")
CANDIDATES = 9_000
# A word is unfit if its main sense is a kind of the first sense of one of these.
_SUBJECTS = """
homicide murderer torture terrorist firearm ammunition weapon_of_mass_destruction bomb drug_of_abuse
sexual_activity sex_offense sexual_desire prostitute reproductive_organ venereal_disease tumor
mental_illness dead_body slave drunkard drug_addict contraceptive religious_person
"""


def _main_senses(word: str, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    parts = wordnet.parts_of(word)
    if parts:
        part = max(parts, key=lambda part: wordnet.uses[word, part])
        yield (
            part,
            next(
                at for at in wordnet.senses[word][part] if word in wordnet.synsets[part, at].words
            ),
        )


def unfit_words(words: set[str], wordnet: WordNet, coarse: Matcher) -> set[str]:
    listed = unfit_matcher("en")
    subjects = {("n", wordnet.senses[word]["n"][0]) for word in _SUBJECTS.split()}

    def is_unfit(word: str) -> bool:
        if word in listed or word in LABELS["unfit"]:
            return True
        return word not in LABELS["fit"] and any(
            subjects & wordnet.kinds_above(sense)
            or any(w in listed or w in coarse for w in re.findall(r"\w+", wordnet.gist(sense)))
            for sense in _main_senses(word, wordnet)
        )

    unfit = {*filter(is_unfit, words)}
    forms = set()
    for word in words - unfit - LABELS["fit"]:
        own = [base for base, _ in bases(word, wordnet) or stems(word) if base in words]
        if own and unfit.issuperset(own) and not listed.excepts(word):
            forms.add(word)
    return {word for word in unfit | forms if word not in coarse}


def secrets(sizes: dict[str, int], wordnet: WordNet, barred: set[str]) -> list[str]:
    """The commonest first. The labels have yet to strike some out."""

    def score(word: str) -> float:
        return zipf(shares("en").get(word, 0)) - sizes[word] / 40

    def is_plain(word: str) -> bool:
        return any(part != "r" for part, _ in _main_senses(word, wordnet))

    plain = [
        word for word, size in sizes.items() if size <= 40 and len(word) > 2 and is_plain(word)
    ]
    ranked = sorted({*plain} - barred, key=lambda word: (-score(word), word))
    return sorted(ranked[:CANDIDATES], key=lambda word: (-shares("en").get(word, 0), word))
