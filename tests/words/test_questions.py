"""A file is read where the evidence is clear, and otherwise asked about."""

import pickle
from itertools import product

import pytest
from support.running import exit_status, in_terminal, output, record, run

from letterduel import Lexicon
from letterduel.errors import UnclearWordList
from letterduel.records.sources import describe, restore

WIDE = "鳥\tniao3\tbird\n魚\tyu2\tfish\n馬\tma3\thorse\n"
LISTS = "ant,fig,red\nbee,nut,tan\ncat,yam,blue\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "list").write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / "list"

    return write


@pytest.mark.parametrize(
    ("text", "setting", "previews"),
    [
        (WIDE, "clue_column", ["niao3", "bird", None]),
        ("Word,Hint,Definition\nvole,small,a rodent", "clue_column", ["small", "a rodent", None]),
        ("Hund, -e, dog\nTür, -en, door", "column", ["Hund", "-e", "dog", "Hund"]),
        (LISTS, "column", ["ant", "fig", "red", "ant"]),
        ("Week 1,Week 2\nant,bee\ncat,dog", "column", ["ant", "bee", "ant"]),
        ("No,Question,Answer 1,Answer 2\n1,Who digs?,vole,eel", "column", ["vole", "eel"]),
        ("a river mammal,otter\na wading bird,heron", "column", ["a river mammal", "otter"]),
        ("#separator:tab\nWho swims?\totter\nWho digs?\tvole", "column", ["Who swims?", "otter"]),
        ("pet,fact\notter,it swims well\nvole,it digs holes", "header", ["otter", "pet"]),
        ("sign,sound\n鳥,ㄋㄧㄠ\n魚,ㄩ", "header", ["鳥", "sign"]),
        ("Animals,\notter,\nheron,", "header", ["otter", "Animals"]),
        ("term\tplazo\nhead\tcabeza", "header", ["head", "term"]),
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", "header", ["France", "Country"]),
        ("eng;rus\ndog;пёс\ncat;кот", "header", ["dog", "eng"]),
        ("de,it,level\nHund,cane,A1\nMaus,topo,A2", "header", ["Hund", "de"]),
        ("en,de\ndog,Hund\ncat,Katze", "header", ["dog", "en"]),
        ("Down By The River\notter\nheron", "header", ["otter", "Down By The River"]),
        ("Pets\nCAT\nDOG\nRAT\nHEN", "header", ["CAT", "Pets"]),
        ("River\notter\nheron\n\nField\nvole\nhare", "lone_rows", ["otter", "River"]),
        ("Word,Clue\nRiver,\notter,swims\nheron,wades", "lone_rows", ["otter", "River"]),
        ("4 letters\nVOLE\nHARE", "header", ["VOLE", "4 letters"]),
        ("dog-Hund\ncat-Katze\nhen-Huhn", "separator", ["dog", "dog-Hund"]),
        ("dog пёс\ncat кот\nhen курица", "format", ["dog", "dog пёс"]),
        ("ant\nit is small\nbee\nit hums\ncat\nit purrs", "format", ["ant", "ant"]),
        ("ant\nAmeise\nbee\nBiene\ncat\nKatze\ndog\nHund\neel\nAal", "format", ["ant", "ant"]),
        ("1. dog пёс\n2. cat кот\n3. hen курица", "format", ["dog", "dog пёс"]),
        ("Week 1\n1. dog#Hund\n2. cat#Katze\n3. hen#Huhn", "separator", ["dog", "dog#Hund"]),
        ("".join(f"{c}at\n{c}ąk\n" for c in "bcfhmprs"), "format", ["bat", "bat"]),
        ("ant bee cat dog", "format", ["ant bee cat dog", "ant"]),
        ("ant;bee;cat\ndog\neel\nfox\ngnu\nhen", "format", ["ant;bee;cat", "ant"]),
        ("Pets: cat, dog, rat", "format", ["cat", "Pets"]),
        ("12 months\n7 dwarfs\n3 bears", "format", ["12 months", "months"]),
        ("Apollo 11\nice tea\nRoute 66", "format", ["Apollo 11", "Apollo"]),
        ("Mission: Impossible\nAlien: Covenant", "format", ["Mission", "Mission: Impossible"]),
        ('{"pets": ["cat", "dog"], "fruit": ["fig", "yam"]}', "column", ["pets", "cat"]),
        (
            "ant,a small thing,bee,it makes honey\ncat,it may purr,dog,it may bark",
            "column",
            ["ant", "ant", "a small thing", "bee", "it makes honey", "ant"],
        ),
        ("go,went;gehen\nsee,saw;sehen", "separator", ["go,went", "go"]),
        ("import os\nWORDS = [\n  'otter', \"vole\",\n]\n", "format", ["otter", "import os"]),
    ],
)
def test_each_choice_shows_what_it_gives(file, text, setting, previews):
    with pytest.raises(UnclearWordList, match="--" + setting.replace("_", "-")) as raised:
        Lexicon.load(file(text))
    question = pickle.loads(pickle.dumps(raised.value))
    assert question.setting == setting
    for (options, preview), start in zip(question.choices, previews, strict=True):
        words = Lexicon.load(file(text), **{"clue_column": "none", **options})
        if start is None:
            assert not (preview or words.has_clues)
        else:
            given = words.entry_clues if setting == "clue_column" else words.entries
            assert given[0] == start and preview[0].startswith(start)


