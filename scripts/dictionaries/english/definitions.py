"""WordNet's definitions, in the lines that words/definitions.py describes."""

import re
from collections.abc import Iterator

from ..unfit import Matcher
from .kinds import LABELS, bases, is_inflected, scowl_words
from .wordnet import Synset, WordNet

OFFENSIVE_USAGES = ("obscenity", "ethnic_slur", "disparagement")
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|obscene|vulgar|derogatory|disparaging|insulting|pejorative) "
    r"(and \w+ )?(terms?|names?|words? for|slang|expression)|ethnic slur|slang (terms? )?for sex"
)
# "Sex" alone is in the definitions of "female" and "twin".
ABOUT_SEX = re.compile(r"hav(e|ing) sex|homosexual|promiscu|buttocks|excrement|defecat")
HARMLESS_IN_A_GLOSS = re.compile(r"\bsex(es)?\b")


class Definitions:
    def __init__(self, wordnet: WordNet, coarse: Matcher) -> None:
        self.wordnet, self.coarse, self.scowl = wordnet, coarse, scowl_words(80)
        self.offensive_usages = {
            offset for usage in OFFENSIVE_USAGES for offset in self.wordnet.senses[usage]["n"]
        }

    def words(self) -> list[str]:
        """Of the phrases, only those that the tagged texts use."""
        known = {
            word
            for word, parts in self.wordnet.senses.items()
            if word.isalpha() or any(self.wordnet.uses[word, part] for part in parts)
        }
        return sorted((known | self.scowl) - LABELS["undefined"], key=spaced)

    def lines(self, word: str) -> Iterator[str]:
        """Its own senses and the words that it is a form of, the likeliest reading first."""
        wordnet, readings = self.wordnet, []
        parts = wordnet.parts_of(word)
        if not parts and word not in self.scowl:  # "Monday", but not "WHO" for "who"
            parts = [*wordnet.senses[word]]
        parts.sort(key=lambda part: -wordnet.uses[word, part])
        for part in parts:
            senses = [*self.senses(word, part, is_main_part=part == parts[0])]
            readings.append((20 * wordnet.uses[word, part] + 1, senses))
        irregular = wordnet.irregular.get(word, [])
        for base, part in bases(word, wordnet):
            is_irregular = (base, part) in irregular and (word, part) not in irregular
            if is_irregular or is_inflected(word, wordnet, self.scowl):
                readings.append((wordnet.uses[base, part], [f"{part}\t{spaced(base)}"]))
        for _, lines in sorted(readings, key=lambda reading: -reading[0]):
            yield from (f"{spaced(word)}\t{line}" for line in lines)

    def senses(self, word: str, part: str, is_main_part: bool) -> Iterator[str]:
        synsets = [self.wordnet.synsets[part, at] for at in self.wordnet.senses[word][part]]
        own = [synset for synset in synsets if word in synset.words]
        for number, synset in enumerate(own or (s for s in synsets if not s.is_instance)):
            meaning, _, rest = re.sub("`(.*?)'", r"'\1'", synset.gloss).partition('"')
            if not re.search(r"[;:] *$|^$", meaning) and rest:  # a quotation within the meaning
                meaning, _, rest = synset.gloss.partition('; "')
            examples = re.findall('"(.*?)"', f'"{rest}')
            example = next((e for e in examples if re.search(rf"\b{re.escape(word)}", e)), "")
            is_main = is_main_part and number == 0
            mark = "!" * self.is_offensive(word, synset, meaning, is_main)
            if meaning := meaning.strip(" ;:"):
                yield f"{part}\t{meaning}\t{example.strip()}\t{mark}"

    def is_coarse(self, text: str) -> bool:
        return any(word in self.coarse for word in re.findall(r"[^\W\d_]+", text))

    def is_offensive(self, word: str, synset: Synset, meaning: str, is_main: bool) -> bool:
        """What a word mainly means is never hidden for its subject alone."""
        if self.offensive_usages & {*synset.usages} or OFFENSIVE_GLOSS.search(meaning):
            return True
        coarse_synonyms = sum(self.is_coarse(other) for other in synset.words)
        if coarse_synonyms > 1 and word != synset.words[0]:
            return True
        text = meaning.lower()
        is_risky = ABOUT_SEX.search(text) or self.is_coarse(HARMLESS_IN_A_GLOSS.sub("", text))
        return bool(is_risky) and not is_main


def spaced(word: str) -> str:
    return word.replace("_", " ")
