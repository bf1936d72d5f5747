from random import Random

import pytest
from support import hangman_reference as reference

from letterduel import Budget, Lexicon, hangman


def chance_after(words, board, guess):
    families = {}
    for word in filter(board.fits, words):
        families.setdefault(board.after(guess, word), {})[word] = 1
    wins = sum(reference.most_won(family, after.lives_left) for after, family in families.items())
    return wins / sum(map(len, families.values()))


def test_chances_are_right_and_add_up_to_the_result():
    rng = Random(5)
    for _ in range(40):
        listed = reference.random_words(rng, 30)
        words = Lexicon(listed)
        game = hangman.Game(hangman.Fair(words, rng), lives=rng.randint(1, 4))
        while game.status == "playing":
            letters = sorted(set("abcdefgz") - game.board.guessed)
            game.guess(rng.choice(letters + [*filter(game.board.fits, listed)][:2]))
        remarks = hangman.review(words, game.boards, game.guesses)
        assert len(remarks) == len(game.guesses)
        for remark in remarks:
            fitting = dict.fromkeys(filter(remark.board.fits, listed), 1)
            best = reference.most_won(fitting, remark.board.lives_left) / len(fitting)
            assert remark.proven and remark.best_chance == pytest.approx(best)
            assert chance_after(listed, remark.board, remark.best_guess) == pytest.approx(best)
            assert chance_after(listed, remark.board, remark.guess) == pytest.approx(remark.chance)
        total = remarks[0].best_chance + sum(remark.luck - remark.cost for remark in remarks)
        assert total == pytest.approx(float(game.status == "won"))


def test_without_time_the_figures_are_estimates(american, compiled):
    game = hangman.Game(hangman.Fair(american, Random(0)), secret="jazz", lives=7)
    game.guess("e")
    (remark,) = hangman.review(american, game.boards, game.guesses, budget=Budget(seconds=0))
    assert not remark.proven and 0 < remark.chance <= remark.best_chance < 1


def test_remarks_end_where_the_list_does():
    words = Lexicon(["cat", "cot"])
    game = hangman.Game(hangman.Fair(words, Random(0)), secret="cut")
    for letter in "cut":
        game.guess(letter)
    assert [remark.guess for remark in hangman.review(words, game.boards, game.guesses)] == ["c"]


def test_a_letter_given_twice_is_valued_once():
    found = hangman.letter_chances(["bill", "fill"], hangman.Board("_ill", lives=1), letters="bb")
    assert [(each.letter, each.wins) for each in found] == [("b", 1)]
