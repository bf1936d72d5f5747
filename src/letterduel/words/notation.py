"""The notation of vocabulary lists: endings, optional parts and alternatives.

What is not clearly notation is played as written. Every choice is made on folded text, so that a
list of folded boards reads as itself.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, product

from letterduel.words.bundled import BY_LANGUAGE
from letterduel.words.entries import MAX_CHARACTERS
from letterduel.words.folding import DASHES, OKINAS, Language, is_letter
from letterduel.words.languages import LANGUAGES

_MOST_READINGS = 256
_DASH = f"[{re.escape(DASHES)}~]"
_UMLAUT = '[¨"\u0308]'
_DOTTED = "m|f|n|nt|pl|sg|sing|masc|fem|adj|adv|v|vt|vi|prep|inv|irr|akk|dat|gen|nm|nf|mpl|fpl"

_SIGN = re.compile(rf"[(\[{{（,/／*:·+.¨|]| {_DASH}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）")
_ENDING = rf"(?:{_UMLAUT}{_DASH}?|{_DASH}{_UMLAUT}?)[^\W\d]*"
_IS_ENDING = re.compile(rf"(?:(?:die|pl\.) )?{_ENDING}(?:[ /]+{_ENDING})*")
_LAST_ENDINGS = re.compile(rf"(?!, {_DASH} *$)(?:, {_IS_ENDING.pattern}){{1,3}} *$", re.MULTILINE)
_IS_LABEL = re.compile(rf"(?:(?:{_DOTTED})\b[./ ]*)+")
_LAST_LABELS = re.compile(rf"(?<=[^\s+]) (?:(?:{_DOTTED})\.[ /]?)+$", re.IGNORECASE)  # 'chat m.'
_SEPARABLE = (
    "ab|an|auf|aus|bei|ein|fern|fest|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zur[uü]ck"
    "|zusammen"
)
# Where a German verb comes apart: 'auf|stehen', 'an/rufen'.
_JOINT = re.compile(rf"\b({_SEPARABLE})[|/·](?!\1)(?=\w{{2,}}(?:e[lr]?|tu)n\b)", re.IGNORECASE)
# What follows a word with no comma: 'Hund -e', 'warten auf + Akk.', 'Lehrer*in'.
_APPENDIX = re.compile(
    rf"(?<=\w)(?: (?:{_DASH}{_UMLAUT}?[^\W\d]{{1,5}}|¨{_DASH}?\w*)"
    r"| ?\+ ?(?:akk|acc|dat|gen|inf|subj|ind|ger)\w*\.?|[*:·]in(?:nen)?|·(?:e|ne|le|euse|rice))$",
    re.IGNORECASE,
)
_SLASH = re.compile("[/／]")
_ENDINGS = frozenset(
    "a as o os e es s n r x en in innen ne le te ve se ère ere ice rice trice euse ive".split()  # noqa: SIM905
)
_SET_PHRASES = frozenset("and/or either/or und/oder et/ou i/o en/of och/eller и/или км/ч".split())  # noqa: SIM905
_REPLACED_ENDINGS = ("os", "eur", "us", "ый", "ий", "ой")
_KANA = re.compile("[\u3041-\u30ff]+")
_VOWELS = "aeiouy"


@dataclass(frozen=True)
class Notation:
    """An entry of a list, as a game takes it.

    >>> entry = Notation("el/la actor(a)", LANGUAGES["es"])
    >>> entry.board, entry.start, "la actora" in entry.readings
    ('el actor', 3, True)
    """

    written: str
    language: Language

    @cached_property
    def board(self) -> str:
        """The first alternative, without optional parts and endings, as it is spelled."""
        return board_of(self.written, self.language)

    @property
    def word(self) -> str:
        """The board, folded."""
        return self.language.fold(self.board)

    @property
    def cells(self) -> list[str]:
        return self.language.letter_by_letter(self.board)

    @property
    def blanks(self) -> list[str]:
        """The cells as a game starts with them."""
        pairs = zip(self.word, self.cells, strict=True)
        return ["_" if is_letter(char) else cell for char, cell in pairs]

    @property
    def start(self) -> int:
        """The cell of the first letter past the article, or a verb's reflexive pronoun."""
        lead = len(self.word) - len(self.language.fold(headword(self.board, self.language)))
        letters = [at for at, char in enumerate(self.word) if is_letter(char)]
        return next((at for at in letters if at >= lead), 0)

    @cached_property
    def readings(self) -> tuple[str, ...]:
        """All that it may stand for. An ending is tried in each way that it might attach."""
        found = [self.board, self.written]
        if not self.language.is_literal:
            texts = map(_closed_up, _with_and_without_brackets(self.written))
            readings = (each for text in texts for each in _readings(text, self.language))
            found += islice(readings, _MOST_READINGS)
        return tuple(dict.fromkeys(filter(_has_letters, found)))

    def is_read_as(self, guess: str) -> bool:
        """Of a folded guess. The literal folding has the other capitals of Armenian և."""
        folds = self.language.fold, self.language.literal.fold
        return any(fold(reading) == guess for reading in self.readings for fold in folds)


