import sys

import pytest
from support.running import ROOT, output, record, records, refusal, run

from letterduel import Lexicon
from letterduel.errors import WordListError

EXCEL = ROOT / "tests" / "samples" / "excel_de.csv"


def test_list_prints_distinct_entries_in_lower_case_with_accents():
    listed = output("words", "list", "-", "--language", "tr", stdin="IŞIK\nışık\nKâr\nkar\n")
    assert listed == "ışık\nkâr\nkar\n"


def test_info_says_how_the_file_was_read():
    info = record("words", "info", EXCEL)
    assert (info["encoding"], info["format"], info["column"]) == ("cp1252", "csv", "1 (Wort)")
    assert (info["alphabet"], info["lengths"]) == ("bflrußäö", {"2": 1, "3": 2})
    assert info["dropped"][0]["examples"] == ["Wort, Tipp"]
    assert "cp1252" in output("words", "info", EXCEL)


def test_losses_go_to_standard_error():
    done = run("words", "list", "-", stdin=f"perro,dog\ngato,cat\n{'a' * 65},long\n")
    assert done.stdout == "perro\ngato\n"
    assert "1 entry longer than 64 letters" in done.stderr


def test_a_spreadsheet_works_in_every_command():
    source = "--words", EXCEL, "--language", "de"
    assert record("ghost", "solve", "--min-length", 2, *source)["winning_moves"] == ["ö"]
    assert record("hangman", "hint", "_ä_", *source)["words"] == ["Bär"]
    game = records("hangman", "play", "--length", 2, "--clue", *source, stdin="Ö\nl\n")
    assert (game[0]["clue"], game[-1]["pattern"]) == ("flüssig", "Öl")


def test_a_clue_does_not_give_its_word_away(word_file):
    words = word_file("otter\tOtters swim; a sea otter floats")
    text = output("hangman", "play", "--words", words, stdin="/clue\n")
    assert "Clue: ___s swim; a sea ___ floats" in text
    assert "no --clue" in refusal("hangman", "play", "--clue", "--executioner", "cheating")


@pytest.mark.parametrize("executioner", ["fair", "cheating", "helpful"])
def test_the_computer_wins_phrases(word_file, executioner):
    words = word_file("ice cream", "hot dog", "jack-o'-lantern")
    options = "--guesser", "greedy", "--executioner", executioner, "--lives", 1, "--words", words
    assert records("hangman", "play", *options)[-1]["status"] == "won"


@pytest.mark.parametrize("command", [["words", "info"], ["hangman", "play", "--clue", "--words"]])
@pytest.mark.parametrize("extra", [[], ["--json"]])
def test_control_characters_never_reach_the_terminal(word_file, command, extra):
    words = word_file("Word\tClue\x9b", "red\x1b[31m\tx", "otter\tswims\x1b]0;x\x07\x9b and dives")
    done = run(*command, words, *extra)
    assert done.returncode == 0
    assert not set(done.stdout + done.stderr) & set("\x1b\x07\x9b")


def test_wordfreq_lists_are_ranked_and_credited():
    pytest.importorskip("wordfreq")
    done = run("words", "list", "wordfreq:tr:3")
    assert (done.stdout.split()[0], len(done.stdout.split())) in {("ve", 3), ("bir", 3)}
    assert "Robyn Speer" in done.stderr
    assert Lexicon.load("wordfreq:hi:500").phrases == set()
    assert len(Lexicon.load("wordfreq:ko:500")) == 500
    assert "no wordfreq language 'xx'" in refusal("words", "list", "wordfreq:xx")


def test_wordfreq_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(WordListError, match="pip install wordfreq"):
        Lexicon.load("wordfreq:de")


def test_a_wordfreq_list_of_no_language_keeps_to_its_own_script():
    pytest.importorskip("wordfreq")
    assert not any(map(str.isascii, Lexicon.load("wordfreq:ru:5000", language="none")))
