"""The keys that a screen offers."""

from functools import lru_cache
from unicodedata import bidirectional

from letterduel.app.results import Result
from letterduel.words.folding import Language, is_wide

_KEYS_IN_A_ROW = 10


class Keyboard(Result):
    language: str | None
    letters: str
    """Empty if showing them would give the word away."""
    rows: list[str]
    needs_typing: bool
    """Whether people may enter its letters through an input method, or some have no key."""
    is_right_to_left: bool


@lru_cache(256)
def keyboard(language: Language, letters: str) -> Keyboard:
    """The language's usual layout, and below it any other letters."""
    rows = language.keyboard.split() if letters else []
    rest = "".join(letter for letter in letters if letter not in language.keyboard)
    rows += [rest[at : at + _KEYS_IN_A_ROW] for at in range(0, len(rest), _KEYS_IN_A_ROW)]
    return Keyboard(
        language=language.base,
        letters=letters,
        rows=rows,
        needs_typing=not letters or language.base == "vi" or any(map(is_wide, letters)),
        is_right_to_left=any(bidirectional(letter) in ("R", "AL") for letter in letters),
    )
