import gc
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
from support import hangman_reference as reference
from support.running import cases

from letterduel import Budget, Lexicon, hangman
from letterduel.errors import BadInput
from letterduel.hangman import Board

KEYS = {"worst-case": "worst_case_misses", "wins": "best_wins", "misses": "least_total_misses"}


def proven(words, objective, **options):
    """The value, once the strategy behind it has been played out."""
    solution = hangman.solve(words, objective, cache=False, **options)
    assert solution.proven and solution.stopped is None
    results = hangman.replay(solution.strategy(), words)
    assert not any(result.fault for result in results)
    played = hangman.Objective(objective).overall([result.value for result in results])
    assert played == pytest.approx(solution.lower)
    return solution.lower


@pytest.mark.slow
@pytest.mark.both_modes
def test_small_known_values():
    for case in cases("hangman-exact-small"):
        words = Lexicon(case["words"])
        for objective, key in {**KEYS, "equilibrium": "equilibrium"}.items():
            if case[key] is not None:
                assert proven(words, objective, lives=case["lives"]) == pytest.approx(case[key])


@pytest.mark.both_modes
@pytest.mark.parametrize("seed", range(4))
def test_against_brute_force(seed, is_compiled):
    rng = Random(seed)
    for _ in range(30 if is_compiled else 3):
        listed, lives = reference.random_words(rng, 60), rng.randint(1, 5)
        words, alike = Lexicon(listed), dict.fromkeys(listed, 1)
        assert proven(words, "worst-case") == reference.worst_case(listed)
        assert proven(words, "wins", lives=lives) == reference.most_won(alike, lives)
        assert proven(words, "misses") == reference.least_misses(alike)


@pytest.mark.both_modes
@pytest.mark.parametrize("count", [63, 64, 65, 150])
def test_sets_on_both_sides_of_one_bit_mask(count, is_compiled):
    rng, spellings = Random(count), [*map("".join, product("abcdef", repeat=3))]
    for lives in range(1, 5 if is_compiled else 3):
        listed = tuple(rng.sample(spellings, count))
        words, alike = Lexicon(listed), dict.fromkeys(listed, 1)
        weights = {word: rng.randint(1, 9) for word in listed}
        weighted = Lexicon(listed, frequencies=[*weights.values()])
        assert proven(words, "worst-case") == reference.worst_case(listed)
        assert proven(words, "wins", lives=lives) == reference.most_won(alike, lives)
        assert proven(words, "misses") == reference.least_misses(alike)
        won = proven(weighted, "wins", lives=lives, weighted=True)
        assert won == reference.most_won(weights, lives)


@pytest.mark.both_modes
@pytest.mark.parametrize("heaviest", [3, 50_000, 10**12])
def test_weights_of_any_size_are_exact(heaviest, is_compiled):
    rng = Random(heaviest)
    for _ in range(25 if is_compiled else 3):
        listed, lives = reference.random_words(rng, 40), rng.randint(1, 4)
        weights = {word: rng.randint(n == 0, heaviest) for n, word in enumerate(listed)}
        words = Lexicon(listed, frequencies=weights.values())
        assert proven(words, "wins", lives=lives, weighted=True) == reference.most_won(
            weights, lives
        )
        assert proven(words, "misses", weighted=True) == reference.least_misses(weights)


def test_a_length_may_have_no_weight():
    words = Lexicon(["at", "it", "cat", "cot", "cut"], frequencies=[0, 0, 5, 2, 1])
    assert proven(words, "wins", lives=1, weighted=True) == 5
    assert proven(words, "misses", weighted=True) == 4


def test_no_guesser_beats_the_equilibrium_mix(is_compiled):
    rng = Random(7)
    for _ in range(40 if is_compiled else 3):
        listed, lives = reference.random_words(rng, 25), rng.randint(1, 3)
        value = proven(Lexicon(listed), "equilibrium", lives=lives)
        (row,) = hangman.solve(Lexicon(listed), "equilibrium", lives=lives, cache=False).lengths
        mix = row.mix or dict.fromkeys(listed, 1 / len(listed))
        assert reference.most_won(mix, lives) == pytest.approx(value)


