"""The rows of languages.toml."""

import tomllib
from dataclasses import dataclass

from .files import HERE

NOTHING = "(?!)"


@dataclass(frozen=True)
class Spelling:
    """A Hunspell dictionary. Its affixes inflect, unless their flags match one of the patterns."""

    package: str
    derives: str = NOTHING
    """They make other words, as -ness does."""
    sparse: str = NOTHING
    """They make millions of forms, as attached pronouns do. Those that no text has are dropped."""
    skips: str = NOTHING
    rejects: str = NOTHING
    """Matches the entries that are not words."""
    is_vast: bool = False
    """Whether to drop the stems that no text has."""


@dataclass(frozen=True)
class Row:
    code: str
    name: str
    freedict: str
    """Its code in the names of the dict-freedict packages. All that are pinned are read."""
    familiar: int
    """How many base forms are familiar."""
    secrets: int
    """How many of them are put forward as secrets, before the labels strike some out."""
    spelling: tuple[Spelling, ...]
    synonyms: str
    """The word for them."""
    name_senses: str
    """Matches the definitions of names and abbreviations."""
    rude_labels: str
    odd_labels: str
    """Matches the labels of senses that are old, regional or far-fetched."""
    defined: int = 22_000
    """How many base forms may have a definition, if fewer are familiar."""
    senses: int = 3
    """How many a familiar word has at most. These two keep a language within 2.5 MB."""
    clipped: tuple[str, ...] = (NOTHING, "")
    """Matches the forms that have lost a last letter, and gives it. They are never familiar."""
    word_list: str = ""
    analyser: tuple[str, ...] = ()
    """An Apertium package, and its direction."""
    grammar: str = ""
    """A module of grammars/, where the other sources do not tie forms to their bases."""
    glosses: str = ""
    """A package with Wiktionary's senses in their order."""
    thesaurus: str = ""
    """A MyThes package for the words without a definition."""
    related: str = ""
    """The heading for words that only the thesaurus vouches for."""


def rows() -> dict[str, Row]:
    table = tomllib.loads((HERE / "languages.toml").read_text(encoding="utf-8"))
    for row in table.values():
        row["spelling"] = [Spelling(**spelling) for spelling in row["spelling"]]
        row |= {key: tuple(value) for key, value in row.items() if isinstance(value, list)}
    return {code: Row(code, **row) for code, row in table.items()}
