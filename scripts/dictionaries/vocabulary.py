"""What a language's sources, taken together, say is a word, and what it is a form of."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from importlib import import_module

from letterduel.words.languages import LANGUAGES

from .files import labelled_words, written_meanings
from .readers import apertium, freedict, glosses, hunspell
from .sources import package
from .table import Row

_ROMAN_NUMERAL = re.compile("x{0,3}(ix|iv|v?i{0,3})")


class Vocabulary:
    def __init__(self, row: Row) -> None:
        self.row, self.language = row, LANGUAGES[row.code]
        self.labels = defaultdict(set, labelled_words(row.code))
        self.heads = freedict.headwords(row.freedict)
        self.glosses = glosses.glosses(row.glosses) if row.glosses else {}
        self.written = written_meanings(f"{row.code}-meanings")
        self.names = set(self.heads.names)
        """In lower case. Many are ordinary words too."""
        self.parts: dict[str, Counter[str]] = defaultdict(Counter, self.heads.parts)
        """By base form."""
        self.bases: dict[str, dict[str, str]] = defaultdict(dict)
        """Every accepted form, with its bases and, if known, the part of speech of each."""
        self.national: set[str] = set()
        """The forms that the first spelling dictionary or the word list has."""
        self.analysed: set[str] = set()
        self._nouns: dict[str, set[str]] = {}
        letters = self.language.strict.letters + "œæéèêëïöüç"
        self._plain = re.compile(f"(?=.*[aeiouyà-æè-ïò-öù-ü])[{letters}]+")
        self._read_spellings()
        accented = "\n".join(word for word in self.bases if not word.isascii())
        self._accented = {*self.language.fold(accented).split("\n")}
        self._read_analyses()
        self._read_headwords()
        for word, (part, _) in self.written.items():
            self.parts[word] = self.parts[word] + Counter({part: 100})
            self._add(word, word, part)
        self._apply_grammar()
        self.bases = {
            form: bases
            for form, bases in self.bases.items()
            if form not in self.labels["not_words"]
            and not (len(form) > 2 and _ROMAN_NUMERAL.fullmatch(form))
        }

    def _is_plain(self, word: str) -> bool:
        return bool(self._plain.fullmatch(word.lower())) and (len(word) < 2 or word[1:].islower())

    def _add(self, form: str, base: str, part: str = "") -> None:
        if self._is_plain(form) and not self.bases[form].get(base):
            self.bases[form][base] = part

    def _read_spellings(self) -> None:
        spelled = [hunspell.spelled(spelling, self.row.code) for spelling in self.row.spelling]
        listed = []
        if self.row.word_list:
            files = (package(self.row.word_list) / "usr/share/dict").iterdir()
            listed = min(files).read_text(encoding="utf-8").splitlines()
        self.national.update(listed, *spelled[0].forms.values())
        shortened = self.heads.abbreviations.union(*(each.abbreviations for each in spelled))
        is_noun = self._read_nouns()
        for stem, forms in (item for each in spelled for item in each.forms.items()):
            if not stem.islower() and not is_noun(stem):
                self.names.add(stem.lower())
            elif len(forms) > 1 or not self._is_shortened(stem, shortened):
                for form in forms:
                    self._add(form, stem)
        for word in listed:
            if not word.islower() and not is_noun(word):
                self.names.add(word.lower())
            elif word not in self.bases and not self._is_shortened(word, shortened):
                self._add(word, word)

    def _is_shortened(self, word: str, shortened: set[str]) -> bool:
        is_doubtful = word in shortened or bool(_ROMAN_NUMERAL.fullmatch(word))
        return is_doubtful and self.heads.mentions[word] < 3

    def _read_nouns(self) -> Callable[[str], bool]:
        """Returns the test of whether a word with a capital is more than a name."""
        grammar = import_module(f"{__package__}.grammars.{self.row.grammar}".rstrip("."))
        if not hasattr(grammar, "nouns"):
            return self._is_proper_adjective
        self._nouns, names = grammar.nouns()
        self.names |= {name.lower() for name in names}
        forms = set[str]().union(*self._nouns.values())
        for noun, own in self._nouns.items():
            self.parts[noun]["n"] += 1
            for form in own:
                self._add(form, noun, "n")

        def is_noun(word: str) -> bool:
            if word in forms or word in names:
                return word in forms
            if self.part_of(word) == "n" and self.heads.mentions[word] > 11:
                return True
            return any(word[at:].capitalize() in forms for at in range(3, len(word) - 3))

        return is_noun

    def _is_proper_adjective(self, word: str) -> bool:
        """As Dutch 'Engels' and 'Engelse'."""
        bases = {word, word.removesuffix("e")}
        return any(self.part_of(base) == "a" and self.heads.mentions[base] > 4 for base in bases)

    def _is_misspelt(self, word: str) -> bool:
        return self.language.fold(word) in self._accented

    def _read_analyses(self) -> None:
        if not self.row.analyser:
            return
        package_name, direction = self.row.analyser
        found = apertium.analysed(package_name, direction, self.row.code)
        self.names |= found.names
        for form, readings in found.readings.items():
            for base, part in readings:
                # It also knows misspellings and foreign words, so a speller must know the base.
                is_new = len(form) > 4 and form != base and base in self.bases
                if form in self.bases or (is_new and not self._is_misspelt(form)):
                    self._add(form, base, part)
                    self.analysed.add(base)
                    if form == base:
                        self.parts[base][part] += 1

    def _read_headwords(self) -> None:
        for word, parts in self.heads.parts.items():
            is_new = len(word) > 4 and self.heads.mentions[word] > 1
            is_vouched = word in self.bases or (is_new and not self._is_misspelt(word))
            if parts and is_vouched and (word.islower() or word in self.bases):
                self._add(word, word, self.part_of(word))
        # A translation is a base form, even if a speller makes it from another: 'calculadora'.
        for word, mentions in self.heads.mentions.items():
            if mentions > 4 and word in self.bases:
                self._add(word, word)

    def _apply_grammar(self) -> None:
        if not self.row.grammar:
            return
        grammar = import_module(f"{__package__}.grammars.{self.row.grammar}")
        for base, parts in self.parts.items():
            for part in parts if base in self.bases else ():
                for form in grammar.forms(base, part):
                    if form in self.bases:
                        self._add(form, base, part)

    def part_of(self, base: str) -> str:
        """Its main part of speech, or nothing."""
        parts = self.parts.get(base)
        return max(parts, key=parts.__getitem__) if parts else ""
