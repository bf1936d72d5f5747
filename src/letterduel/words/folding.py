"""How a language folds text into the letters that games are played with."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

# What Unicode does not decompose, but a language without that letter writes more plainly.
_PLAIN_SPELLINGS = {
    "æ": "ae", "œ": "oe", "ß": "ss", "þ": "th", "ð": "d",
    "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o",
}  # fmt: skip
_SAME_CHARACTER = {"ς": "σ", "’": "'", "‘": "'", "‐": "-", "‑": "-"}
DASHES = "-֊־᐀᠆‐‑‒–—―−⸗⸚⸺⸻⹀〜〰゠︱︲﹘﹣－"
OKINAS = "\u02bb\u02bc"  # Unicode counts these as letters
_SAME_SIGN = dict.fromkeys(DASHES, "-") | dict.fromkeys(OKINAS, "'")
STRICT = "-x-strict"  # in a language's code, BCP 47's private use
LITERAL = "-x-literal"  # after that, for `Language.literal`
NONE = "none"


@lru_cache(4096)
def is_letter(char: str) -> bool:
    """Marks count: the vowels of Hindi and Thai are marks."""
    return unicodedata.category(char)[0] in "LM"


def is_wide(char: str) -> bool:
    """As are Chinese characters, kana and Hangul, which people type through an input method."""
    return unicodedata.east_asian_width(char) == "W"


@dataclass(frozen=True, eq=False)
class Language:
    """Accented letters that are not among `letters` fold to the base letter that is."""

    code: str | None
    name: str
    letters: str  # in the order that its speakers expect
    beyond_ascii: str = ""  # the other letters that its texts use, commonest first
    code_pages: Sequence[str] = ("cp1252", "mac_roman", "cp850")  # Windows' first
    # Words, between spaces, that head each kind of column; under "language", its own names.
    headings: Mapping[str, str] = field(default_factory=dict)
    vowels: str = "aeiou"
    own_capitals: Mapping[str, str] = field(default_factory=dict)  # where Unicode's pairs differ
    articles: str = ""  # what vocabulary lists put before a word, between spaces
    reflexives: str = ""  # what they put before a reflexive verb
    ligatures: Mapping[str, str] = field(default_factory=dict)  # where Unicode's parts differ
    tones: str = ""  # marks that Latin letters lose, in a language with no alphabet
    digraphs: Mapping[str, str] = field(default_factory=dict)  # for keyboards that lack a letter
    keyboard: str = ""  # the usual layout of `letters`, with spaces between the rows
    same: Mapping[str, str] = field(default_factory=dict)  # other forms of a letter, as in finals
    accented: Mapping[str, str] = field(default_factory=dict)  # those that keep one of their marks
    has_joiners: bool = False  # whether zero-width joiners are part of its spelling
    has_ideographs: bool = False  # then any of them is a letter

    @property
    def base(self) -> str | None:
        """Its code, whether or not accents count."""
        base = self.code and self.code.removesuffix(LITERAL).removesuffix(STRICT)
        return None if base == NONE else base

    @property
    def is_strict(self) -> bool:
        return STRICT in (self.code or "")

    @cached_property
    def is_literal(self) -> bool:
        return LITERAL in (self.code or "")

    @cached_property
    def literal(self) -> Language:
        """As stored games from before notation need it: an entry is played just as it is written,
        and dashes, the okina, `ligatures` and `tones` are not folded."""
        if self.is_literal:
            return self
        return replace(self, code=f"{self.code or NONE}{LITERAL}", ligatures={}, tones="")

    @cached_property
    def strict(self) -> Language:
        """The same, with every accented letter a letter of its own."""
        if self.is_strict or not (self.letters or self.tones):
            return self
        code = f"{self.base}{STRICT}{LITERAL * self.is_literal}"
        bare = replace(self, code=code, accented={}, tones="")
        more = [c for c in self.beyond_ascii if c not in self.letters and bare.fold(c) == c]
        return replace(bare, letters=self.letters + "".join(sorted(more, key=_accents_apart)))

    def has_letter(self, char: str) -> bool:
        """Of a folded letter. Without a language, every one counts."""
        return not self.letters or char in self.letters or (self.has_ideographs and is_wide(char))

    def lower(self, text: str) -> str:
        """Lower case, accents kept."""
        for capital, small in (*self.own_capitals.items(), ("İ", "i")):
            text = text.replace(capital, small)
        return text.lower()

    def fold(self, text: str) -> str:
        """The text as a game sees it."""
        text = self.lower(unicodedata.normalize("NFC", text))
        if text.isascii():
            return text
        # Again, since a small letter may take an accent that İ did not.
        text = unicodedata.normalize("NFC", text)
        for char in set(text):
            if (folded := _fold_small_letter(self, char)) != char:
                text = text.replace(char, folded)
        return text

    def letter_by_letter(self, spelling: str) -> list[str]:
        """What to show for each character of the folded form: 'Œuf' is O, E, u and f.

        A vowel mark goes with its letter, but a stress mark is left out.
        """
        cells: list[str] = []
        for char in spelling:
            if len(folded := self.fold(char)) == 1:
                cells.append(char)
            elif folded:
                cells += folded.upper() if char.isupper() else folded
            elif cells and not "\u0300" <= char <= "\u036f":
                cells[-1] += char
        return cells


def _accents_apart(char: str) -> str:
    return unicodedata.normalize("NFD", char)


@cache
def _fold_small_letter(language: Language, char: str) -> str:
    if not language.is_literal:
        char = language.ligatures.get(char, _SAME_SIGN.get(char, char))
    if language.tones and (parts := _accents_apart(char))[0].isascii():
        char = unicodedata.normalize("NFC", "".join(c for c in parts if c not in language.tones))
    char = language.same.get(char, _SAME_CHARACTER.get(char, char))
    if len(char) != 1 or not language.letters or char in language.letters or not is_letter(char):
        return char
    parts = unicodedata.normalize("NFKD", char)
    base = language.accented.get(char) or "".join(
        language.same.get(part, _PLAIN_SPELLINGS.get(part, part))
        for part in parts
        if not unicodedata.combining(part)
    )
    has_accent = len(base) == 1 and (len(parts) > 1 or char in _PLAIN_SPELLINGS)
    is_foreign = not all(letter in language.letters for letter in base)
    return char if is_foreign or (has_accent and language.is_strict) else base
