"""Each format, by example."""

import io
import sqlite3
import time
from contextlib import closing
from copy import deepcopy
from random import Random
from zipfile import ZipFile

import docx
import openpyxl
import pytest
import zstandard
from support.running import ROOT, cases

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput
from letterduel.words.lexicon import arguments_of
from letterduel.words.reading.sources import Upload

ANIMALS = ("otter", "heron", "vole")


@pytest.fixture
def load(tmp_path):
    def load_text(text, **options):
        (tmp_path / "list").write_bytes(text.encode() if isinstance(text, str) else text)
        return Lexicon.load(tmp_path / "list", **options)

    return load_text


@pytest.mark.parametrize(
    "case", cases("word-lists") + cases("word-files"), ids=lambda case: case["file"]
)
def test_samples(case):
    language = case["options"][1] if case["options"] else None
    words = Lexicon.load(ROOT / "tests" / "samples" / case["file"], language=language)
    assert sorted({entry.lower() for entry in words.entries}) == sorted(case["words"])
    for entry, clue in case.get("clues", {}).items():
        assert words.clue(words.alphabet.fold(entry)) == clue


@pytest.mark.parametrize(
    "text",
    [
        "# animals\notter\n\nheron\r\nvole\x1a",
        "Week 1:\notter\nheron\nWeek 2:\nvole",
        "1. otter\n2. heron\n3. vole",
        "1) otter\n2)heron\n 3)\tvole",
        "1 otter\n2 heron\n3 vole",
        "- otter\n• heron\n* vole",
        "1. otter, 2. heron, 3. vole",
        "1. otter 2. heron 3. vole",
        "a) otter\nb) heron\nc) vole",
        "•otter\no\theron\n- [ ] vole",
        "Nr.\tWort\n1.\totter\n2.\theron\n3.\tvole",
        "Spelling words: otter, heron, vole.",
        "Week 1: otter, heron\nWeek 2: vole",
        "Spelling list\notter, heron, vole",
        "['otter', 'heron', 'vole']",
        "“otter”, “heron”, “vole”",
        "otter:5\nheron:9\nvole:2",
        "otter, heron, vole",
        "otter,heron,vole,\n",
        "otter;heron;vole",
        "otter\theron\tvole",
        "otter,\nheron,\nvole",
        '"otter"\n"heron"\n"vole"',
        '"Word"\n"otter"\n"heron"\n"vole"',
        '="otter"\t1\n="heron"\t2\n="vole"\t3',
        "Word,\notter,\nheron,\nvole,",
        ",,\n,Word,\n,otter,\n,,\n,heron,\n,vole,",
        "Class:,4b\nDate:,Monday\nWord,Week\notter,1\nheron,1\nvole,2",
        "Animal,Legs\notter,4\nheron,2\nvole,4\nTotal,10",
        "Word,Level\notter,1\nWord,Level\nheron,2\nvole,3",
        "3\notter/SM\nheron/S\tpo:noun\nvole",
        '["otter", "heron", null, "vole"]',
        '```json\n// animals\n["otter", "heron", "vole"]\n```\n',
        '{"title": "Animals", "words": ["otter", "heron", "vole"]}',
        '{"word": "otter"}\n{"word": "heron"}\n\n{"word": "vole"}\n',
        "otter، heron، vole",
        "otter，heron，vole",
        "otter / heron / vole",
        "---\nwords:\n  - otter\n  - heron\n  - vole",
        "<kvtml><e><o>otter</o><t/></e><e><o>heron</o></e><e><o>vole</o></e></kvtml>",
    ],
)
def test_words_alone(load, text):
    words = load(text)
    assert (words.entries, words.reading.doubts[1:]) == (ANIMALS, [])


