"""Telling entries apart: paired comparisons, and the exact solver as a yardstick."""

from collections import Counter
from itertools import product
from math import comb
from random import Random

import pytest

from letterduel import Lexicon, arena
from letterduel.arena.contests.encounter import PlayedGame
from letterduel.arena.contests.hangman.encounter import turns
from letterduel.base.statistics import p_value


@pytest.mark.parametrize("seed", range(5))
def test_a_p_value_counts_the_ways_to_flip_the_rounds(seed):
    rounds = Random(seed).choices(range(-2, 4), k=10)
    leads = [sum(flipped) for flipped in product(*((d, -d) for d in rounds))]
    assert p_value(Counter(rounds)) == sum(abs(x) >= abs(sum(rounds)) for x in leads) / 1024


def test_many_rounds_come_close_to_mcnemar_s_exact_test():
    exact = 2 * sum(comb(300, wins) for wins in range(127)) / 2**300
    assert p_value({1: 174, -1: 126, 0: 1200}) == pytest.approx(exact, rel=0.02)
    assert p_value({0: 9}) == p_value({}) == 1


def test_pairs_separate_what_intervals_do_not():
    with arena.Results() as results:
        names = "greedy", "entropy", "fair"
        results.begin(arena.Settings(Lexicon(["cat"]), 1), map(arena.enter, names))
        for name, wins in (("greedy", 52), ("entropy", 45)):
            games = [PlayedGame(arena.GameResult(n, n < wins, (), ())) for n in range(100)]
            results.add((name, "fair"), games)
        standings = results.standings()
    assert standings.guessers[0].low < standings.guessers[1].rate
    assert standings.gaps == (arena.Gap("guesser", "greedy", "entropy", 100, 7, 2 / 2**7),)


def best_wins(words, board, first=None):
    if board.status != "playing" or not words:
        return len(words) * (board.status == "won")

    def wins(letter):
        boards = {word: board.after(letter, word) for word in words}
        return sum(best_wins([w for w in words if boards[w] == b], b) for b in {*boards.values()})

    return max(map(wins, first or set("".join(words)) - board.guessed))


@pytest.mark.parametrize("seed", range(4))
def test_each_guess_costs_what_brute_force_says(seed):
    rng = Random(seed)
    listed = sorted({"".join(rng.choices("aeist", k=3)) for _ in range(14)})
    entrants = [*map(arena.enter, ["frequency", "optimal", "fair"])]
    with arena.Results() as results:
        settings = arena.Settings(Lexicon(listed), seed, lives=2)
        arena.run(entrants, settings, games=8, results=results)
        accuracy, judge, costs, hopeless = arena.judge(results, 60), results.judge(60), [], []
        for game in results.games("frequency", "fair"):
            for (board, guess, _), verdict in zip(
                turns(game, 2), judge.verdicts(game), strict=True
            ):
                words = [*filter(board.fits, listed)]
                costs.append(
                    (best_wins(words, board) - best_wins(words, board, guess)) / len(words)
                )
                hopeless.append(guess not in "".join(words))
                assert (verdict.cost, verdict.proven) == (pytest.approx(costs[-1]), True)
    assert accuracy["frequency"] == arena.Accuracy(
        8, len(costs), pytest.approx(sum(costs) / 8), sum(hopeless) / len(costs), 1
    )
    assert accuracy["optimal"].given_away == 0 < accuracy["frequency"].given_away


@pytest.mark.slow
def test_a_search_that_was_cut_short_is_not_proven(compiled):
    words = Lexicon.load("british")  # which has no opening books
    with arena.Results() as results:
        entrants = [arena.enter("greedy"), arena.enter("fair")]
        arena.run(entrants, arena.Settings(words, 1, length=6), games=1, results=results)
        assert 0 <= arena.judge(results, 1e-9)["greedy"].proven < 1


def test_a_forfeit_gives_away_all_that_was_left():
    class Mute:
        def guess(self, board): ...

    with arena.Results() as results:
        settings = arena.Settings(Lexicon(["cat", "cot"]), 1, lives=1)
        arena.run([arena.enter(Mute), arena.enter("fair")], settings, games=2, results=results)
        assert arena.judge(results, 60)["Mute"] == arena.Accuracy(2, 2, 0.5, 1, 1)
