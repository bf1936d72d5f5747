"""Tables as teachers lay them out: titles, headers, sections and lists side by side."""

import io

import openpyxl
import pytest

from letterduel import Lexicon
from letterduel.errors import BadInput
from letterduel.words.reading.sources import Upload

ANIMALS = ("otter", "heron", "vole")


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\notter\nheron\n\nWeek 2\nvole",
        "Year 3 Spelling Words\notter\nheron\nvole",
        "Spelling list\nWeek 3\n\notter\nheron\nvole",
        "My big list\n\notter\nheron\nvole",
        "River:\notter\nheron\nField:\nvole",
        "#\n#! v=1\n[River]\notter\nheron\n== Field ==\nvole",
        "Spellings\n1. otter\n2. heron\n\nHarder ones\n3. vole",
        "Unit 1 - River\notter - swims\n# note: new\nheron - wades\nvole - digs",
        "Word,Clue\nUnit 1,\notter,swims\nheron,wades\nUnit 2,\nvole,digs",
        "Unit 1,otter,it swims well\nUnit 1,heron,it wades in\nUnit 2,vole,it digs holes",
        "# made in May, by me\notter,it swims\nheron,it wades\nvole,it digs",
        "# counts\notter 5\n# more\nheron 9\nvole 2",
        "Test,Class 4b\n\nWord,Habit\notter,swims\nheron,wades\nvole,digs",
        "Word List,\notter,\nheron,\nvole,",
    ],
)
def test_titles_and_sections_are_not_words(load, text):
    words = load(text)
    assert (words.entries, words.reading.doubts) == (ANIMALS, [])


@pytest.mark.parametrize(
    "top",
    [
        "English,German\nWord,Meaning",
        "Word,Meaning\nEnglish,German",
        "Word,Meaning\n(in English),(in German)",
        "Word,Clue\nWort,Hinweis",
        "Vocabulary,\nWord,Meaning",
        "Engels,Nederlands",
    ],
)
def test_a_header_may_have_two_rows(load, top):
    words = load(top + "\notter,swims\nheron,wades\nvole,digs")
    assert (words.entries, words.clue("vole")) == (ANIMALS, "digs")


@pytest.mark.parametrize("row", ["Deutsch,German", "Antwort,answer", "Nummer,count"])
def test_a_first_word_is_no_second_header(load, row):
    assert load(f"Wort,Englisch\n{row}\nHund,dog").entries == (row.split(",")[0], "Hund")


@pytest.mark.parametrize(
    ("top", "gap", "options"),
    [
        ("Word,Clue,Word,Clue\n", "", {}),
        ("Week 1,,,Week 2,\nWord,Clue,,Word,Clue\n", ",", {}),
        ("", "", {"column": "1,3"}),
        ("River,,Field,\n", "", {"header": True, "column": "1,3"}),
        ("", ",", {"column": "a, d"}),
    ],
)
def test_pairs_side_by_side_are_one_list(load, top, gap, options):
    words = load(f"{top}otter,swims,{gap}vole,digs\nheron,wades,{gap},", **options)
    assert (words.entries, words.entry_clues) == (ANIMALS, ["swims", "wades", "digs"])


def test_one_of_several_lists_has_its_own_clues(load):
    text = "Word,Clue,Word,Clue\notter,swims,vole,digs"
    assert [load(text, column=n).entry_clues for n in (1, 3)] == [["swims"], ["digs"]]


@pytest.mark.parametrize(
    "marks", ["TRUE FALSE TRUE", "WAHR FALSCH FALSCH", "☑ ☐ ☐", "x  x", "yes no no"]
)
@pytest.mark.parametrize("row", ["{1},{0},it is {0}", "{0},{1},it is {0}", "{0},{1}"])
def test_tick_boxes_are_neither_words_nor_clues(load, marks, row):
    words = load("\n".join(map(row.format, ANIMALS, marks.split(" "))))
    assert (words.entries, words.clue("vole")) == (ANIMALS, "it is vole" if "is" in row else None)


def test_a_table_of_one_column_has_a_header():
    words = Lexicon.load(Upload("a.csv", b"word\notter\nheron\nvole", 1 << 20))
    assert words.entries == ANIMALS


def test_a_stray_quote_spares_the_cells_of_several_lines(load):
    words = load('otter,"swims,\ndives"\nheron,"wades\nvole,"digs"')
    assert (words.entries, words.clue("otter")) == (ANIMALS, "swims, dives")


def test_one_row_of_a_workbook_is_a_list(load):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(ANIMALS)
    book.save(data)
    assert load(data.getvalue()).entries == ANIMALS


def test_every_cell_below_a_header_can_be_taken(load):
    assert load("Easy,Hard\notter,heron\nvole,", format="list", header=True).entries == ANIMALS


def test_a_stray_quote_does_not_swallow_the_rest(load):
    words = load('otter,"a river mammal\nheron,a wading bird\nvole,a small rodent')
    assert words.entries == ANIMALS and "quotation mark" in words.reading.doubts[0]


def test_the_user_may_choose_any_separator_and_no_clues(load):
    text = "otter is swimming\nheron is wading\nvole is digging"
    assert load(text, separator=" is ").clue("vole") == "digging"
    assert not load(text, separator=" is ", clue_column="none").has_clues


def test_a_column_of_plurals_or_genders_is_no_clue(load):
    assert not load("Wort;Plural\nTür;Türen\nDach;Dächer").has_clues
    assert not load("Tür;die\nDach;das").has_clues


def test_a_heading_of_two_lines_is_named_in_one(load):
    with pytest.raises(BadInput, match=r"one of 1 \(new word\)$"):
        load('[{"new\\nword": "otter"}]', column="9")
