"""FreeDict's dictionaries. Those that WikDict made from Wiktionary define their headwords."""

import gzip
import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations

from ..sources import debian_packages, file_in, kept

_HEAD = re.compile(r"^(\S[^\n/<]*?)(?: /[^\n]*/)?(?: <([\w, ]+)>)?$")
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_PARTS = {"^n$": "n", "^v$": "v", "^adj$": "a", "^adv": "r", "pronoun|article|possessive": "p"}
_PARTS |= {"position": "s", "conj": "c", "numeral|ordinal": "m", "interj|particle": "i"}


@dataclass
class Headwords:
    senses: dict[str, dict[tuple[str, str], float]] = field(default_factory=dict)
    """By word, each part of speech and definition, with more votes the more often it is first."""
    parts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    mentions: Counter[str] = field(default_factory=Counter)
    """In how many dictionaries it is a headword or a translation."""
    names: set[str] = field(default_factory=set)
    abbreviations: set[str] = field(default_factory=set)
    alike: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How often two words translate the same sense."""
    english: dict[str, list[str]] = field(default_factory=dict)


def _entries(package: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each headword with its tag and its lines."""
    text = gzip.decompress(file_in(package, "*.dict.dz").read_bytes())
    index = file_in(package, "*.index").read_text(encoding="utf-8").splitlines()
    places = {(*map(_number, line.split("\t")[1:3]),) for line in index if line[:2] != "00"}
    for start, length in sorted(places):
        head, *lines = text[start : start + length].decode().replace("ĳ", "ij").splitlines()
        if match := _HEAD.match(head):
            yield match[1], (match[2] or "").split(",")[0].lower(), lines


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 6 * at for at, digit in enumerate(reversed(digits)))


def _divided(lines: list[str]) -> tuple[list[str], list[str]]:
    """The translations and the definitions."""
    translations, definitions, number = [], [], 1
    is_numbered = bool(lines) and lines[0].startswith("1. ")
    for at, line in enumerate(lines):
        if at == 0 or (is_numbered and line.startswith(f"{number}. ")):
            translations += re.sub(r"^\d+\. | \d+\.$", "", line).split(", ")
            number += 1
        elif not re.fullmatch(r"\s*(\d+\.)?", line):
            definitions.append(html.unescape(line.strip()))
    return translations, definitions


@kept
def headwords(language: str) -> Headwords:
    found = Headwords()
    for package in debian_packages("dict-freedict-"):
        source, target, *is_older = package.split("-")[2:]
        if language not in (source, target):
            continue
        mentioned: set[str] = set()
        for word, tag, lines in _entries(package):
            translations, definitions = _divided(lines)
            part = next((part for pattern, part in _PARTS.items() if re.search(pattern, tag)), "")
            if target == language:
                mentioned.update(translations if part else ())
                for one, other in permutations(
                    re.sub(r"^\d+\. | \d+\.$", "", "".join(lines[:1])).split(", "), 2
                ):
                    found.alike[one][other] += 1
            elif target == "eng":
                found.english.setdefault(word, []).extend(translations)
                mentioned.add(word)
            elif tag == "pn":
                found.names.add(word.lower())
            elif tag == "abbreviation":
                found.abbreviations.add(word)
            elif part and word.isalpha():
                mentioned.add(word)
                found.parts[word][part] += 1
                votes = found.senses.setdefault(word, {})
                for at, text in enumerate(definitions):
                    if is_older and (text.count(" ") < 3 or text.startswith("sostantivo")):
                        continue  # a mere heading, such as "chimica"
                    votes[part, text] = votes.get((part, text), 0) + (0.01 if is_older else 1) / (
                        1 + at
                    )
        if not is_older:
            found.mentions.update(word for word in mentioned if word.isalpha())
    return found