@pytest.mark.parametrize(
    "text",
    [
        "Deutsch,English,Example sentence\nHund,dog,Der Hund bellt.\nMaus,mouse,Die Maus piept.",
        "Word,Sentence,Meaning\nHund,Der Hund bellt.,dog\nMaus,Die Maus piept.,mouse",
        "german,plural form,english\nHund,Hunde,dog\nMaus,Mäuse,mouse",
        '"<b class=""m"">Hund</b>"    |dog    | pets\n"<b>Maus</b>"   |mouse  | pets\n'
        '"Katze"   |cat    | pets\nIgel     |hedgehog | pets',
        "Word;Clue\nHund;\x1b[1;31mdog\x1b[0m\nMaus;mouse",
        "//Pets/Week 1\nHund\tdog\nMaus\tmouse",
    ],
)
def test_a_clear_file_is_not_asked_about(file, text):
    words = Lexicon.load(file(text))
    assert (words.entries[:2], words.entry_clues[:2]) == (("Hund", "Maus"), ["dog", "mouse"])


@pytest.mark.parametrize(
    ("words", "page", "language"),
    [
        ("güneş dağ çiçek ev", "cp1254", "tr"),
        ("СТОЛ РУКА ВОДА КНИГА", "cp1251", "ru"),
        ("стол рука вода книга", "koi8_r", "ru"),
        ("niño Bär Fuß adiós", "cp1252", "es"),
    ],
)
def test_a_code_page_is_one_in_which_the_words_are_a_languages(file, words, page, language):
    path = file(words.replace(" ", "\n").encode(page))
    for stated in (language, None):
        assert Lexicon.load(path, language=stated).entries == tuple(words.split())


def test_hungarian_with_german_is_not_taken_for_western(file):
    text = "felső;täglich\njöhet;kommen\nhívják;wählen\nidők;Zeiten\nbátor;kühn\nszív;Herz\n"
    with pytest.raises(UnclearWordList) as question:
        Lexicon.load(file(text.encode("cp1250")))
    assert "felső" in question.value.choices[0][1]


@pytest.mark.parametrize(
    "text",
    [
        "otter\ta river mammal\nthat swims\nvole\ta rodent",
        "otter - a river mammal\nthat swims\nvole - a rodent",
        "1. otter - a river mammal\nthat swims\n2. vole - a rodent",
    ],
)
def test_a_line_that_stands_alone_is_what_the_user_says(load, text):
    with pytest.raises(UnclearWordList, match=r"'that swims'.*--lone-rows") as raised:
        load(text)
    titles, entries, clues = (load(text, **options) for options, _ in raised.value.choices)
    assert titles.entries == clues.entries == ("otter", "vole") != entries.entries
    assert entries.entries[1] == "that swims"
    assert [each.clue("otter") for each in (titles, clues)] == [
        "a river mammal",
        "a river mammal that swims",
    ]


