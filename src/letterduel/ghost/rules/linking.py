"""German compounds as people make them, with linking letters and plurals. The game allows neither,
so a ruling on such a word says why it does not count."""

import re
from collections.abc import Iterator

from letterduel.ghost.rules.compounds import Compounds
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

_ENDINGS = ("s", "es", "n", "en", "ens", "e", "er", "nen")
_UMLAUTS = {"au": "äu", "a": "ä", "o": "ö", "u": "ü"}
_LAST_BACK_VOWEL = re.compile("(au|a|o|u)(?=[^aou]*$)")


def altered_noun(compounds: Compounds, word: str, *, may_go_on: bool = False) -> str | None:
    """For a folded word that is no compound by the rules, the noun that it has in another form.

    If it `may_go_on`, the word may stop anywhere after that noun.
    """
    nouns = compounds.words
    if nouns.alphabet.language.base != "de":
        return None
    forms, most = _forms(nouns), compounds.most or len(word)
    # At each place, by number of parts: the first noun before it that was altered, or "".
    splits: list[dict[int, str]] = [{0: ""}]
    for end in range(1, len(word) + 1):
        splits.append({})
        for start in range(end):
            if noun := forms.get(part := word[start:end]):
                for count, altered in splits[start].items():
                    splits[end].setdefault(count + 1, altered or (noun if noun != part else ""))
    found = [noun for count, noun in splits[-1].items() if compounds.least <= count <= most]
    for start, split in enumerate(splits if may_go_on else ()):
        if any(noun.startswith(word[start:]) for noun in nouns):
            found += [noun for count, noun in split.items() if count < most]
    return next(map(nouns.spelling, filter(None, found)), None)


@cached_per_list
def _forms(nouns: Lexicon) -> dict[str, str]:
    """Each with its noun. Most are not German, but nobody will name those."""
    altered = {form: noun for noun in nouns for form in _alterations(noun)}
    return altered | {noun: noun for noun in nouns}


def _alterations(noun: str) -> Iterator[str]:
    yield from (noun + ending for ending in _ENDINGS)
    plural = _LAST_BACK_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], noun)
    yield from (plural + ending for ending in ("", "e", "er"))
    if noun.endswith("e"):  # Schulhof, Geschichtsbuch
        yield from (noun[:-1], noun[:-1] + "s")
