"""What a teacher and a pupil may ask."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from letterduel.app.fields import Input, Lives, Name, Title
from letterduel.hangman.rules.board import DEFAULT_LIVES


class HomeworkSettings(Input, frozen=True):
    """One that a game of Hangman has too is passed on to each of the pupils' games."""

    title: Title = ""
    """By default, the list's name."""
    lives: Lives = DEFAULT_LIVES
    clue: bool = True
    hints: bool = False
    strict_accents: bool = False
    due: Annotated[datetime, Meta(tz=True)] | None = None
    """Later work is accepted, and marked as late."""


class NewPupil(Input, frozen=True):
    name: Name
