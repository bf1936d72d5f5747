"""The jobs on a user's list: reading an upload or a table, and writing it out."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from heapq import nsmallest
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from letterduel.app import limits, workbench
from letterduel.app.lists.reading import question_of, reading_of, shown_rows
from letterduel.app.lists.requests import ListOptions, ListTable, WordRow
from letterduel.app.lists.results import Card, ListReading
from letterduel.base import spreadsheets
from letterduel.base.text import printable, quoted
from letterduel.errors import UnclearWordList, WordListError
from letterduel.hangman.rules.board import BLANK
from letterduel.messages.translation import _
from letterduel.words import Lexicon
from letterduel.words.clues import without_word
from letterduel.words.entries import MAX_WORD_LETTERS, count_letters
from letterduel.words.notation import Notation
from letterduel.words.reading.sources import Upload


class Packed(NamedTuple):
    facts: dict[str, Any]
    """For its `StoredList`."""
    words: bytes


def preview(data: bytes, options: ListOptions) -> ListReading:
    words = _read(data, options)
    rows, first_rows = rows_of(words, limits.TABLE_ROWS), shown_rows(words.reading.first_rows)
    return replace(reading_of(words), rows=rows, first_rows=first_rows)


def from_file(data: bytes, options: ListOptions) -> Packed:
    words = _read(data, options)
    words.name = printable(options.title.strip()) or words.name
    return packed(words)


def from_table(table: ListTable, edition: str | None) -> Packed:
    """What the table leaves out is taken from that edition."""
    arguments = workbench.unpacked(edition) if edition else {"entries": []}
    if table.rows is not None:
        arguments |= columns_of(table.rows)
    arguments |= {"name": printable(table.name.strip()) or table.name, "language": table.language}
    words = Lexicon(**arguments, strict_accents=table.strict_accents)
    if table.rows is not None and (unplayable := [*words.dropped.items()]):
        reason, (entry, *_more) = unplayable[0]
        raise WordListError(
            _("{word} cannot be played: an entry {reason}", word=quoted(entry), reason=reason)
        )
    return packed(words)


def columns_of(rows: Sequence[WordRow]) -> dict[str, Any]:
    """As arguments of a `Lexicon`. Empty rows do not count."""
    for number, row in enumerate(rows, 1):
        if (row.word + row.clue).strip() and not 0 < count_letters(row.word) <= MAX_WORD_LETTERS:
            raise WordListError(
                _(
                    "row {number} needs a word of 1 to {most} letters",
                    number=number,
                    most=MAX_WORD_LETTERS,
                )
            )
    filled = [row for row in rows if row.word.strip()]
    is_counted = any(row.frequency is not None for row in filled)
    return {
        "entries": [row.word for row in filled],
        "clues": [row.clue.strip() for row in filled],
        "frequencies": [row.frequency or 0 for row in filled] if is_counted else None,
    }


def as_file(edition: str, kind: spreadsheets.Kind) -> bytes:
    words = workbench.lexicon(edition)
    headings = [_("Word"), _("Clue"), _("Frequency")][: 2 + words.has_frequencies]
    rows = [(r.word, r.clue, r.frequency)[: len(headings)] for r in rows_of(words) or ()]
    return spreadsheets.as_file(kind, [headings, *rows])


def cards(edition: str, seed: int | None) -> list[Card]:
    """Without a seed, in the list's order; of a long list, some at random."""
    words = workbench.lexicon(edition)
    language, order = words.alphabet.language, in_written_order(words)
    salt = Random().random() if seed is None else seed

    def lot(word: str) -> bytes:
        """Each word draws its own, so that correcting one leaves the others as they were."""
        return sha256(f"{salt} {word}".encode()).digest()

    def card(word: str) -> Card:
        clue, entry = words.clue_of(word), Notation(word, language)
        return Card(
            word=word,
            clue=clue and without_word(clue, word, language),
            cells=entry.cells,
            blanks=entry.blanks,
            start=entry.start,
            jumble=_jumble(entry, Random(lot(word))),
        )

    chosen = dict.fromkeys(nsmallest(limits.LESSON_WORDS, order, key=lot))
    return [*map(card, filter(chosen.__contains__, order) if seed is None else chosen)]


def _jumble(entry: Notation, rng: Random) -> list[str]:
    pairs = [*zip(entry.cells, entry.blanks, strict=True)][entry.start :]
    letters = [entry.language.lower(cell) for cell, blank in pairs if blank == BLANK]
    mixed = rng.sample(letters, len(letters))
    return mixed[1:] + mixed[:1] if mixed == letters else mixed


def in_written_order(words: Lexicon) -> list[str]:
    """Each entry once, as it is written."""
    words = words.literal
    return [*map(words.spelling, dict.fromkeys(map(words.alphabet.fold, words.entries)))]


def rows_of(words: Lexicon, most: int = limits.LIST_ENTRIES) -> list[WordRow] | None:
    if len(words.entries) > most:
        return None
    counts = (
        words.unparsed.frequency(words.alphabet.fold(word)) if words.has_frequencies else None
        for word in words.entries
    )
    rows = zip(words.entries, words.entry_clues, counts, strict=True)
    return [WordRow(word, clue, n) for word, clue, n in rows]


def packed(words: Lexicon) -> Packed:
    facts = {
        "name": words.name,
        "has_clues": words.has_clues,
        "reading": reading_of(words),
        "strict_accents": words.alphabet.language.is_strict,
    }
    return Packed(facts, workbench.pack(words))


def _read(data: bytes, options: ListOptions) -> Lexicon:
    upload = Upload(printable(options.name), data, limits.UNPACKED_BYTES)
    settings = structs.asdict(options)
    del settings["name"], settings["title"]
    try:
        words = Lexicon.load(upload, **settings)
    except UnclearWordList as error:
        error.details = {"question": question_of(error)}
        raise
    if len(words.entries) > limits.LIST_ENTRIES:
        raise WordListError(
            _(
                "{name} has over {most} entries, the limit in the browser",
                name=words.name,
                most=limits.LIST_ENTRIES,
            )
        )
    return words