@pytest.mark.both_modes
@pytest.mark.parametrize("letters", [40, 70, 128])
def test_large_alphabets(letters):
    rng, alphabet = Random(letters), [chr(0x4E00 + n) for n in range(letters)]
    spread = dict(zip("abcdefghij", [alphabet[-1], *rng.sample(alphabet[:-1], 9)], strict=True))
    padding = ["".join(alphabet[:64]), "".join(alphabet[-64:]) if letters > 64 else alphabet[0] * 9]
    for _ in range(4):
        listed = tuple("".join(map(spread.get, w)) for w in reference.random_words(rng, 25))
        words, alike = Lexicon([*listed, *padding]), dict.fromkeys(listed, 1)
        only = {"length": len(listed[0]), "lives": 3}
        assert proven(words, "worst-case", **only) == reference.worst_case(listed)
        assert proven(words, "wins", **only) == reference.most_won(alike, 3)
        assert proven(words, "misses", **only) == reference.least_misses(alike)


@pytest.mark.both_modes
def test_the_deepest_game():
    words = Lexicon([chr(0x4E00 + n) for n in range(128)])
    assert proven(words, "worst-case") == 127
    assert proven(words, "wins", lives=1000) == 128


def test_phrases_count_with_their_length():
    words = Lexicon(["a b", "a c", "a d", "a-b", "xy", "xz"])
    (row,) = hangman.solve(words, "wins", lives=1, length=2).lengths
    assert (row.words, row.lower) == (6, 3)
    assert proven(words, "worst-case") == 2
    assert proven(words, "equilibrium", lives=1) == Fraction(1, 3)


def test_from_a_board():
    words = Lexicon(["bill", "fill", "hill", "mill", "pill", "hall", "tilt"])
    board = {"pattern": "_ILL", "missed": "b", "lives": 3}
    assert proven(words, "wins", **board) == 2
    assert proven(words, "worst-case", **board) == 3
    assert proven(words, "misses", **board) == 6
    assert proven(words, "equilibrium", **board) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"objective": "luck"}, "no objective"),
        ({"length": 9}, "no word of 9"),
        ({"pattern": "z__"}, "fits that board"),
        ({"pattern": "___", "length": 3}, "one or the other"),
        ({"missed": "x"}, "need a pattern"),
        ({"pattern": "___", "missed": "xy", "lives": 2}, "use up 2 lives"),
        ({"weighted": True}, "no frequencies"),
        ({"objective": "worst-case", "weighted": True}, "does not weigh"),
        ({"lives": 0}, "at least 1 life"),
    ],
)
def test_bad_questions(options, cause):
    with pytest.raises(BadInput, match=cause):
        hangman.solve(Lexicon(["cat", "dog"]), **options)


def test_enable_worst_case(enable):
    solution = hangman.solve(enable, "worst-case", cache=False)
    known = {c["length"]: c["worst_case_misses"] for c in cases("hangman-exact-dictionary")}
    assert solution.proven and {row.length: row.upper for row in solution.lengths} == known


@pytest.mark.parametrize(("length", "jobs", "wins"), [(3, 1, 322), (4, 2, 1796), (4, 5, 1796)])
def test_enable_wins(enable, length, jobs, wins):
    assert proven(enable, "wins", length=length, jobs=jobs) == wins


@pytest.mark.slow
def test_threads_break_ties_as_one_search_does(compiled):
    words = Lexicon.load("american-standard")
    solutions = (hangman.solve(words, length=8, cache=False, jobs=n) for n in (1, 16, 16, 16))
    alone, *together = (solution.strategy().plans[0].tree for solution in solutions)
    assert together == [alone] * 3


def test_enable_equilibria(enable):
    assert proven(enable, "equilibrium", length=2) == Fraction(2, 5)
    # A slow machine may find other replies, and stop within the tolerance short of the fraction.
    for length in (9, 11):
        solution = hangman.solve(enable, "equilibrium", length=length, cache=False, jobs=1)
        assert solution.lower <= Fraction(8, 9) <= solution.upper < solution.lower + 1e-3


def stopping_after(calls, error):
    def progress(_):
        nonlocal calls
        if (calls := calls - 1) <= 0:
            raise error

    return Budget(progress=progress)


