"""Tidying the entries of a list, and deciding which of them cannot be played.

Lists run to millions of entries, so each step works on all of them at once, as one text.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from letterduel.base.message import Message
from letterduel.base.text import JOINERS, nfc
from letterduel.words.folding import Language, is_letter

MAX_WORD_LETTERS = 64
MAX_CHARACTERS = 4 * MAX_WORD_LETTERS

TOO_LONG = Message("longer than {most} letters", most=MAX_WORD_LETTERS)
NO_LETTERS = Message("without a letter")
CONTROL_CHARACTERS = Message("with control characters")
DAMAGED = Message("with a character lost to a wrong encoding")
FAULTS = (TOO_LONG, NO_LETTERS, CONTROL_CHARACTERS, DAMAGED)


def distinct_characters(text: str) -> set[str]:
    """As set(text), but many times as fast on a long text that is mostly ASCII."""
    seen = set(text[:: len(text) // 2000 + 1])
    seen_ascii = "".join(filter(str.isascii, seen)).encode()
    rest = text.encode(errors="surrogatepass").translate(None, seen_ascii)
    return seen.union(rest.decode(errors="surrogatepass"))


def tidy(entries: list[str], language: Language) -> list[str]:
    """Each entry in NFC, with single plain spaces, and nothing invisible but true joiners."""
    text = original = "\n".join(entries)
    if text.count("\n") >= len(entries):
        text = "\n".join([entry.replace("\n", " ") for entry in entries])
    for char in distinct_characters(text) - {"\n", " "}:
        # An underscore would pass for a blank in Hangman.
        if char.isspace() or char == "_":
            text = text.replace(char, " ")
        elif unicodedata.category(char) == "Cf" and not (language.has_joiners and char in JOINERS):
            text = text.replace(char, "")
    if " " in text:
        text = re.sub("  +", " ", text).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
    text = nfc(text)
    return entries if text == original else text.split("\n")


def with_any_of(characters: Iterable[str], words: Sequence[str]) -> list[str]:
    """The words that have one of these characters."""
    escaped = re.escape("".join(characters))
    return list(filter(re.compile(f"[{escaped}]").search, words)) if escaped else []


def faults(words: Sequence[str], characters: set[str]) -> dict[str, str]:
    """Why each unplayable word is so. `characters` are all those that the words use."""
    symbols = {char for char in characters if not is_letter(char)}
    controls = {char for char in symbols if unicodedata.category(char) in ("Cc", "Cs")}
    found: dict[str, str] = {
        word: NO_LETTERS for word in with_any_of(symbols, words) if symbols.issuperset(word)
    }
    if max(map(len, words), default=0) > MAX_WORD_LETTERS:
        found.update((word, TOO_LONG) for word in words if _is_too_long(word))
    found.update(dict.fromkeys(with_any_of(controls, words), CONTROL_CHARACTERS))
    found.update(dict.fromkeys(with_any_of(symbols & {"\ufffd"}, words), DAMAGED))
    return found


def _is_too_long(word: str) -> bool:
    return len(word) > MAX_WORD_LETTERS and (
        len(word) > MAX_CHARACTERS or count_letters(word) > MAX_WORD_LETTERS
    )


def count_letters(word: str) -> int:
    return len(word) if word.isalpha() else sum(map(is_letter, word))


def by_reason(
    earlier: dict[str, list[str]], written: list[str], folded: list[str], unplayable: dict[str, str]
) -> dict[str, tuple[str, ...]]:
    dropped = {reason: list(entries) for reason, entries in earlier.items()}
    if unplayable:
        for entry, word in zip(written, folded, strict=True):
            if word in unplayable:
                dropped.setdefault(unplayable[word], []).append(entry)
    return {reason: tuple(entries) for reason, entries in dropped.items()}
