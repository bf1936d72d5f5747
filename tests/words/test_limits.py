"""A file past the limits is refused in little memory, whatever its format."""

import gzip
import io
import sqlite3
import struct
import sys
import zipfile
from contextlib import closing
from random import Random

import docx
import openpyxl
import pytest
from support.running import ROOT, run_process

from letterduel import Lexicon
from letterduel.errors import WordListError
from letterduel.words.reading import counting, delimited, text_file
from letterduel.words.reading.model import MAX_ENTRIES

OVER = MAX_ENTRIES + 1
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds to the cap")


def capped(path, *flags, megabytes=300):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20,) * 2)

    return run_process("words", "list", path, *flags, preexec_fn=cap)


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out:
        for name, data in members.items():
            out.writestr(name, data)
    return file.getvalue()


def xlsx(row, column):
    book = openpyxl.Workbook()
    book.active.title, book.active["A1"] = "S", "otter"
    book.active.cell(row, column, 1)
    book.create_sheet("Sound")["A1"] = "heron"
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(row, column):
    cell = '<table:table-cell office:value-type="string"><text:p>otter</text:p></table:table-cell>'
    content = (
        '<office:document-content><table:table table:name="S">'
        f"<table:table-row>{cell}</table:table-row>"
        f'<table:table-row table:number-rows-repeated="{row - 2}"><table:table-cell/>'
        "</table:table-row><table:table-row>"
        f'<table:table-cell table:number-columns-repeated="{column - 1}"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
        '<table:table-row table:number-rows-repeated="900000">'  # as LibreOffice pads a sheet
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def xlsb(row, column):
    def record(kind, data=b""):
        number = [kind] if kind < 128 else [kind & 127 | 128, kind >> 7]
        return bytes([*number, len(data)]) + data

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    book = record(156, bytes(8) + text("r1") + text("S")) + record(144) + record(157, bytes(26))
    sheet = [
        record(148, bytes(16)) + record(145),
        record(0, bytes(17)) + record(6, bytes(8) + text("otter")),
        record(0, struct.pack("<I13x", row - 1)) + record(5, struct.pack("<I4xd", column - 1, 1)),
        record(146),
    ]
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="r1" Type="{}/{}" Target="{}"/></Relationships>'
    return zipped(
        {
            "_rels/.rels": link.format(kind, "officeDocument", "xl/workbook.bin"),
            "xl/workbook.bin": book,
            "xl/_rels/workbook.bin.rels": link.format(kind, "worksheet", "worksheets/s.bin"),
            "xl/worksheets/s.bin": b"".join(sheet),
        }
    )


def xls(row, column):
    """The sample, with its last cell moved."""
    data = bytearray((ROOT / "tests/samples/table.xls").read_bytes())
    struct.pack_into("<HH", data, data.rindex(b"\xfd\0\x0a\0") + 4, row - 1, column - 1)
    return data


@on_linux
@pytest.mark.parametrize(
    ("make", "far"),
    [(xlsx, (10**6, 26)), (ods, (10**6, 26)), (xlsb, (10**6, 26)), (xls, (65_536, 256))],
)
def test_a_far_cell_is_refused_and_a_near_one_is_read(tmp_path, make, far):
    (path := tmp_path / "book").write_bytes(make(*far))
    done = capped(path, megabytes=150)
    assert done.returncode == 2 and "a cell far from the others in the sheet" in done.stderr
    path.write_bytes(make(5_000, 26))
    assert capped(path, megabytes=150).stdout.split()[0] in ("otter", "apfel")


@on_linux
def test_another_sheet_can_be_chosen(tmp_path):
    (path := tmp_path / "book").write_bytes(xlsx(10**6, 26))
    assert capped(path, "--sheet", "Sound", megabytes=150).stdout == "heron\n"


def document():
    docx.Document().save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    body = b"<w:body>" + b"<w:p><w:r><w:t>a</w:t></w:r></w:p>" * OVER
    members["word/document.xml"] = members["word/document.xml"].replace(b"<w:body>", body)
    return zipped(members | {"word/media/picture": Random(0).randbytes(2 << 20)})


def deck():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(
            "CREATE TABLE notes AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n "
            f"LIMIT {OVER}) SELECT 'ab' AS flds FROM n"
        )
        return zipped({"collection.anki2": database.serialize()})


def repeated(start, item, end=""):
    return lambda: (start + item * (OVER - 1) + (end or item)).encode()


TOO_MANY = {
    "lines.txt": repeated("", "otter\n"),
    "header.csv": repeated("Word,Clue\n", "otter,swims\n"),
    "headless.csv": repeated("", "otter,it swims well\n"),
    "windows.tsv": repeated("", "otter\t12\r\n"),
    "one-line.csv": repeated("", "otter,", "otter"),
    "wrapped.txt": lambda: b"ant, bee, cat\n" * (OVER // 3 + 1),
    "spaces.txt": repeated("", "otter "),
    "numbered.txt": repeated("", "1. otter\n"),
    "numbered-in-a-line.txt": repeated("", "2. otter "),
    "stems.dic": repeated(f"{OVER}\n", "otter/S\n"),
    "anki.txt": repeated("#separator:tab\n", "otter\tswims\n"),
    "block.yaml": repeated("words:\n", "- otter\n"),
    "flow.yaml": repeated("[", "otter, ", "otter]"),
    "array.json": repeated("[", '"otter",', '"otter"]'),
    "objects.json": repeated('{"words":[', '{"a":"\\"]"},', "{}]}"),
    "indented.json": repeated("[\n", '"otter",\n', '"otter"\n]'),
    "lines.jsonl": repeated("", '{"word":"ab"}\n'),
    "list.md": repeated("# Words\n", "- otter\n"),
    "paragraph.md": repeated("", "otter, ", "otter"),
    "words.kvtml": repeated("<kvtml>", "<e><o>a</o></e>", "<e><o>a</o></e></kvtml>"),
    "packed.gz": lambda: gzip.compress(b"otter,swims\n" * 2 * OVER, 1),
    "words.docx": document,
    "words.apkg": deck,
}


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("name", TOO_MANY)
def test_too_many_entries(tmp_path, name):
    (path := tmp_path / name).write_bytes(TOO_MANY[name]())
    done = capped(path)
    path.unlink()
    assert done.returncode == 2 and "over 5,000,000 entries" in done.stderr, done.stderr[-500:]


@pytest.mark.parametrize(
    ("name", "start", "item", "end"),
    [
        ("a.csv", "Year 4 spellings,\n\nWord,Clue\n", 'otter,"swims, dives"\n', ""),
        ("a.txt", "", "otter, ", ""),
        ("a.yaml", "words:\n", "- otter\n", ""),
        ("a.json", "[", '"a,[b",', '"otter"]'),
        ("a.json", "[\n", '"otter",\n', '"otter"\n]'),
    ],
)
def test_a_list_at_the_limit_is_read(tmp_path, monkeypatch, name, start, item, end):
    for module in (counting, delimited, text_file):
        monkeypatch.setattr(module, "MAX_ENTRIES", 50)
    monkeypatch.setattr(counting, "_CHUNK", 7)
    (path := tmp_path / name).write_text(start + item * 49 + (end or item))
    assert len(Lexicon.load(path).entries) == 50
    path.write_text(start + item * 50 + (end or item))
    with pytest.raises(WordListError, match="entries, the limit"):
        Lexicon.load(path)
