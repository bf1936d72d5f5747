import io
import struct
import zipfile
from datetime import date

import openpyxl
import pytest
from support.running import ROOT

from letterduel import Lexicon
from letterduel.errors import UnclearWordList, WordListError


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    book.active.append(["Learn these by Friday"])
    book.active.append(["Set by Kim"])
    for title, rows in {
        "Week 1": [
            ["Year 4 spellings"],
            [],
            ["Set on", "Word", "Clue", "Count"],
            [date(2026, 1, 5), True, "not false", 3],
            [date(2026, 1, 6), "null", None, 7.5],
            [date(2026, 1, 7), None, "forgotten", 1],
            [date(2026, 1, 8), "#N/A", "a broken formula", 1],
        ],
        "Week 2": [["Wort"], ["Bär"], ["date"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "saved as.txt")
    return tmp_path / "saved as.txt"


def test_the_sheets_that_hold_words_are_offered(workbook):
    with pytest.raises(UnclearWordList, match="'Week 1' and 'Week 2'; give --sheet") as raised:
        Lexicon.load(workbook)
    assert [options["sheet"] for options, _ in raised.value.choices] == ["Week 1", "Week 2", "all"]
    assert raised.value.choices[1].preview == ("Bär", "date")
    words = Lexicon.load(workbook, sheet="Week 1")
    assert (words.words, words.clue("true")) == (("null", "true"), "not false")
    assert len(words.dropped["with an empty word cell"]) == 2


@pytest.mark.parametrize("sheet", ["week 2", 3])
def test_a_sheet_by_name_or_number(workbook, sheet):
    assert Lexicon.load(workbook, sheet=sheet).entries == ("Bär", "date")


def test_a_missing_sheet_lists_the_real_ones(workbook):
    with pytest.raises(WordListError, match=r"no sheet 'Week 9'.*'Week 1'"):
        Lexicon.load(workbook, sheet="Week 9")


def test_a_cut_off_workbook(workbook):
    workbook.write_bytes(workbook.read_bytes()[:-200])
    with pytest.raises(WordListError, match="not a readable workbook"):
        Lexicon.load(workbook)


@pytest.mark.parametrize(
    ("member", "size", "message"),
    [("words.txt", 9, "not a workbook"), ("xl/workbook.xml", 30 << 20, "compressed far more")],
)
def test_other_archives(tmp_path, member, size, message):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, b" " * size)
    (tmp_path / "list").write_bytes(data.getvalue())
    with pytest.raises(WordListError, match=message):
        Lexicon.load(tmp_path / "list")


def test_an_archive_that_understates_its_size_is_not_unpacked(workbook):
    data = bytearray(workbook.read_bytes())
    name = b"xl/worksheets/sheet2.xml"
    for place in (data.index(name) - 8, data.rindex(name) - 22):  # its header, and the directory
        struct.pack_into("<I", data, place, 10)
    workbook.write_bytes(data)
    with pytest.raises(WordListError, match="not a readable workbook"):
        Lexicon.load(workbook)


@pytest.mark.parametrize("name", ["table.ods", "table.xls"])
def test_other_kinds_of_workbook(name):
    words = Lexicon.load(ROOT / "tests" / "samples" / name)
    assert (words.entries, words.clue("bär")) == (("Apfel", "Bär", "Tür", "Straße"), "bear")


def test_cells_keep_their_columns_and_hidden_or_empty_sheets_are_passed_over(tmp_path):
    book = openpyxl.Workbook()
    hidden, sheet = book.create_sheet("Answers"), book.create_sheet("Words")
    hidden["A1"], hidden.sheet_state = "secret", "hidden"
    sheet["C3"], sheet["D3"], sheet["C4"], sheet["D4"] = "dozen", 12, "half", 0.5
    book.save(path := tmp_path / "book.xlsx")
    words = Lexicon.load(path, column="C", clue_column="D")
    assert {word: words.clue(word) for word in words} == {"dozen": "12", "half": "0.5"}
    assert not words.reading.doubts


def test_a_vocabulary_book_with_a_cover_and_several_lessons(tmp_path):
    book = openpyxl.Workbook()
    header = ["Wort", "Englisch", "Hinweis"]
    for title, rows in {
        "Übersicht": [["Lektion", "Thema"], [1, "Haus"], [2, "Tiere"]],
        "Haus": [
            header,
            ["die Tür, -en", "door", "klopf"],
            ["das Dach (¨-er)", "roof", ""],
            ["der Hof", "yard"],
        ],
        "Tiere": [header, ["Der Bär", "bear", "brummt"], ["diese", "these"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "book.xlsx")
    first = Lexicon.load(path, language="de", sheet="Haus")
    assert (first.entries[0], first.clue("die tür, -en")) == ("die Tür, -en", "klopf")
    assert "--bare drops them" in first.reading.doubts[-1]
    whole = Lexicon.load(path, language="de", sheet="all", bare=True, clue_column="Englisch")
    assert whole.entries == ("Tür", "Dach", "Hof", "Bär", "diese")
    assert [*map(whole.clue, ("dach", "bär"))] == ["roof", "bear"]


def test_a_stray_cell_is_read_or_named(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    book.active["A1"], book.active["B50000"] = "otter", "x"
    book.save(path)
    assert Lexicon.load(path).entries == ("otter",)
    book.active["XFD1048576"] = "x"
    book.save(path)
    with pytest.raises(WordListError, match="a cell far from the others in the sheet 'Sheet'"):
        Lexicon.load(path)


def test_the_text_of_an_error_is_no_word(tmp_path):
    book = openpyxl.Workbook()
    for row in [["otter"], ["#REF!"], ["heron"]]:
        book.active.append(row)
    book.active["A2"].data_type = "s"  # as when a column is pasted as values
    book.save(path := tmp_path / "pasted.xlsx")
    assert Lexicon.load(path).entries == ("otter", "heron")
