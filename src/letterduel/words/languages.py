"""The languages, as data, and how each folds text into the letters that games are played with."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

from letterduel.errors import unknown_name

# What Unicode does not decompose, but a language without that letter writes more plainly.
_PLAIN_SPELLINGS = {
    "æ": "ae", "œ": "oe", "ß": "ss", "þ": "th", "ð": "d",
    "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o",
}  # fmt: skip
_SAME_CHARACTER = {"ς": "σ", "’": "'", "‘": "'", "‐": "-", "‑": "-"}


def is_letter(char: str) -> bool:
    """Marks count: the vowels of Hindi and Thai are marks."""
    return unicodedata.category(char)[0] in "LM"


@dataclass(frozen=True)
class Language:
    """Accented letters that are not among `letters` fold to the base letter that is."""

    code: str | None
    name: str
    letters: str  # in the order that its speakers expect
    own_capitals: tuple[tuple[str, str], ...] = ()  # (capital, small) where Unicode's differ

    def lower(self, text: str) -> str:
        """Lower case, accents kept."""
        for capital, small in (*self.own_capitals, ("İ", "i")):
            text = text.replace(capital, small)
        return text.lower()

    def fold(self, text: str) -> str:
        """The text as a game sees it."""
        text = self.lower(unicodedata.normalize("NFC", text))
        if text.isascii():
            return text
        for char in set(text):
            if (folded := _fold_small_letter(self, char)) != char:
                text = text.replace(char, folded)
        return text

    def letter_by_letter(self, spelling: str) -> str:
        """The spelling with one character for each of its folded form: 'Œuf' is 'OEuf'."""
        pairs = ((char, self.fold(char)) for char in spelling)
        return "".join(
            char if len(folded) == 1 else folded.upper() if char.isupper() else folded
            for char, folded in pairs
        )


@cache
def _fold_small_letter(language: Language, char: str) -> str:
    char = _SAME_CHARACTER.get(char, char)
    if not language.letters or char in language.letters or not is_letter(char):
        return char
    base = "".join(
        _PLAIN_SPELLINGS.get(part, part)
        for part in unicodedata.normalize("NFKD", char)
        if not unicodedata.combining(part)
    )
    return base if all(letter in language.letters for letter in base) else char


NO_LANGUAGE = Language(None, "no language", "")
LANGUAGES = {
    language.code: language
    for language in (
        Language("de", "German", ascii_lowercase + "äöüß"),
        Language("en", "English", ascii_lowercase),
        Language("es", "Spanish", "abcdefghijklmnñopqrstuvwxyz"),
        Language("fr", "French", ascii_lowercase),
        Language("ru", "Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
        Language("tr", "Turkish", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", own_capitals=(("I", "ı"),)),
    )
    if language.code
}


def language_named(code: str | None) -> Language:
    """Accepts 'de', 'de-AT' or 'German'."""
    if code is None:
        return NO_LANGUAGE
    wanted = code.lower().replace("_", "-").partition("-")[0]
    for language in LANGUAGES.values():
        if wanted in (language.code, language.name.lower()):
            return language
    raise unknown_name("language", code, [*LANGUAGES, "or give none to keep every letter"])


def language_that_spells(text: str) -> Language:
    """English if it can fold every letter of the text, else the first language that can."""
    for language in (LANGUAGES["en"], *LANGUAGES.values()):
        if all(char in language.letters or not is_letter(char) for char in language.fold(text)):
            return language
    return NO_LANGUAGE
