"""The jobs for homework and lessons."""

from collections.abc import Sequence

from letterduel.base import spreadsheets
from letterduel.messages import classes as told
from letterduel.messages.translation import _
from letterduel.play.corrections import RowIds
from letterduel.play.game import Move, tidy_name
from letterduel.play.homework import Mark, SetWord, marks, set_words
from letterduel.play.lesson import Lesson
from letterduel.web.schemas import classes as shown
from letterduel.web.schemas.requests import LessonSoFar
from letterduel.web.storage import homework as stored
from letterduel.web.storage.rows import StoredHomework
from letterduel.web.workers import cache, lists, showing
from letterduel.words import Lexicon


def homework_words(edition: str, strict_accents: bool, ids: RowIds) -> list[SetWord]:
    return set_words(cache.lexicon(edition, strict_accents), ids)


def mark(marked: Mark) -> shown.Mark | None:
    return marked.first and shown.Mark(
        first=marked.first.status,
        misses=marked.first.misses,
        hints=marked.first.hints,
        retries=max(0, marked.finished - 1),
        is_found_later=marked.is_found_later,
        verdict=told.verdict(marked),
    )


def results_json(homework: StoredHomework, words: list[SetWord]) -> str:
    """Ready to send, as many teachers may be asking every moment."""
    return _results(homework, words).model_dump_json()


def _results(homework: StoredHomework, words: list[SetWord]) -> shown.Results:
    pupils, due = stored.pupils(cache.database(), homework.id), homework.settings.due
    table = [marks(words, pupil.games) for pupil in pupils]
    return shown.Results(
        words=[
            shown.WordsWork(word=each.word, **_counts([row[at] for row in table]))
            for at, each in enumerate(words)
        ],
        pupils=[
            shown.PupilsWork(
                id=pupil.id,
                name=pupil.name,
                **_counts(row),
                found_later=sum(each.is_found_later for each in row),
                is_late=due is not None
                and any(each.first.changed > due.timestamp() for each in row if each.first),
                marks=[*map(mark, row)],
            )
            for pupil, row in zip(pupils, table, strict=True)
        ],
    )


def _counts(marked: Sequence[Mark]) -> dict[str, int]:
    return {
        "played": sum(each.finished > 0 for each in marked),
        "found_at_once": sum(each.is_found_at_once for each in marked),
    }


def results_file(homework: StoredHomework, words: list[SetWord], kind: spreadsheets.Kind) -> bytes:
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


def lesson(given: LessonSoFar) -> shown.LessonView:
    columns = lists.columns_of(given.rows)
    words = Lexicon(**columns, language=given.language, strict_accents=given.strict_accents)
    moves = [Move(move.act, move.text) for move in given.moves]
    played = Lesson(words, len(given.teams), given.lives, moves)
    teams = [
        tidy_name(name) if name.strip() else _("Team {number}", number=number)
        for number, name in enumerate(given.teams, 1)
    ]
    game, language = played.game, words.alphabet.language
    word = played.order[played.number] if played.is_word_over else None
    return shown.LessonView(
        place=told.place(1, played.number + 1, len(played.order)),
        cells=game.cells,
        word_cells=language.letter_by_letter(word) if word else None,
        word=word,
        clue=game.clue,
        missed=[*game.board.missed, *game.board.wrong_words],
        lives_left=game.board.lives_left,
        keyboard=showing.keyboard(language, game.shown_keys),
        teams=teams,
        scores=played.scores,
        turn=None if played.is_finished else played.turn,
        news=told.news(played, teams),
        is_finished=played.is_finished,
    )
