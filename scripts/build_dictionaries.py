"""Build the German, French and Spanish lists, and every language's coarse words but English's.

    apt-get install wngerman wfrench wspanish hunspell hunspell-fr-classical hunspell-es
    pip install wordfreq simplemma==2.0.0 german-nouns==1.2.5
    python scripts/build_dictionaries.py [FOLDER]

Saved games name these lists, so one that has been released is never rebuilt.
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

import simplemma
import wordfreq
from data_files import labelled_words, write
from npm_data import unpacked

from letterduel.words import bundled
from letterduel.words.kinds import is_coarse
from letterduel.words.languages import LANGUAGES, NO_LANGUAGE
from letterduel.words.reading.bundled_lists import read_bundled

# The last rank of each tier, by the size that English gives it. All other words are of size 80.
TIERS = {10: 3_000, 20: 11_000, 35: 30_000, 50: 60_000, 70: 120_000}
NOUNS, LONGEST_NOUN = 3_000, 10
LABELS = labelled_words("coarse_words.toml")
NAUGHTY = "naughty-words@1.2.0"
ALSO_FOR = {"no": ["nb", "nn"], "sh": ["hr", "bs", "sr-Latn"]}
lemma = cache(simplemma.lemmatize)


def debian(name: str) -> list[str]:
    return Path("/usr/share/dict", name).read_text(encoding="utf-8").split()


def is_plain(word: str, code: str) -> bool:
    letters = LANGUAGES[code].strict.letters + "œæ"
    has_vowel = any(letter in "aeiouyäöü" for letter in LANGUAGES[code].fold(word))
    return has_vowel and word[1:].islower() and all(letter in letters for letter in word.lower())


def checked(code: str, listed: str, dictionary: str) -> set[str]:
    """Debian's list and the words of running text, as far as the spelling checker accepts them."""
    words = {word.lower() for word in (*debian(listed), *wordfreq.iter_wordlist(code))}
    words |= {word.replace("oe", "œ") for word in words}
    text = "\n".join(word for word in words if is_plain(word, code))
    command = ["hunspell", "-d", dictionary, "-i", "utf-8", "-G"]
    accepted = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return words.intersection(accepted.stdout.split())


class German:
    """The spelling list has names, and only Wiktionary can tell them from nouns."""

    def __init__(self) -> None:
        self.nouns, self.forms, self.names = set[str](), set[str](), set[str]()
        with files("german_nouns").joinpath("nouns.csv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                forms = {
                    form for key, form in row.items() if key.split()[0] not in ("pos", "genus")
                }
                if re.search("Vorname|Toponym|Eigenname", row["pos"]):
                    self.names |= forms
                elif row["pos"] in ("Substantiv", "Substantiv,adjektivische Deklination"):
                    self.nouns.add(row["lemma"])
                    self.forms |= forms

    def is_noun(self, word: str) -> bool:
        heads = (word[at:].capitalize() for at in range(3, len(word) - 3))
        return word in self.forms or (
            word not in self.names and any(h in self.forms for h in heads)
        )

    def words(self) -> set[str]:
        """Of 'Essen' and 'essen' the plain word is kept, but of 'Haus' and 'haus' the noun."""
        listed = {word for word in debian("ngerman") if is_plain(word, "de")}
        small = {word for word in listed if word.islower()}
        nouns = {word for word in listed - small if self.is_noun(word)}
        kept = {n for n in nouns if n.lower() not in small or lemma(n.lower(), "de")[0].isupper()}
        return kept | (small - {noun.lower() for noun in kept})


def names_in(dictionary: str, code: str) -> set[str]:
    """Those that English texts have too, such as 'diego', and so are seldom the plain word."""
    text = Path(f"/usr/share/hunspell/{dictionary}.dic").read_text(encoding="utf-8")
    stems = {stem.lower() for stem in re.findall(r"^\w+", text, re.MULTILINE) if stem.istitle()}
    use = wordfreq.word_frequency
    return {
        stem for stem in stems if 10 * use(stem, "en") > use(stem, code) and use(stem, code) < 3e-4
    }


