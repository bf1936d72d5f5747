"""The jobs on a user's list: reading an upload, editing, and writing it out."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from letterduel.base import spreadsheets
from letterduel.base.text import printable, quoted
from letterduel.errors import WordListError
from letterduel.hangman.rules.board import BLANK
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _, translated
from letterduel.play.corrections import EditedRow, Replacement, follow_rows, row_id
from letterduel.play.lesson import in_written_order
from letterduel.web import limits
from letterduel.web.schemas.lists import Card, Dropped, Entry, Reading
from letterduel.web.schemas.requests import ListOptions, ListTable, Row, TableRow
from letterduel.web.storage.rows import StoredList, new_key
from letterduel.web.workers import cache
from letterduel.words import Lexicon
from letterduel.words.clues import without_word
from letterduel.words.entries import MAX_WORD_LETTERS, count_letters, tidy
from letterduel.words.folding import is_letter
from letterduel.words.languages import language_named, likely_language
from letterduel.words.reading.sources import Upload

_ENTRIES_SHOWN, _EXAMPLES, _LONGEST_LABEL = 200, 5, 80


class Packed(NamedTuple):
    facts: dict[str, Any]
    """For its `StoredList`."""
    words: bytes


def preview(data: bytes, options: ListOptions) -> Reading:
    words = _read(data, options)
    return _reading(words).model_copy(update={"rows": _rows(words, limits.TABLE_ROWS)})


def from_file(data: bytes, options: ListOptions) -> Packed:
    words = _read(data, options)
    words.name = printable(options.title.strip()) or words.name
    return packed(words)


def from_table(table: ListTable, edition: str | None) -> Packed:
    """What the table leaves out is taken from that edition."""
    arguments = cache.unpacked(edition) if edition else {"entries": []}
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


def edited(
    kept: StoredList, table: ListTable, played: set[str] | None
) -> tuple[Packed, list[Replacement]]:
    """With the questions that the edit raises about the `played` rows."""
    result = from_table(table, kept.edition)
    if table.rows is None:
        return result, []
    old, language = cache.lexicon(kept.edition), language_named(table.language)
    written = tidy([row.word for row in table.rows], language)
    if played is None:
        played = {*kept.row_ids.values(), *(row_id(word, kept.row_ids) for word in old.entries)}
    ids, questions = follow_rows(
        [*map(EditedRow, old.entries, old.entry_clues)],
        [
            EditedRow(word, row.clue, row.id, row.results)
            for word, row in zip(written, table.rows, strict=True)
        ],
        kept.row_ids,
        played,
        language,
        new_key,
    )
    return result._replace(facts=result.facts | {"row_ids": ids}), questions


def columns_of(rows: Sequence[Row]) -> dict[str, Any]:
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


def table(kept: StoredList) -> ListTable:
    words = cache.lexicon(kept.edition)
    rows = [
        TableRow.model_construct(**dict(row), id=row_id(row.word, kept.row_ids))
        for row in _rows(words, limits.TABLE_ROWS) or ()
    ]
    return ListTable.model_construct(
        name=words.name,
        language=words.alphabet.language.base,
        strict_accents=words.alphabet.language.is_strict,
        rows=tuple(rows) or None,
        edits=kept.edits,
    )


def as_file(edition: str, kind: spreadsheets.Kind) -> bytes:
    words = cache.lexicon(edition)
    headings = [_("Word"), _("Clue"), _("Frequency")][: 2 + words.has_frequencies]
    rows = [(r.word, r.clue, r.frequency)[: len(headings)] for r in _rows(words) or ()]
    return spreadsheets.as_file(kind, [headings, *rows])


def cards(edition: str) -> list[Card]:
    """In the list's order; of a long list, some at random."""
    words = cache.lexicon(edition)
    language, order = words.alphabet.language, in_written_order(words)

    def card(word: str) -> Card:
        clue, cells = words.clue(language.fold(word)), language.letter_by_letter(word)
        return Card(
            word=word,
            clue=clue and without_word(clue, word, language),
            cells=cells,
            blanks=[BLANK if is_letter(char) else char for char in language.fold(word)],
        )

    chosen = Random().sample(range(len(order)), min(len(order), limits.LESSON_WORDS))
    return [card(order[at]) for at in sorted(chosen)]


def _rows(words: Lexicon, most: int = limits.LIST_ENTRIES) -> list[Row] | None:
    if len(words.entries) > most:
        return None
    counts = (
        words.frequency(words.alphabet.fold(word)) if words.has_frequencies else None
        for word in words.entries
    )
    rows = zip(words.entries, words.entry_clues, counts, strict=True)
    return [Row.model_construct(word=word, clue=clue, frequency=n) for word, clue, n in rows]


def packed(words: Lexicon) -> Packed:
    facts = {
        "name": words.name,
        "has_clues": words.has_clues,
        "reading": _reading(words),
        "strict_accents": words.alphabet.language.is_strict,
    }
    return Packed(facts, cache.pack(words))


def _read(data: bytes, options: ListOptions) -> Lexicon:
    upload = Upload(printable(options.name), data, limits.UNPACKED_BYTES)
    words = Lexicon.load(upload, **options.model_dump(exclude={"name", "title"}))
    if len(words.entries) > limits.LIST_ENTRIES:
        raise WordListError(
            _(
                "{name} has over {most} entries, the limit in the browser",
                name=words.name,
                most=limits.LIST_ENTRIES,
            )
        )
    return words


def _reading(words: Lexicon) -> Reading:
    reading, fold = words.reading, words.alphabet.fold
    likely = likely_language(words.alphabet.letters)
    return Reading(
        words=len(words),
        language=words.alphabet.language.base,
        likely_language=likely.code if likely else None,
        alphabet=words.alphabet.letters[:_ENTRIES_SHOWN],
        format=reading.format,
        encoding=reading.encoding,
        sheet=reading.sheet,
        sheets=[*map(_label, reading.sheets[:_ENTRIES_SHOWN])],
        column=reading.column and _label(reading.column),
        clue_column=reading.clue_column and _label(reading.clue_column),
        columns=[*map(_label, reading.columns)],
        doubts=[printable(for_the_pages(doubt))[:500] for doubt in reading.doubts],
        dropped=[
            Dropped(
                reason=translated(reason),
                count=len(entries),
                examples=[*map(_label, entries[:_EXAMPLES])],
            )
            for reason, entries in words.dropped.items()
        ],
        entries=[
            Entry(word=entry, clue=words.clue(fold(entry)))
            for entry in islice(dict.fromkeys(words.entries), _ENTRIES_SHOWN)
        ],
    )


def _label(text: str) -> str:
    return printable(text[:_LONGEST_LABEL])
