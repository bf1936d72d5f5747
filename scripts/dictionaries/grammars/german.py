"""German's verbs and adjectives, and Wiktionary's nouns, which alone tell them from names."""

import csv
import re
from collections.abc import Iterator

from ..sources import file_in, kept
from . import irregular_stems

_DECLINED = ("", "e", "em", "en", "er", "es")
_PERSONS = ("", "e", "st", "est", "t", "et", "en", "n")
_PARTICLE = re.compile(
    "zurück|zusammen|(?:her|hin|vor|dar)(?:aus|ein|an|auf|unter|bei|über|vor|zu|um)|entgegen|weiter"
    "|wieder|durch|unter|über|statt|fest|fort|frei|hoch|nach|teil|fern|auf|aus|bei|dar|ein|her|hin"
    "|los|mit|vor|weg|ab|an|um|zu"
)


def forms(base: str, part: str) -> Iterator[str]:
    if part == "v":
        stem = re.sub("e?n$", "", base)
        particle = found[0] if (found := _PARTICLE.match(base)) else ""
        rest = stem.removeprefix(particle)
        yield f"{particle}zu{base.removeprefix(particle)}"
        yield from (stem + past + end for past in ("", "t", "et") for end in _PERSONS)
        participles = [f"{base}d", f"{stem}t", f"{particle}ge{rest}t", f"{particle}ge{rest}et"]
        for prefix, other in irregular_stems("de", base, is_verb=True):
            if other.startswith("ge") and other.endswith(("n", "t")):
                participles += [prefix + other, prefix + other[2:]]
            else:
                yield from (prefix + other + end for end in _PERSONS)
        yield from (participle + end for participle in participles for end in _DECLINED)
    elif part in "apm":
        stems = [base, re.sub("e([lr])$", r"\1", base), base.removesuffix("e")]
        stems += [other for _, other in irregular_stems("de", base, is_verb=False)]
        if part == "a":
            raised = re.sub("[aou](?=[^aeiou]+$)", lambda m: "äöü"["aou".index(m[0])], base)
            stems += [stem + end for stem in (*stems, raised) for end in ("er", "st", "est")]
        yield from (stem + end for stem in stems for end in _DECLINED)


@kept
def nouns() -> tuple[dict[str, set[str]], set[str]]:
    """The common nouns with their forms, and the names and abbreviations."""
    common: dict[str, set[str]] = {}
    names = set()
    with file_in("german-nouns", "nouns.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            cells = {form for key, form in row.items() if key.split()[0] not in ("pos", "genus")}
            if re.search("name|Toponym|Abkürzung", row["pos"]):
                names |= cells
            # "Sonne" is filed as a name too, but has a plural.
            is_both = row["pos"] == "Eigenname,Substantiv" and row["nominativ plural"]
            if is_both or not re.search("name|Toponym|Abkürzung|Symbol|Lexem|fix", row["pos"]):
                common.setdefault(row["lemma"], set()).update(cells - {""})
    return common, names