@pytest.mark.parametrize(
    ("objective", "length", "least", "most"),
    [("wins", 6, 13169, 13169), ("worst-case", 3, 17, 17), ("equilibrium", 3, 0.1829, 0.1832)],
)
def test_an_interrupt_leaves_true_bounds(enable, objective, length, least, most):
    heard, budget = [], stopping_after(15, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        hangman.solve(
            enable, objective, length=length, budget=budget, cache=False, report=heard.append
        )
    assert heard[-1].stopped == "it was interrupted"
    assert heard[-1].lower <= most and least <= heard[-1].upper
    assert all(a.lower <= b.lower and b.upper <= a.upper for a, b in pairwise(heard))


@pytest.mark.parametrize("objective", list(hangman.Objective))
@pytest.mark.parametrize(
    ("budget", "cause"), [(Budget(seconds=0), "time"), (Budget(memory=1), "memory")]
)
def test_with_no_budget_the_bounds_still_hold(objective, budget, cause):
    words = Lexicon(["bill", "fill", "hill", "half"])
    solution = hangman.solve(words, objective, lives=1, budget=budget, cache=False)
    assert cause in solution.stopped
    assert solution.lower <= proven(words, objective, lives=1) <= solution.upper


def test_the_cache_answers_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_CACHE", str(tmp_path))
    words, no_time = Lexicon(["bill", "fill", "hill", "half"]), Budget(seconds=0)
    for objective in hangman.Objective:
        first = hangman.solve(words, objective, lives=1)
        again = hangman.solve(words, objective, lives=1, budget=no_time)
        assert again.proven and again.lengths == first.lengths
        assert not any(result.fault for result in hangman.replay(again.strategy()))
    assert not hangman.solve(words, "wins", lives=2, budget=no_time).proven

    for path in (tmp_path / "hangman").iterdir():
        path.write_bytes(path.read_bytes()[:-3])
    assert not hangman.solve(words, "wins", lives=1, budget=no_time).proven
    assert hangman.solve(words, "wins", lives=1).lower == 2


@pytest.mark.both_modes
def test_letter_chances_against_brute_force():
    rng = Random(3)
    for _ in range(12):
        listed, lives = reference.random_words(rng, 25), rng.randint(1, 4)
        board = Board("_" * len(listed[0]), lives=lives)
        found = hangman.letter_chances(Lexicon(listed), board, letters="abcz")
        assert [each.wins for each in found] == sorted((each.wins for each in found), reverse=True)
        for each in found:
            families = {}
            for word in listed:
                families.setdefault(board.after(each.letter, word), {})[word] = 1
            wins = sum(reference.most_won(f, after.lives_left) for after, f in families.items())
            assert (each.wins, each.proven) == (wins, True)


def test_letter_chances_without_time_are_lower_bounds(american, compiled):
    board = Board("_a__", "eio")
    rough = hangman.letter_chances(american, board, budget=Budget(seconds=0))
    exact = {each.letter: each.wins for each in hangman.letter_chances(american, board)}
    assert all(0 < each.wins <= exact[each.letter] and not each.proven for each in rough)


@pytest.mark.slow
@pytest.mark.parametrize("objective", list(hangman.Objective))
def test_a_solution_does_not_hold_on_to_the_search(american, compiled, objective):
    from letterduel.hangman.solvers.kernels.table import Table

    def cells():
        return sum(len(each) for each in gc.get_objects() if type(each) is Table)

    gc.collect()
    before = cells()
    gc.disable()
    try:
        solution = hangman.solve(american, objective, length=6, budget=Budget(1.5), cache=False)
        assert cells() - before <= 1 << 16 and solution.upper
    finally:
        gc.enable()


def test_a_best_letter_that_mostly_misses_leaves_words_that_cost_much():
    """The bound that docs/research/strategies.md proves."""
    rng, tight = Random(1), 0
    for _ in range(150):
        listed = reference.random_words(rng, 14)
        weights = {word: rng.randint(1, 9) for word in listed}

        def cost(words, weights=weights):
            return reference.least_misses({word: weights[word] for word in words})

        best = cost(listed)
        for answers in reference.guesses(listed):
            missing = next((family for is_miss, family in answers if is_miss), ())
            misses = sum(map(weights.get, missing))
            hits = sum(weights.values()) - misses
            if misses > hits and misses + sum(cost(family) for _, family in answers) == best:
                assert 2 * hits * cost(missing) >= misses * (misses - hits)
                tight += 1
    assert tight > 20
