"""Results stay with their words through any edit of a list."""

from itertools import count
from random import Random

import pytest

from letterduel.app.homework.corrections import EditedRow, follow_rows, is_correction, row_id
from letterduel.app.homework.marks import Try, marks, set_words
from letterduel.hangman import Status
from letterduel.words import Lexicon
from letterduel.words.languages import LANGUAGES

GERMAN = LANGUAGES["de"]
WORDS = ["apfel", "birne", "kirsche", "melone", "orange", "traube", "zitrone", "quitte"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Hudn", "Hund", True),
        ("hund", "der Hund", True),
        ("das Hund", "der Hund", True),
        ("Strasse", "Straße", True),
        ("Elephant", "Elefant", True),
        ("E Mail", "E-Mail", True),
        ("der Hund", "der Hahn", False),
        ("Montag", "Sonntag", False),
        ("dreizehn", "vierzehn", False),
        ("猫", "狗", False),
    ],
)
def test_what_counts_as_a_correction(old, new, expected):
    assert is_correction(EditedRow(old), EditedRow(new), GERMAN) is expected


def test_a_like_word_under_another_clue_is_no_correction():
    assert not is_correction(EditedRow("Hund", "dog"), EditedRow("Mund", "mouth"), GERMAN)


@pytest.mark.parametrize("sends_ids", [True, False])
@pytest.mark.parametrize("seed", range(40))
def test_results_follow_rows_that_are_moved_misspelt_removed_and_added(seed, sends_ids):
    rng, ids, numbers = Random(seed), {}, count()
    rows = {word: word for word in WORDS[:5]}
    played = {*rows}
    for _ in range(6):
        old = [*map(EditedRow, rows.values())]
        sent_ids = {first: row_id(word, ids) for first, word in rows.items() if sends_ids}
        order = rng.sample([*rows], len(rows))
        rows = {first: first + rng.choice(["", "e", "n"]) for first in order}
        if rng.random() < 0.5 and len(rows) > 1:
            del rows[order[0]]
        else:
            rows.setdefault(word := rng.choice(WORDS[5:]), word)
        new = [EditedRow(word, id=sent_ids.get(first)) for first, word in rows.items()]
        ids, questions = follow_rows(old, new, ids, played, GERMAN, lambda: str(next(numbers)))
        assert questions == []
        assert {first: row_id(word, ids) for first, word in rows.items() if first in played} == {
            first: first for first in played & rows.keys()
        }
        assert len({row_id(word, ids) for word in rows.values()}) == len(rows)


def test_a_new_row_does_not_take_the_results_of_a_word_that_was_corrected():
    new = [EditedRow("Wal"), EditedRow("Wahl", id="wal")]
    ids, _ = follow_rows([EditedRow("Wal")], new, {}, {"wal"}, GERMAN, lambda: "fresh")
    assert ids == {"wahl": "wal", "wal": "fresh"}


def test_two_spellings_of_one_word_share_their_results_in_any_order():
    for entries in (["café", "cafe"], ["cafe", "café"]):
        (mark,) = marks(
            set_words(Lexicon(entries, language="fr"), {}), [Try("café", 1, Status.WON)]
        )
        assert mark.is_found
