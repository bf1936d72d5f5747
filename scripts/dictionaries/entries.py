"""What the recipe makes for one language, and how each file is laid out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from os.path import commonprefix
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from letterduel.words.entries import MAX_WORD_LETTERS

from .files import write

WORDS_ON_A_PAGE = 1_000
_LONGEST_ENDING, _LONGEST_RUN = 8, 120


@dataclass
class Entries:
    code: str
    tiers: dict[str, dict[str, int]]
    """By list, the size of each word's tier."""
    secrets: dict[str, list[str]]
    kinds: dict[str, Iterable[str]]
    definitions: list[tuple[str, list[str]]]
    """Sorted by folded word, each with its lines."""

    def save(self, folder: Path) -> list[Path]:
        texts = {f"{name}-secrets": words for name, words in self.secrets.items()}
        texts |= {name: [*_tier_lines(sizes, self.code)] for name, sizes in self.tiers.items()}
        texts |= {f"{self.code}-{kind}": sorted(lines) for kind, lines in self.kinds.items()}
        for name, lines in texts.items():
            write(folder / f"{name}.txt.gz", lines)
        with ZipFile(path := folder / f"{self.code}-definitions.zip", "w") as book:
            for start in range(0, len(self.definitions), WORDS_ON_A_PAGE):
                page = self.definitions[start : start + WORDS_ON_A_PAGE]
                text = "".join(f"\n{line}" for _, lines in page for line in lines)
                book.writestr(ZipInfo(page[0][0]), text, ZIP_DEFLATED, compresslevel=9)
        return [*(folder / f"{name}.txt.gz" for name in texts), path]


def _tier_lines(sizes: dict[str, int], code: str) -> Iterator[str]:
    for size in sorted({*sizes.values()}):
        words = sorted(
            word for word in sizes if sizes[word] == size and len(word) <= MAX_WORD_LETTERS
        )
        yield f"#{size}"
        yield from _runs(words) if size > 50 and code != "en" else words


def _runs(words: list[str]) -> Iterator[str]:
    """A start and its endings, between spaces. Verbs then repeat each other, which gzip likes."""
    start = commonprefix(words)  # noqa: RUF071 (these are words, not paths)
    if len(words) == 1:
        yield start
    elif (
        start
        and len(words) <= _LONGEST_RUN
        and max(map(len, words)) <= len(start) + _LONGEST_ENDING
    ):
        yield " ".join([start, *(word[len(start) :] for word in words)])
    else:
        for _, group in groupby(words, lambda word: word[: len(start) + 1]):
            yield from _runs([*group])
