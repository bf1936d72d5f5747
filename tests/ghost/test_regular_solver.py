from functools import cache
from random import Random

import pytest
from hypothesis import assume, given, settings, strategies as st
from support.ghost_reference import RULE_SETS, VARIANTS, Reference, additions, fits
from support.patterns import matches, patterns, strings
from support.running import cases

from letterduel import Automaton, Budget, Lexicon, ghost
from letterduel.automata.automaton import nfa_of
from letterduel.base.budget import Meter
from letterduel.errors import BadInput
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.regular.fixpoint import fixpoint_for
from letterduel.ghost.solvers.regular.solver import RegularSolver

pytestmark = pytest.mark.both_modes


def regular_solver(pattern, variant, rule="standard"):
    """Never the list solver, which `prepare` picks for a finite pattern."""
    nfa = nfa_of(Automaton.from_regex(pattern)).at_least(1)
    return RegularSolver(nfa, Vocabulary("it", "it", None), ghost.Rules(variant, rule, 1))


def test_known_values():
    for case in cases("ghost-regex"):
        rules = {key: case[key] for key in ("variant", "rule", "min_length")}
        words = Automaton.from_regex(case["regex"])
        got = ghost.solve(words, case["fragment"], budget=Budget(60), **rules)
        wanted = case["outcome"], case["plies"], tuple(case["winning_moves"])
        assert (got.outcome, got.plies, got.winning_moves) == wanted, case
        quick = ghost.solve(words, case["fragment"], budget=Budget(60), winner_only=True, **rules)
        assert quick.outcome == got.outcome and set(quick.winning_moves) <= set(got.winning_moves)


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
@settings(max_examples=25)
@given(st.lists(st.text("abc", min_size=1, max_size=6), min_size=1, max_size=7), st.randoms())
def test_a_finite_pattern_and_its_list_agree(variant, rule, words, rng):
    pattern = regular_solver("|".join(words), variant, rule)
    listed = ghost.prepare(Lexicon(words), variant=variant, rule=rule, min_length=1)
    fragment = ""
    while not listed.is_word(fragment):
        ours, theirs = (solver.solve(fragment, moves="all") for solver in (pattern, listed))
        assert (ours.plies, ours.winning_moves) == (theirs.plies, theirs.winning_moves)
        assert [(m.fragment, m.plies) for m in ours.moves] == [
            (m.fragment, m.plies) for m in theirs.moves
        ]
        assert all(move.line.word in words for move in ours.moves)
        fragment = rng.choice(listed.moves(fragment))


@pytest.mark.parametrize(("variant", "rule"), [r for r in RULE_SETS if r[0] in ("xghost", "spook")])
@settings(max_examples=25)
@given(st.lists(st.text("ab", min_size=1, max_size=6), min_size=1, max_size=6))
def test_the_fixpoint_alone_agrees_with_brute_force(variant, rule, words):
    nfa, reference = nfa_of(Automaton.from_regex("|".join(words))), Reference(words, variant, rule)
    fixpoint = fixpoint_for(nfa, ghost.Rules(variant, rule, 1))
    while not fixpoint.is_reached:
        fixpoint.advance(Meter())
    for fragment in ["", *reference.moves("")]:
        assert fixpoint.plies([nfa.letter_of[c] for c in fragment]) == reference.plies(fragment)


DEPTH = 5


def sample_words(nfa):
    """Every word of up to 9 letters, and long ones from random walks: enough to allow any move."""
    rng, words = Random(0), set()
    for _ in range(150):
        state, word = 0, ""
        while nfa.rows[state] and len(word) < 40:
            letter, state = rng.choice(nfa.rows[state])
            word += rng.choice(nfa.classes[letter])
            words.update([word] * (state in nfa.accepting))
    return [*filter(nfa.accepts, strings("ab", 9)), *words]


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
@settings(max_examples=20)
@given(patterns(("a", "b"), size=4), st.sampled_from(["a+", "b*a", "(ab)+", "b+"]))
def test_infinite_languages_agree_with_bounded_brute_force(variant, rule, body, loop):
    pattern = body + loop
    solver = regular_solver(pattern, variant, rule)
    words = {"".join(sorted(w)) if variant == "spook" else w for w in matches(pattern, "ab", DEPTH)}
    examples = sample_words(nfa_of(Automaton.from_regex(pattern)))

    @cache
    def ends_within(fragment, plies):
        if fragment in words or plies == 0:
            return fragment in words and plies % 2 == 0
        placed = {move for letter in "ab" for move in additions(variant, fragment, letter)}
        legal = [m for m in placed if any(fits(variant, rule, m, word) for word in examples)]
        assume(not set(legal) < set(solver.moves(fragment)))  # the sample was too small
        return (all if plies % 2 else any)(ends_within(move, plies - 1) for move in legal)

    wanted = next((plies for plies in range(DEPTH + 1) if ends_within("", plies)), None)
    got = solver.solve(budget=Budget(2))
    assume(got.stopped is None)
    assert (got.plies if (got.plies or 99) <= DEPTH else None) == wanted


