"""A word list, ready for games."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Real
from os import PathLike
from typing import Any

from letterduel.errors import WordListError, WrongType
from letterduel.words import bundled
from letterduel.words.entries import (
    NO_LETTERS,
)
from letterduel.words.filters import doubt_articles, drop_listed, drop_names, make_bare
from letterduel.words.languages import NONE, language_named
from letterduel.words.lazy_index import LazyIndex
from letterduel.words.reading.bundled_lists import dictionary_named
from letterduel.words.reading.model import Contents, Reading, Request
from letterduel.words.reading.sources import Source, Upload, lasting_address, name_of, read_source
from letterduel.words.word_index import WordIndex


class Lexicon(WordIndex):
    """Distinct words, folded for play, with their spellings, clues and how common each is.

    >>> words = Lexicon(["Öl", "Café", "öl"], language="de")
    >>> words.words, words.spelling("cafe"), "CAFÉ" in words
    (('cafe', 'öl'), 'Café', True)

    `clues` and `frequencies` have one item for each entry. Frequencies are on any scale where
    more is commoner. With `strict_accents` every accented letter is a letter of its own.
    The `withheld` entries count, but are never drawn or suggested.
    Raises WordListError if no entry is playable or a limit is passed.
    """

    def __init__(
        self,
        entries: Iterable[str],
        *,
        language: str | None = None,
        name: str = "your words",
        clues: Iterable[str] | None = None,
        frequencies: Iterable[float] | None = None,
        strict_accents: bool = False,
        withheld: Iterable[str] = (),
    ) -> None:
        if isinstance(entries, str) or not isinstance(entries, Iterable):
            raise WrongType("give a list of words; Lexicon.load() reads a file")
        contents = Contents(list(entries), Reading("python"), withheld=[*withheld])
        if not all(issubclass(kind, str) for kind in {*map(type, contents.entries)}):
            raise WrongType("each word must be a string")
        contents.language = language_named(language, strict_accents).code
        contents.clues = [clues] if isinstance(clues, str) else None if clues is None else [*clues]
        contents.frequencies = None if frequencies is None else list(frequencies)
        if not all(issubclass(kind, Real) for kind in {*map(type, contents.frequencies or ())}):
            raise WordListError("frequencies must be numbers")
        for extra in (contents.clues, contents.frequencies):
            if extra is not None and len(extra) != len(contents.entries):
                raise WordListError("clues and frequencies need one item for each entry")
        self._fill(contents, str(name))

    @classmethod
    def load(
        cls,
        source: Source = bundled.DEFAULT,
        *,
        language: str | None = None,
        encoding: str | None = None,
        format: str | None = None,
        column: str | int | None = None,
        clue_column: str | int | None = None,
        sheet: str | int | None = None,
        header: bool | None = None,
        bare: bool = False,
        keep_names: bool = True,
        exclude: Source | Iterable[Source] = (),
        coarse: bool = False,
        strict_accents: bool = False,
        separator: str | None = None,
        lone_rows: str | None = None,
    ) -> Lexicon:
        """Read a file, standard input (``"-"``), a bundled list or ``"wordfreq:CODE"``.

        What is not given is told from the content. `keep_names=False` drops capitalised entries,
        `exclude` the words of other lists, and `bare` articles and endings, as in 'die Tür, -en'.
        With `coarse`, the list `withholds` nothing. Raises WordListError; for a file that can be
        read in several ways, an UnclearWordList with the choices.
        """
        rules = language_named(language)
        places = {"column": column, "clue_column": clue_column, "sheet": sheet}
        options: dict[str, Any] = {k: None if v is None else str(v) for k, v in places.items()}
        options |= {"encoding": encoding, "format": format, "header": header}
        rarer = {"separator": separator, "lone_rows": lone_rows}
        options |= {name: value for name, value in rarer.items() if value is not None}
        request = Request(
            name_of(source), language=rules, has_no_language=language == NONE, **options
        )
        excluded = [exclude] if isinstance(exclude, str | PathLike | Upload) else [*exclude]
        is_altered = bare or excluded or strict_accents or not keep_names
        is_altered = is_altered or any(value is not None for value in options.values())
        dictionary = None if is_altered else dictionary_named(source)
        lexicon: Lexicon
        if dictionary and language in (None, dictionary.language):
            lexicon = WholeDictionary(dictionary, request.name)
        else:
            contents = _read(source, request, language, strict_accents)
            (make_bare if bare else doubt_articles)(contents)
            if not keep_names:
                drop_names(contents)
            for other in excluded:
                drop_listed(contents, other)
            lexicon = cls.__new__(cls)
            lexicon._fill(contents, request.name)
            lexicon._name_merged()
        lexicon._allows_coarse = coarse
        if None not in (addresses := [*map(lasting_address, [source, *excluded])]):
            options |= {"language": language, "bare": bare, "keep_names": keep_names}
            flags = {"coarse": coarse, "strict_accents": strict_accents}
            options |= {flag: True for flag in flags if flags[flag]}
            lexicon.origin = {"source": addresses[0], "exclude": addresses[1:], **options}
        return lexicon


def in_first_edition(words: Lexicon) -> Lexicon:
    """What the same names and options gave in release 0.2.0, which knew no editions."""
    origin = words.origin
    names = [origin["source"], *origin["exclude"]] if origin else []
    if not origin or (earlier := [*map(bundled.first, names)]) == names:
        return words
    return Lexicon.load(**{**origin, "source": earlier[0], "exclude": earlier[1:]})


class WholeDictionary(LazyIndex, Lexicon):
    """A bundled dictionary, with nothing dropped or altered."""


def _read(source: Source, request: Request, language: str | None, is_strict: bool) -> Contents:
    contents, wanted = read_source(source, request), request.language
    if contents.language and wanted.base not in (None, contents.language):
        raise request.refusal(
            "{file} is {own}, not {wanted}; give a word list in your language",
            own=language_named(contents.language).name,
            wanted=wanted.name,
        )
    code = contents.likely_language if language is None else wanted.code
    contents.language = language_named(code or contents.language, is_strict).code
    return contents


def as_lexicon(words: Iterable[str]) -> Lexicon:
    return words if isinstance(words, Lexicon) else Lexicon(words)


def arguments_of(words: Lexicon) -> dict[str, Any]:
    """Plain data from which `Lexicon(**data)` makes the same list."""
    entries = [*words.entries, *words.dropped.get(NO_LETTERS, ())]
    folded = words.alphabet.fold("\n".join(entries)).split("\n")
    clues = (
        words.entry_clues + [""] * (len(entries) - len(words.entries)) if words.has_clues else None
    )
    withheld = {"withheld": sorted(words._unsuggested)} if words._unsuggested else {}
    return withheld | {
        "name": words.name,
        "language": words.alphabet.language.code,
        "entries": entries,
        "clues": clues,
        "frequencies": [*map(words.unparsed.frequency, folded)] if words.has_frequencies else None,
    }
