"""Reading an upload."""

import re
from itertools import islice

from letterduel.errors import BadInput, WordListError
from letterduel.text import printable
from letterduel.web import findings, limits
from letterduel.web.inputs import ListOptions
from letterduel.web.jobs import shelf
from letterduel.words import Lexicon
from letterduel.words.languages import likely_language
from letterduel.words.reading.sources import Upload

_ENTRIES_SHOWN, _EXAMPLES, _LONGEST_LABEL = 200, 5, 80
_SETTINGS = {"no-header": "'First row: a word'", "no-names": "'Drop capitalised entries'"}


def preview(data: bytes, options: ListOptions) -> findings.Reading:
    return _reading(_read(data, options))


def packed(data: bytes, options: ListOptions) -> tuple[str, findings.Reading, bool, bytes]:
    """Its name, how it was read, whether it has clues, and what to store."""
    words = _read(data, options)
    words.name = printable(options.title.strip()) or words.name
    return words.name, _reading(words), words.has_clues, shelf.pack(words)


def _read(data: bytes, options: ListOptions) -> Lexicon:
    upload = Upload(printable(options.name), data, limits.UNPACKED_BYTES)
    try:
        words = Lexicon.load(upload, **options.model_dump(exclude={"name", "title"}))
    except BadInput as error:
        raise WordListError(_without_flags(str(error))) from None
    if len(words.entries) > limits.LIST_ENTRIES:
        raise WordListError(
            f"{words.name} has over {limits.LIST_ENTRIES:,} entries, the limit in the browser"
        )
    return words


def _without_flags(message: str) -> str:
    """The reader's advice names flags, and the page has settings of the same names."""
    flag = r"(?<!\S)--(no-header|no-names|column|sheet|format|encoding|language)\b"
    return re.sub(flag, lambda found: _SETTINGS.get(found[1], found[1].title()), message)


def _reading(words: Lexicon) -> findings.Reading:
    reading, fold = words.reading, words.alphabet.fold
    return findings.Reading(
        words=len(words),
        language=words.alphabet.language.code,
        likely_language=likely.code
        if (likely := likely_language(words.alphabet.letters))
        else None,
        alphabet=words.alphabet.letters,
        format=reading.format,
        encoding=reading.encoding,
        sheet=reading.sheet,
        sheets=[*map(_label, reading.sheets[:_ENTRIES_SHOWN])],
        column=reading.column and _label(reading.column),
        clue_column=reading.clue_column and _label(reading.clue_column),
        columns=[*map(_label, reading.columns)],
        doubts=[printable(_without_flags(doubt))[:500] for doubt in reading.doubts],
        dropped=[
            findings.Dropped(
                reason=reason, count=len(entries), examples=[*map(_label, entries[:_EXAMPLES])]
            )
            for reason, entries in words.dropped.items()
        ],
        entries=[
            findings.Entry(word=entry, clue=words.clue(fold(entry)))
            for entry in islice(dict.fromkeys(words.entries), _ENTRIES_SHOWN)
        ],
    )


def _label(text: str) -> str:
    return printable(text[:_LONGEST_LABEL])