@pytest.mark.parametrize(
    ("pattern", "variant", "fragment", "outcome"),
    [
        ("a+ba", "superghost", "a", "win"),
        ("a+ba", "superghost", "aa", "draw"),
        ("(a|b)ba+", "superduperghost", "ab", "draw"),
        ("(a|b)ba+", "superduperghost", "bb", "loss"),
        ("abab", "xghost", "aa", "win"),
        ("abab", "xghost", "aab", "loss"),
        ("(ab)+", "spook", "", "draw"),
    ],
)
def test_positions_that_simpler_methods_get_wrong(pattern, variant, fragment, outcome):
    assert regular_solver(pattern, variant).solve(fragment).outcome == outcome


def test_with_no_proof_the_answer_is_unknown_with_a_horizon():
    words = Automaton.from_regex("((b|a+)a+bb)*b")
    got = ghost.solve(words, variant="spook", budget=Budget(0.5))
    assert (got.outcome, got.plies, got.winning_moves) == ("unknown", None, ())
    assert got.horizon > 2 and "time limit" in got.stopped


def test_a_quick_win_needs_no_fixpoint():
    got = regular_solver("(bba?)+", "xghost", "prefix").solve()
    assert (got.outcome, got.plies, got.winning_moves) == ("win", 2, ("b",))


def test_a_move_that_cannot_be_settled_does_not_hide_a_winning_one():
    got = regular_solver("c(a|b)*a(a|b){40}|xy", "ghost").solve(budget=Budget(0.3))
    assert (got.outcome, got.plies, got.winning_moves) == ("win", 2, ("x",))
    assert got.stopped


@pytest.mark.parametrize("variant", VARIANTS)
def test_finite_languages_too_large_to_list_are_decided(variant):
    got = ghost.solve(Automaton.from_regex("[a-z]{11}|[一-丿]{70}"), variant=variant)
    assert (got.outcome, got.plies, len(got.winning_moves)) == ("win", 70, 64)


def test_a_game_longer_than_any_search():
    assert ghost.solve(Automaton.from_regex("a{3001}"), moves="all").moves[0].plies == 3001


def test_patterns_are_not_folded_and_take_a_minimum_length():
    words = Automaton.from_regex("A+|a{3}")
    assert ghost.solve(words, min_length=2).winning_moves == ("A",)
    with pytest.raises(BadInput, match="empty language"):
        ghost.solve(Automaton.from_regex("ε"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_a_drawn_position_the_computer_never_loses(variant):
    solver, rng = regular_solver("(ab)+|b*aab", variant), Random(4)
    drawn = [f for f in ["", "b", "a", "bb", "aa"] if solver.solve(f).outcome == "draw"]
    for start in drawn * 5:
        game, computer = ghost.Game(solver, start), ghost.PerfectPlayer(solver, rng)
        while not game.is_over and len(game.history) < 14:
            game.play(rng.choice(game.legal_moves) if game.turn else computer.move(game.fragment))
        assert game.loser != 0
    assert drawn


@pytest.mark.parametrize("variant", VARIANTS)
def test_compounds_agree_with_the_list_of_them(variant):
    nouns = ["Tag", "Öl", "Ei", "Eis", "Tage"]
    compounds = ghost.Compounds(Lexicon(nouns, language="de"), 2, 3)
    joined = Lexicon([a + b + c for a in nouns for b in nouns for c in ["", *nouns]])
    ours, theirs = (ghost.solve(words, variant=variant) for words in (compounds, joined))
    assert (ours.plies, ours.winning_moves) == (theirs.plies, theirs.winning_moves)


def test_a_compound_shows_its_parts():
    solver = ghost.prepare(ghost.Compounds(Lexicon(["Haus", "Tür", "Haustür"]), 2, None))
    assert solver.word("haustürtür") == "Haustürtür"
    assert solver.parts("Haustürtür") == ("Haustür", "Tür")
    assert solver.parts("haustür") == ("Haus", "Tür")


def test_with_no_time_to_search_a_computer_still_avoids_a_word():
    solver = ghost.prepare(Automaton.from_regex("b|a(a|b)*a(a|b){12}"))
    assert solver.best_move("", ["b", "a"], budget=Budget(seconds=0)).fragment == "a"
