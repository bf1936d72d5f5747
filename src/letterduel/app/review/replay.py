"""A review as positions to step through, in one shape for both games."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from letterduel.app import limits
from letterduel.app.fields import Fragment, Input, one_of
from letterduel.app.results import Result
from letterduel.ghost import Act, Verdict
from letterduel.messages.translation import ngettext


class Retry(Input, frozen=True):
    move: Annotated[int, Meta(ge=1, le=limits.MOVES)]
    """As the review numbers them."""
    act: Annotated[str, one_of([*Act, "guess"])] | None = None
    """With `text`, a move to make in its place."""
    text: Fragment = ""


class Position(Result):
    """The board after a move, and what is to be said of that move."""

    cells: list[str]
    new: list[int]
    """The places that the move filled."""
    missed: list[str]
    lives_left: int | None = None
    chance: float | None = None
    """Of winning from here with the best play. Null if it is not known."""
    chosen: float | None = None
    """In Hangman, the chance once the guess was made and before it was answered."""
    played: str | None = None
    """Null at the start."""
    name: str | None = None
    """Of its player, if there are several."""
    verdict: Verdict | None = None
    """Null for a move that is not judged, such as a computer's."""
    text: str | None = None
    word: str | None = None
    """One that the text names."""
    fitting: str | None = None
    """How many words fit, as a sentence."""
    explore: str | None = None
    """The fragment, if the explorer can show it."""
    retry: Retry | None = None
    better: "Position | None" = None


class ReplayView(Result):
    """A game of Hangman, or a round of Ghost."""

    title: str | None
    summary: str
    graph: str
    """Whose chances they are."""
    positions: list[Position]
    turning_point: int | None
    """Among the positions, from 0."""


class Closeness(Result):
    """To the best play. Only proven verdicts count."""

    best: int
    judged: int
    text: str


def closeness(verdicts: Iterable[Verdict]) -> Closeness | None:
    """Where every move loses, or only rare words win, a move counts neither way."""
    counted = [each for each in verdicts if each in (Verdict.BEST, Verdict.MISTAKE)]
    best = counted.count(Verdict.BEST)
    text = ngettext(
        "{best} of {count} move matched the best play.",
        "{best} of {count} moves matched the best play.",
        len(counted),
        best=best,
    )
    return Closeness(best=best, judged=len(counted), text=text) if counted else None
