import pytest
from support.running import output, record, records, refusal

from letterduel.cli.hangman.pictures import THEMES
from letterduel.hangman import Board


def test_one_object_at_the_start_and_after_each_line():
    states = records("hangman", "play", "--secret", "Yo-yo", stdin="z\n\nZ\ny\no\nextra\n")
    assert [(s["pattern"], s["missed"], s["lives_left"], s["status"]) for s in states] == [
        ("__-__", [], 6, "playing"),
        *[("__-__", ["z"], 5, "playing")] * 3,
        ("Y_-y_", ["z"], 5, "playing"),
        ("Yo-yo", ["z"], 5, "won"),
    ]
    assert [state.get("word") for state in states] == [None] * 5 + ["Yo-yo"]


def test_a_secret_in_another_script_does_not_show_in_the_keys():
    assert "γ" not in output("hangman", "play", "--secret", "γάτα")
    assert records("hangman", "play", "--secret", "кот", stdin="ж\n")[-1]["lives_left"] == 5


def test_swaps_are_reported_without_the_word_now_held(word_file):
    options = "--words", word_file("cat", "dog", "fog"), "--executioner", "cheating", "--show-swaps"
    text = output("hangman", "play", "--secret", "cat", *options, stdin="a\n")
    assert "dropped 'cat'. This turned a hit into a miss. It left 2 words instead of 1" in text
    last = records("hangman", "play", "--secret", "cat", *options, stdin="a\n")[-1]
    assert "og" not in text + str(last)


def test_a_friends_secret_is_not_echoed():
    text = output("hangman", "play", "--friend", stdin="123\nzebra\n?\n")
    assert "needs 1 to 64 letters" in text and "zebra" not in text and "Try 's'" in text


@pytest.fixture
def think(word_file):
    options = "--guesser", "greedy", "--words", word_file("cat", "cot", "dog")
    return lambda answers, *more: output("hangman", "play", *options, *more, stdin=answers)


def test_the_computer_guesses_a_word_in_your_head(think):
    text = think("3\n1\n1\nyes\nc_t\nn\n2\nn\n")
    assert "Place 1 already holds 'c'" in text
    assert "Your word is cot" in text and "you 0, computer 1" in text


def test_answers_that_leave_no_word_are_noticed_and_can_be_undone(think):
    text = think("3\n2\n/undo\nn\n1\n3\n2\n")
    assert "contradict each other" in text and "Your word is dog" in text


def test_a_word_that_contradicts_the_answers_is_refused(think):
    text = think("3\nn\ncat\n/undo\n1\n3\n2\nn\n", "--lives", "1")
    assert "It has 'c' in place 1, but that letter was a miss" in text
    assert "Your word is cat" in text and "you 0, computer 1" in text


def test_the_computer_plays_a_given_secret_by_itself():
    assert records("hangman", "play", "--guesser", "--secret", "teacher")[-1]["status"] == "won"


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("lives", [1, 4, 6, 8, 26])
def test_the_picture_is_finished_only_by_the_last_miss(theme, lives):
    pictures = [THEMES[theme](Board("_", "x" * n, lives=lives)) for n in range(lives + 1)]
    assert pictures.count(pictures[-1]) == 1
    if lives <= 8:
        assert len(set(map(tuple, pictures))) == lives + 1


def test_hint(word_file):
    words = word_file("cart", "dart", "dame", "Tart", "mama")
    hint = record("hangman", "hint", "_A__", "--missed", "e", "--words", words)
    assert (hint["candidates"], hint["guess"], hint["proven"]) == (3, "r", None)
    assert [f"{each['letter']}{each['words']}" for each in hint["letters"]] == [
        "r3",
        "t3",
        "c1",
        "d1",
    ]
    assert hint["words"] == ["cart", "dart", "Tart"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--secret", "1984"], "1 to 64 letters"),
        (["play", "--secret", "a\x1bb"], "control characters"),
        (["play", "--lives", "0"], "--lives"),
        (["play", "--length", "60"], "no word of 60 letters"),
        (["play", "--friend", "--secret", "x"], "--friend"),
        (["play", "--words", "american", "--language", "de"], "is English"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert cause in refusal("hangman", *arguments)