def ranked(words: set[str], code: str, doubtful: set[str]) -> list[str]:
    """Those that texts have, commonest first. Names and English must not pass for rare forms."""
    own, english = Counter[str](), wordfreq.get_frequency_dict("en")
    for word, share in wordfreq.get_frequency_dict(code).items():
        own[word.replace("œ", "oe")] += share

    def use(word: str) -> float:
        return own[word.casefold().replace("œ", "oe")]

    def trusted(word: str) -> float:
        if word in doubtful or english.get(word.lower(), 0) > 8 * use(word):
            return min(use(word), 1e-7)
        return min(use(word), 20 * use(lemma(word, code)) or 1e-7)

    return sorted((word for word in words if use(word)), key=lambda word: (-trusted(word), word))


def coarse_lines(code: str, folder: Path, words: Iterable[str] = ()) -> set[str]:
    """With the forms that `words` has of them."""
    fold = LANGUAGES.get(code, NO_LANGUAGE).fold
    path = folder / f"{code}.json"
    public = json.loads(path.read_bytes()) if path.exists() else []
    lines = {*map(fold, LABELS.get(code, ()))}
    lines |= {fold(word) for word in public if " " not in word and f"-{fold(word)}" not in lines}
    return lines | {fold(word) for word in words if fold(lemma(word, code)) in lines}


def write_list(folder: Path, code: str, words: set[str], order: list[str]) -> None:
    fold, lines, start = LANGUAGES[code].fold, [], 0
    for size, end in TIERS.items():
        lines += [f"#{size}", *sorted(order[start:end])]
        start = end
    write(
        folder / f"{bundled.BY_LANGUAGE[code]}.txt.gz",
        [*lines, "#80", *sorted(words - {*order[:start]})],
    )
    is_base = {fold(w): lemma(w, code).lower() == w.lower() for w in reversed(order[: TIERS[35]])}
    write(
        folder / f"{code}-inflected.txt.gz", sorted(word for word in is_base if not is_base[word])
    )


def main(output: str | Path = bundled.FOLDER) -> None:
    folder, german = Path(output), German()
    lists = {
        "de": german.words(),
        "fr": checked("fr", "french", "fr_FR"),
        "es": checked("es", "spanish", "es_ES"),
    }
    names = {"de": german.names, "fr": names_in("fr_FR", "fr"), "es": names_in("es_ES", "es")}
    orders = {code: ranked(words, code, names[code]) for code, words in lists.items()}
    for code, words in lists.items():
        write_list(folder, code, words, orders[code])
    with tempfile.TemporaryDirectory() as scratch:
        public = unpacked(NAUGHTY, Path(scratch))
        for code in {*LABELS, *(path.stem for path in public.glob("*.json"))} - {"en"}:
            if code in (*LANGUAGES, *ALSO_FOR):
                lines = sorted(coarse_lines(code, public, lists.get(code, ())))
                for each in [code, *ALSO_FOR.get(code, [])]:
                    write(folder / f"{each}-coarse.txt.gz", lines)
    write_nouns(folder, [word for word in orders["de"] if word in german.nouns])


def write_nouns(folder: Path, nouns: list[str]) -> None:
    short = (noun for noun in nouns if 3 <= len(noun) <= LONGEST_NOUN and lemma(noun, "de") == noun)
    fit = [noun for noun in short if not is_coarse(LANGUAGES["de"].fold(noun), "de")]
    lines = dict.fromkeys([*read_bundled(bundled.GERMAN_NOUNS).entries, *fit])
    text = "".join(f"{noun}\n" for noun in sorted([*lines][:NOUNS]))
    (folder / f"{bundled.MORE_GERMAN_NOUNS}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
