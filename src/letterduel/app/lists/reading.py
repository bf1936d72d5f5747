"""How a list was read."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from letterduel.app.lists.results import (
    Dropped,
    ListChoice,
    ListEntry,
    ListInfo,
    ListQuestion,
    ListReading,
)
from letterduel.base.text import printable
from letterduel.errors import UnclearWordList
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import translated
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters
from letterduel.words.recognising import language_of

_ENTRIES_SHOWN, _EXAMPLES, _LONGEST_LABEL = 200, 5, 80


def reading_of(words: Lexicon, worded: Callable[[str], str] = for_the_pages) -> ListReading:
    """`worded` names the settings in a doubt as the screen does."""
    reading = words.reading
    likely = language_of(words)
    return ListReading(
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
        frequency_column=reading.frequency_column,
        credit=reading.credit,
        doubts=[printable(worded(doubt))[:500] for doubt in reading.doubts],
        dropped=[
            Dropped(
                reason=translated(reason),
                count=len(entries),
                examples=[*map(_label, entries[:_EXAMPLES])],
            )
            for reason, entries in words.dropped.items()
        ],
        entries=[
            ListEntry(word=entry, clue=words.clue(words.word_of(entry)))
            for entry in islice(dict.fromkeys(words.entries), _ENTRIES_SHOWN)
        ],
    )


def info(words: Lexicon) -> ListInfo:
    """For the command line, which shows more."""
    reading, alphabet = reading_of(words, str), words.alphabet
    return ListInfo(
        **vars(replace(reading, language=alphabet.language.code, alphabet=alphabet.letters)),
        source=words.name,
        lengths=dict(sorted(Counter(map(count_letters, words)).items())),
        common=len(words.common_words),
        phrases=len(words.unparsed.phrases),
        repeats=len(words.entries) - len(words),
    )


def question_of(error: UnclearWordList) -> ListQuestion:
    choices = [
        ListChoice(options={**options}, preview=[*map(_label, preview)])
        for options, preview in error.choices
    ]
    return ListQuestion(
        setting=error.setting,
        choices=choices,
        first_rows=shown_rows(error.rows),
        column=error.column and _label(error.column),
    )


def shown_rows(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    return [[*map(_label, row)] for row in rows]


def _label(text: str) -> str:
    return printable(text[:_LONGEST_LABEL])
