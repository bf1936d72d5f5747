"""Word's documents, written as Word writes them."""

import io
from copy import deepcopy
from zipfile import ZipFile

import docx
import pytest
from support.running import ROOT

from letterduel import Lexicon
from letterduel.errors import BadInput
from letterduel.words.reading.sources import Upload

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def tag(name, *parts):
    return f"<w:{name}>{''.join(parts)}</w:{name}>"


def run(text):
    return tag("r", tag("t", text))


def line(text):
    return tag("p", run(text))


def row(*cells, properties=""):
    cells = (tag("tc", cell if cell.startswith("<") else line(cell)) for cell in cells)
    return tag("tr", tag("trPr", properties), *cells)


def control(content, properties=""):
    return tag("sdt", tag("sdtPr", properties), tag("sdtContent", content))


def xml(body):
    return f'<w:document xmlns:w="{W}" xmlns:mc="{MC}">{tag("body", body)}</w:document>'


def load_parts(parts):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return Lexicon.load(Upload("words.docx", data.getvalue(), 1 << 24))


def load(*blocks):
    return load_parts({"word/document.xml": xml("".join(blocks))})


def pairs(words):
    return dict(zip(words.entries, words.entry_clues, strict=True))


BOX = tag("txbxContent", line("heron"))
DELETED_END = tag("pPr", tag("rPr", "<w:del/>"))
HERONS = {
    "inserted": tag("p", run("he"), tag("ins", run("r")), run("on")),
    "deleted": tag(
        "p", run("her"), tag("del", tag("r", "<w:br/>", tag("delText", "r"))), run("on")
    ),
    "moved": tag("p", tag("moveFrom", run("ibis"))) + tag("p", tag("moveTo", run("heron"))),
    "joined": tag("p", DELETED_END, run("her")) + line("on"),
    "link": tag("p", tag("hyperlink", run("heron"))),
    "smart tag": tag("p", tag("smartTag", tag("customXml", run("heron")))),
    "simple field": tag("p", tag("fldSimple", run("heron"))),
    "field": tag("p", tag("r", tag("instrText", "HYPERLINK x")), run("heron")),
    "control": tag("p", control(run("heron"))),
    "block control": control(line("heron")),
    "placeholder": control(control(line("Click")) + line("here"), "<w:showingPlcHdr/>")
    + line("heron"),
    "ruby": tag("p", tag("ruby", tag("rt", run("sagi")), tag("rubyBase", run("heron")))),
    "tab stops": tag("p", run("her"), tag("pPr", tag("tabs", "<w:tab/>")), run("on")),
    "old style": tag("p", tag("pPrChange", '<w:pStyle w:val="Title"/>'), run("heron")),
    "no number": tag("p", tag("pPr", tag("numPr", '<w:numId w:val="0"/>')), run("heron")),
    "text box": tag(
        "p",
        f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
        "</mc:AlternateContent>",
    ),
    "box of one cell": tag("tbl", row("heron")),
}


@pytest.mark.parametrize("name", HERONS)
def test_text_is_read_as_word_shows_it(name):
    assert load(line("otter"), HERONS[name], line("vole")).entries == ("otter", "heron", "vole")


def test_signs():
    arrow = '<w:sym w:font="Wingdings" w:char="F0E0"/>'
    yo_yo = tag("p", run("yo"), "<w:noBreakHyphen/>", run("yo "), arrow, run(" a toy"))
    assert pairs(load(yo_yo)) == {"yo-yo": "a toy"}


def test_changed_rows_and_cells():
    empty = control(tag("tc", line("Click here")), "<w:showingPlcHdr/>")
    table = tag(
        "tbl",
        row("Word", "Notes", "Clue"),
        control(row("otter", "", "swims", properties="<w:ins/>")),
        row("ibis", "", "probes", properties="<w:del/>"),
        row("heron", tag("tcPr", "<w:cellDel/>") + line("old"), "", "wades"),
        tag("tr", tag("tc", line("vole")), empty, tag("tc", line("digs"))),
    )
    assert pairs(load(table)) == {"otter": "swims", "heron": "wades", "vole": "digs"}