@pytest.mark.parametrize(
    "text",
    [
        'otter,"swims, dives"\nheron,a wading bird\nvole,a small rodent',
        "otter;swims, dives\nheron;wades, waits\nvole;digs, hides",
        'sep=:\notter:"swims, dives"\nheron:a wading bird\nvole:',
        'otter\tswims, dives\nheron\t"big bird\nvole',
        "otter|swims, dives|A1\nheron|a wading bird|A2\nvole|a small rodent|B1",
        "otter\tswims, dives;heron\ta wading bird;vole\ta small rodent;",
        "otter - swims, dives\nheron – a wading bird\nvole: a small rodent",
        "otter,swims, dives\nheron,wades\nvole,digs, hides, runs",
        "Word,Clue\notter,swims, dives\nheron,wades\nvole,digs",
        "otter—swims, dives\nheron- wades\nvole -> digs",
        "otter (swims, dives)\nheron (wades)\nvole (digs)",
        "otter   swims, dives\nheron   a wading bird\nvole    a small rodent",
        "otter# swims, dives [n -S]\nheron+ a wading bird [n -S]\nvole a rodent [n -S]",
        '{"otter": {"clue": "swims, dives"}, "heron": {"clue": "wades"}, "vole": {}}',
        "1. otter - swims, dives\n2. heron - a wading bird\n3. vole",
        "otter swims, dives [n -S]\nheron a wading bird [n -S]\nvole a rodent [n -S]",
        'Clue,Id,Answer\n"swims,\ndives",7,otter\nwades,9,heron\ndigs,4,vole',
        "Животные\n\n№;Слово;Подсказка\n1;otter;swims, dives\n2;heron;\n3;vole;",
        "SIRA;KELİME;İPUCU\n1;otter;swims, dives\n2;heron;wades\n3;vole;digs",
        "Mot;Définition\notter;swims, dives\nheron;wades\nvole;digs",
        "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\n"
        'Zoo;<b>otter</b>[sound:o.mp3];"swims,<br>dives&nbsp;";t\nZoo;heron;b;t\nZoo;{{c1::vole}};c;t',
        "<div>otter</div>\tswims,&nbsp;dives\nheron\ta wading bird\nvole\ta small rodent",
        '[{"id": 1, "hint": "swims, dives", "word": "otter"}, {"word": "heron"}, {"word": "vole"}]',
        '{"otter": "swims, dives", "heron": "wades", "vole": "digs"}',
        '[["otter", "swims, dives"], ["heron", "wades"], ["vole"]]',
        "otter///swims, dives\nheron///a wading bird\nvole///a small rodent",
        "otter / swims, dives / A1\nheron / a wading bird / A2\nvole / a small rodent / B1",
        "otter :: swims, dives\nheron :: a wading bird\nvole :: a small rodent",
        "otter؛swims, dives\nheron؛a wading bird\nvole؛a small rodent",
        'Word;Clue\n<a href="x">otter</a>;swims,&#32;dives\n<h1>heron</h1>;wades\nvol&#101;;digs',
        "Wort;Genus;Plural;Englisch\notter;m;Otter;swims, dives\nheron;m;x;y\nvole;f;x;z",
        "otter;der;swims, dives\nheron;die;a wading bird\nvole;das;a small rodent",
        "#made with:a tool\n#separator:tab\n#x:y\notter\tswims, dives\nheron\tb\nvole\tc",
        "Learn:\n\nWord | Clue\n:--|--\n*otter* | swims,<br>dives\n[heron](x) | a\n`vole` | b",
        "- word: otter\n  clue: swims, dives\n- word: heron\n- word: vole",
        "---\n- otter: swims, dives\n- heron: no\n- vole: null",
    ],
)
def test_words_with_clues(load, text):
    words = load(text)
    assert (words.entries, words.clue("otter")) == (ANIMALS, "swims, dives")
    assert words.reading.doubts == []


@pytest.mark.parametrize(
    "text",
    [
        "otter 900\nheron 12000\nvole 4",
        "   900 otter\n 12000 heron\n     4 vole",
        "word count\notter 900\nheron 12,000\nvole",
        "1 otter 900\n2 heron 12000\n3 vole 4",
        "otter;900\nheron;12.000\nvole;4",
        "otter;0,5\nheron;1,25\nvole;0,125",
        "otter\t1 900\nheron\t12 000\nvole\t4",
        "otter,9e-4\nheron,0.012\nvole,4e-06",
        "otter -3.5\nheron -2.0\nvole -7.1",
        "Rank,Word\n2,otter\n1,heron\n3,vole",
        "Wort;Woche;Häufigkeit\notter;1;900\nheron;1;12000\nvole;9;4",
        '{"otter": 900, "heron": 12000, "vole": 4}',
    ],
)
def test_words_with_frequencies(load, text):
    words = load(text)
    assert (words.entries, words.words) == (ANIMALS, ("heron", "otter", "vole"))
    assert words.common_words == ("heron", "otter")


