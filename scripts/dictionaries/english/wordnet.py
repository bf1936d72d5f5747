"""Reading WordNet 3.0, as Debian's `wordnet-base` package has it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..sources import package

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Synset(NamedTuple):
    words: list[str]
    gloss: str
    usages: list[str]
    """The offsets of the nouns that label it, such as 'obscenity'."""
    is_instance: bool
    kinds: list[str]
    """The offsets of the synsets that it is a kind of."""


class WordNet:
    def __init__(self) -> None:
        folder = package("wordnet-base") / "usr/share/wordnet"
        self.synsets: dict[tuple[str, str], Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)
        """By word and part of speech, the offsets of its synsets, commonest first."""
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each word was met as each part of speech in the tagged texts."""
        for part, name in PARTS.items():
            for line in _lines(folder / f"data.{name}"):
                self.synsets[part, line[:8]] = _synset(line)
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                self.senses[word][part] = rest[-int(count) :]
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[form] += [(base, part) for base in bases]
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, kind = key.split("%")
            self.uses[word, " nvara"[int(kind[0])]] += int(count)

    def gist(self, sense: tuple[str, str]) -> str:
        """Its definition, without the examples."""
        return self.synsets[sense].gloss.partition('"')[0]

    def kinds_above(self, sense: tuple[str, str]) -> set[tuple[str, str]]:
        """With itself."""
        found, waiting = set(), [sense]
        while waiting:
            if (each := waiting.pop()) not in found:
                found.add(each)
                waiting += [(sense[0], offset) for offset in self.synsets[each].kinds]
        return found

    def parts_of(self, word: str) -> list[str]:
        """The parts of speech that it has when written in lower case."""
        return [
            part
            for part, offsets in self.senses.get(word, {}).items()
            if any(word in self.synsets[part, offset].words for offset in offsets)
        ]


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _synset(line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[at : at + 2] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    return Synset(
        [re.sub(r"\(.*", "", word) for word in fields[4:end:2]],
        gloss.strip(),
        [offset for kind, offset in pointers if kind == ";u"],
        any(kind == "@i" for kind, _ in pointers),
        [offset for kind, offset in pointers if kind == "@"],
    )