def test_tables_inside_one_that_lays_out_the_page():
    left = tag("tbl", row("Word", "Clue"), row("otter", "swims"), row("heron", "wades"))
    right = tag("tbl", row("Word", "Clue"), row("vole", "digs"))
    words = load(tag("tbl", row(line("By Friday") + left + "<w:p/>", right + "<w:p/>")))
    assert pairs(words) == {"otter": "swims", "heron": "wades", "vole": "digs"}
    assert words.dropped["as text around the words"] == ("By Friday",)


def test_tables_with_titles_side_by_side():
    left = tag("tbl", row("otter", "it swims"), row("heron", "it wades"))
    right = tag("tbl", row("vole", "it digs"))
    words = load(tag("tbl", row(line("Rivers") + left, line("Fields") + right)))
    assert words.entries == ("otter", "heron", "vole")


def test_a_table_of_senses_is_its_words_clue():
    senses = tag("tbl", row("a shore"), row("a lender"))
    words = load(tag("tbl", row("Word", "Clue"), row("bank", senses), row("vole", "digs")))
    assert pairs(words) == {"bank": "a shore a lender", "vole": "digs"}


def test_another_name_prefix_and_language():
    body = xml(tag("p", '<w:pStyle w:val="berschrift1"/>', run("Tiere")) + line("Otter"))
    strict = body.replace(W, "http://purl.oclc.org/ooxml/wordprocessingml/main")
    parts = {
        "_rels/.rels": '<Relationship Type="x/officeDocument" Target="/word/document2.xml"/>',
        "word/document2.xml": strict.replace("w:", "ns0:").replace("xmlns:w", "xmlns:ns0"),
        "word/styles.xml": '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>',
    }
    assert load_parts(parts).entries == ("Otter",)


@pytest.mark.parametrize(
    "text",
    [
        '<!DOCTYPE d [<!ENTITY a "otter">]>' + xml(line("&a;")),
        xml("<w:sdt>" * 300 + line("otter") + "</w:sdt>" * 300),
        xml(line("otter"))[:-20],
    ],
    ids=["entity", "deep", "cut"],
)
def test_odd_xml_is_refused(text):
    with pytest.raises(BadInput, match="not a readable"):
        load_parts({"word/document.xml": text})


def test_an_old_document_is_told_from_a_workbook():
    def entry(name):
        return f"{name}\0".encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(name) + 2])

    data = (ROOT / "tests" / "samples" / "table.xls").read_bytes()
    with pytest.raises(BadInput, match="old Word document; save it as docx"):
        Lexicon.load(Upload("a", data.replace(entry("Workbook"), entry("WordDocument")), 1 << 24))


def test_a_word_document_without_a_table():
    document = docx.Document()
    document.add_heading("Animals")
    for word in ("otter", "heron", "vole"):
        document.add_paragraph(f"{word} - lives by a river", style="List Number")
    assert saved_and_read(document).entries == ("otter", "heron", "vole")


def saved_and_read(document):
    document.save(data := io.BytesIO())
    return Lexicon.load(Upload("a.docx", data.getvalue(), 1 << 24))


def test_merged_cells_in_a_word_document():
    document = docx.Document()
    table = document.add_table(1, 3)
    first, second, _ = table.rows[0].cells
    first.merge(second).text, table.cell(0, 2).text = "otter", "swims"
    table.cell(0, 2)._tc.vMerge = "restart"
    for _ in range(1_200):  # deeper than Python recurses
        table._tbl.append(row := deepcopy(table._tbl.tr_lst[0]))
        row.tc_lst[1].vMerge = "continue"
        row.tc_lst[1].clear_content()
    row.tc_lst[1].grid_span = 2_000_000_000
    words = saved_and_read(document)
    assert (words.words, words.entry_clues) == (("otter",), ["swims"] * 1_201)
