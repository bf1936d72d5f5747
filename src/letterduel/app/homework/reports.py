"""A pupil's own work, and the table of a class's."""

from collections.abc import Sequence
from datetime import UTC, datetime

from letterduel.app.encoding import encode
from letterduel.app.games.sentences.hangman import place
from letterduel.app.homework import tables
from letterduel.app.homework.marks import Mark, SetWord, Standing, marks, standing
from letterduel.app.homework.results import (
    ClassResults,
    MarkView,
    OwnWork,
    PlayedWord,
    PupilsWork,
    WordsWork,
)
from letterduel.base import spreadsheets
from letterduel.hangman import Status
from letterduel.messages.translation import _, ngettext, together


def own_work(words: list[SetWord], pupil: tables.Pupil, token: str | None = None) -> OwnWork:
    now = standing(marked := marks(words, pupil.games), pupil.id)
    ends = [t.changed for each in marked for t in each.tries if t.status is not Status.PLAYING]
    return OwnWork(
        id=pupil.id,
        name=pupil.name,
        stage=now.stage,
        go=now.go,
        place=place(now.go, now.place, now.total),
        summary=_summary(marked, now),
        words=[
            PlayedWord(word=each.word, **vars(mark))
            for each in marked
            if each.finished and (mark := _mark(each))
        ],
        total=len(marked),
        finished=datetime.fromtimestamp(max(ends), UTC) if ends else None,
        token=token,
    )


def _summary(marks: Sequence[Mark], now: Standing) -> str:
    played = sum(mark.finished > 0 for mark in marks)
    if played < len(marks):
        return ngettext(
            "You have played {played} of {count} word.",
            "You have played {played} of {count} words.",
            len(marks),
            played=played,
        )
    later = sum(mark.is_found_later for mark in marks)
    return together(
        ngettext(
            "You found {found} of {count} word at the first try.",
            "You found {found} of {count} words at the first try.",
            len(marks),
            found=sum(mark.is_found_at_once for mark in marks),
        ),
        later > 0
        and ngettext("You found {count} more later.", "You found {count} more later.", later),
        now.stage == "done" and _("That is all of them. Well done!"),
    )


def _verdict(mark: Mark) -> str:
    if mark.first is None:
        return ""
    if mark.first.status is Status.PLAYING:
        return _("playing")
    if mark.is_found:
        return _("found") if mark.is_found_at_once else _("missed, then found")
    return _("missed")


def _mark(marked: Mark) -> MarkView | None:
    return marked.first and MarkView(
        first=marked.first.status,
        misses=marked.first.misses,
        hints=marked.first.hints,
        retries=max(0, marked.finished - 1),
        is_found_later=marked.is_found_later,
        verdict=_verdict(marked),
    )


def results_json(homework: tables.StoredHomework, words: list[SetWord]) -> bytes:
    """Ready to send, as many teachers may be asking every moment."""
    return encode(_results(homework, words))


def _results(homework: tables.StoredHomework, words: list[SetWord]) -> ClassResults:
    pupils, due = tables.pupils(homework.id), homework.settings.due
    table = [marks(words, pupil.games) for pupil in pupils]
    return ClassResults(
        words=[
            WordsWork(word=each.word, **_counts([row[at] for row in table]))
            for at, each in enumerate(words)
        ],
        pupils=[
            PupilsWork(
                id=pupil.id,
                name=pupil.name,
                **_counts(row),
                found_later=sum(each.is_found_later for each in row),
                is_late=due is not None
                and any(each.first.changed > due.timestamp() for each in row if each.first),
                marks=[*map(_mark, row)],
            )
            for pupil, row in zip(pupils, table, strict=True)
        ],
    )


def _counts(marked: Sequence[Mark]) -> dict[str, int]:
    return {
        "played": sum(each.finished > 0 for each in marked),
        "found_at_once": sum(each.is_found_at_once for each in marked),
    }


def results_file(
    homework: tables.StoredHomework, words: list[SetWord], kind: spreadsheets.Kind
) -> bytes:
    table = _results(homework, words)
    headings = [_("Pupil"), _("Played"), _("First try"), _("Found later"), _("Hints"), _("Late")]
    rows = [
        [
            *(pupil.name, pupil.played, pupil.found_at_once, pupil.found_later),
            sum(each.hints for each in pupil.marks if each),
            _("Yes") if pupil.is_late else _("No"),
            *(each.verdict if each else "" for each in pupil.marks),
        ]
        for pupil in table.pupils
    ]
    return spreadsheets.as_file(kind, [[*headings, *(each.word for each in table.words)], *rows])
