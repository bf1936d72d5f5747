"""Leaving entries out on request."""

from collections.abc import Sequence
from itertools import compress

from letterduel.errors import WordListError
from letterduel.words.entries import tidy
from letterduel.words.languages import language_named
from letterduel.words.reading.model import Contents, Request
from letterduel.words.reading.sources import Source, name_of, read_source


def drop_names(contents: Contents) -> None:
    """In a list written all in capitals, capitals mark no names."""
    entries = tidy(contents.entries)
    all_capitals = sum(map(str.isupper, entries)) * 2 > sum(map(bool, entries))
    is_name = [entry[:1].isupper() and not (all_capitals and entry.isupper()) for entry in entries]
    _drop(contents, "--no-names", "as capitalised", is_name)


def drop_listed(contents: Contents, source: Source) -> None:
    language = language_named(contents.language)

    def folded(entries: list[str]) -> list[str]:
        return language.fold("\n".join(tidy(entries))).split("\n") if entries else []

    other = read_source(source, Request(name_of(source), language=language))
    contents.reading.doubts += [f"in {name_of(source)}, {doubt}" for doubt in other.reading.doubts]
    unwanted = set(folded(other.entries)) - {""}
    is_listed = [word in unwanted for word in folded(contents.entries)]
    _drop(contents, "--exclude", f"excluded by {name_of(source)}", is_listed)


def _drop(contents: Contents, flag: str, reason: str, unwanted: Sequence[bool]) -> None:
    contents.note_dropped(reason, list(compress(contents.entries, unwanted)))
    kept = [not drop for drop in unwanted]
    if any(unwanted) and not any(map(str.strip, compress(contents.entries, kept))):
        raise WordListError(f"{flag} leaves no words; leave it out")
    contents.entries = list(compress(contents.entries, kept))
    if contents.clues is not None:
        contents.clues = list(compress(contents.clues, kept))
    if contents.frequencies is not None:
        contents.frequencies = list(compress(contents.frequencies, kept))
