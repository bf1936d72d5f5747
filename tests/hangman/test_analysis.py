from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from support.running import cases

from letterduel import Budget, Lexicon, hangman
from letterduel.errors import BadInput, IllegalMove
from letterduel.hangman.players.heuristics.letters import rarity
from letterduel.hangman.players.registry import EXECUTIONERS

entries = st.from_regex("[abeäc]{2,3}[- ]?[abe]", fullmatch=True)


@pytest.mark.both_modes
@pytest.mark.parametrize("guesser", ["frequency", "greedy", "vowels-first", "entropy", "common"])
@settings(max_examples=40)
@given(st.dictionaries(entries, st.integers(0, 50), min_size=1, max_size=40))
def test_one_walk_agrees_with_playing_each_word(guesser, frequencies):
    words = Lexicon(frequencies, frequencies=frequencies.values())
    result = hangman.evaluate(words, guesser, lives=2)
    games = {word: hangman.trace(words, word, guesser) for word in words}
    ranked = sorted((-steps[-1].board.misses, word, len(steps)) for word, steps in games.items())
    assert [(-each.misses, each.word, each.guesses) for each in result.hardest()] == ranked
    assert result.hardest(3) == result.hardest()[:3]
    assert result.wins == sum(-misses < 2 for misses, _, _ in ranked)


@pytest.mark.parametrize("case", cases("hangman-evaluate"), ids=lambda case: case["guesser"])
def test_known_values(enable, case):
    result = hangman.evaluate(enable, case["guesser"], lives=case["lives"])
    assert (result.wins, result.total_misses) == (case["wins"], case["total_misses"])


def test_the_hardest_words_the_rarest_letters_and_the_openings_of_enable(word_lst):
    enable = Lexicon.load(word_lst, coarse=True)
    assert hangman.evaluate(enable).hardest(3) == [("zill", 19), ("yill", 18), ("zills", 18)]
    for sample, rate in [(50, 78.0), (500, 41.5)]:
        rare = hangman.RareLetters(enable, Random(), sample)
        chances = hangman.chances_against(hangman.Greedy(enable), rare)
        assert round(100 * sum(p for (_, misses), p in chances.items() if misses < 6), 1) == rate
    openers = [letters[0] for length, letters in hangman.openings(enable).items() if length <= 20]
    assert "".join(openers) == "aaas" + "e" * 7 + "i" * 8


def test_secrets_may_be_outside_the_list_but_not_outside_its_keys():
    words = Lexicon(["cat", "cot"])
    result = hangman.evaluate(words, secrets=["COT", "cut", "cut"])
    assert dict(result.difficulties()) == {
        word: hangman.trace(words, word)[-1].board.misses for word in ("cot", "cut")
    }
    with pytest.raises(BadInput, match="secrets use 'é'"):
        hangman.evaluate(words, secrets=["thé"])


def test_a_subclass_is_asked_for_its_own_guesses():
    class Backwards(hangman.Greedy):
        def rank(self, board, candidates):
            return super().rank(board, candidates)[::-1]

    words = Lexicon(["ab", "ac", "ad"])
    assert hangman.evaluate(words, Backwards(words)).hardest(1) == [("ab", 2)]


def test_the_chances_of_rare_letters_are_those_of_its_draws():
    words = Lexicon(["ab", "ba", "aaz", "aa", "bz"])
    picks = Counter(max(draw, key=rarity(words)) for draw in product(words, repeat=3))
    chances = hangman.RareLetters(words, Random(), 3).chances()
    assert chances == pytest.approx({word: count / 125 for word, count in picks.items()})


def test_the_decision_tree_shares_out_the_words():
    tree = hangman.decision_tree(Lexicon(["at", "an", "on", "by"]), hangman.Board("__"), depth=1)
    assert (tree.guess, tree.candidates) == ("a", 4)
    assert [(a.board.pattern, a.candidates, a.guess, a.answers) for a in tree.answers] == [
        ("__", 2, "b", ()),
        ("a_", 2, "n", ()),
    ]


def test_a_decision_tree_is_cut_where_its_budget_ends():
    tree = hangman.decision_tree(["at", "an", "on", "by"], hangman.Board("__"), budget=Budget(0))
    assert (tree.guess, tree.candidates, tree.answers) == ("a", 4, ())


@pytest.mark.parametrize("name", EXECUTIONERS)
@pytest.mark.parametrize("words", [["one"], ["ice cream", "yo-yo", "bär", "zebra"]])
def test_every_executioner_plays_any_list(name, words):
    lexicon = Lexicon(words)
    executioner = EXECUTIONERS[name](lexicon, Random(0))
    assert hangman.play_games(hangman.Greedy(lexicon), executioner, 5).wins == 5


@pytest.mark.slow
def test_levels_rise_in_difficulty_for_guessers_that_they_were_not_measured_on(american, compiled):
    pools = [
        kind(american, Random(0)).pool(None)
        for kind in (
            hangman.EXECUTIONERS["easy"],
            hangman.EXECUTIONERS["medium"],
            hangman.EXECUTIONERS["hard"],
        )
    ]
    assert set().union(*pools) <= set(american.secrets)
    misses = [hangman.evaluate(american, "common", secrets=pool).total_misses for pool in pools]
    assert misses[0] < misses[1] < misses[2]


def test_hardest_prepares_for_the_named_guesser():
    words = Lexicon(["bill", "fill", "hill", "zest"])
    assert hangman.Hardest(words, Random(0)).choose() == "hill"
    assert hangman.Hardest(words, Random(0), hangman.Frequency(words)).choose() == "zest"


def test_the_adaptive_executioner_turns_on_a_habit_and_stays_varied(american):
    class RareFirst(hangman.Frequency):
        def ranking(self, board):
            return super().ranking(board)[::-1]

    def games(executioner):
        return hangman.play_games(RareFirst(american), executioner, 150, lives=22)

    fair, adaptive = (
        games(kind(american, Random(0)))
        for kind in (hangman.Fair, hangman.EXECUTIONERS["adaptive"])
    )
    assert adaptive.wins * 5 < fair.wins
    assert len({each.word for each in adaptive.difficulties()}) == 150


def test_suicide_makes_a_hit_with_the_words_that_hide_the_most():
    words = Lexicon(["cat", "dog", "fog", "ooh", "zoo"], language="en")
    game = hangman.Game(hangman.EXECUTIONERS["suicide"](words, Random(0)), secret="cat")
    assert game.guess("o") and game.pattern == "_o_"
    with pytest.raises(IllegalMove, match="only guess letters"):
        game.guess("dog")


def test_suicide_gives_up_a_life_rather_than_show_what_will_miss():
    words = Lexicon(["бб", *(letter * 2 for letter in "вгдеж")])
    game = hangman.Game(hangman.EXECUTIONERS["suicide"](words, Random(0)), secret="вв", lives=3)
    assert game.guess("б") and game.status == "won"  # a hit that ends the game is best of all
    words = Lexicon(["бв", *(letter + "в" for letter in "гдежз")])
    assert not hangman.Game(
        hangman.EXECUTIONERS["suicide"](words, Random(0)), secret="бв", lives=3
    ).guess("б")


def test_no_games_have_no_hardest_word():
    words = Lexicon(["bill"])
    result = hangman.play_games(hangman.Greedy(words), hangman.Fair(words, Random(0)), 0)
    assert result.hardest() == []
