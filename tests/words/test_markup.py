"""Markdown, XML, HTML, cross-references and truth values: none of it reaches a word or a clue."""

import io
import json
import time

import openpyxl
import pytest
from hypothesis import given, strategies as st
from markdown_it import MarkdownIt

from letterduel import Lexicon
from letterduel.errors import BadInput
from letterduel.words.reading import markdown
from letterduel.words.reading.documents import Document
from letterduel.words.reading.sources import Upload


def load(data, name="words", **options):
    data = data.encode() if isinstance(data, str) else data
    return Lexicon.load(Upload(name, data, 1 << 24), **options)


def pairs(words):
    return dict(zip(words.entries, words.entry_clues, strict=True))


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_translations_of_kvtml_go_by_their_id():
    def entry(*forms):
        parts = (f'<translation id="{n}"><text>{text}</text></translation>' for n, text in forms)
        return f"<entry>{''.join(parts)}</entry>"

    words = load(
        '<!DOCTYPE kvtml SYSTEM "kvtml2.dtd"><kvtml><identifiers>'
        '<identifier id="1"><locale>en</locale></identifier>'
        '<identifier id="0"><locale>es</locale></identifier></identifiers><entries>'
        + entry((1, "otter"), (0, "nut<!-- x -->ria"))
        + entry((1, "heron"))
        + entry((0, "&ntilde;u"), (1, "gnu"), (2_000_000_000, "far"))
        + '</entries><lessons><container><entry id="0"/></container></lessons></kvtml>'
    )
    assert (pairs(words), words.alphabet.language.code) == ({"nutria": "otter", "ñu": "gnu"}, "es")


def test_every_concept_of_a_glossary_is_an_entry():
    entry = "<ENTRY><CONCEPT>{}</CONCEPT><DEFINITION>{}</DEFINITION><FORMAT>2</FORMAT></ENTRY>"
    rows = ("Word", "Clue"), ("Unit 3", ""), ("tag", "such as &lt;b&gt;")
    text = f"<GLOSSARY>{''.join(entry.format(*row) for row in rows)}</GLOSSARY>"
    assert pairs(load(text)) == {"Word": "Clue", "Unit 3": "", "tag": "such as <b>"}
    assert load(text.replace("such", "su\x02ch")).clue("tag") == "such as <b>"
    with pytest.raises(BadInput, match="damaged Moodle glossary"):
        load(text[:-3])
    with pytest.raises(BadInput, match="has no words"):
        load("<GLOSSARY></GLOSSARY>")


@pytest.mark.parametrize(
    "clue",
    [
        "<!--StartFragment-->it swims<!--EndFragment-->",
        "it <!-- a > b -->swims<!-- never closed",
        "<style>p { color: red }</style><![if !supportLists]>it swims<![endif]>",
        "<table><tr><td>it</td></tr></table><ruby>swims<rt>oyogu</rt></ruby>",
        "it {swims=v}",
        "it [[swim|swims]]",
        "[[it]] '''swims'''",
        "**it** [swims](https://example.org/swim)",
        "it [i]swims[/i]",
    ],
)
def test_markup_does_not_reach_a_clue(clue):
    rows = ("Word", "Clue"), ("otter", clue), ("vole", "it digs")
    for data in ("\n".join(map("\t".join, rows)).replace("Word", "Term"), workbook(*rows[1:])):
        assert load(data).clue("otter").split() == ["it", "swims"]


@pytest.mark.parametrize(
    "clue", ["x < y = z", "the set {a, b}", "[informal] a pal", "such as a**b**c"]
)
def test_signs_that_are_no_markup_stay(clue):
    assert load(f"otter\t{clue}\nvole\tit digs").clue("otter") == clue


@pytest.mark.parametrize("gap", [" ", "\t", "\xa0"])
def test_a_form_gets_the_clue_of_its_base(gap):
    lines = [
        "DIVED <dive=v> [v]",
        "DIVE to {plunge=v} [v DOVE, -S]",
        "DOVE <dive=v> [v] / a bird [n -S]",
        "MICE <mouse=n> [n]",
    ]
    words = load("\n".join(line.replace(" ", gap, 1) for line in lines))
    assert pairs(words) == {"DIVED": "to plunge", "DIVE": "to plunge", "DOVE": "a bird", "MICE": ""}


@pytest.mark.parametrize("piece", ["<!--", "<style>", "<rt>", "[[", "[a](#", "**a ", "[b]", "{a"])
def test_unclosed_markup_is_read_in_good_time(piece):
    start = time.process_time()
    assert "vole" in load(json.dumps({"otter": "</b>" + piece * 50_000, "vole": "it digs"}))
    assert time.process_time() - start < 3


def test_a_column_of_ticks_is_neither_words_nor_clues():
    wanted = {"otter": "swims", "heron": "wades", "vole": "digs"}
    rows = [(word == "otter", word, False, clue) for word, clue in wanted.items()]
    objects = [dict(zip(["done", "word", "known", "x"], row, strict=True)) for row in rows]
    yaml = "".join(f"- word: {word}\n  known: true\n  x: {wanted[word]}\n" for word in wanted)
    for data in (workbook(*rows), json.dumps(objects), yaml):
        assert pairs(load(data)) == wanted
    assert not load('{"otter": true, "heron": false}').has_clues


def test_a_word_that_excel_took_for_a_truth_value():
    data = workbook(["Hund", "dog"], [True, "true"], [False, "wrong"])
    assert load(data, language="de").entries == ("Hund", "wahr", "falsch")
    assert load(data).entries == ("Hund", "TRUE", "FALSE")


def test_comments_in_markdown():
    text = "<!-- ibis\n\negret -->\n\n- otter <!-- easy -->\n- <!-- hard --> heron\n- vole\n"
    assert load(text, "words.md").entries == ("otter", "heron", "vole")


INLINE = st.lists(
    st.sampled_from(
        [*"ab *_`~\\|[]<>&:.", "**", " **a** ", "_b_", "[a](b)", " [a b](c)", "&amp;", "<br>"]
    ),
    max_size=8,
).map("".join)
STARTS = [
    "",
    "a",
    "- ",
    "- a",
    "- a",
    "1. b",
    "- [x] a",
    "  - a",
    "    ",
    "> ",
    "> - a",
    "# ",
    "|",
    "| a",
]
LINES = st.one_of(
    st.sampled_from(["", "", "a\n", "a|b\n-|-", "|a|\n|:--|", "```", "---"]),
    st.tuples(st.sampled_from(STARTS), INLINE).map("".join),
)


@given(st.lists(LINES, max_size=12).map("\n".join))
def test_the_short_cuts_read_markdown_as_the_library_does(text):
    def read():
        document = markdown.read_markdown(text, None, None)
        rows = ["\t".join(row).rstrip("\t") for row in document.rows]
        texts = document.items, document.paragraphs, document.headings
        return rows, [[*filter(None, map(str.split, each))] for each in texts]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Document, "contents", lambda self, *_: self)
        quickly = read()
        patch.setattr(markdown, "_blocks", lambda: MarkdownIt().enable("table"))
        patch.setattr(markdown, "_HAS_MARK", markdown.re.compile(""))
        assert quickly == read()


def test_bold_type_pasted_into_cells_is_no_part_of_a_word():
    words = load(workbook(["**Wort**", "**Tipp**"], ["der **Apfel**", "**red**"], ["f**k", "x"]))
    assert pairs(words) == {"der Apfel": "red", "f**k": "x"}
