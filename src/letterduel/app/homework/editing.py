"""Editing a list, on which pupils may have results."""

from letterduel.app import limits, workbench
from letterduel.app.homework.corrections import EditedRow, Replacement, follow_rows, row_id
from letterduel.app.keys import new_key
from letterduel.app.lists import jobs
from letterduel.app.lists.requests import ListTable, TableRow
from letterduel.app.lists.tables import StoredList
from letterduel.base.text import quoted
from letterduel.errors import Conflict
from letterduel.messages.translation import _
from letterduel.words.entries import tidy
from letterduel.words.languages import language_named


def table(kept: StoredList) -> ListTable:
    words = workbench.lexicon(kept.edition)
    rows = [
        TableRow(row.word, row.clue, row.frequency, row_id(row.word, kept.row_ids))
        for row in jobs.rows_of(words, limits.TABLE_ROWS) or ()
    ]
    return ListTable(
        name=words.name,
        language=words.alphabet.language.base,
        strict_accents=words.alphabet.language.is_strict,
        rows=tuple(rows) or None,
        edits=kept.edits,
    )


def edited(
    kept: StoredList, table: ListTable, played: set[str] | None
) -> tuple[jobs.Packed, list[Replacement]]:
    """With the questions that the edit raises about the `played` rows."""
    result = jobs.from_table(table, kept.edition)
    if table.rows is None:
        return result, []
    old, language = workbench.lexicon(kept.edition), language_named(table.language)
    written = tidy([row.word for row in table.rows], language)
    if played is None:
        played = {*kept.row_ids.values(), *(row_id(word, kept.row_ids) for word in old.entries)}
    ids, questions = follow_rows(
        [*map(EditedRow, old.entries, old.entry_clues)],
        [
            EditedRow(word, row.clue, row.id, row.results)
            for word, row in zip(written, table.rows, strict=True)
        ],
        kept.row_ids,
        played,
        language,
        new_key,
    )
    return result._replace(facts=result.facts | {"row_ids": ids}), questions


def asking(questions: list[Replacement]) -> Conflict:
    conflict = Conflict(
        _(
            "pupils may have played {old}, and {new} is a different word; "
            "say whether to keep or discard their results",
            old=quoted(questions[0].old_word),
            new=quoted(questions[0].new_word),
        )
    )
    conflict.details = {"replacements": questions}
    return conflict