@pytest.mark.parametrize("text", ["1 b\n2 a\n3 c", "1,b\n2,a\n3,c", "Word,Week\nb,3\na,1\nc,9"])
def test_numbering_is_not_frequency(load, text):
    assert not load(text).has_frequencies


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("word\ndate\nnull", "word|date|null"),
        ("Word\nClue\nTRUE\nnan", "Word|Clue|TRUE|nan"),
        ("word;50\ncount;45", "word|count"),
        ("cat,a small pet\nword,a unit of speech\ndog,a loyal pet", "cat|word|dog"),
        ("cat\tKatze\nword\tWort\ndog\tHund", "cat|word|dog"),
        ("total,10\nsum,3\nall,7\ntotal,4", "total|sum|all|total"),
        ("ice cream\ncatch 22\nrock 'n' roll\nyo-yo", "ice cream|catch 22|rock 'n' roll|yo-yo"),
        ("TV show\nDVD player", "TV show|DVD player"),
        ("1. ant\t3. cat\n2. bee\t4. dog", "ant|cat|bee|dog"),
        ("1. bank - 1. a shore 2. a lender\n2. bat - 1. a club 2. a flier", "bank|bat"),
        ("ant\tan insect", "ant"),
        ("cat,a pet", "cat"),
        ("7 dwarfs", "7 dwarfs"),
        ("die Tür, -en; door\ndas Dach, -er; roof", "die Tür, -en|das Dach, -er"),
        ("#separator:tab\nAn {{c1,2::otter}} swims", "otter"),
        ('{"word": "ant", "clue": "small"}', "ant"),
        ("Cat,Pet\n\nWord,A unit\nDog,Pet", "Cat|Word|Dog"),
        ("Klasse;Raum\nHaus;Gebäude", "Klasse|Haus"),
        ("##a\n##aa", "##a|##aa"),
        ("ant, bee, cat,\ndog, eel", "ant|bee|cat|dog|eel"),
        ("ant,bee,cat\ndog,eel", "ant|bee|cat|dog|eel"),
        ("ice cream, hot dog, soup", "ice cream|hot dog|soup"),
    ],
)
def test_words_that_look_like_something_else(load, text, entries):
    assert "|".join(load(text).entries) == entries


