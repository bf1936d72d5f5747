from collections import Counter
from random import Random

import pytest
from hypothesis import given, strategies as st

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput

small_lists = st.lists(st.text("abcd", min_size=3, max_size=4), min_size=1, max_size=25)


def start(kind, words, secret, frequencies=None, lives=6):
    lexicon = Lexicon(words.split(), frequencies=frequencies, language="en")
    return hangman.Game(kind(lexicon, Random(0)), secret=secret, lives=lives)


@pytest.mark.parametrize("kind", [hangman.Fair, hangman.Cheating, hangman.EXECUTIONERS["helpful"]])
@given(small_lists, st.randoms())
def test_the_last_word_fits_every_answer(kind, words, rng):
    game = hangman.Game(kind(Lexicon(words), rng), lives=4)
    boards = [game.board]
    while game.status == "playing":
        untried = sorted(set("abcdefg") - game.board.guessed)
        game.guess(rng.choice(untried + [word for word in words if game.board.fits(word)][:1]))
        boards.append(game.board)
    assert game.word in words
    for guess, before, after in zip(game.guesses, boards, boards[1:], strict=False):
        assert before.after(guess, game.word) == after


@given(small_lists, st.permutations("abcd"), st.randoms())
def test_the_cheat_keeps_a_largest_family(words, letters, rng):
    game = hangman.Game(hangman.Cheating(Lexicon(words), rng))
    for letter in letters:
        if game.status == "playing":
            sizes = Counter(game.board.after(letter, w) for w in set(words) if game.board.fits(w))
            game.guess(letter)
            assert sizes[game.board] == max(sizes.values())


def test_the_cheat_gives_a_free_letter_to_keep_more_words():
    game = start(hangman.Cheating, "bake cake lake milk", "milk")
    assert game.guess("e")
    (swap,) = game.swaps
    assert (swap.old_word, swap.old_hit, swap.new_hit) == ("milk", False, True)
    assert (swap.old_candidates, swap.new_candidates) == (1, 3)


def test_the_cheat_dodges_a_whole_word_while_it_can():
    game = start(hangman.Cheating, "cat cot", "cat")
    assert (game.guess("cat"), game.guess("cot")) == (False, True)


def test_a_swap_cannot_change_an_accent_on_the_board():
    game = start(hangman.Cheating, "thé the shy she", "thé")
    game.guess("e")
    assert game.pattern == "__e"


def test_helpful_turns_a_miss_into_a_hit_with_the_commonest_word():
    game = start(hangman.EXECUTIONERS["helpful"], "cat dog cog zax", "cat", [9, 8, 2, 1])
    assert game.guess("o") and game.swaps[0].new_word == "dog"


@pytest.mark.parametrize(("lives", "hit"), [(2, False), (1, True)])
def test_helpful_uses_an_obscure_word_only_to_save_the_last_life(lives, hit):
    assert (
        start(hangman.EXECUTIONERS["helpful"], "cat dog cog zax", "cat", [9, 8, 2, 1], lives).guess(
            "z"
        )
        == hit
    )


def test_fair_draws_the_secrets_and_does_not_repeat(american):
    fair = hangman.Fair(american, Random(1))
    secrets = [fair.choose() for _ in range(500)]
    assert len(set(secrets)) == 500
    assert set(secrets) <= set(american.secrets)
    assert min(map(len, secrets)) == 4
    assert len(fair.choose(25)) == 25


def test_length_counts_letters():
    fair = hangman.Fair(Lexicon(["yo-yo", "apple"]), Random(0))
    assert {fair.choose(4) for _ in range(3)} == {"yo-yo"}
    with pytest.raises(BadInput, match="no word of 9 letters"):
        fair.choose(9)