def test_titles_between_definitions_are_asked_about_when_the_format_is_settled(load):
    text = "otter a swimmer\nvole a digger\n\nbirds\n\nheron a wader\nowl a hunter"
    with pytest.raises(UnclearWordList, match=r"'birds'.*--lone-rows"):
        load(text, format="definitions")
    words = load(text, format="definitions", lone_rows="titles")
    assert words.entries == ("otter", "vole", "heron", "owl")


def test_a_cell_of_several_lines_is_previewed_in_one(load):
    with pytest.raises(UnclearWordList) as raised:
        load('鳥,niao3,"a\nbird"\n魚,yu2,a fish')
    assert raised.value.choices[1][1] == ("a bird", "a fish")


def test_secrets_from_the_same_file_are_read_with_the_same_flags(file):
    path = file("ant,fig\nbee,yam\n")
    flags = ["--words", path, "--column", 2, "--secrets", path, "--guesser", "greedy"]
    found = record("hangman", "evaluate", *flags, "--lives", 2)
    assert (found["words"], found["wins"]) == (2, 2)


def test_many_lines_of_unlike_parts_are_asked_about_unless_they_are_names(load):
    lines = [f"{a}{b}n it is {b}{a}t" for a, b in product("bcdfghklm", "aeiou")]
    with pytest.raises(UnclearWordList, match="--format definitions or entries"):
        load("\n".join(lines))
    for ordinary in ([*map(str.title, lines)], [f"to {line}" for line in lines]):
        assert load("\n".join(ordinary)).entries == tuple(ordinary)


def test_a_word_may_have_a_row_for_each_sense(file):
    text = "Word type,Word,Sense\nn,bat,club\nn,bat,flier\nn,bow,knot\nn,bow,prow"
    assert Lexicon.load(file(text)).clue("bat") == "club; flier"


def test_a_script_is_asked_about_clues_only_if_it_uses_them(file):
    assert output("words", "list", file(WIDE)).split() == ["鳥", "魚", "馬"]
    assert record("ghost", "solve", "--words", file(WIDE), "--min-length", 1)["outcome"]
    assert run("words", "list", "-", stdin=WIDE).stdout.split() == ["鳥", "魚", "馬"]
    for command in (["words", "list", "--json"], ["hangman", "play", "--clue", "--words"]):
        done = run(*command, file(WIDE))
        (line,) = done.stderr.splitlines()
        assert done.returncode == 2 and "--clue-column" in line and "'bird'" in line


def test_a_person_at_a_terminal_is_asked(file):
    terminal = in_terminal("words", "list", file(LISTS))
    terminal.expect_exact("fig; nut; yam")
    for answer in ("z", "b"):
        terminal.expect_exact("Your choice")
        terminal.sendline(answer)
    terminal.expect_exact("fig\r\nnut\r\nyam")
    assert exit_status(terminal) == 0


def test_nobody_is_asked_with_json_and_a_person_may_decline(file):
    assert exit_status(in_terminal("words", "list", file(LISTS), "--json")) == 2
    terminal = in_terminal("words", "list", file(LISTS))
    terminal.expect_exact("Your choice")
    terminal.sendline("/quit")
    assert exit_status(terminal) == 2


@pytest.mark.parametrize(
    ("top", "row", "guessed"),
    [
        ("", "it is {0},{0}", {"column": 2}),
        ("Pet,Fact\n", "{0},it is {0}", {"header": True}),
        ("", "{0}\tx{0}\tit is {0}", {"clue_column": 2}),
        ("", "é{0}", {"encoding": "cp1252"}),
        ("", "{0}, -e", {"format": "csv"}),
        ("", "1. {0} (n.) it", {"format": "entries"}),
    ],
)
def test_a_saved_game_opens_as_an_earlier_release_guessed(file, top, row, guessed):
    rows = (row.format("".join(letters)) for letters in product("abcdefghijk", repeat=3))
    played = Lexicon.load(file((top + "\n".join(rows)).encode("mac_roman")), **guessed)
    described = describe(played)
    words, warning = restore(described | {"load": played.origin | dict.fromkeys(guessed)}, None)
    assert (words.entries, warning) == (played.entries, None)
