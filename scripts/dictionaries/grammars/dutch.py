"""Dutch inflection, whose spelling changes as a syllable opens or closes."""

import re
from collections.abc import Iterator

from . import irregular_stems

_PARTICLE = re.compile(
    "achter|binnen|buiten|samen|schoon|tegen|terug|thuis|dicht|onder|door|goed|klaar|neer|open|over"
    "|rond|vast|voort|voor|vrij|aan|bij|los|mee|toe|uit|weg|af|in|na|om|op"
)


def _opened(word: str) -> set[str]:
    """As it is written before a vowel: 'boom' as 'bom', 'man' as 'mann'."""
    single = re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", word)
    stems = {single, re.sub("f$", "v", single), re.sub("s$", "z", single)}
    if not re.search("(^|[^aeiou])[aeiou][^aeiouwj]$", word):
        return stems
    return {word + word[-1]} | (stems if re.search("[aeiou].*(e.|ig|ik)$", word) else set())


def _closed(verb: str) -> set[str]:
    stem = re.sub("e?n$", "", verb)
    long = re.sub(r"(?<![aeiou])([aeou])([^aeiouw])$", r"\1\1\2", stem)
    stems = {re.sub(r"([^aeiou])\1$", r"\1", long)}
    if re.search("[aeiou].*e[lnrm]$", stem):
        stems.add(stem)
    return {re.sub("v$", "f", re.sub("z$", "s", each)) for each in stems}


def forms(base: str, part: str) -> Iterator[str]:
    if part == "v":
        particle = found[0] if (found := _PARTICLE.match(base)) else ""
        yield from (f"{base}d", f"{base}de")
        for stem in _closed(base):
            yield from (stem + end for end in ("", "t", "d", "te", "de", "ten", "den"))
            participle = f"{particle}ge{stem.removeprefix(particle)}"
            yield from (participle + end for end in ("t", "d", "te", "de"))
            if stem[-1:] in ("t", "d"):
                yield participle
        for prefix, other in irregular_stems("nl", base, is_verb=True):
            yield from (prefix + other, prefix + other.removeprefix("ge") if prefix else other)
            yield from (f"{prefix}{stem}en" for stem in _opened(other))
    elif part == "n":
        yield from (f"{stem}en" for stem in _opened(base))
        if re.search("(e[lmnr]?|aar|eur|[oe]r|on)$", base):  # elsewhere an s only links compounds
            yield f"{base}s"
        yield from (f"{base}ën", re.sub("heid$", "heden", re.sub("e$", "en", base)))
        for small in ("je", "tje", "pje", f"{base[-1]}etje", f"{base[-1]}tje"):
            yield from (base + small, f"{base}{small}s")
    elif part in "am":
        yield from (stem + end for stem in _opened(base) for end in ("e", "er", "ere"))
        yield from (base + end for end in ("s", "st", "ste", "der", "dere"))
    if part != "v":
        yield from (other for _, other in irregular_stems("nl", base, is_verb=False))
