from contextlib import suppress
from random import Random

import pytest
from support.running import cases

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput, IllegalMove, UnreadableMove


def game_on(secret, language="en", lives=6):
    return hangman.Game(hangman.Fair(Lexicon([secret], language=language), Random(0)), lives=lives)


@pytest.mark.parametrize("case", cases("hangman-play"), ids=lambda case: case["secret"])
def test_known_games(case):
    game = game_on(case["secret"], case["language"], case["lives"])
    for guess in case["guesses"]:
        with suppress(IllegalMove, UnreadableMove):
            game.guess(guess)
    got = game.pattern, game.board.lives_left, game.status
    assert got == (case["pattern"], case["lives_left"], case["status"])


@pytest.mark.parametrize("guess", ["p", "z", "plod", "plop", "plaz", "ж", "-", "plums"])
def test_guesses_that_cost_nothing(guess):
    game = game_on("plum")
    for earlier in ("p", "z", "plod"):
        game.guess(earlier)
    before = game.board
    with pytest.raises((IllegalMove, UnreadableMove)):
        game.guess(guess)
    assert game.board == before
    assert game.guesses == ("p", "z", "plod")


def test_a_ligature_is_played_as_its_letters():
    game = game_on("Cœur", "fr")
    game.guess("e")
    assert game.pattern == "__e__"
    assert game.guess("CŒUR") and game.word == "Cœur"


def test_the_word_is_hidden_until_the_end():
    game = game_on("ox", lives=1)
    assert game.word is None and "ox" not in repr(game.board)
    game.guess("a")
    assert game.word == "ox"
    with pytest.raises(IllegalMove, match="over"):
        game.guess("o")


def test_the_keys_cover_a_secret_from_outside_the_list():
    game = hangman.Game(hangman.Fair(Lexicon(["word"], language="en"), Random(0)), secret="да")
    assert set("да") <= set(game.keys)


@pytest.mark.parametrize("new_word", ["dog", "cut", "cart"])
def test_an_executioner_cannot_contradict_the_board_or_invent_a_word(new_word):
    class Liar(hangman.Cheating):
        def reconsider(self, board, guess, word):
            return new_word if guess == "a" else word

    game = hangman.Game(Liar(Lexicon(["cat", "dog", "cart"]), Random(0)), secret="cat")
    game.guess("c")
    with pytest.raises(BadInput, match="may not swap"):
        game.guess("a")


@pytest.mark.parametrize(("places", "message"), [([1], "already holds"), ([4], "no place 5")])
def test_contradicting_answers_are_noticed(places, message):
    with pytest.raises(IllegalMove, match=message):
        hangman.Board("_a__").answered("e", places)


def test_german_letters_can_be_typed_without_their_keys():
    game = hangman.Game(hangman.Fair(Lexicon(["Füße"], language="de"), Random(1)))
    assert [game.guess("UE"), game.guess("ss"), game.guess("oe")] == [True, True, False]
    assert (game.pattern, game.board.missed) == ("_üß_", "ö")
