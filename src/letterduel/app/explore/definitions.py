"""What a word means."""

from collections.abc import Sequence

from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.messages.translation import N_, _
from letterduel.words.definitions import Sense, credit, define
from letterduel.words.languages import language_named

_PARTS = {
    "noun": N_("noun"),
    "verb": N_("verb"),
    "adjective": N_("adjective"),
    "adverb": N_("adverb"),
    "pronoun": N_("pronoun"),
    "preposition": N_("preposition"),
    "conjunction": N_("conjunction"),
    "numeral": N_("numeral"),
    "interjection": N_("interjection"),
    "word": N_("word"),
}


class Meaning(Result):
    label: str
    """The part of speech, and the word that this one is a form of."""
    text: str
    example: str | None


class Definition(Result):
    word: str
    meanings: list[Meaning]
    """The likeliest first."""
    definitions: list[str]
    """Their texts alone."""
    senses: Sequence[Sense]
    note: str
    """The dictionary's credit, or that it lacks the word."""


def look_up(word: str, coarse: bool = False, language: str = "en") -> Definition:
    senses = define(word, language=language, coarse=coarse)
    table = language_named(language_named(language).base)
    asked = table.fold(" ".join(word.split()))
    lacking = _("Our dictionary does not explain {word}.", word=quoted(word))
    return Definition(
        word=word,
        meanings=[
            Meaning(label=_label(s, table.fold(s.word) == asked), text=s.meaning, example=s.example)
            for s in senses
        ],
        definitions=[sense.meaning for sense in senses],
        senses=senses,
        note=credit(str(table.code)) if senses else lacking,
    )


def _label(sense: Sense, is_own: bool) -> str:
    """Its part of speech, and the word that it is a form of."""
    part = _(_PARTS[sense.part])
    return part if is_own else _("{part}, a form of {word}", part=part, word=quoted(sense.word))
