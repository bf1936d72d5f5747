from functools import partial
from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from support.ghost_reference import RULE_SETS, VARIANTS, Reference
from support.running import cases

from letterduel import Budget, Lexicon, ghost
from letterduel.errors import BadInput

pytestmark = pytest.mark.both_modes


def test_known_values():
    for case in cases("ghost-small"):
        rules = {key: case[key] for key in ("variant", "rule", "min_length")}
        words = Lexicon(case["words"], language=case.get("language"))
        got = ghost.solve(words, case["fragment"], **rules)
        wanted = case["outcome"], case["plies"], tuple(case["winning_moves"])
        assert (got.outcome, got.plies, got.winning_moves) == wanted, case


def assert_agrees_along_a_game(words, variant, rule, rng):
    solver = ghost.prepare(Lexicon(words), variant=variant, rule=rule, min_length=1)
    reference = Reference(words, variant, rule)
    fragment = ""
    while True:
        got = solver.solve(fragment, moves="all")
        assert got.plies == reference.plies(fragment)
        assert got.outcome == ("loss" if got.plies % 2 else "win")
        assert got.winning_moves == reference.winning_moves(fragment)
        assert [move.fragment for move in got.moves] == reference.moves(fragment)
        for move in got.moves:
            countdown = [reference.plies(step) for step in move.line.fragments]
            assert countdown == list(range(move.plies - 1, -1, -1))
            assert move.line.word in words
            assert sorted(move.line.word) == sorted(move.line.fragments[-1])
        if not got.moves:
            return
        fragment = rng.choice(got.moves).fragment


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
@settings(max_examples=40)
@given(st.lists(st.text("abñ", min_size=1, max_size=7), min_size=1, max_size=12), st.randoms())
def test_agrees_with_brute_force(variant, rule, words, rng):
    assert_agrees_along_a_game(words, variant, rule, rng)


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_agrees_when_the_words_fill_several_rows_of_bits(variant, rule):
    rng = Random(5)
    words = ["".join(rng.choices("abc", k=rng.randint(4, 7))) for _ in range(200)]
    assert_agrees_along_a_game(words, variant, rule, rng)


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_an_answer_does_not_depend_on_what_was_asked_before(variant, rule):
    rng = Random(7)
    words = Lexicon("".join(rng.choices("abcd", k=rng.randint(3, 7))) for _ in range(40))
    new_solver = partial(ghost.prepare, words, variant=variant, rule=rule, min_length=1)
    solver, fragment = new_solver(), ""
    for _ in range(150):
        asked = rng.choice(solver.rules.moves.additions(fragment, rng.choice("abcd")))
        fitting = [word for word in words if solver.rules.fits(asked, word)]
        assert solver.is_legal(asked) == bool(fitting) and {*solver.fitting(asked)} == {*fitting}
        assert solver.moves(asked) == new_solver().moves(asked)
        fragment = asked if fitting else ""
    assert not solver.is_legal("a" * 5_000)


@settings(max_examples=60)
@given(st.lists(st.text("abcd", max_size=4), min_size=2, max_size=6), st.randoms())
def test_spook_agrees_when_the_words_share_most_letters(endings, rng):
    assert_agrees_along_a_game([f"axyyz{ending}" for ending in endings], "spook", "standard", rng)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_largest_alphabet_and_the_longest_word(variant):
    letters = "".join(map(chr, range(0x4E00, 0x4E00 + 128)))
    even, odd = letters[64:], letters[:63]
    solver = ghost.prepare(Lexicon([even, odd, letters[63] * 5]), variant=variant)
    solution = solver.solve()
    assert (solution.outcome, solution.plies) == ("win", 64)
    assert solution.winning_moves == (tuple(even) if variant != "ghost" else (even[0],))
    assert solver.solve(even).plies == 0


def test_short_words_and_phrases_do_not_count():
    solver = ghost.prepare(Lexicon(["ice", "ice cream", "ice-cap", "icers", "it's"]))
    assert (solver.moves("ice"), solver.skipped) == (("icer",), 3)


def test_fragments_are_folded_and_words_keep_their_spelling():
    solution = ghost.solve(Lexicon(["Büro", "Café"], language="de"), "BÜ", moves="all")
    assert (solution.fragment, solution.moves[0].line.word) == ("bü", "Büro")


@pytest.mark.parametrize(
    ("words", "fragment", "options", "message"),
    [
        (["bear"], "x", {}, "no word in your words starts with 'x'"),
        (["bear"], "b e", {}, "starts with 'b e'"),
        (["bear"], "b" * 500, {}, "starts with 'bbb"),
        (["bear"], "ea", {"variant": "superghost", "rule": "prefix"}, "starts with 'ea'"),
        (["bear"], "eb", {"variant": "superduperghost"}, "contains 'eb'"),
        (["bear"], "", {"variant": "spook", "rule": "prefix"}, "no prefixes"),
        (["bear"], "", {"variant": "boo"}, "no variant 'boo'"),
        (["bee"], "", {}, "no word of 4 or more letters"),
        (["ice cream", "yo-yo"], "", {}, "letters alone"),
    ],
)
def test_bad_input(words, fragment, options, message):
    with pytest.raises(BadInput, match=message):
        ghost.solve(Lexicon(words), fragment, **options)


@pytest.mark.parametrize(
    ("budget", "limit"), [(Budget(seconds=0), "time limit"), (Budget(memory=1), "memory limit")]
)
def test_a_spent_budget_gives_unknown_and_the_solver_can_go_on(budget, limit):
    solver = ghost.prepare(Lexicon(["bear", "beast"]))
    stopped = solver.solve(budget=budget)
    assert (stopped.outcome, stopped.plies, stopped.winning_moves) == ("unknown", None, ())
    assert limit in stopped.stopped
    assert solver.solve("bea").winning_moves == ("beas",)


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_a_second_thread_changes_no_answer(variant, rule, monkeypatch, is_compiled):
    rng, count = Random(variant), 4_000 if is_compiled else 100
    words = Lexicon("".join(rng.choices("abcdefg", k=rng.randint(4, 9))) for _ in range(count))
    alone = ghost.solve(words, variant=variant, rule=rule)
    monkeypatch.setattr("letterduel.ghost.solvers.lists.solver._WORDS_FOR_TWO_THREADS", 0)
    monkeypatch.setattr("letterduel.ghost.solvers.lists.solver.cores", lambda: 2)
    helped = ghost.prepare(Lexicon(words.words), variant=variant, rule=rule).solve("")
    assert (helped.plies, helped.winning_moves) == (alone.plies, alone.winning_moves)