@pytest.mark.parametrize(
    ("text", "first", "flag", "settled", "then"),
    [
        ("perro,dog\ngato,cat", "perro", "choose column 2", {"column": 2}, "dog"),
        ("Spanish,English\nperro,dog", "perro", "choose column 2", {"language": "en"}, "dog"),
        ("ant bee cat dog", "ant bee cat dog", "--format list", {"format": "list"}, "ant"),
        ("Pets: cat, dog, rat", "Pets", "--format list", {"format": "list"}, "cat"),
        (
            "7 dwarfs\n3 bears\n12 months",
            "7 dwarfs",
            "--format counts",
            {"format": "counts"},
            "dwarfs",
        ),
        (
            "12 months\n7 dwarfs\n3 bears",
            "months",
            "--format lines",
            {"format": "lines"},
            "12 months",
        ),
        (
            "a b c d e f g h i j k l",
            "a",
            "--format lines",
            {"format": "lines"},
            "a b c d e f g h i j k l",
        ),
        ("Level 42\nhot dog\nice tea", "hot dog", "--format", {"format": "lines"}, "Level 42"),
        ("Apollo 11\nice tea\nRoute 66", "Apollo", "--format", {"format": "lines"}, "Apollo 11"),
        ("hello, world\nsoup\nfig", "hello, world", "--format", {"format": "list"}, "hello"),
        ("My big list\n\nsoup\nfig", "soup", "--format", {"format": "lines"}, "My big list"),
        ("Spellings\n1. soup\n2. fig", "soup", "--format", {"format": "lines"}, "Spellings"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(load, text, first, flag, settled, then):
    guessed, told = load(text), load(text, **settled)
    assert guessed.entries[0] == first and flag in guessed.reading.doubts[0]
    assert (told.entries[0], told.reading.doubts) == (then, [])


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("Week 1\notter\nheron\n\nWeek 2\nvole", None),
        ("Year 3 Spelling Words\notter\nheron\nvole", None),
        ("River:\notter\nheron\nField:\nvole", None),
        ("Word,Clue\nUnit 1,\notter,swims\nheron,wades\nUnit 2,\nvole,digs", None),
        ("Unit 1,otter,it swims well\nUnit 1,heron,it wades in\nUnit 2,vole,it digs holes", None),
        ("# made in May, by me\notter,it swims\nheron,it wades\nvole,it digs", None),
        ("# counts\notter 5\n# more\nheron 9\nvole 2", None),
        ("Test,Class 4b\n\nWord,Habit\notter,swims\nheron,wades\nvole,digs", None),
        ("Word List,\notter,\nheron,\nvole,", None),
        ("Spelling list\nWeek 3\n\notter\nheron\nvole", "--format lines"),
    ],
)
def test_titles_and_sections_are_not_words(load, text, flag):
    words = load(text)
    assert words.entries == ANIMALS
    assert flag in words.reading.doubts[0] if flag else not words.reading.doubts


@pytest.mark.parametrize(
    ("text", "first", "flag"),
    [
        ("Down By The River\notter\nheron", "Down By The River", "--header"),
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", "Country", "--header"),
        ("week\tsemana\nday\tdía", "week", "--column"),
        ("Word,Clue\nRiver,\notter,swims\nheron,wades", "River", "--no-names"),
    ],
)
def test_what_may_be_a_title_is_kept_with_a_doubt(load, text, first, flag):
    words = load(text)
    assert words.entries[0] == first and flag in words.reading.doubts[0]


def test_letters_lost_in_saving_are_reported(load):
    assert "UTF-8" in load("a?aç\nev".encode("cp1252")).reading.doubts[-1]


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


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("ant,bee,cat\ndog,eel,fox", {}, "--column to take one column, or --format list"),
        ("Word,Clue,Word\nant,x,bee", {}, "choose one with --column"),
        ("Week 1,Week 2\nant,bee\ncat,dog", {}, "lists side by side"),
        ("List A\tList B\nant\tbee\ncat\tdog", {}, "lists side by side"),
        ("a: &x [ant]\nb: *x", {"format": "yaml"}, "aliases"),
        ("---\n- ant\n- [bee", {}, "not valid YAML at line"),
        ("---\n" + "[" * 9_000, {}, "YAML"),
        ('<!DOCTYPE kvtml [<!ENTITY a "b">]><kvtml><e><o>&a;</o></e></kvtml>', {}, "damaged KVTML"),
        ("Word,Clue\nant,small", {"column": "Wort"}, r"no column 'Wort'.*1 \(Word\)"),
        ("ant\nbee", {"sheet": 2}, "has no sheets"),
        ("ant\nbee", {"format": "pdf"}, "no format 'pdf'"),
        ("Word,Clue\n", {}, "no words under its header"),
        ('["ant",\n"bee', {}, "not valid JSON.*line 2"),
        ("[" * 100_000, {}, "nested too deeply"),
        ('{"words": ["ant"], "terms": ["bee"]}', {}, "no one array"),
    ],
)
def test_refusals(load, text, options, message):
    with pytest.raises(BadInput, match=message):
        load(text, **options)


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", ["S", "Sd", "hS", "o"]),
        (
            "FLAG long\nFORBIDDENWORD dd\nNEEDAFFIX ab\nONLYINCOMPOUND oo",
            ["xaby", "SSdd", "ab", "oo"],
        ),
        ("FLAG num\nFORBIDDENWORD 1\nPSEUDOROOT 2\nONLYINCOMPOUND 3", ["12,31", "9,1", "2", "3,4"]),
        ("AF 4\nAF S\nAF Sd\nAF h\nAF o\nFORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "1234"),
    ],
)
def test_hunspell_leaves_out_what_its_affix_file_rules_out(tmp_path, settings, flags):
    plain, forbidden, needs_affix, in_compound = flags
    stems = [f"żółw/{plain}", f"zly/{forbidden}", "zly", f"kot/{needs_affix}", f"pie/{in_compound}"]
    stems += ["\ta comment", f"dom/{needs_affix}", "dom st:dom"]
    (tmp_path / "pl.dic").write_text("\n".join(["9", *stems]), encoding="iso8859-2")
    (tmp_path / "pl.aff").write_text(f"SET ISO8859-2\n{settings}\n")
    assert Lexicon.load(tmp_path / "pl.dic").entries == ("żółw", "dom")


def test_names_and_excluded_words_are_dropped(load, word_file):
    text = "Paris;7\nparis;2\nNASA;8\nCafé;4\nthé;1\neau;9"
    words = load(text, language="fr", keep_names=False, exclude=word_file("THE"))
    assert (words.entries, words.frequency("eau")) == (("paris", "eau"), 9)
    assert load("OTTER\nVOLE\nRome", keep_names=False).entries == ("OTTER", "VOLE")
    assert load("the\nzyzzyva", exclude=["american-everyday"]).entries == ("zyzzyva",)


def test_an_anki_cloze_gives_its_answers_with_the_sentence_as_clue(load):
    words = load("#separator:tab\n#deck column:1\nZoo\tAn {{c1::otter}} eats {{c2::fish::food}}\t")
    assert (words.entries, words.clue("fish")) == (("otter", "fish"), "An ___ eats ___")


def test_titles_with_colons_are_not_split_in_silence(load):
    assert "--format lines" in load("Mission: Impossible\nAlien: Covenant").reading.doubts[0]


