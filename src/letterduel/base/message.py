"""The engine's own errors and doubts, which each screen puts into its words and its language."""

from enum import StrEnum
from typing import Self

ENGLISH = "en"


class Setting(StrEnum):
    """The value is how the command line says it."""

    ALPHABET = "--alphabet"
    AS_LIST = "--format list"
    AS_TABLE = "--format csv"
    BARE = "--bare"
    CLUE_COLUMN = "--clue-column"
    COLUMN = "--column"
    ENCODING = "--encoding"
    FORMAT = "--format"
    HEADER = "--header"
    LONE_ROWS = "--lone-rows"
    NO_HEADER = "--no-header"
    NO_NAMES = "--no-names"
    SEPARATOR = "--separator"
    SHEET = "--sheet"
    STRICT_ACCENTS = "--strict-accents"


_FLAGS = {setting.value: setting.value for setting in Setting}


class Message(str):
    """Text that keeps its template and values. As a string, it is English and names flags.

    The template is never an f-string: it is looked up in the catalogues, and a user's text may
    hold braces.

    >>> Message("{count} words have an article; {--bare} drops it", count=1200)
    '1,200 words have an article; --bare drops it'
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, cls._in_english(template, values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, object]]:
        return (self.template,), self.values

    @classmethod
    def _in_english(cls, template: str, values: dict[str, object]) -> str:
        numbers = {name: f"{value:,}" for name, value in values.items() if isinstance(value, int)}
        return template.format_map({**_FLAGS, **values, **numbers})


class Plural(Message):
    """A message whose form depends on its `count`."""

    forms: tuple[str, str]
    number: int

    def __new__(cls, singular: str, plural: str, /, count: int) -> Self:
        message = super().__new__(cls, singular if count == 1 else plural, count=count)
        message.forms, message.number = (singular, plural), count
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, object]]:
        return self.forms, self.values


class Refusal(Message):
    """Why a move does not count: a whole sentence, and `then` another message if there is more.

    As a string it is in the style of every other error.

    >>> Refusal("It has {letter}.", letter="'e'", then=Message("Try again."))
    "it has 'e'. Try again"
    """

    @classmethod
    def _in_english(cls, template: str, values: dict[str, object]) -> str:
        told = Message._in_english(template, values)
        if isinstance(then := values.get("then"), Message):
            told += " " + Message._in_english(then.template, then.values)
        return as_clause(told)


def as_clause(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].removesuffix(".")
