"""Anki's decks and text exports."""

import io
import sqlite3
import time
from contextlib import closing
from zipfile import ZipFile

import pytest
import zstandard

from letterduel import Lexicon
from letterduel.errors import BadInput
from letterduel.words.reading.sources import Upload


def test_an_anki_cloze_gives_its_answers_with_the_sentence_as_clue(load):
    words = load("#separator:tab\n#deck column:1\nZoo\tAn {{c1::otter}} eats {{c2::fish::food}}\t")
    assert (words.entries, words.clue("fish")) == (("otter", "fish"), "An ___ eats ___")


def test_anki_settings_in_any_case(load):
    text = "#Separator:Tab\n#html:True\n<b>otter</b>\tswims &#" + "9" * 5_000 + ";\n"
    assert (load(text).entries, load(text).clue("otter")) == (("otter",), "swims")


def deck(name, script):
    data = io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as database, ZipFile(data, "w") as archive:
        database.executescript(script)
        archive.writestr(name, database.serialize())
    return data.getvalue()


def test_an_old_anki_deck(load):
    notes = "CREATE TABLE notes (flds); INSERT INTO notes VALUES ('<b>otter</b>\x1fswims')"
    assert load(deck("collection.anki2", notes)).clue("otter") == "swims"
    with pytest.raises(BadInput, match="not a readable"):
        load(deck("collection.anki2", "CREATE VIEW notes AS SELECT 'otter' AS flds"))


def test_a_deck_obeys_the_size_limit():
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr("collection.anki21b", zstandard.compress(bytes(9 << 20)))
    with pytest.raises(BadInput, match="limit of 1 MB when unpacked"):
        Lexicon.load(Upload("deck", data.getvalue(), 1 << 20))


@pytest.mark.parametrize(
    "field", ["{{c1::" + "::" * 60_000, "{{c1::otter}} swims " * 6_000], ids=["open", "many"]
)
def test_a_huge_cloze_is_read_in_good_time(load, field):
    start = time.process_time()
    assert "heron" in load(f"#html:true\n{field}\tx\nheron\twades", column=1)
    assert time.process_time() - start < 5


@pytest.mark.parametrize(
    "top", ["#separator:tab,,\n#html:true,,\n", "#separator:tab\n#html:true\n"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_an_export_that_a_spreadsheet_has_saved_again(load, top, separator):
    rest = "#guid column:1" + ",," * ("," in top) + "\nq7k,<b>otter</b>,swims\nz9m,stoat,hunts"
    words = load((top + rest).replace(",", separator))
    assert (words.entries, words.entry_clues) == (("otter", "stoat"), ["swims", "hunts"])


def test_a_declared_separator_that_is_not_there(load):
    assert load("#separator:tab\notter;swims\nvole;digs").entry_clues == ["swims", "digs"]
    assert load("#separator:tab\nHund, -e\nTag, -e").entries == ("Hund, -e", "Tag, -e")
