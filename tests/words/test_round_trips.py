"""What letterduel writes of a list, it reads back exactly."""

import csv
import io
import re
from random import Random

import openpyxl
import polib
import pytest
from support.running import ROOT, output, record, run
from support.serving import Server

from letterduel import Lexicon
from letterduel.base.spreadsheets import as_file
from letterduel.words.reading.downloads import HEADERS
from letterduel.words.reading.sources import Upload

PIECES = [
    *("otter", "Bär", "BÃ¤r", "ёж", "水", "كلب", "Word", "Clue", "Wort", "Total", "true", "a"),
    *("Unit 3", "Week 2 - Food", "Animals:", "# note", "// note", "1. one", "R2 1234", "7 dwarfs"),
    *("the <br> tag", "<b>x</b>", "write &amp; for it", "[sound:a.mp3]", "{{c1::x}}", "<kvtml"),
    *("<r>x</r>", "<html>", "```py", "#N/A", "=A1", '="x"', "+a", "-en", "@me", "'tis", "'so'"),
    *("'=a'", '"q"', 'a"b', "a,b", "a, b", "a;b", "a|b", "a / b", "a - b", "sep=;", "what?s"),
]
CLUES = [*PIECES, "12", "1.234", "'", "|--|--|", "_x0041_", "a_b"]


def nasty_rows(rng, header):
    def text(pieces):
        return rng.choice([" ", ""]).join(rng.choices(pieces, k=rng.choice([1, 1, 1, 2, 3])))

    share_of_clues, numbers = rng.choice([0, 0.5, 1]), [5.0, 1.234, 1e-07, -2.5, 1234567.0]
    rows = {
        text(PIECES): (text(CLUES) * (rng.random() < share_of_clues), rng.choice(numbers))
        for _ in range(rng.choice([1, 2, 3, 12]))
    }
    distinct = {word.lower(): (word, *rest)[: len(header)] for word, rest in rows.items()}
    return [*distinct.values()]


def rows_of(words):
    counts = [[words.unparsed.frequency(words.alphabet.fold(each)) for each in words.entries]]
    return [*zip(words.entries, words.entry_clues, *counts * words.has_frequencies, strict=True)]


def read(data, name="words", **options):
    return Lexicon.load(Upload(name, data, 1 << 20), **options)


def saved_again(kind, data, rng):
    """As Excel does it: with Windows' line ends, and perhaps a German separator and numbers."""
    if kind == "xlsx":
        openpyxl.load_workbook(io.BytesIO(data)).save(file := io.BytesIO())
        return file.getvalue()
    rows, separator = [*csv.reader(io.StringIO(data.decode("utf-8-sig")))], rng.choice(",;\t")
    for row in rows:
        row[2:] = [cell.replace(".", ",") if separator == ";" else cell for cell in row[2:]]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-16" if separator == "\t" else "utf-8-sig")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_download_reads_back(kind):
    rng = Random(1)
    for _ in range(300):
        header = rng.choice(HEADERS)[: rng.choice([2, 3])]
        rows = nasty_rows(rng, header)
        assert rows_of(read(as_file(kind, [header, *rows]), f"words.{kind}")) == rows


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_so_does_one_that_a_spreadsheet_saved_again(kind):
    rng = Random(2)
    for _ in range(150):
        header = rng.choice(HEADERS)[: rng.choice([2, 3])]
        # openpyxl itself spoils _x0041_, and BÃ¤r is how a spreadsheet spoils Bär.
        rows = [row for row in nasty_rows(rng, header) if not re.search("_x|Ã", str(row))]
        rows.append(("Unit 9", "", 1.0)[: len(header)])
        data = saved_again(kind, as_file(kind, [header, *rows]), rng)
        assert rows_of(read(data)) == rows


def test_a_csv_download_that_was_saved_as_a_workbook():
    book = openpyxl.Workbook()
    for row in [["Word", "Clue"], ["'Unit 3"], ["tag", "the <br> tag"], ["sum", "'=1+1"]]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    expected = [("Unit 3", ""), ("tag", "the <br> tag"), ("sum", "=1+1")]
    assert rows_of(read(file.getvalue())) == expected


@pytest.mark.parametrize(
    ("kind", "title"), [("csv", []), ("csv", [["Year 4 spellings"], []]), ("xlsx", [])]
)
def test_a_download_to_which_notes_were_added(kind, title):
    rows = [("Unit 3", ""), ("tag", "the <br> tag")]
    data = as_file(kind, [*title, ["Word", "Clue", "Notes"], *([*row, "done"] for row in rows)])
    assert rows_of(read(data)) == rows


@pytest.mark.parametrize("section", ["\ufeff{}Unit 3,\n", "{}Animals:,\n", "{}Word,Clue\n"])
def test_a_table_typed_under_the_same_header_still_has_sections(section):
    text = section.format("Word,Clue\n") + "otter,swims\n"
    assert read(text.encode()).entries == ("otter",)


def test_no_cell_becomes_a_formula():
    rows = [HEADERS[0][:2], *([piece, piece] for piece in CLUES)]
    sheet = openpyxl.load_workbook(io.BytesIO(as_file("xlsx", rows))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}
    cells = csv.reader(io.StringIO(as_file("csv", rows).decode()))
    assert not [cell for row in cells for cell in row if re.match(r"[-=+@]", cell)]


def test_the_header_is_known_in_every_language_of_the_pages():
    files = (ROOT / "src/letterduel/messages/locales").glob("*.po")
    catalogues = [polib.pofile(str(file)) for file in files]
    assert {tuple(po.find(name).msgstr for name in HEADERS[0]) for po in catalogues} == {
        *HEADERS[1:]
    }


@pytest.mark.slow
def test_through_the_web_app_and_the_command(tmp_path):
    rng = Random(3)
    with Server(tmp_path) as server:
        for number in range(8):
            kind, rows = ["csv", "xlsx"][number % 2], nasty_rows(rng, HEADERS[0][:2])
            table = {"name": "Nasty", "rows": [{"word": w, "clue": c} for w, c in rows]}
            kept = server.answer("POST", "/lists/tables", table)
            path = f"/lists/{kept['id']}/words.{kind}"
            data = server.ask("GET", path, token=kept["token"]).content
            again = server.answer("POST", "/lists", content=data)
            table = server.answer("GET", f"/lists/{again['id']}/table", token=again["token"])
            assert [(row["word"], row["clue"]) for row in table["rows"]] == rows
            (tmp_path / "file").write_bytes(data)
            assert record("words", "list", tmp_path / "file") == {
                "words": [word.lower() for word, _ in rows],
                "clues": {word.lower(): clue for word, clue in rows if clue},
            }


@pytest.mark.slow
@pytest.mark.parametrize("first", ["<html>", "```py", "[sound:a.mp3]"])
def test_what_words_list_prints(tmp_path, first):
    rows = {first: "<br>"} | dict(zip(map(str.lower, PIECES), reversed(CLUES), strict=False))
    (path := tmp_path / "words.csv").write_bytes(as_file("csv", [HEADERS[0][:2], *rows.items()]))
    assert rows_of(read(output("words", "list", path, "--json").encode())) == [*rows.items()]
    plain = run("words", "list", path)
    assert read(plain.stdout.encode(), format="lines").entries == (*rows,)
    assert "--format lines" in plain.stderr


def test_plain_entries_need_no_advice(word_file):
    assert run("words", "list", word_file("otter", "sea lion", "x-ray")).stderr == ""
