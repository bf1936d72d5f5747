"""What is shown of a set word."""

from letterduel.app.results import Result
from letterduel.hangman import Status


class Attempt(Result):
    game_id: str
    name: str
    pattern: str
    lives_left: int
    status: Status


class SetWordView(Result):
    id: str
    pattern: str
    lives: int
    language: str | None
    secret: str | None = None
    """For its setter alone, as are the attempts."""
    attempts: list[Attempt] | None = None
    token: str | None = None
