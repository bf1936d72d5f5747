"""The senses of a language's words, cleaned, with the likeliest first."""

import re
from collections.abc import Callable
from typing import NamedTuple

from .files import written_meanings
from .readers.glosses import synonyms
from .vocabulary import Vocabulary

LONGEST, MOST_SYNONYMS = 170, 4
_LABELS = re.compile(r"^(?:\s*\([^()]*\)[,:]?)+|^[^:.;]{3,45}:(?= )")
_MARKUP = [
    (r"<ref.*?(</ref>|/>|$)|\{\{.*?(\}\}|$)|<sub>\d+</sub>|[₀-₉]+(?<=[a-záéíóú].)", ""),
    (r"\[\[(?:[^|\]]*\|)?(.*?)\]\]", r"\1"),
    (r"^vignette\|.*|.*\\\w.*|.*\b[mf] (sing|pl|inv)\b.*|^\d\. |\|\d.*|;?Wikipedia:[^;]*", ""),
    (r"^([^|.]{3,40})\| ", r"(\1) "),
    (r"w:[^|]*\||\||(?<=;);|^(?:on)?overgankelijk |^(?:in)?ergatief |^wederkerend ", ""),
    (r"</?\w+[^>]*>|'{2,}|\[[\d, –a-z]{1,7}\]|\^?\(\[?\d\]?\)|[\[\]{}]|↑|\s*→.*|^[*#:;,.\s]+", ""),
    (r"\(\s*\)|definizione mancante.*|\( ?(?:approfondimento|citazioni|tassonomia) ?\)", ""),
    (r";? la sua classificazione.*|\bNoun_\d|#\w+", ""),
    (r"\s+", " "),
    (r" ([,.])", r"\1"),
]


class Meaning(NamedTuple):
    part: str
    text: str
    is_rude: bool
    is_odd: bool
    is_from_thesaurus: bool = False


def cleaned(text: str) -> str:
    for markup, plain in _MARKUP:
        text = re.sub(markup, plain, text)
    if len(text := text.strip(" ,;:")) <= LONGEST:
        return text
    if clause := re.match(rf"(.{{40,{LONGEST}}})(?:;|(?<=\w{{4}})\.) ", text):
        return clause[1]
    return text[:LONGEST].rpartition(" ")[0].rstrip(",;:") + "…"


class Meanings:
    def __init__(self, words: Vocabulary, is_unfit_text: Callable[[str], bool]) -> None:
        self.words, self._is_unfit_text = words, is_unfit_text
        self._groups = synonyms(words.row.thesaurus) if words.row.thesaurus else {}
        self._synonyms = {word: set[str]().union(*each) for word, each in self._groups.items()}
        self._corrections = written_meanings(f"{words.row.code}-corrections")

    def of(self, base: str) -> list[Meaning]:
        """In the order of the sources."""
        words, main = self.words, self.words.part_of(base) or "x"
        votes = words.heads.senses.get(base, {})
        found = sorted(votes, key=lambda sense: (sense[0] != main, -votes[sense]))
        if ordered := words.glosses.get(base):
            found = _in_order(found, ordered, main)
        meanings: dict[str, Meaning] = {}
        for part, raw in found:
            labels = match[0] if (match := _LABELS.match(raw)) else ""
            text = cleaned(raw)
            gist = _gist(text)
            if (
                len(gist) > 2
                and gist != base.lower()
                and not re.search(words.row.name_senses, text)
            ):
                is_rude = bool(re.search(words.row.rude_labels, labels, re.IGNORECASE))
                is_odd = bool(re.search(words.row.odd_labels, labels, re.IGNORECASE))
                meaning = Meaning(part, text, is_rude or self._is_unfit_text(text), is_odd)
                meanings.setdefault(gist, meaning)
        return [*meanings.values()]

    def shown(self, base: str, is_fit: Callable[[str], bool]) -> list[Meaning]:
        """The plain senses first, or else synonyms."""
        meanings = self.of(base)
        if written := self.words.written.get(base):
            return [Meaning(*written, False, False), *meanings]
        is_lacking = all(each.is_odd or each.is_rude for each in meanings)
        close = [*filter(is_fit, self._alike(base))] if is_lacking else []
        # Related words are better than nothing, but count as odd: no secret relies on them.
        alike = close or ([] if meanings else [*filter(is_fit, self._related(base))])
        if alike:
            heading = self.words.row.synonyms if close else self.words.row.related
            text = f"{heading}: {', '.join(alike[:MOST_SYNONYMS])}"
            meanings.append(Meaning(self.words.part_of(base) or "x", text, False, not close, True))
        return sorted(meanings, key=lambda each: (each.is_rude and is_fit(base), each.is_odd))

    def corrected(self, base: str, senses: list[Meaning]) -> list[Meaning]:
        """A correction goes before the senses, and takes the place of synonyms."""
        if base not in self._corrections:
            return senses
        kept = (each for each in senses if not each.is_from_thesaurus)
        return [Meaning(*self._corrections[base], False, False), *kept]

    def _related(self, base: str) -> list[str]:
        """Those that name it too, and share the most of its other synonyms.

        None if it has several senses: nothing tells which is the usual one, and the largest group
        would win, as the slang for a grudge does for 'gato'.
        """
        if len(self._groups.get(base, ())) != 1:
            return []
        own = self._synonyms[base] - {base}
        theirs = {
            word: self._synonyms[word] for word in own if base in self._synonyms.get(word, ())
        }
        return sorted(theirs, key=lambda w: (-len(own & theirs[w]) / len(own | theirs[w]), w))

    def _alike(self, base: str) -> list[str]:
        """A thesaurus ranges too widely, so the words must also translate the same ones."""
        words, listed = self.words, self._synonyms.get(base, set())
        votes = {
            other: count + (other in listed) + (base in self._synonyms.get(other, ()))
            for other, count in words.heads.alike.get(base, {}).items()
            if words.part_of(other) == words.part_of(base) and other[:-1] not in (base, base[:-1])
        }
        least = max(3, max(votes.values(), default=0) / 3)
        return sorted((w for w in votes if votes[w] >= least), key=lambda w: (-votes[w], w))


def _gist(text: str) -> str:
    return re.sub(r"\W", "", _LABELS.sub("", text).lower())[:30]


def _in_order(found: list[tuple[str, str]], ordered: list[str], main: str) -> list[tuple[str, str]]:
    """WikDict has parts of speech and labels, but only the senses that were translated."""
    by_gist = {_gist(text): (part, text) for part, text in reversed(found)}
    senses = [by_gist[_gist(text)] for text in ordered if _gist(text) in by_gist]
    if not found:
        return [(main, text) for text in ordered[:2]]
    return sorted([*senses, *found], key=lambda sense: sense[0] != main)