def test_a_filter_that_leaves_nothing_is_named(load):
    with pytest.raises(BadInput, match="--no-names leaves no words"):
        load("Haus\nBaum", keep_names=False)


def test_anki_settings_in_any_case(load):
    text = "#Separator:Tab\n#html:True\n<b>otter</b>\tswims &#" + "9" * 5_000 + ";\n"
    assert (load(text).entries, load(text).clue("otter")) == (("otter",), "swims")


def test_an_absurd_run_of_accents_is_one_long_entry(load):
    assert load("cat\na" + "\u0301\u0323" * 200_000).entries == ("cat",)


def test_an_encoding_that_is_not_for_files(load):
    with pytest.raises(BadInput, match="encoding"):
        load("bär", encoding="idna")


def test_a_wrapped_definition_stays_with_its_word(load):
    words = load(
        "otter\ta river mammal\nthat swims well\nheron\ta wading bird\nvole\ta small rodent"
    )
    assert (words.entries, words.clue("otter")) == (ANIMALS, "a river mammal that swims well")
    assert "rest of the clue" in words.reading.doubts[0]


def test_the_user_may_choose_any_separator_and_no_clues(load):
    text = "otter is swimming\nheron is wading\nvole is digging"
    assert load(text, separator=" is ").clue("vole") == "digging"
    assert not load(text, separator=" is ", clue_column="none").has_clues


def test_a_column_of_plurals_or_genders_is_no_clue(load):
    assert not load("Wort;Plural\nTür;Türen\nDach;Dächer").has_clues
    assert not load("Tür;die\nDach;das").has_clues


def test_homonyms_keep_all_their_clues_and_merges_are_named(load):
    text = "Wort;Tipp\nder See;lake\ndie See;sea\nessen;to eat\ndas Essen;food"
    words = load(text, language="de", bare=True)
    assert [*map(words.clue, words)] == ["to eat; food", "lake; sea"]
    assert "essen = Essen" in words.reading.doubts[0]
    lesson = "palabra,pista\nel,the\nél,he"
    assert "--strict-accents" in load(lesson, language="es").reading.doubts[0]
    strict = load(lesson, language="es", strict_accents=True)
    assert ([*map(strict.clue, strict)], strict.reading.doubts) == (["the", "he"], [])


def test_markdown_without_a_table_gives_its_list(tmp_path):
    (path := tmp_path / "a.md").write_text(
        "# Unit\n\nBy Friday.\n\n1. **otter**: swims\n2. heron: wades"
    )
    words = Lexicon.load(path)
    assert (words.entries, words.clue("otter")) == (ANIMALS[:2], "swims")
    assert words.dropped == {"as text around the words": ("Unit", "By Friday.")}


def test_a_word_document_without_a_table(load):
    document = docx.Document()
    document.add_heading("Animals")
    for word in ANIMALS:
        document.add_paragraph(f"{word} - lives by a river", style="List Number")
    assert load(saved(document)).entries == ANIMALS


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


def test_hunspell_converts_its_output_and_never_draws_what_it_would_not_suggest(tmp_path):
    (tmp_path / "nl.dic").write_text("2\nĳs\nrot/!", encoding="utf-8")
    (tmp_path / "nl.aff").write_text(
        "SET UTF-8\nNOSUGGEST !\nOCONV 1\nOCONV ĳ ij", encoding="utf-8"
    )
    words = Lexicon(**arguments_of(Lexicon.load(tmp_path / "nl.dic")))
    assert (words.entries, hangman.Fair(words, Random()).pool(None)) == (("ijs", "rot"), ("ijs",))


@pytest.mark.parametrize("text", ["otter\n\n|--|--|\nheron", "```\n|--|\n```\n\notter\nheron"])
def test_a_rule_of_markdown_with_no_table(load, text):
    assert load(text).entries == ("otter", "heron")


def test_a_heading_of_two_lines_is_named_in_one(load):
    with pytest.raises(BadInput, match=r"one of 1 \(new word\)$"):
        load('[{"new\\nword": "otter"}]', column="9")


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def test_merged_cells_in_a_word_document(load):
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
    words = load(saved(document))
    assert (words.words, words.entry_clues) == (("otter",), ["swims"] * 1_201)


@pytest.mark.parametrize(
    "field", ["{{c1::" + "::" * 60_000, "{{c1::otter}} swims " * 6_000], ids=["open", "many"]
)
def test_a_huge_cloze_is_read_in_good_time(load, field):
    start = time.process_time()
    assert "heron" in load(f"#html:true\n{field}\tx\nheron\twades", column=1)
    assert time.process_time() - start < 5