def board_of(entry: str, language: Language) -> str:
    while not language.is_literal and len(entry) <= MAX_CHARACTERS and _SIGN.search(entry):
        forms, _endings = _forms(_without_brackets(entry), language)
        plainer = next(_alternatives(forms[0], language))
        if plainer == entry or not _has_letters(plainer):
            break
        entry = plainer
    return entry


def boards_of(entries: Sequence[str], language: Language) -> dict[str, str]:
    """For those of the entries that carry notation."""
    signed = filter(_SIGN.search, entries)
    return {entry: board for entry in signed if (board := board_of(entry, language)) != entry}


def without_endings(lines: str) -> str:
    """Less those that follow a comma and end a line, as in 'der Tag, -es, -e'.

    A lone dash stays: it may stand for a clue that is missing.
    """
    return _LAST_ENDINGS.sub("", lines)


def without_article(text: str, language: Language) -> str:
    return _leading(_articles(language)).sub("", text)


def headword(text: str, language: Language) -> str:
    """Without its article or reflexive pronoun."""
    return _leading(_articles(language) | {*language.reflexives.split()}).sub("", text)


@cache
def _articles(language: Language) -> frozenset[str]:
    """Without a language, those of any that has a dictionary."""
    languages = [language] if language.base else [LANGUAGES[code] for code in BY_LANGUAGE]
    return frozenset(word for each in languages for word in each.articles.split())


@cache
def _leading(words: frozenset[str]) -> re.Pattern[str]:
    choices = "|".join(word + " " * word.isalpha() for word in sorted(words)) or "(?!)"
    return re.compile(f"^(?:{choices})(?=\\w)", re.IGNORECASE)


def _has_article(text: str, language: Language) -> bool:
    return bool(_leading(_articles(language)).match(language.fold(text)))


def _has_letters(text: str) -> bool:
    return any(is_letter(char) and char not in OKINAS for char in text)


def _closed_up(text: str) -> str:
    return " ".join(text.split()).replace(" ,", ",").strip(", ")


def _without_brackets(text: str) -> str:
    shorter, count = _BRACKETS.subn("", text)
    return _without_brackets(_closed_up(shorter)) if count and _has_letters(shorter) else text


def _with_and_without_brackets(text: str) -> Iterator[str]:
    if not (found := _BRACKETS.search(text)):
        yield text
        return
    before, inside = text[: found.start()], found[0][1:-1]
    starts = [before, before + inside]
    if _KANA.fullmatch(inside):  # how the kanji are read
        starts.append(inside)
    if _IS_ENDING.fullmatch(inside) or inside.lower() in _ENDINGS:
        starts += _with_ending(before.rstrip(), inside)
    for rest in _with_and_without_brackets(text[found.end() :]):
        yield from (start + rest for start in starts)


def _readings(text: str, language: Language) -> Iterator[str]:
    forms, endings = _forms(text, language)
    for form in forms:
        yield from _alternatives(form, language)
    for first in _alternatives(forms[0], language):
        for ending in endings:
            yield from _with_ending(first, ending)


def _forms(text: str, language: Language) -> tuple[list[str], list[str]]:
    """The forms that are written out, and the endings. Other commas are a phrase's own."""
    parts = [_LAST_LABELS.sub("", part) for part in _JOINT.sub(r"\1", text).split(",")]
    endings, articles = [], []
    while len(parts) > 1:
        last = language.fold(written := parts[-1].strip())
        if last in _articles(language) and " " not in parts[0]:
            articles.append(written + " " * written.isalpha())
        elif _IS_ENDING.fullmatch(last) or (last in _ENDINGS and last not in ("in", "se")):
            endings += re.split("[ /]+", written)
        elif not _IS_LABEL.fullmatch(last):
            break
        parts.pop()
    whole = ",".join(parts)
    forms = [*map(str.strip, parts)] if _are_forms(parts, language) else [whole]
    plain = _unaccented(forms[0])
    if appendix := _APPENDIX.search(plain if len(plain) == len(forms[0]) else forms[0]):
        endings.append(forms[0][appendix.start() :].lstrip(" *:·"))
        forms[0] = forms[0][: appendix.start()]
    return [*forms, *(article + forms[0] for article in articles)], endings


