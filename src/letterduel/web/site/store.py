"""The database, in a file that the browser keeps."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from letterduel.app.storage.database import Database
from letterduel.app.storage.faults import NewerDatabase
from letterduel.app.storage.transactions import T
from letterduel.errors import BadInput
from letterduel.messages.translation import _
from letterduel.web.site.host import Host


class BrowserStore(Database):
    """Each tab has a copy. A transaction that another tab has overtaken is run again."""

    journal_mode = "MEMORY"  # only whole transactions are ever saved
    holds_all_work = False

    def __init__(self, folder: Path, host: Host) -> None:
        super().__init__(folder)
        self._host, self._lock = host, asyncio.Lock()
        self._is_open = True
        self.reloads = 0

    async def perform(self, work: Callable[[], T]) -> T:
        async with self._lock:
            while True:
                await self._catch_up()
                before = self.db.total_changes
                result = self._atomically(work)
                if self.db.total_changes == before or (end := await self._host.save()) == "saved":
                    return result
                if end == "full":
                    raise BadInput(
                        _(
                            "this browser has no room left for letterduel, so nothing changed; "
                            "delete a list, clear your record, or free some space on this device"
                        )
                    )

    perform_long = perform

    async def _catch_up(self) -> None:
        if await self._host.catch_up() or not self._is_open:
            self.db.close()
            self._is_open = False
            self.reloads += 1
            try:
                self._open()
            except NewerDatabase:
                raise BadInput(
                    _("a newer letterduel has been used in this browser; load the page again")
                ) from None
            self._is_open = True
