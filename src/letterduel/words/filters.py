"""Leaving entries, or parts of them, out on request."""

import re
from collections.abc import Sequence
from itertools import compress

from letterduel.base.message import Message, Setting
from letterduel.base.text import quoted
from letterduel.errors import UnclearWordList, WordListError
from letterduel.words.entries import tidy
from letterduel.words.languages import language_named
from letterduel.words.notation import board_of, without_article
from letterduel.words.reading.model import NO_COLUMN, Contents, Request
from letterduel.words.reading.sources import Source, name_of, read_source

_ENTRIES_SAMPLED = 100


def drop_names(contents: Contents) -> None:
    """In a list written all in capitals, capitals mark no names."""
    entries = _tidied(contents)
    all_capitals = sum(map(str.isupper, entries)) * 2 > sum(map(bool, entries))
    is_name = [entry[:1].isupper() and not (all_capitals and entry.isupper()) for entry in entries]
    _drop(contents, Setting.NO_NAMES, Message("as capitalised"), is_name)


def _tidied(contents: Contents) -> list[str]:
    return tidy(contents.entries, language_named(contents.language))


def make_bare(contents: Contents) -> None:
    """From 'die Tür, -en' to 'Tür'."""
    language, entries = language_named(contents.language), _tidied(contents)
    if language.is_literal:  # as the saved game that names this list knew it
        entries = [re.split(r"(?<=\w) ?[,(]", entry, maxsplit=1)[0] for entry in entries]
    contents.entries = [without_article(board_of(entry, language), language) for entry in entries]


def doubt_articles(contents: Contents) -> None:
    sample = [*filter(None, contents.entries[:_ENTRIES_SAMPLED])]
    if len(phrases := [entry for entry in sample if " " in entry]) * 2 > len(sample) > 2:
        language = language_named(contents.language)
        found = [phrase for phrase in phrases if without_article(phrase, language) != phrase]
        if len(found) * 2 > len(sample):
            contents.reading.doubt(
                "kept the articles, as in {entry}; {--bare} drops them", entry=quoted(found[0], 30)
            )


def drop_listed(contents: Contents, source: Source) -> None:
    language = language_named(contents.language)

    def folded(entries: list[str]) -> list[str]:
        return language.fold("\n".join(tidy(entries, language))).split("\n") if entries else []

    request = Request(name_of(source), language=language, clue_column=NO_COLUMN)
    try:
        other = read_source(source, request)
    except UnclearWordList:  # an answer would be applied to the main list
        raise WordListError(
            f"{request.name} can be read in several ways; to exclude its words, "
            "first save them with 'letterduel words list'"
        ) from None
    for doubt in other.reading.doubts:
        contents.reading.doubt("in {name}, {doubt}", name=name_of(source), doubt=doubt)
    unwanted = set(folded(other.entries)) - {""}
    is_listed = [word in unwanted for word in folded(contents.entries)]
    _drop(contents, "--exclude", f"excluded by {name_of(source)}", is_listed)


def _drop(contents: Contents, flag: str, reason: str, unwanted: Sequence[bool]) -> None:
    contents.note_dropped(reason, list(compress(contents.entries, unwanted)))
    kept = [not drop for drop in unwanted]
    if any(unwanted) and not any(map(str.strip, compress(contents.entries, kept))):
        raise WordListError(Message("{flag} leaves no words; leave it out", flag=flag))
    contents.entries = list(compress(contents.entries, kept))
    if contents.clues is not None:
        contents.clues = list(compress(contents.clues, kept))
    if contents.frequencies is not None:
        contents.frequencies = list(compress(contents.frequencies, kept))
