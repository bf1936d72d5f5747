"""Finding the move in a model's reply. In doubt it finds none, since asking again is cheap."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from enum import StrEnum

from letterduel.errors import LetterduelError


class Slip(StrEnum):
    """Why a reply made no move."""

    CUT_OFF = "cut off"
    REFUSED = "refused"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    ILLEGAL = "illegal"


class BadReply(LetterduelError):
    """The message is for the model."""

    def __init__(self, slip: Slip, cause: object) -> None:
        super().__init__(str(cause).removesuffix("."))
        self.slip = slip


# The reasons for stopping as OpenAI, Anthropic, Google, Mistral and Inspect name them.
_CUT_OFF = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_REFUSED = {"content_filter", "refusal", "safety", "prohibited_content"}
_THOUGHT = r"(?:think(?:ing)?|thought|reasoning)"
# Some templates put the opening tag in the prompt, so only the closing one can be relied on.
_END_OF_THINKING = re.compile(rf"[<\[]/{_THOUGHT}[>\]]|<\|channel\|>final<\|message\|>", re.I)
_THINKING = re.compile(rf"[<\[]{_THOUGHT}[>\]]|<\|channel\|>analysis", re.I)
_MARKUP = re.compile(r"\\(?:text\w*|math\w*)|\\[()\[\]]|</\w+>|<\|\w+\|>")
_SIGNS = r"\s!-/:-@\[-`{-~“”„‘’«»…—–。！？，、：「」"
_WORD = re.compile(rf"[^{_SIGNS}]+(?:['’-][^{_SIGNS}]+)*")
_DRESS = " \t*_`\"'“”„‘’«»「」()[]{}$#"
_ANNOUNCEMENT = re.compile(
    r"(?:<(?:answer|guess|move)>|\\boxed"
    r"|\b(?:answer|guess|move|choice|word|fragment|letter)\W{0,3}(?:[:=]| is:?| will be| would be)"
    r"|(?:^|[.!:,]\s|\b(?:I|I['’]ll|I['’]d|I will|I would|let['’]s|let me)\s"
    r"|(?:m going|d like) to\s)\W*(?:guess|try|pick|choose|play|add|go with|go for)(?: the letter)?"
    r"|\b(?:making|to make|to get))"
    rf"[{re.escape(_DRESS)}:]*\Z",
    re.I,
)
_DOUBT = re.compile(
    r"n['’]t\b|\?|\b(?:not?|never|cannot|avoid\w*|wait|actually|instead|rather|but|however|if"
    r"|maybe|bad|worst|poor|wrong|unlikely|rare|risky|mistake|already|previous\w*|last"
    r"|lose|loses|losing)\b",
    re.I,
)
_LONGEST_SENTENCE = 300


def spoken(reply: str | None, finish_reason: str | None = None) -> str:
    """The reply without its thinking. Raises BadReply unless it is whole, and says something."""
    reason, said = (finish_reason or "").lower(), _END_OF_THINKING.split(reply or "")[-1].strip()
    if reason in _REFUSED:
        raise BadReply(Slip.REFUSED, "it was a refusal")
    if reason in _CUT_OFF or _THINKING.search(said):
        raise BadReply(Slip.CUT_OFF, "it was cut off before its end")
    if not said:
        raise BadReply(Slip.EMPTY, "it was empty")
    return said


def lone_word(said: str) -> str | None:
    """If that is all that it says, as in '**Cat**!'."""
    word = _MARKUP.sub("", said).strip(_DRESS + ".!。！\n\r")
    return word if _WORD.fullmatch(word) else None


def move_in(said: str, meaning: Callable[[str], str | None], past: Container[str] = ()) -> str:
    """The last move that is announced, or has a line to itself. Raises BadReply.

    `meaning` gives the move that a word names, if any. The move counts only if nothing later casts
    doubt on it or names another, apart from those in `past`.
    """
    text, chosen, has_offered = _MARKUP.sub("", said), None, False
    for found in _WORD.finditer(text):
        if (move := meaning(found[0])) is None:
            continue
        start, end = found.span()
        before = text[max(0, start - _LONGEST_SENTENCE) : start].rpartition("\n")
        after = text[end : end + _LONGEST_SENTENCE].partition("\n")[0]
        if found[0] in ("a", "A", "I") and re.match(r" (?!(?:or|is|as|since|because)\b)\w", after):
            continue  # the article, or the pronoun
        is_alone = not before[2].strip(_DRESS) and not after.strip(_DRESS + ".!\r")
        lead = f"{before[0]} {before[2]}".rstrip() + " " if is_alone else before[2]
        is_meant = not _DOUBT.search(re.split(r"[.!?\n]\s", lead)[-1])
        if is_meant and _ANNOUNCEMENT.search(lead):
            chosen, has_offered = (move, end), True
        elif chosen and move != chosen[0] and move not in past:
            chosen = None
        elif is_alone and not has_offered:  # or it might be the last of a list
            chosen, has_offered = (move, end) if is_meant and lead[-2:] != ": " else None, True
    if chosen is None or _DOUBT.search(text, chosen[1]):
        raise BadReply(Slip.UNREADABLE, "it settles on no one move")
    return chosen[0]
