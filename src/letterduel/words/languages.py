"""The languages. scripts/build_languages.py writes their data, and `Language` explains its keys."""

import json
import unicodedata
from pathlib import Path

from letterduel.errors import unknown_name
from letterduel.words.folding import LITERAL, NONE as NONE, STRICT, Language, is_letter

_FILE = Path(__file__).with_name("data") / "languages.json"  # JSON, as tomllib slows start-up
LANGUAGES = {code: Language(code, **keys) for code, keys in json.loads(_FILE.read_bytes()).items()}
# Not all that chardet knows: with the rare ones, it misreads more short Western lists.
_COMMON_CODE_PAGES = (
    "cp1252 mac_roman cp850 cp1250 iso8859_2 cp1257 iso8859_13 cp1254 cp857 cp1258 "  # Latin
    "cp1251 koi8_r koi8_u cp866 mac_cyrillic iso8859_5 "  # Cyrillic
    "cp1253 iso8859_7 cp1255 cp1256 iso8859_6 cp874 "  # Greek, Hebrew, Arabic, Thai
    "cp932 euc_jis_2004 iso2022_jp_2 cp949 gb18030 big5hkscs"  # Japanese, Korean, Chinese
)
NO_LANGUAGE = Language(None, "no language", "", code_pages=_COMMON_CODE_PAGES.split())
_FOR_A_LONE_WORD = [LANGUAGES[code] for code in ("de", "en", "es", "fr", "ru", "tr")]
_LEAST_SHARE_KNOWN = 0.9  # a loanword or two must not hide a list's language


def language_named(code: str | None, strict_accents: bool = False) -> Language:
    """Accepts 'de', 'de-AT', 'German', a strict or literal language's own code, and 'none'."""
    if code is None or code == NONE:
        return NO_LANGUAGE
    if code.endswith(LITERAL):
        return language_named(code.removesuffix(LITERAL), strict_accents).literal
    wanted = code.lower().removesuffix(STRICT).replace("_", "-")
    for name in (wanted, wanted.partition("-")[0]):
        for language in LANGUAGES.values():
            if name in (str(language.code).lower(), language.name.lower()):
                return language.strict if strict_accents or code.endswith(STRICT) else language
    raise unknown_name("language", code, [*sorted(LANGUAGES), "or give none to keep every letter"])


def language_that_spells(text: str) -> Language:
    """For a lone word: of six languages the likely one, or the first that folds every letter."""
    likely = _most_at_home(_telling(text), _FOR_A_LONE_WORD)
    for language in filter(None, (likely, LANGUAGES["en"], *_FOR_A_LONE_WORD)):
        if all(char in language.letters or not is_letter(char) for char in language.fold(text)):
            return language
    return NO_LANGUAGE


def likely_language(text: str) -> Language | None:
    """The one that these accented or foreign letters belong to, if any."""
    if not (telling := _telling(text)):
        return None
    if likely := _most_at_home(telling, _FOR_A_LONE_WORD):
        return likely

    def known(language: Language) -> int:
        folded = (language.strict.fold(letter) for letter in telling)
        return sum(
            all(c in language.strict.letters or not is_letter(c) for c in letters)
            or (language.has_ideographs and _is_ideograph(letters))
            for letters in folded
        )

    best = max(LANGUAGES.values(), key=known)
    return best if known(best) >= _LEAST_SHARE_KNOWN * len(telling) else None


def _is_ideograph(letters: str) -> bool:
    return "CJK" in unicodedata.name(letters[0], "") or letters == "々"


def _telling(text: str) -> list[str]:
    return [char for char in NO_LANGUAGE.fold(text) if is_letter(char) and not char.isascii()]


def _most_at_home(telling: list[str], languages: list[Language]) -> Language | None:
    def strangeness(language: Language) -> tuple[int, int]:
        folded = sum(letter not in language.letters for letter in telling)
        return folded, sum(map(language.beyond_ascii.index, telling))

    fitting = (each for each in languages if telling and set(telling) <= set(each.beyond_ascii))
    return min(fitting, key=strangeness, default=None)
