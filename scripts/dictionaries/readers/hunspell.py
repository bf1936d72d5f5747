"""Every form that a Hunspell dictionary's affixes make. Compounding rules are not applied."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..sources import file_in, kept
from ..table import Spelling
from .frequencies import shares


class Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]


class Spelled(NamedTuple):
    forms: dict[str, list[str]]
    """By stem."""
    abbreviations: set[str]


class Affixes:
    def __init__(self, text: str, spelling: Spelling) -> None:
        lines = [line.split() for line in text.splitlines()]
        self.settings = {line[0]: line[1] for line in lines if len(line) > 1}
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        for kind, flag, strip, added, condition, *_ in (line for line in lines if len(line) > 4):
            add, _, flags = added.partition("/")
            strip, add = strip.strip("0"), add.strip("0")
            is_letters = f"a{add}".isalpha() and not re.fullmatch(spelling.skips, flag)
            if kind in ("PFX", "SFX") and is_letters:
                condition = condition.replace("-", r"\-")
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                rules = self.prefixes if kind == "PFX" else self.suffixes
                rules[flag].append(Affix(strip, add, self.split(flags), pattern))
        self.derives = {flag for flag in self.suffixes if re.fullmatch(spelling.derives, flag)}
        self.sparse = {
            flag for flag in {*self.suffixes, *self.prefixes} if re.fullmatch(spelling.sparse, flag)
        }
        self.barred = {self.settings.get(key) for key in ("ONLYINCOMPOUND", "FORBIDDENWORD")}
        self.incomplete = self.barred | {self.settings.get("NEEDAFFIX")}

    def split(self, flags: str) -> list[str]:
        return re.findall(".." if self.settings.get("FLAG") == "long" else ".", flags)

    def suffixed(
        self, base: str, word: str, flags: list[str], depth: int = 2
    ) -> Iterator[tuple[str, str, bool]]:
        """Each form with its base, and whether it is sparse."""
        if self.incomplete.isdisjoint(flags):
            yield base, word, False
        for flag in flags if depth and self.barred.isdisjoint(flags) else ():
            for strip, add, more, condition in self.suffixes.get(flag, ()):
                if word.endswith(strip) and condition.search(word):
                    form = word.removesuffix(strip) + add
                    own = form if flag in self.derives else base
                    for stem, each, is_sparse in self.suffixed(own, form, more, depth - 1):
                        yield stem, each, is_sparse or flag in self.sparse

    def forms(self, base: str, word: str, flags: list[str]) -> Iterator[tuple[str, str, bool]]:
        plain = [*self.suffixed(base, word, flags)]
        yield from plain
        for flag in flags:
            for strip, add, more, condition in self.prefixes.get(flag, ()):
                if add.islower() and condition.search(word) and self.barred.isdisjoint(more):
                    for stem, form, is_sparse in plain:
                        stem, form = (add + each.removeprefix(strip) for each in (stem, form))
                        yield stem, form, is_sparse or flag in self.sparse


@kept
def spelled(spelling: Spelling, code: str) -> Spelled:
    path, used = file_in(spelling.package, "*.dic"), shares(code)
    affixes = Affixes(path.with_suffix(".aff").read_text(encoding="utf-8-sig"), spelling)
    forms: dict[str, set[str]] = defaultdict(set)
    abbreviations = set()
    for line in path.read_text(encoding="utf-8-sig").splitlines()[1:]:
        word, _, flags = re.split(r"\t| (?=\w\w:)", line)[0].strip().partition("/")
        if word.endswith("."):
            abbreviations.add(word[:-1])
        if not word.isalpha() or re.search(spelling.rejects, line):
            continue
        if spelling.is_vast and word.casefold() not in used and f"{word}s" not in used:
            continue
        named = re.search(r"(?:\[\$|st:)(\w+)", line)
        base = named[1] if named else word
        for stem, form, is_sparse in affixes.forms(base, word, affixes.split(flags)):
            if not is_sparse or form in used:
                forms[stem.replace("ĳ", "ij")].add(form.replace("ĳ", "ij"))
    return Spelled({stem: sorted(each) for stem, each in forms.items()}, abbreviations)
