"""Each format of text, by example."""

import pytest
from support.running import ROOT, cases

from letterduel import Lexicon

ANIMALS = ("otter", "heron", "vole")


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
        "**otter** - swims, dives\n**heron** - wades\n**vole** - digs",
        "otter,swims,\0 dives\nheron,wades\nvole,digs",
        "otter otter [o] /swims, dives/\nheron [h] /wades/\nvole [v] /digs/",
        "otter ~ swims, dives\nheron ~ wades\nvole ~ digs",
        "otter= swims, dives\nheron= wades\nvole = digs",
        "otter:swims, dives;heron:wades;vole:digs",
        "[('otter', 'swims, dives'), ('heron', 'wades'), ('vole', 'digs')]",
        "{'otter': 'swims, dives', 'heron': 'wades', 'vole': 'digs'}",
        "otter:swims, dives\nheron:(it) wades\nvole:digs",
        "otter\tswims, dives\nheron\t\twades\nvole\t\t\tdigs",
        "otter /swims, dives/\nheron [h] /wades/\nvole /digs/",
        "otter:\tswims, dives\nheron:\twades\nvole:\tdigs",
        "otter:4:swims, dives\nheron:2:wades\nvole:4:digs",
        "otter <> swims, dives\nheron <> wades\nvole <> digs",
        "otter@swims, dives\nheron@wades, waits\nvole@digs; hides",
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
        ("cat;Katze", "cat"),
        (
            "Kater; Katze | Katzen :: cat | cats\nHund; Rüde :: dog",
            "Kater; Katze | Katzen|Hund; Rüde",
        ),
        ("7 dwarfs", "7 dwarfs"),
        ("bueno/a\nmalo/a\nalto/a", "bueno/a|malo/a|alto/a"),
        ("soup\nHello, world\nder Hund, -e\nfig\nyam", "soup|Hello, world|der Hund, -e|fig|yam"),
        ("der Hund, -e = dog\nder Lehrer, - = teacher", "der Hund, -e|der Lehrer, -"),
        ("der Hund, -e\ndas Haus, ¨-er\ngehen", "der Hund, -e|das Haus, ¨-er|gehen"),
        ("dog, Hund\ncat, -\nemu, -\nfox, Fuchs", "dog|cat|emu|fox"),
        ("otter n. a mammal\nwade v. to walk", "otter|wade"),
        ("cat v. dog\nnature v. nurture", "cat v. dog|nature v. nurture"),
        ("otter (n.) a mammal\nwade (v) to walk, in water", "otter|wade"),
        ("otter.......Otter\nheron ...... Reiher", "otter|heron"),
        ("cub:bear\ncolt|foal:horse\nkid:goat", "cub|colt|foal|kid"),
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


def test_markdown_without_a_table_gives_its_list(tmp_path):
    (path := tmp_path / "a.md").write_text(
        "# Unit\n\nBy Friday.\n\n1. **otter**: swims\n2. heron: wades"
    )
    words = Lexicon.load(path)
    assert (words.entries, words.clue("otter")) == (ANIMALS[:2], "swims")
    assert words.dropped == {"as text around the words": ("Unit", "By Friday.")}


@pytest.mark.parametrize("text", ["otter\n\n|--|--|\nheron", "```\n|--|\n```\n\notter\nheron"])
def test_a_rule_of_markdown_with_no_table(load, text):
    assert load(text).entries == ("otter", "heron")


def test_a_clue_may_be_on_the_line_below_its_word(load):
    words = load("otter\nswims\n\nheron\nwades\n\nvole\ndigs", format="pairs")
    assert (words.entries, words.entry_clues) == (ANIMALS, ["swims", "wades", "digs"])
