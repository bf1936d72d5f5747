"""People are dealt a list's secrets, and a cheat never ends on an unfit word."""

from random import Random

import pytest
from support.running import record

from letterduel import Lexicon, hangman
from letterduel.hangman.players.registry import executioner_named


@pytest.fixture(scope="module")
def spanish():
    return Lexicon.load("spanish-common")


@pytest.mark.parametrize("name", hangman.EXECUTIONERS)
def test_every_executioner_deals_a_person_one_of_the_secrets(spanish, name):
    dealer = executioner_named(name, spanish, Random(1), 6, base_forms=True)
    assert {dealer.choose(9) for _ in range(20)} <= set(spanish.secrets)


def test_a_bot_must_expect_any_common_word(spanish):
    pool = executioner_named("fair", spanish, Random(1), 6).pool(None)
    assert set(pool) - set(spanish.secrets)


@pytest.mark.parametrize("kind", ["cheating", "helpful", "perfect"])
@pytest.mark.parametrize(("name", "aim"), [("american", "torture"), ("german", "selbstmord")])
def test_no_cheat_can_be_steered_to_an_unfit_word(kind, name, aim):
    words = Lexicon.load(f"{name}-standard")
    game = hangman.Game(hangman.EXECUTIONERS[kind](words, Random(0)), lives=26, length=len(aim))
    others = [letter for letter in words.alphabet.letters if letter not in aim]
    for guess in [aim, *dict.fromkeys(aim), *others]:
        if game.status is hangman.Status.PLAYING:
            game.guess(guess)
    assert aim in words and not words.unfit([words.alphabet.fold(game.word)])


def test_a_teachers_own_words_are_all_secrets(tmp_path):
    (file := tmp_path / "history.csv").write_text("word,clue\ntorture,cruelty\nslaves,unfree\n")
    listed = record("words", "list", file, "--secrets", "--language", "en")
    assert listed == {
        "words": ["slaves", "torture"],
        "clues": {"slaves": "unfree", "torture": "cruelty"},
    }


def test_wordfreq_sets_no_foreign_word_or_widespread_name():
    for code, own in {"pl": "woda", "sv": "vatten", "de": "wasser"}.items():
        words = Lexicon.load(f"wordfreq:{code}")
        strangers = {"john", "maria", "facebook", "game", "the"}
        assert strangers <= set(words) and own in words.secrets
        assert not strangers.intersection(words.secrets)
