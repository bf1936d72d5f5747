"""The letters of one word list."""

import codecs
from collections.abc import Iterable
from functools import cached_property
from string import ascii_lowercase

from letterduel.base.message import Message
from letterduel.errors import WordListError
from letterduel.words.folding import Language, is_wide
from letterduel.words.languages import NO_LANGUAGE, likely_language

MAX_LETTERS = 128


class Alphabet:
    """The folded letters that a list uses, and the language that folded them."""

    def __init__(self, letters: Iterable[str], language: Language = NO_LANGUAGE) -> None:
        self.language = language
        self.letters = "".join(sorted(set(letters)))

    def __repr__(self) -> str:
        return f"<Alphabet {self.letters!r}, {self.language.name}>"

    @property
    def keys(self) -> str:
        """The letters to offer a player. A short list's own would give its words away."""
        usual = self.language.letters
        if not usual and any(letter in ascii_lowercase for letter in self.letters):
            usual = ascii_lowercase
        return usual + "".join(letter for letter in self.letters if letter not in usual)

    @cached_property
    def shown_keys(self) -> str:
        """Those for a screen. Without a language they are the whole of the likely one's, and the
        characters that people enter through an input method have none."""
        language = self.language
        if not language.base and (likely := likely_language(self.letters)):
            is_whole = set(self.letters) <= {*likely.strict.letters, *ascii_lowercase}
            language = likely.strict if is_whole else language
        others = (key for key in self.keys if key not in language.letters and not is_wide(key))
        return language.letters + "".join(others)

    @property
    def suits_the_solvers(self) -> bool:
        return len(self.letters) <= MAX_LETTERS

    def fold(self, text: str) -> str:
        """The text as a game sees it: NFC, lower case, and accents by the language's rules."""
        return self.language.fold(text)

    def encode(self, text: str) -> bytes:
        """Each letter as its place in `letters`, and a line end as 255. For the kernels."""
        if not self.suits_the_solvers:
            raise WordListError(
                Message(
                    "the list uses {count} different letters, and the solvers take {most}; "
                    "Hangman can be played on it, or a language may fold it to fewer",
                    count=len(self.letters),
                    most=MAX_LETTERS,
                )
            )
        if max(self.letters, default="") <= "\xff":
            numbers = bytes([*range(len(self.letters)), 255])
            known = f"{self.letters}\n".encode("latin-1")
            return text.encode("latin-1").translate(bytes.maketrans(known, numbers))
        numbering = {ord(letter): number for number, letter in enumerate(self.letters)}
        return codecs.charmap_encode(text, "strict", {**numbering, ord("\n"): 255})[0]

    def decode(self, numbers: bytes) -> str:
        return "".join([self.letters[number] for number in numbers])
