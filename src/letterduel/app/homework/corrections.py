"""Following a list's rows through an edit, so that pupils' results stay with their words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from letterduel.words.folding import Language, is_letter

_LETTERS_FOR_A_SLIP, _LETTERS_FOR_TWO = 3, 8
_LEAST_LIKENESS_OF_CLUES = 0.6

RowIds = Mapping[str, str]
"""A row's id is the word that it first held, in lower case. This has the exceptions, by word."""


class EditedRow(NamedTuple):
    word: str
    clue: str = ""
    id: str | None = None
    results: Literal["keep", "discard"] | None = None


@dataclass(frozen=True)
class Replacement:
    """A word that pupils have played, and the different one that has taken its place."""

    old_word: str
    new_word: str
    row: int
    """Its place among the rows that were sent, from 0."""


def row_id(word: str, ids: RowIds) -> str:
    return ids.get(word.lower(), word.lower())


def follow_rows(
    old: Sequence[EditedRow],
    new: Sequence[EditedRow],
    ids: RowIds,
    played: Collection[str],
    language: Language,
    fresh_id: Callable[[], str],
) -> tuple[dict[str, str], list[Replacement]]:
    """The ids after the edit, and the replacements that only the teacher can settle.

    A row that comes without its id is known by its word, or else by its likeness or its place.
    """
    left = {row_id(row.word, ids): row for row in reversed(old)}
    places = {row_id(row.word, ids): at for at, row in enumerate(old)}
    has_ids = any(row.id for row in new)
    found: dict[str, str] = {}

    def claim(is_it: Callable[[EditedRow, EditedRow], bool], among: _Candidates) -> None:
        for at, row in enumerate(new):
            for id in () if row.word.lower() in found or not row.word else among(at, row):
                if id in left and is_it(left[id], row):
                    found[row.word.lower()] = id
                    del left[id]
                    break

    def named(_at: int, row: EditedRow) -> list[str]:
        return [row.id] if row.id else []

    def in_its_place(at: int, row: EditedRow) -> list[str]:
        if has_ids:
            return named(at, row)
        before = next((each for each in reversed(new[:at]) if each.word.lower() in found), None)
        start = places[found[before.word.lower()]] + 1 if before else 0
        return [row_id(each.word, ids) for each in old[start : start + 1]]

    def is_kept(before: EditedRow, row: EditedRow) -> bool:
        return row.results == "keep" or (not row.results and is_correction(before, row, language))

    questions: list[Replacement] = []

    def is_settled(before: EditedRow, row: EditedRow) -> bool:
        if not row.results:
            questions.append(Replacement(before.word, row.word, new.index(row)))
        return row.results != "discard"

    claim(lambda before, row: before.word.lower() == row.word.lower(), named)
    claim(is_kept, named)
    claim(lambda *_: True, lambda _at, row: [row_id(row.word, ids)])
    if not left.keys().isdisjoint(played):
        claim(
            lambda before, row: not row.results and is_kept(before, row),
            lambda _at, row: [] if row.id else [*left],
        )
        left = {id: row for id, row in left.items() if id in played}
        claim(is_settled, in_its_place)

    # A word that comes back gets its results back, unless its row lives on under another word.
    taken = {*found.values()}
    for row in new:
        if (word := row.word.lower()) and word not in found:
            found[word] = fresh_id() if row_id(word, ids) in taken else row_id(word, ids)
            taken.add(found[word])
    retired = {word: id for word, id in ids.items() if id in played and id not in taken}
    return {word: id for word, id in (retired | found).items() if word != id}, questions


_Candidates = Callable[[int, EditedRow], Sequence[str]]


def is_correction(old: EditedRow, new: EditedRow, language: Language) -> bool:
    """Whether only accents, signs, the article or a slip differ, under much the same clue."""
    before, after = _core(old.word, language), _core(new.word, language)
    if before == after:
        return True
    longest = max(len(before), len(after))
    kept = sum(block.size for block in SequenceMatcher(None, before, after).get_matching_blocks())
    slips = (longest >= _LETTERS_FOR_A_SLIP) + (longest >= _LETTERS_FOR_TWO)
    if longest - kept > slips:
        return False
    likeness = SequenceMatcher(None, old.clue.lower(), new.clue.lower()).ratio()
    return not (old.clue and new.clue) or likeness >= _LEAST_LIKENESS_OF_CLUES


def _core(word: str, language: Language) -> str:
    *first, last = language.fold(word).split() or [""]
    articles = language.articles.split()
    bare = "".join([*(part for part in first if part not in articles), last])
    return "".join(filter(is_letter, bare.casefold()))
