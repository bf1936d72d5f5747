"""Adding one record to another."""

from collections.abc import Sequence

from letterduel.app.practice import sentences as told
from letterduel.app.practice.progress import Progress
from letterduel.app.practice.results import Imported
from letterduel.app.practice.summary import entries_of
from letterduel.records.history import Entry


def imported(own: Sequence[Entry], brought: Sequence[Entry]) -> Imported:
    """A game that is here already stays as it is, unless the other record has it begun or ended."""
    known, news = {entry.id: entry for entry in own}, []
    for entry in brought:
        old = known.get(entry.id)
        if old is None or (old.is_over, old.is_begun) < (entry.is_over, entry.is_begun):
            known[entry.id] = entry
            news.append(entry)
    after = Progress([*known.values()])
    return Imported(
        entries=news,
        titles={each.id: told.entry_title(each, after.exercise_of(each)) for each in after.games},
        added=len(after.games) - len(Progress(own).games),
    )


def of_exports(both: bytes) -> Imported:
    own, _break, brought = both.partition(b"\n")
    return imported(entries_of(own), entries_of(brought))
