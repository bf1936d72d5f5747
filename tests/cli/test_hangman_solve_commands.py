import json

import pytest
from support.running import exit_status, in_terminal, output, record, records, refusal, run

from letterduel import Lexicon


@pytest.fixture
def ills(word_file):
    return "--words", word_file("bill", "fill", "hill", "half", "at", "it")


def test_bounds_by_length(ills):
    answer = record("hangman", "solve", *ills, "--lives", 1)
    rows = [(row["length"], row["words"], row["lower"], row["upper"]) for row in answer["lengths"]]
    assert rows == [(2, 2, 1, 1), (4, 4, 2, 2)]
    assert "wins: 3 of 6." in output("hangman", "solve", *ills, "--lives", 1)


def test_an_equilibrium_has_its_fraction_and_mix(ills):
    solve = "hangman", "solve", "_ill", *ills, "--objective", "equilibrium", "--lives", 2
    (row,) = record(*solve)["lengths"]
    assert row["fraction"] == "2/3" and row["lower"] == row["upper"] == pytest.approx(2 / 3)
    assert row["mix"] == pytest.approx(dict.fromkeys(["bill", "fill", "hill"], 1 / 3))
    assert "picks bill 33.3%" in output(*solve)


@pytest.mark.parametrize("lengths", [[], ["--length", 4]])
def test_a_mix_stars_out_a_word_that_the_list_withholds(ills, monkeypatch, lengths):
    monkeypatch.setattr(Lexicon, "withholds", lambda _words, word: word == "bill")
    text = output("hangman", "solve", *ills, *lengths, "--objective", "equilibrium", "--lives", 1)
    assert "fill" in text and "*" in text and "bill" not in text


def test_export_and_replay(ills, tmp_path):
    path = tmp_path / "strategy.json"
    output("hangman", "solve", *ills, "--lives", 1, "--export", path)
    assert "does what it claims, on 6 words" in output("hangman", "replay", path, *ills)

    text = path.read_text()
    path.write_text(text.replace('"claim":"2"', '"claim":"3"'))
    done = run("hangman", "replay", path, "--json")
    assert (done.returncode, json.loads(done.stdout)["holds"]) == (1, False)
    path.write_text(text[:100])
    assert "cut short" in refusal("hangman", "replay", path)
    assert "cannot write" in refusal("hangman", "solve", "--export", tmp_path / "no" / "s.json")


def test_a_limit_gives_bounds():
    answer = record("hangman", "solve", "--length", 6, "--afresh", "--time-limit", 0)
    assert answer["lower"] < answer["upper"] and "time limit" in answer["stopped"]


def test_ctrl_c_gives_the_bounds(compiled):
    terminal = in_terminal("hangman", "solve", "--length", 5, "--objective", "misses")
    terminal.expect(r"Solving: [1-9][\d,]+ to [\d,]+")
    terminal.sendintr()
    terminal.expect(r"Least total of misses: [1-9][\d,]+ to [\d,]+")
    terminal.expect("interrupted")
    assert exit_status(terminal) == 130


def test_a_hint_gives_chances(ills):
    hint = "hangman", "hint", "____", *ills, "--lives", 1, "--chances"
    answer = record(*hint)
    chances = {each["letter"]: each["chance"] for each in answer["letters"]}
    assert (answer["proven"], chances["l"], chances["b"]) == (True, 0.5, 0.25)
    assert "50.0%" in output(*hint)
    assert "use up" in refusal(*hint, "--missed", "z")


def test_players_say_what_is_proven(ills, compiled):
    play = "hangman", "play", *ills, "--guesser", "minimax", "--executioner", "perfect"
    moves = records(*play)[1:]
    assert moves and all(move["guess_proven"] and move["answer_proven"] for move in moves)
    watch = "hangman", "play", "--guesser", "optimal", "--secret", "planet"
    assert "(not proven best)" in output(*watch, "--lives", 5)
    assert "(not proven best)" not in output(*watch)


def test_a_board_may_look_like_an_option(ills):
    assert record("hangman", "solve", "-ill", *ills, "--lives", 1)["lengths"][0]["words"] == 3


def test_misses_are_told_in_words(word_file):
    solve = "hangman", "solve", "--words", word_file("bill", "fill", "hill", "half", "cat", "cot")
    assert "always suffice: 2." in output(*solve, "--objective", "worst-case")
    rows = [line.split() for line in output(*solve, "--objective", "misses").splitlines()]
    assert ["3", "2", "1", "0.50"] in rows and ["4", "4", "3", "0.75"] in rows
