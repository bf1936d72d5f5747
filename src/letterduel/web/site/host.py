"""What the engine needs of the browser. static/site/worker/main.js provides it."""

from typing import Literal, Protocol


class Host(Protocol):
    async def catch_up(self) -> bool:
        """Make the database's file what the browser has kept. Says whether that changed it."""

    async def save(self) -> Literal["saved", "overtaken", "full"]:
        """Keep the file's changes, all or none. Another tab may have saved first."""

    def is_wanted(self, ticket: str) -> bool:
        """Whether the page still waits for that request. It can be asked in the midst of a job."""

    def note_job(self, ticket: str) -> None:
        """Tell the page whose job now holds the worker; an empty ticket says that none does."""
