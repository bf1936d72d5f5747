import pytest
from support.running import record

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput
from letterduel.hangman.rules.typed_boards import read_board

WORDS = Lexicon(["bank", "x-ray", "ice cream", "a b c", "cat", "a.m.", "Mr. Smith"])


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("_ a _ _", "_a__"),
        ("-A--", "_a__"),
        (" - a - - ", "_a__"),
        ("-a\N{EM DASH}", "_a__"),
        ("b…", "b___"),
        ("_a.?", "_a__"),
        ("_ - _ a _", "_-_a_"),
        (".-.a.", "_-_a_"),
        ("_ c _   c _ _ _ _", "_c_ c____"),
        ("_ c _ / c _ _ _ _", "_c_ c____"),
        ("-c- c----", "_c_ c____"),
        ("-a----", "_a____"),
        ("_ a _ _ _ _", "_a____"),
    ],
)
def test_each_way_of_writing_blanks(typed, pattern):
    assert read_board(WORDS, typed).pattern == pattern


@pytest.mark.parametrize(
    "typed", ["_-___", "x-ray", "_ b _", "___  _____", "_._.", "mr. _____", "_-__", "st. ____"]
)
def test_real_spaces_and_punctuation_keep_their_meaning(typed):
    assert read_board(WORDS, typed) == hangman.Board.parse(typed, WORDS.alphabet)


def test_an_empty_board_is_refused():
    with pytest.raises(BadInput, match="1 to 64 letters"):
        read_board(WORDS, " ")


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["-h--", "--i-", "----", "_ h _ _"])
def test_the_command_takes_a_board_that_looks_like_an_option(typed, word_file):
    words = word_file("ship", "ships")
    assert record("hangman", "hint", typed, "--missed", "e", "--words", words)["words"] == ["ship"]
