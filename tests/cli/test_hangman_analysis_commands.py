from xml.etree import ElementTree

import pytest
from support.running import output, record, records, refusal


@pytest.fixture
def words(word_file):
    return "--words", word_file("bill", "fill", "Hill", "ox")


def test_evaluate_by_length_and_by_lives(words):
    got = record("hangman", "evaluate", "--lives", 2, *words)
    assert (got["words"], got["wins"], got["total_misses"]) == (4, 3, 3)
    assert got["by_length"][1] == {"length": 4, "words": 3, "wins": 2}
    assert [row["wins"] for row in got["by_lives"]] == [2, 3, 4]
    assert "greedy wins 75.0% (3 of 4 words)" in output("hangman", "evaluate", "--lives", 2, *words)


def test_evaluate_against_secrets_and_executioners(words):
    assert (
        record("hangman", "evaluate", "--secrets", "-", *words, stdin="FILL\n")["total_misses"] == 1
    )
    exact = record("hangman", "evaluate", "--lives", 2, "--executioner", "fair", *words)
    assert (exact["unit"], exact["win_rate"]) == ("chance", 0.75)
    options = "--lives", 2, "--executioner", "hardest", "--guesser", "adaptive", "--games", 10
    assert record("hangman", "evaluate", *options, *words)["wins"] >= 8


def test_hardest_as_json_and_as_csv_that_stays_text(words, word_file):
    assert record("hangman", "hardest", "--top", 1, *words)["hardest"] == [
        {"word": "Hill", "guesses": 5, "misses": 2}
    ]
    lines = output(
        "hangman", "hardest", "--csv", "--words", word_file("=a1", "true", "mar1")
    ).split()
    assert [line.split(",")[0] for line in lines] == ["word", "'=a1", "'mar1", "'true"]


def test_difficulty_openings_and_tree(words, tmp_path):
    steps = record("hangman", "difficulty", "fill", *words)["steps"]
    assert [(step["guess"], step["candidates"]) for step in steps] == [
        ("i", 3),
        ("l", 3),
        ("b", 2),
        ("f", 1),
    ]
    assert record("hangman", "openings", *words)["openings"][1] == {"length": 4, "letters": ["i"]}
    text = output("hangman", "tree", "_ill", "--depth", 1, "--draw", tmp_path / "tree.dot", *words)
    assert "├─ _ill not b  2 words: guess f\n└─ bill  is bill" in text
    assert 'label="no b"' in (tmp_path / "tree.dot").read_text()


def test_the_plot_is_a_picture(words, tmp_path):
    pytest.importorskip("matplotlib")
    output(
        "hangman",
        "evaluate",
        "--guesser",
        "greedy",
        "--guesser",
        "frequency",
        "--plot",
        tmp_path / "c.svg",
        *words,
    )
    assert ElementTree.parse(tmp_path / "c.svg").getroot().tag.endswith("svg")
    assert "frequency" in (tmp_path / "c.svg").read_text("utf-8")


def test_the_adaptive_guesser_remembers_between_runs_until_told_to_forget(words):
    def misses():
        options = "--guesser", "adaptive", "--remember", "--secret", "hill"
        return len(records("hangman", "play", *options, *words)[-1]["missed"])

    assert [misses(), misses(), misses()][::2] == [2, 0]
    assert record("hangman", "forget") == {"forgot": True}
    assert misses() == 2


def test_suicide_hangman_is_won_by_missing(words):
    options = "--executioner", "suicide", "--lives", 2
    text = output("hangman", "play", *options, *words, stdin="?\na\nc\nn\n")
    assert "Try 'a'" in text and "Out of lives in 2 guesses: you win!" in text and "you 1" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("evaluate --sample 5", "rare-letters"),
        ("evaluate --length 40", "no such words"),
        ("evaluate --plot chart.bmp", ".png"),
        ("hardest --csv --json", "not both"),
        ("tree", "--length"),
        ("tree zzz_", "no word"),
        ("play --remember", "adaptive"),
    ],
)
def test_bad_input_gets_one_line(words, arguments, cause):
    assert cause in refusal("hangman", *arguments.split(), *words)


def test_the_hardest_of_the_longer_words_are_listed_and_charted(word_file, tmp_path):
    pytest.importorskip("matplotlib")
    hardest = "hangman", "hardest", "--words", word_file("ox", "cat", "bear", "bison")
    found = record(*hardest, "--min-length", 4, "--plot", chart := tmp_path / "chart.svg")
    assert {each["word"] for each in found["hardest"]} == {"bear", "bison"}
    assert "Misses that greedy takes" in chart.read_text()
    assert "that many letters" in refusal(*hardest, "--min-length", 6)
    assert ".png" in refusal(*hardest, "--plot", tmp_path / "chart.txt")
