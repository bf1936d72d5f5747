"""The text of a cell or a flash card, without its HTML, sounds and cloze marks."""

import re

_FORMATTING = re.compile(
    r"</[a-z][a-z\d]*>|<(?:br|img|hr)\b[^<>]{0,500}>|&(?:[a-z]{2,8}|#x?[\da-f]{2,6});|\[sound:|<!--",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<(?:br|hr|/?(?:div|p|li|t[dhr]|d[dt]|h\d))\b[^<>]*>", re.IGNORECASE)
# A browser shows nothing of these, to the end of the text if they are never closed.
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(style|script|audio|video)\b[^<>]*>.*?(?:</\1>|\Z)|<(r[pt])>[^<]*</\2>",
    re.IGNORECASE | re.DOTALL,
)
_UNSEEN = re.compile(r"<[/!?]?\[?[A-Za-z][^<>]*>|&#\d{20,};?")  # tags, and numbers of no character
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c[\d,]+::(?=[^{}]*+\}\})([^{}]*?)(?:::[^{}]*)?\}\}")
_LONGEST_CLOZE = 5_000  # each of its answers gets a copy


def looks_like_html(text: str) -> bool:
    return _FORMATTING.search(text) is not None


def cloze_cards(field: str) -> list[tuple[str, str]]:
    """Each answer that a sentence hides, with the sentence as its clue."""
    blanked = _CLOZE.sub("___", field)[:_LONGEST_CLOZE]
    has_text = any(map(str.isalpha, plain_text(blanked)))
    return [(answer, blanked) for answer in _CLOZE.findall(field)] if has_text else []


def without_media(field: str) -> str:
    return _CLOZE.sub(r"\1", _SOUND.sub("", field)).strip()


def plain_text(field: str) -> str:
    import html

    field = _HIDDEN.sub("", field)
    return without_media(html.unescape(_UNSEEN.sub("", _BREAK.sub(" ", field))))