def _are_forms(parts: Sequence[str], language: Language) -> bool:
    """As in 'das Haus, die Häuser' and 'go, went, gone', but not in 'Hello, world'."""
    if len(parts) < 2 or not all(part and _has_letters(part[-1]) for part in parts):
        return False
    words = [headword(language.fold(part.strip()), language).split() for part in parts]
    if not all(words) or len(words[0]) > 1 or any(len(each) > 2 for each in words):
        return False
    first, *others = (_unaccented(each[-1]) for each in words)
    if len(others) == 1 and (len(words[1]) > 1 or parts[0].lower() == parts[1].strip().lower()):
        return False

    def is_akin(other: str, least: int) -> bool:
        consonants = [[c for c in word if c not in _VOWELS] for word in (first, other)]
        is_mutated = first[0] == other[:1] and consonants[0] == consonants[1]
        return is_mutated or (len(first) >= least and other.startswith(first[:least]))

    if len(others) > 1 and first[0] == others[-1][:1] and others[-2][:3] == others[-1][:3]:
        return True  # 'buy, bought, bought'
    has_articles = all(_has_article(part.strip(), language) for part in parts)
    least = 2 if has_articles or len(others) > 1 else 3
    return is_akin(others[-1], least) or is_akin(others[-1].removeprefix("ge"), 3)


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not "\u0300" <= c <= "\u036f")


def _alternatives(text: str, language: Language) -> Iterator[str]:
    """The first is the board's. A slash parts two words, unless a space or an article follows."""
    if not _SLASH.search(text):
        yield text
        return
    phrases, *pieces = ([piece] for piece in _SLASH.split(text))
    for (piece,) in pieces:
        before, after = phrases[-1].split(), piece.split()
        if not (before and after) or not _has_letters(before[-1][-1]):
            is_apart = bool(before and after) and piece[0] == " " and _has_letters(before[-1])
        elif language.fold(before[-1].rpartition("/")[2]) in _articles(language):
            phrases[-1], piece, is_apart = phrases[-1].rstrip(), piece.lstrip(), False
        else:
            has_article = _has_article(piece, language)
            is_apart = has_article or piece[0] == " " or phrases[-1][-1] == " "
            is_apart |= len(before) == 1 and _is_compound_beside(before[0], after, language)
            is_apart &= not _IS_ENDING.fullmatch(piece.strip())
            if not is_apart:
                phrases[-1], piece = phrases[-1].rstrip(), piece.lstrip()
        phrases[-1:] = [phrases[-1], piece] if is_apart else [f"{phrases[-1]}/{piece}"]
    for phrase in phrases:
        words = [_choices(word, language) for word in phrase.split()]
        yield from map(" ".join, product(*words))


def _is_compound_beside(word: str, after: Sequence[str], language: Language) -> bool:
    """As in 'lorry/pickup truck', but not in 'colour/color chart' or 'take/have a bath'."""
    first, *others = (language.fold(each) for each in (word, *after))
    is_other_word = others[0] not in _ENDINGS and others[0][:2] != first[:2] and "/" not in word
    return len(others) == 2 and is_other_word and all(len(each) > 2 for each in (first, *others))


def _choices(word: str, language: Language) -> list[str]:
    """'bueno/a' has two, but 'km/h', '1/2' and 'and/or' have one."""
    if "/" not in word:
        return [word]
    before, core, after = word.partition(word.strip("¡¿.!?,;…"))
    first, *others = pieces = core.split("/")
    folded = [language.fold(piece) for piece in pieces]
    is_article = folded[0] in _articles(language)
    is_initial = len(folded[0]) == 1 and folded[0].isascii() and not is_article
    if is_initial or "/".join(folded) in _SET_PHRASES or not _has_letters(first):
        return [word]
    found = [first]
    for piece, plain in zip(others, folded[1:], strict=True):
        if _IS_ENDING.fullmatch(plain) or (plain in _ENDINGS and not _is_symbol(folded[0])):
            found += [*_with_ending(first, piece), *[piece] * (len(first) <= 3 and len(piece) > 1)]
        elif not is_article and (_is_symbol(plain) or _is_symbol(folded[0])):
            return [word]
        else:
            found.append(piece)
    return [before + each + after for each in found]


def _is_symbol(piece: str) -> bool:
    """Such as a unit, a number, an abbreviation or a part of an address."""
    if not all(is_letter(char) or char in "-'" for char in piece):
        return True
    return piece.isascii() and not any(vowel in piece for vowel in _VOWELS)


def _with_ending(word: str, ending: str) -> list[str]:
    """It is added, or takes the place of a last vowel, or overlaps: heureux and -euse."""
    if re.search(_UMLAUT, ending):
        word = re.sub(r"(?i)(au|[aou])(?=[^aou ]*$)", _umlauted, word, count=1)
    if not (ending := "".join(filter(str.isalpha, ending))):
        return [word]
    stem, end = _unaccented(word.lower()), _unaccented(ending.lower())
    cuts = [0, *[1] * (stem[-1:] in _VOWELS + "fx")]
    cuts += [cut for cut in range(1, min(5, len(stem))) if stem[-cut] == end[0]]
    cuts += [len(old) for old in _REPLACED_ENDINGS if word.lower().endswith(old)]
    return [word[: len(word) - cut] + ending for cut in cuts]


def _umlauted(vowel: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", f"{vowel[0][0]}\u0308{vowel[0][1:]}")
