import json

import pytest
from support.ghost_reference import VARIANTS
from support.running import output, record, records, refusal, run


@pytest.fixture
def words(word_file):
    return "--words", word_file("bear", "beast", "bison", "ice cream")


def test_solve_prints_json_alone_and_warns_on_standard_error(words):
    done = run("ghost", "solve", "bea", "--json", *words)
    answer = json.loads(done.stdout)
    assert (answer["outcome"], answer["plies"], answer["winning_moves"]) == ("win", 2, ["beas"])
    assert "skips 1 entry" in done.stderr


def test_solve_values_every_move(words):
    moves = record("ghost", "solve", "bea", "--moves", *words)["moves"]
    assert [(each["fragment"], each["outcome"], each["plies"], each["word"]) for each in moves] == [
        ("bear", "loss", 1, "bear"),
        ("beas", "win", 2, "beast"),
    ]


def test_solve_tells_people_the_word_the_rules_and_the_list(words):
    text = output("ghost", "solve", "bea", *words)
    for part in ("wins", "beast", "Ghost, standard rule, words of 4+", "3 words of words.txt"):
        assert part in text


def test_solve_reads_the_list_from_standard_input():
    assert record("ghost", "solve", "--words", "-", stdin="bear\n")["plies"] == 4


@pytest.mark.parametrize("limit", [("--time-limit", "0"), ("--memory-limit", "1M")])
def test_a_spent_limit_is_unknown_and_no_error(words, limit):
    assert record("ghost", "solve", *limit, *words)["outcome"] == "unknown"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["qqq"], "starts with 'qqq'"),
        (["\x1b[2J"], r"'\x1b[2j'"),
        (["--variant", "boo"], "--variant"),
        (["--words", "missing.txt"], "missing.txt"),
        (["--language", "xx"], "no language 'xx'"),
        (["--memory-limit", "lots"], "500M"),
        (["--time-limit", "nan"], "seconds"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert cause in refusal("ghost", "solve", *arguments)


def test_a_typo_is_asked_again_and_a_hint_is_given(words):
    text = output("ghost", "play", "be", *words, stdin="zz\nx\n?\na\nt\nn\n")
    assert "'zz' is not one move away" in text
    assert "No word in words.txt starts with 'bex'" in text
    assert "'bea' holds out longest" in text
    assert "You made 'beast'" in text


def test_the_score_runs_from_game_to_game(words):
    text = output(
        "ghost", "play", "bea", *words, "--letters-to-lose", 1, stdin="s\ny\nr\ny\ns\nn\n"
    )
    assert "Score: you 2, computer 1" in text


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_in_each_variant(word_file, variant):
    options = "--variant", variant, "--first", "computer", "--words", word_file("aaaa")
    states = records("ghost", "play", *options, stdin="a\na\n")
    assert [state["turn"] for state in states] == ["computer", "you", "computer", "you", None]
    assert (states[-1]["status"], states[-1]["word"]) == ("lost", "aaaa")


def test_a_letter_with_two_places_is_asked_about(word_file):
    options = "--variant", "superghost", "--words", word_file("earth", "really")
    assert "You       rea" in output("ghost", "play", "ea", *options, stdin="r\n2\n")


def test_a_seed_repeats_a_game(compiled):
    first_moves = [
        records("ghost", "play", "tar", "--first", "computer", "--seed", seed)[1]["fragment"]
        for seed in (1, 1, 5)
    ]
    assert first_moves[0] == first_moves[1] != first_moves[2]
