"""Frequency-ranked lists from the optional wordfreq package."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import islice

from letterduel.errors import WordListError, unknown_name
from letterduel.words import bundled
from letterduel.words.alphabet import MAX_LETTERS
from letterduel.words.folding import is_letter, is_wide
from letterduel.words.languages import LANGUAGES, NO_LANGUAGE
from letterduel.words.reading.bundled_lists import Dictionary
from letterduel.words.reading.model import Contents, Reading, Request

CREDIT = (
    "word frequencies from wordfreq by Robyn Speer and its sources, CC BY-SA 4.0; "
    "they include SUBTLEX, freely available data by Marc Brysbaert and others; "
    "see https://github.com/rspeer/wordfreq"
)
_SPELLED_AS = {"sh": "hr"}
_DEFAULT_SIZE = 50_000
_MOST_SECRETS = 10_000
_ABROAD = ("en", "de", "fr", "es", "fi", "tr", "id")  # English, and then few that are related
_SHARE_ABROAD = 1 / 50
_RAREST_LETTER = 1e-4  # as a share of all letters; rarer ones belong to foreign names


def read_wordfreq(source: str, request: Request) -> Contents:
    """`source` is 'wordfreq:CODE', or 'wordfreq:CODE:SIZE' for the SIZE commonest words."""
    match = re.fullmatch(r"wordfreq:([^:]*)(?::0*([1-9][0-9]{0,6}))?", source)
    if not match:
        raise WordListError("name a wordfreq list as in wordfreq:de, or wordfreq:de:5000")
    try:
        import wordfreq
    except ImportError:
        raise WordListError(
            "wordfreq lists need the wordfreq extra; install it with: pip install wordfreq"
        ) from None
    code, size = match[1].lower(), int(match[2] or _DEFAULT_SIZE)
    if code not in wordfreq.available_languages():
        raise unknown_name("wordfreq language", code, sorted(wordfreq.available_languages()))
    frequencies = wordfreq.get_frequency_dict(code)  # commonest first
    language = LANGUAGES.get(_SPELLED_AS.get(code, code), NO_LANGUAGE)
    if request.has_no_language or not language.base:
        language = NO_LANGUAGE
        letters = _own_letters(map(language.fold, islice(frequencies, 20_000)))
    else:
        ideographs = filter(is_wide, "".join(frequencies)) if language.has_ideographs else ()
        letters = {*language.letters, *filter(is_letter, ideographs)}
    words = list(islice((w for w in frequencies if letters.issuperset(language.fold(w))), size))
    contents = Contents(words, Reading("wordfreq", credit=CREDIT), language=language.code)
    contents.frequencies = [frequencies[word] for word in words]
    contents.secrets = partial(_secrets, code, words)
    return contents


def _secrets(code: str, words: list[str]) -> list[str]:
    """Our own, if we have the language. Else its common words that are not as common abroad:
    wordfreq knows no capitals, but names and English words turn up in every language's texts."""
    if code in bundled.BY_LANGUAGE:
        return Dictionary(bundled.BY_LANGUAGE[code]).secrets()
    import wordfreq

    own = wordfreq.get_frequency_dict(code)
    english, *others = (wordfreq.get_frequency_dict(c, "small") for c in _ABROAD if c != code)

    def is_its_own(word: str) -> bool:
        least = own[word] * _SHARE_ABROAD
        return english.get(word, 0) < least and sum(o.get(word, 0) >= least for o in others) < 2

    return [*filter(is_its_own, words[: min((len(words) + 1) // 2, _MOST_SECRETS)])]


def _own_letters(words: Iterable[str]) -> set[str]:
    """The commonest letters, without the Latin ones that stray into every other script."""
    counts = Counter(filter(is_letter, "".join(words)))
    latin = {letter for letter in counts if unicodedata.name(letter, "").startswith("LATIN")}
    is_latin = sum(counts[letter] for letter in latin) * 2 > counts.total()
    own = Counter({letter: n for letter, n in counts.items() if (letter in latin) == is_latin})
    least = _RAREST_LETTER * own.total()
    return {letter for letter, n in own.most_common(MAX_LETTERS) if n >= least}
