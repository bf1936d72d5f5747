"""What a word means."""

from collections.abc import Sequence

from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.messages.translation import N_, _
from letterduel.words.definitions import CREDIT, Sense, define, headword

_PARTS = {
    "noun": N_("noun"),
    "verb": N_("verb"),
    "adjective": N_("adjective"),
    "adverb": N_("adverb"),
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


def look_up(word: str, coarse: bool = False) -> Definition:
    senses = define(word, coarse=coarse)
    return Definition(
        word=word,
        meanings=[
            Meaning(label=_label(word, s), text=s.meaning, example=s.example) for s in senses
        ],
        definitions=[sense.meaning for sense in senses],
        senses=senses,
        note=CREDIT if senses else _("Our dictionary does not explain {word}.", word=quoted(word)),
    )


def _label(word: str, sense: Sense) -> str:
    """Its part of speech, and the word that it is a form of."""
    part = _(_PARTS[sense.part])
    if sense.word == headword(word):
        return part
    return _("{part}, a form of {word}", part=part, word=quoted(sense.word))
