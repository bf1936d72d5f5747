"""gettext, with named values. A message is a whole sentence; sentences may stand side by side."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Literal

from letterduel.base.message import ENGLISH, Message, Plural, Refusal, as_clause

_current = ContextVar("catalogue", default=(ENGLISH, NullTranslations()))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """One of `catalogues.codes()`, for this thread or task alone."""
    from letterduel.messages.catalogues import translations  # the terminal needs no polib

    before = _current.set((code, translations(code)))
    try:
        yield
    finally:
        _current.reset(before)


def locale() -> str:
    return _current.get()[0]


def _(message: str, /, **values: object) -> str:
    return _filled(_current.get()[1].gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The messages may use `{count}`."""
    return _filled(_current.get()[1].ngettext(singular, plural, count), values | {"count": count})


def N_(message: str) -> str:  # noqa: N802 (the name that extractors look for)
    """Marks a message in a table, which `_` translates when it is used."""
    return message


def translated(text: str) -> str:
    """A name or a remark from the engine. Anybody else's text stays as it is."""
    match text:
        case Refusal():
            return as_clause(in_sentences(text))
        case Plural():
            return ngettext(*text.forms, text.number)
        case Message():
            return _(text.template, **text.values)
    return text


def in_sentences(message: Message) -> str:
    """As `translated`, but a refusal keeps its capital and its full stop."""
    if not isinstance(message, Refusal):
        return translated(message)
    then = message.values.get("then")
    told = _(message.template, **message.values)
    return together(told, isinstance(then, Message) and in_sentences(then))


def together(*sentences: str | Literal[False] | None) -> str:
    return " ".join(translated(sentence) for sentence in sentences if sentence)


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    if isinstance(value, int):
        # Translators: a thousand, to show how digits are grouped.
        return f"{value:,}".replace(",", _("1,000").strip("01"))
    return translated(value) if isinstance(value, str) else value
