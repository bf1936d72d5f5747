"""Words and clues without the cross-references and markup of the dictionary that they came from."""

import re

from letterduel.words.reading.model import Contents

# In the lists of word games, <otter=n> says that this is a form of 'otter'; {yes=n} is a link.
_FORM_OF = re.compile(r"<([^\W\d_]+)=[a-z]+>")
_FORMS = re.compile(r" *\[(?:n|v|adj|adv|interj|prep|pron|conj|article)\b[^\[\]]*\]")
_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]*)\*\*(?![\w*])")
_AROUND_TEXT = [
    re.compile(pattern)
    for pattern in (
        r"\{([^\W\d_]+)=[a-z]+\}",
        r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]",  # a wiki's link
        r"'''([^']+)'''",
        r"\[([^\[\]]+)\]\((?:https?:|#)[^\s()\[\]]*\)",  # Markdown's
        _BOLD.pattern,
    )
]
_BRACKET_TAG = re.compile(r"\[(b|i|u|ref|trn|com|ex)\]([^\[\]]*)\[/\1\]")  # of forums, and of DSL
_SIGN = re.compile(r"[<{\[]|'''|\*\*")
_SAMPLED = 300
_LONGEST_SHARED = 1_000  # each of its forms gets a copy


def without_references(contents: Contents) -> Contents:
    """A form of another entry gets that entry's clue: to name it would give the word away."""
    if "**" in "".join(contents.entries):
        contents.entries = [_BOLD.sub(r"\1", entry) for entry in contents.entries]
    if not any(map(_SIGN.search, clues := contents.clues or [])):
        return contents
    sample = [*filter(None, clues[:_SAMPLED])]
    if sum(bool(_FORMS.search(clue)) for clue in sample) * 2 > len(sample):
        clues = [_FORMS.sub("", clue) for clue in clues]
    clues = [_unmarked(clue) if _SIGN.search(clue) else clue for clue in clues]
    if any(map(_FORM_OF.search, clues)):
        own = [_with_senses(clue, {})[:_LONGEST_SHARED] for clue in clues]
        meanings = dict(zip(map(str.lower, contents.entries), own, strict=True))
        clues = [_with_senses(clue, meanings) for clue in clues]
    contents.clues = clues
    return contents


def _unmarked(clue: str) -> str:
    for pattern in _AROUND_TEXT:
        clue = pattern.sub(r"\1", clue)
    return _BRACKET_TAG.sub(r"\2", clue)


def _with_senses(clue: str, meanings: dict[str, str]) -> str:
    """Only the first reference is followed, so that a clue cannot multiply."""
    if not (base := _FORM_OF.search(clue)):
        return clue
    own = (sense.strip() for sense in _FORM_OF.sub("", clue).split(" / "))
    return " / ".join(filter(None, own)) or meanings.get(base[1].lower(), "")
