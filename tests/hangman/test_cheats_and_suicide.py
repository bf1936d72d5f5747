from functools import cache
from random import Random

import pytest

from letterduel import Lexicon, hangman
from letterduel.errors import BadInput
from letterduel.hangman import Status
from letterduel.hangman.coaching import cheat_reviews
from letterduel.hangman.players.suicide import Suicide
from letterduel.hangman.rules.board import places_of

LETTERS = "abcde"


def families(words, letter):
    found = {}
    for word in words:
        found.setdefault(tuple(places_of(letter, word)), []).append(word)
    return found


def largest(found):
    merit = {places: (len(words), -len(places)) for places, words in found.items()}
    return [places for places in found if merit[places] == max(merit.values())]


@cache
def wins_after(words, letter, lives, answers):
    found = families(words, letter)
    return all(can_win(tuple(found[at]), lives - (not at), answers) for at in answers(found))


def can_win(words, lives, answers):
    telling = [letter for letter in LETTERS if len(families(words, letter)) > 1]
    return lives > 0 and (
        len(words) == 1 or any(wins_after(words, letter, lives, answers) for letter in telling)
    )


@pytest.mark.both_modes
@pytest.mark.parametrize(
    ("name", "review", "answers"),
    [
        ("cheating", cheat_reviews.against_cheating, largest),
        ("perfect", cheat_reviews.against_perfect, list),
    ],
)
@pytest.mark.parametrize(("length", "count", "games"), [(3, 12, 60), (5, 200, 8)])
def test_a_review_against_a_cheat_agrees_with_brute_force(
    name, review, answers, length, count, games
):
    chances = set()
    for rng in map(Random, range(games)):
        words = Lexicon(
            {"".join(rng.choices(LETTERS, k=length)) for _ in range(count)}, language="en"
        )
        game = hangman.Game(hangman.EXECUTIONERS[name](words, rng), lives=rng.randint(1, 3))
        for letter in rng.sample(LETTERS, 5):
            if game.status is Status.PLAYING:
                game.guess(letter)
        for remark in review(words, game.boards, game.guesses):
            fitting, lives = tuple(filter(remark.board.fits, words)), remark.board.lives_left
            assert remark.chance == wins_after(fitting, remark.guess, lives, answers)
            assert remark.best_chance == can_win(fitting, lives, answers)
            assert remark.best_chance == wins_after(fitting, remark.best_guess, lives, answers)
            assert remark.proven
            chances.add((remark.chance, remark.best_chance))
    assert chances >= {(0, 0), (1, 1)} and ((0, 1) in chances or games < 60)


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(("length", "best_chance"), [(5, 0), (7, 1)])
def test_a_review_against_the_cheat_is_proven_from_the_first_guess(american, length, best_chance):
    game = hangman.Game(hangman.EXECUTIONERS["cheating"](american, Random(0)), length=length)
    for letter in "eaoistnrlhdcumpbgfywkvxzjq":
        if game.status is Status.PLAYING:
            game.guess(letter)
    remarks = cheat_reviews.against_cheating(american, game.boards, game.guesses)
    assert all(remark.proven for remark in remarks) and remarks[0].best_chance == best_chance
    hurried = cheat_reviews.against_cheating(american, game.boards, game.guesses, budget=0)
    assert best_chance or not hurried[0].proven


@pytest.mark.slow
def test_suicide_is_lost_by_random_letters_and_won_by_its_hints(american):
    opponent, wins = Suicide(american, Random(0)), {True: 0, False: 0}
    for is_hinted in [True, False] * 20:
        game, letters = hangman.Game(opponent), opponent.rng.sample(american.alphabet.keys, 26)
        while game.status is Status.PLAYING:
            game.guess(opponent.advice(game.board)[0] if is_hinted else letters.pop())
        wins[is_hinted] += game.status is Status.LOST
    assert wins[True] == 20 and wins[False] < 3


def test_suicide_refuses_more_lives_than_can_be_lost():
    with pytest.raises(BadInput, match="23 at most"):
        Suicide(Lexicon(["cat"], language="en"), Random(0), lives=26).choose()
