from functools import cache
from random import Random

import pytest
from support.ghost_reference import RULE_SETS, Reference
from support.ghost_tables import random_words

from letterduel import Automaton, Budget, Lexicon, ghost
from letterduel.app.explore.cribs import sheet
from letterduel.cli.ghost.crib import as_html
from letterduel.errors import OutOfBudget
from letterduel.ghost import Act, Action, HouseRules, Verdict


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_cribs_win_and_are_smallest(variant, rule):
    rng = Random(variant + rule)
    for _ in range(10):
        words = random_words(rng)
        reference = Reference(words, variant, rule)
        solver = ghost.prepare(Lexicon(words), variant=variant, rule=rule, min_length=1)

        @cache
        def least(fragment, reference=reference):
            if fragment in reference.words:
                return variant == "ghost"
            sizes = (sum(map(least, reference.moves(m))) for m in reference.winning_moves(fragment))
            return (variant != "ghost") + min(sizes)

        def size(fragment, crib, reference=reference):
            if fragment in reference.words:
                return variant == "ghost"
            reply = crib.replies[fragment]
            assert reply in reference.moves(fragment) and reply not in reference.words
            return (variant != "ghost") + sum(size(m, crib) for m in reference.moves(reply))

        cribs = [ghost.crib(solver, seat) for seat in ("first", "second")]
        assert [crib.wins for crib in cribs].count(True) == 1
        for crib, faced in zip(cribs, ([""], reference.moves("")), strict=True):
            assert list(crib.unanswered) == [f for f in faced if reference.plies(f) % 2]
            for fragment in set(faced).difference(crib.unanswered):
                assert crib.proven and size(fragment, crib) == least(fragment)


def test_the_cribs_of_enable(enable):
    first = ghost.crib(ghost.prepare(enable), "first")
    second = ghost.crib(ghost.prepare(enable, min_length=3), "second")
    assert (len(first.words), len(second.words)) == (7, 55)
    assert first.wins and second.wins and "ngultrum" in first.words


def test_common_words_break_ties_and_may_be_worth_a_longer_crib():
    filler = [
        f"z{a}{b}{c}z"
        for a in "abcdefghijklmnopq"
        for b in "abcdefghijklmnopq"
        for c in "abcdefghijklmnop"
    ]
    counts = {"abcd": 1, "mnop": 2, "bear": 900, "boat": 900, **dict.fromkeys(filler, 5)}
    solver = ghost.prepare(Lexicon(counts, frequencies=counts.values()))
    assert ghost.crib(solver).words == ("mnop",)
    assert ghost.crib(solver, commoner=True).words == ("bear", "boat")


def test_a_crib_for_an_endless_language_makes_progress():
    crib = ghost.crib(ghost.prepare(Automaton.from_regex("(ab)+cd")), "first")
    assert (crib.words, crib.proven) == (("abcd",), False)


def test_no_time_for_a_crib():
    with pytest.raises(OutOfBudget):
        ghost.crib(ghost.prepare(Lexicon(["bear"])), budget=Budget(seconds=0))


def test_a_page_keeps_symbols_as_text():
    for variant in ("ghost", "superghost"):
        solver = ghost.prepare(Automaton.from_regex("<s>&"), variant=variant)
        page = as_html(sheet(solver, ghost.crib(solver)))
        assert "&lt;s&gt;&amp;" in page and "<s>" not in page


def reviewed(script, house=None, players=2, words=("bear", "beast", "bison", "cats"), **options):
    match = ghost.Match(ghost.prepare(Lexicon(words)), players, house=house)
    for line in script.split(", "):
        act, _, text = line.partition(" ")
        match.act(Action(Act(act), text))
    return ghost.review(match, **options)


def test_the_move_that_threw_the_win_away():
    remarks = reviewed("add b, add be, add bea, add bear")
    assert [r.verdict for r in remarks] == [
        Verdict.MISTAKE,
        Verdict.BEST,
        Verdict.LOST,
        Verdict.MISTAKE,
    ]
    assert [(r.better.text, r.word) for r in remarks if r.better] == [
        ("c", "cats"),
        ("beas", "beast"),
    ]


@pytest.mark.parametrize(
    ("script", "house", "better", "word"),
    [
        ("add x, add xy", HouseRules(bluffs=True), Action(Act.CHALLENGE), None),
        ("add b, challenge", HouseRules(bluffs=True), Action(Act.ADD, "bi"), "bison"),
        ("add c, challenge, concede", HouseRules(bluffs=True), Action(Act.NAME, "cats"), "cats"),
        (
            "add c, add ca, add cat, add cats, add catsx",
            HouseRules(bluffs=True, auto_call=False),
            Action(Act.CALL),
            "cats",
        ),
    ],
)
def test_mistakes_at_the_table(script, house, better, word):
    last = reviewed(script, house)[-1]
    assert (last.verdict, last.better, last.word) == (Verdict.MISTAKE, better, word)


def test_among_three_a_mistake_is_an_unsafe_move():
    (remark,) = reviewed("add c", players=3, words=["cats", "bison"])
    assert (remark.verdict, remark.better.text) == (Verdict.MISTAKE, "b")


def test_what_there_is_no_time_for_is_unproven():
    assert reviewed("add b", budget=Budget(seconds=0))[0].verdict is Verdict.UNPROVEN


def test_an_accepted_word_is_no_mistake():
    house = HouseRules(bluffs=True, accept_words=True)
    assert reviewed("add b, challenge, name beer, accept", house)[-1].verdict is Verdict.BEST
