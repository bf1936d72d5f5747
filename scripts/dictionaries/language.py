"""From a row of the table to that language's lists, secrets, kinds of word and definitions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from .entries import Entries
from .meanings import Meaning, Meanings
from .ranking import FAMILIAR, Ranking
from .table import Row
from .unfit import Matcher, coarse_lines, unfit_matcher
from .vocabulary import Vocabulary

SHORTEST_SECRET, LONGEST_SECRET = 3, 16


class Builder:
    def __init__(self, row: Row) -> None:
        self.row, self.words = row, Vocabulary(row)
        self.fold = cache(self.words.language.fold)
        self.ranking, self._unfit_in_english = Ranking(self.words), unfit_matcher("en")
        self._coarse, self._unfit = Matcher(coarse_lines(row.code)), unfit_matcher(row.code)
        self._is_listed = cache(self._is_listed_as_unfit)
        self.meanings = Meanings(self.words, self._is_unfit_text)
        self.coarse = self._with_forms(
            {word for word in self.words.bases if self.fold(word) in self._coarse}, self._coarse
        )
        self._unfit_by_rule = {*filter(self._is_unfit, self.ranking.forms)}
        labelled = self.words.labels["unfit"]
        self.unfit = self._with_forms(self._unfit_by_rule | labelled, self._unfit)
        self.tiers = self._tiers()

    def _is_listed_as_unfit(self, word: str) -> bool:
        return self.fold(word) in self._unfit or self.fold(word) in self._coarse

    def _is_unfit_text(self, text: str) -> bool:
        return any(map(self._is_listed, re.findall(r"\w+", text)))

    def _is_unfit(self, base: str) -> bool:
        if self._is_listed_as_unfit(base):
            return True
        if base in self.words.labels["fit"]:
            return False
        english = self.words.heads.english.get(base, [])
        if 2 * sum(word in self._unfit_in_english for word in english) > len(english):
            return True
        senses = self.meanings.of(base)
        return (
            bool(senses) and senses[0].is_rude and 2 * sum(s.is_rude for s in senses) > len(senses)
        )

    def _with_forms(self, bases: set[str], matcher: Matcher) -> set[str]:
        """Less the forms that mostly belong to another word."""
        forms = {form for base in bases for form in self.ranking.forms.get(base, ())}
        own = {form for form in forms if self.ranking.main_base(form) in bases}
        # The plural of 'Wein' must not take 'weinen' with it.
        own -= {form for form in own if form.lower() not in forms and self._claim(form.lower()) > 1}
        return {form for form in own | bases if not matcher.excepts(self.fold(form))}

    def _tiers(self) -> dict[str, int]:
        """Of 'Essen' and 'essen', only the likelier is kept."""
        tiers = self.ranking.tiers()
        tiers |= {word: max(70, tiers[word]) for word in self.coarse}
        for noun in [word for word in tiers if not word.islower() and word.lower() in tiers]:
            pair = sorted((noun.lower(), noun), key=self._claim, reverse=True)
            tiers[pair[0]] = min(tiers[pair[0]], tiers.pop(pair[1]))
        return tiers

    def _claim(self, word: str) -> float:
        if word not in self.words.bases:
            return 0
        breadth = self.ranking.breadth(base := self.ranking.main_base(word))
        return breadth * (2 if base == word else 1)

    def _is_fit(self, word: str) -> bool:
        return word not in self.unfit and word not in self.coarse

    def _senses(self, base: str) -> list[Meaning]:
        def is_fit(word: str) -> bool:
            return self._is_fit(word) and (word == base or self.tiers.get(word, 80) <= FAMILIAR)

        return self.meanings.shown(base, is_fit)

    def _may_be_secret(self, base: str) -> bool:
        """By the rules alone, so that a new label lets in no word that nobody has read."""
        words, senses = self.words, self.meanings.shown(base, lambda _: True)
        return (
            SHORTEST_SECRET <= len(base) <= LONGEST_SECRET
            and base in words.national
            and words.part_of(base) in {*"nva"}
            and self.ranking.main_base(base) == base
            and base not in self._unfit_by_rule
            and any(not sense.is_rude and not sense.is_odd for sense in senses)
        )

    def secrets(self) -> list[str]:
        """The commonest first."""
        candidates = [*filter(self._may_be_secret, self.ranking.familiar)][: self.row.secrets]
        barred = {*map(self.fold, self.unfit | self.coarse | self.words.labels["no_secret"])}
        chosen: dict[str, str] = {}
        for word in candidates:
            if self.fold(word) not in barred and self.tiers.get(word, 80) <= FAMILIAR:
                senses = self._senses(word)
                if senses and not senses[0].is_rude and not senses[0].is_odd:
                    chosen.setdefault(self.fold(word), word)
        return sorted(chosen.values(), key=lambda word: (-self.ranking.uses[word], word))

    def _definitions(self) -> list[tuple[str, list[str]]]:
        """Familiar words have a few senses and their forms; as many others as fit have one."""
        ranking, familiar = self.ranking, {*self.ranking.familiar} | self.words.labels["familiar"]
        senses: dict[str, list[Meaning]] = {}
        for base in ranking.order:
            if (base in familiar or len(senses) < self.row.defined) and (
                found := self.meanings.corrected(base, self._senses(base))
            ):
                senses[base] = found[: self.row.senses if base in familiar else 1]
        known = {word.lower() for word, size in self.tiers.items() if size <= FAMILIAR}
        by_key: dict[str, list[tuple[bool, float, int, str]]] = defaultdict(list)
        for word in self.words.bases:
            if word in senses or word.lower() in known:
                by_key[self.fold(word)] += self._lines(word, senses)
        return [
            (key, [line for *_, line in sorted(lines)])
            for key, lines in sorted(by_key.items())
            if lines
        ]

    def _lines(
        self, word: str, senses: dict[str, list[Meaning]]
    ) -> Iterator[tuple[bool, float, int, str]]:
        """Each after what to sort it by."""
        main = self.ranking.main_base(word)
        for base, part in self.words.bases[word].items():
            if base not in senses:
                continue
            rank = base != main, -self.ranking.scores[base]
            if base == word:
                for at, each in enumerate(senses[base]):
                    mark = "!" * (each.is_rude and self._is_fit(base))
                    yield *rank, at, f"{word}\t{each.part}\t{each.text}\t\t{mark}"
            elif self._is_fit(base) or not self._is_fit(word):
                parts = [each.part for each in senses[base]]
                yield *rank, 0, f"{word}\t{part if part in parts else parts[0]}\t{base}"

    def _inflected(self, secrets: list[str]) -> set[str]:
        familiar = [
            w for w, size in self.tiers.items() if size <= FAMILIAR and w in self.words.bases
        ]
        bases = [word for word in familiar if self.ranking.main_base(word) == word]
        return {*map(self.fold, familiar)} - {*map(self.fold, [*bases, *secrets])}

    def entries(self) -> Entries:
        secrets, lines = self.secrets(), self._coarse.lines
        coarse = {*map(self.fold, self.coarse)}
        excepted = {f"-{w}" for w in map(self.fold, self.words.bases) if self._coarse.excepts(w)}
        kinds = {
            "coarse": {line for line in lines if not line.startswith("-~")}
            | {word for word in coarse if word not in self._coarse}
            | excepted,
            "unfit": {*map(self.fold, self.unfit & self.words.bases.keys())} - coarse,
            "inflected": self._inflected(secrets),
        }
        name = self.row.name
        return Entries(
            self.row.code, {name: self.tiers}, {name: secrets}, {**kinds}, self._definitions()
        )
