"""How familiar each word is. Texts say how often it is used, and dictionaries how basic it is."""

import re
from collections import Counter, defaultdict

from .readers.frequencies import shares, zipf
from .vocabulary import Vocabulary

FAMILIAR = 50
# For each tier, the last rank of its base forms, and the least Zipf value of their other forms.
_TIERS = {10: (1_200, 4.0), 20: (3_500, 3.3), 35: (7_000, 2.7)}
_LEAST_FOR_A_VERB, _LEAST_FOR_THE_REST = 2.1, 1.6
# From these Zipf values up, any accepted form is familiar: the second is for doubtful ones.
_EVERYDAY, _GRAMMATICAL = 4.0, 5.2
# A word that every dictionary translates ranks with one that is 100 times as frequent.
_WEIGHT_OF_BREADTH = 2.0


class Ranking:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self._own, self._english = shares(words.row.code), shares("en")
        self._leak = 4 * self._own["with"] / self._english["with"]
        self._most_mentions = words.heads.mentions.most_common(300)[-1][1]
        self.forms: dict[str, list[str]] = defaultdict(list)
        for form, bases in words.bases.items():
            for base in bases:
                self.forms[base].append(form)
        self.uses = self._uses()
        self.scores = {
            base: zipf(use) + _WEIGHT_OF_BREADTH * self.breadth(base)
            for base, use in self.uses.items()
        }
        self.order = sorted(self.scores, key=lambda base: (-self.scores[base], base))
        self.familiar = [*filter(self._may_be_familiar, self.order)][: words.row.familiar]

    def breadth(self, base: str) -> float:
        """The dictionaries leave out many numerals, and a few of the very commonest words."""
        words = self.words
        is_numeral = len(base) > 3 and "m" in words.parts.get(base, ())
        least = 0.8 if is_numeral or base in words.written else 0.0
        return max(least, min(1, words.heads.mentions[base] / self._most_mentions))

    def use(self, form: str) -> float:
        """Less what quoted English accounts for."""
        plain = form.casefold()
        share = self._own.get(plain, 0) + ("œ" in plain) * self._own.get(
            plain.replace("œ", "oe"), 0
        )
        return max(share / 30, share - self._leak * self._english.get(plain, 0))

    def is_doubtful(self, form: str) -> bool:
        """Whether texts may well mean a name, an abbreviation or an English word by it."""
        plain = form.casefold()
        is_english = self._english.get(plain, 0) > max(1e-6, self._own.get(plain, 0))
        return is_english or len(form) < 4 or form.lower() in self.words.names

    def is_base(self, word: str) -> bool:
        words = self.words
        is_known = word in words.heads.senses or word in words.analysed or word in words.glosses
        bases = words.bases.get(word, {})
        if word not in bases or is_known or word in words.written:
            return word in bases
        mentions = words.heads.mentions[word]
        return mentions > 4 or (len(bases) == 1 and (mentions > 1 or not self.is_doubtful(word)))

    def _uses(self) -> dict[str, float]:
        """A form that several bases have is shared out by their breadth and their other forms."""
        rivals: dict[str, set[str]] = defaultdict(set)
        use = {}
        for base in filter(self.is_base, self.forms):
            for form in self.forms[base]:
                if share := self.use(form):
                    rivals[form.casefold()].add(base)
                    use[form.casefold()] = share
        is_doubtful = {form: self.is_doubtful(form) for form in use}
        uses: dict[str, float] = defaultdict(lambda: 1.0)
        for _ in range(2):
            found: dict[str, float] = defaultdict(float)
            for form, bases in sorted(rivals.items()):
                weights = {b: (self.breadth(b) + 0.05) ** 2 * uses[b] ** 0.5 for b in sorted(bases)}
                total = sum(weights.values())
                for base, weight in weights.items():
                    trust = min(1, (2 * self.breadth(base) + 0.1) ** 3) if is_doubtful[form] else 1
                    found[base] += trust * use[form] * weight / total
            uses = found
        return dict(uses)

    def _may_be_familiar(self, base: str) -> bool:
        words = self.words
        senses = [text for _, text in words.heads.senses.get(base, ())] or words.glosses.get(base)
        is_name = senses and all(re.search(words.row.name_senses, sense) for sense in senses)
        if is_name and self.breadth(base) < 0.6:
            return False
        if not base.islower() and base.lower() in words.bases and self.breadth(base) < 0.25:
            return False  # any German word can be made a noun
        is_of_a_town = base.endswith("er") and base[:-2].lower() in words.names
        if (
            base.istitle()
            and is_of_a_town
            and base[:-2] not in words.bases
            and self.breadth(base) < 0.5
        ):
            return False  # 'Nürnberger'
        is_grammatical = words.part_of(base) in {*"pscmr"} and zipf(self.uses[base]) > 4
        return is_grammatical or not self.is_doubtful(base) or self.breadth(base) > 0.2

    def main_base(self, form: str) -> str:
        """The word itself, unless it is mostly met as a form of another."""
        words, bases = self.words, self.words.bases[form]
        others = [base for base in bases if base != form and base in self.scores]
        if not others:
            return form if form in bases else min(bases)
        best = max(others, key=lambda base: (self.scores[base], base))
        if form not in self.scores:
            return best
        part, own = bases[best] or words.part_of(best), words.parts.get(form, Counter())
        if part == "v":
            stands = own["n"] > 0 or words.part_of(form) not in ("", "a")
            return (
                form if (stands and self.breadth(form) > 0.25) or self._leads(form, best) else best
            )
        is_plural = form.endswith("s") and not self._leads(form, best)
        is_noun = words.part_of(form) == "n" and self.breadth(form) > 0.7 * self.breadth(best)
        return form if (is_noun and not is_plural) or self._leads(form, best) else best

    def _leads(self, one: str, other: str) -> bool:
        return self.breadth(one) > self.breadth(other)

    def tiers(self) -> dict[str, int]:
        """Of every accepted form."""
        words, labels = self.words, self.words.labels
        tiers = {form: 70 if self.use(form) > 1e-7 else 80 for form in words.bases}
        labelled = [(_TIERS[20][0], base) for base in labels["familiar"]]
        for rank, base in [*enumerate(self.familiar), *labelled]:
            if base in labels["unfamiliar"]:
                continue
            for form in self.forms.get(base, ()):
                if size := self._size(form, base, rank):
                    tiers[form] = min(size, tiers[form])
        everyday = (form for form in tiers if tiers[form] == 70 and self._is_everyday(form))
        tiers |= dict.fromkeys(everyday, 20)
        tiers |= {form: max(70, tiers[form]) for form in filter(self._is_clipped, tiers)}
        tiers |= {form: 70 for form in labels["unfamiliar"] if form in tiers}
        return tiers | {form: min(35, tiers.get(form, 35)) for form in labels["familiar"]}

    def _is_clipped(self, form: str) -> bool:
        """As Portuguese 'falá', which stands only in 'falá-lo'."""
        words, (pattern, letter) = self.words, self.words.row.clipped
        if not re.search(pattern, form) or words.heads.mentions[form] > 1:
            return False
        return form[:-1] + words.language.fold(form[-1]) + letter in words.bases

    def _is_everyday(self, form: str) -> bool:
        level = zipf(self.use(form)) if form.islower() else 0
        return level >= (_GRAMMATICAL if self.is_doubtful(form) else _EVERYDAY) and len(form) > 1

    def _size(self, form: str, base: str, rank: int) -> int | None:
        level = 9 if form == base else zipf(self.use(form))
        is_verb = (self.words.bases[form][base] or self.words.part_of(base)) == "v"
        if level < (_LEAST_FOR_A_VERB if is_verb else _LEAST_FOR_THE_REST):
            return None
        # A short form owes most of its frequency to abbreviations and to other languages.
        is_short = form != base and len(form) < 5 and rank > _TIERS[20][0]
        if is_short and (rank > _TIERS[35][0] or level > zipf(self.use(base)) + 0.3):
            return None
        if form != base and self.is_doubtful(form) and (is_verb or form != f"{base}s"):
            # Only a common word's form is worth being mistaken for a name.
            if rank > _TIERS[20 if len(form) > 3 else 10][0] * (1 if is_verb else 2):
                return None
            if self._own.get(form.casefold(), 0) > 3 * self.uses[base]:
                return None
        fitting = (size for size, (last, least) in _TIERS.items() if rank < last and level >= least)
        return next(fitting, FAMILIAR)
