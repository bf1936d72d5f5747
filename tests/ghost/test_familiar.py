"""Ghost on familiar words, and a coach who keeps to common ones."""

from functools import cache
from random import Random

import pytest
from support.ghost_reference import RULE_SETS

from letterduel import Automaton, Budget, Lexicon, ghost, records
from letterduel.app.games.sentences.events import sentence
from letterduel.base.budget import Meter
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost import Act, Action, Ending, HouseRules, Verdict
from letterduel.ghost.coaching.common_words import common_play
from letterduel.ghost.coaching.hints import hint
from letterduel.ghost.coaching.reviews import turning_point
from letterduel.play.game import YOU, Participant
from letterduel.play.ghost import end_of
from letterduel.words import familiarity

BLUFFS = HouseRules(bluffs=True)


@pytest.fixture(scope="module")
def familiar(american):
    return ghost.prepare(american, familiar=True)


@pytest.fixture(scope="module")
def common():
    return Lexicon.load("american-common")


@pytest.fixture
def tiers(monkeypatch):
    """Makes a list in which so many words are common, and so many familiar."""

    def make(words, common, familiar):
        monkeypatch.setattr(familiarity, "_COMMON", common)
        monkeypatch.setattr(familiarity, "_FAMILIAR", familiar)
        return Lexicon(words, frequencies=range(len(words), 0, -1))

    return make


def played(solver, *actions, start="", house=BLUFFS):
    match = ghost.Match(solver, house=house, start=start, letters_to_lose=1)
    for action in actions:
        match.act(Action(*action.split()))
    return match


def test_the_familiar_words_are_the_standard_list(familiar):
    standard = ghost.prepare(Lexicon.load("american-standard"))
    assert set(familiar.playable_words) == set(standard.playable_words)


def test_guess_can_be_spelled_out(american, familiar):
    assert played(ghost.prepare(american), "add gues", start="gue").winner == 1
    assert played(familiar, "add gues", "add guess", start="gue").winner == 0


def test_a_rare_word_answers_a_challenge(familiar):
    game = played(familiar, "add gm", "challenge", "name gmelinite", start="g").rounds[0].game
    assert (game.ending, game.loser) == (Ending.BAD_CHALLENGE, 1)


@pytest.mark.parametrize(
    ("actions", "house", "told"),
    [
        (["add guex", "challenge", "name guexy"], BLUFFS, "'guexy', which is not in this list."),
        (["add gues", "call"], HouseRules(auto_call=False), "'gues', which is too rare to end"),
    ],
)
def test_a_ruling_gives_its_reason(familiar, actions, house, told):
    match = played(familiar, *actions, start="gue", house=house)
    assert told in sentence(end_of(match.rounds[0]), [YOU, Participant()])


@pytest.mark.parametrize(
    ("actions", "house", "told"),
    [
        (["add b", "challenge", "name bee"], BLUFFS, "'bee' is too short. Words of under 4"),
        (["add b", "challenge", "name cake"], BLUFFS, "'cake' does not fit. Name a longer word"),
        (["add g", "add gm"], HouseRules(), "no familiar word fits 'gm', only rare ones"),
        (["add g", "add gx"], HouseRules(), "no word in our list starts with 'gx'"),
    ],
)
def test_a_refusal_gives_its_reason(familiar, actions, house, told):
    with pytest.raises(IllegalMove, match=told):
        played(familiar, *actions, house=house)


def test_the_perfect_player_does_not_challenge_into_a_rare_word(tiers):
    solver = ghost.prepare(tiers(["bear", "bxyz", "bxyzw"], 1, 1), familiar=True)
    match, perfect = played(solver, "add b", "add bx"), ghost.PerfectPlayer(solver, Random(0))
    assert perfect.act(match.view) == Action("challenge")  # it would be the one to reach bxyzw
    match.act(Action("add", "bxy"))
    assert perfect.act(match.view) == Action("add", "bxyz")
    match.act(Action("add", "bxyz"))
    match.act(Action("challenge"))
    assert perfect.act(match.view) == Action("name", "bxyzw")


def test_it_is_for_lists_alone_and_leaves_a_short_one_whole():
    with pytest.raises(BadInput, match="only a plain list"):
        ghost.prepare(Automaton.from_regex("a*b"), familiar=True)
    assert ghost.solve(Lexicon(["bear", "beast"]), "bea", familiar=True).winning_moves == ("beas",)


def test_a_saved_game_keeps_the_rule(familiar, tmp_path):
    match = played(familiar, "add gues", start="gue")
    records.save(records.SavedGhost(match, (records.Seat("A"), records.Seat("B"))), tmp_path / "g")
    again = records.load(tmp_path / "g")
    assert again.match.solver.rules.familiar and not again.is_over


def test_which_openings_common_words_win(american, familiar, common):
    def openings(solver):
        play = common_play(solver, 2, Meter())
        return "".join(move for move in solver.moves("") if play._wins(move))

    assert (openings(ghost.prepare(american)), openings(familiar)) == ("", "hjmr")
    assert all(word in common for word in ghost.crib(familiar).words)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_wins_by_common_words_agree_with_brute_force(tiers, variant, rule, players):
    rng, kinds = Random(1), set()
    for _ in range(25):
        words = [
            *dict.fromkeys("".join(rng.choices("abc", k=rng.randint(3, 6))) for _ in range(12))
        ]
        solver = ghost.prepare(tiers(words, 6, 99), variant=variant, rule=rule, min_length=3)

        @cache
        def wins(fragment, wait, solver=solver, known=tuple(words[:6])):
            quiet = [move for move in solver.moves(fragment) if not solver.is_word(move)]
            if wait:
                return all(wins(move, wait - 1) for move in quiet)
            mine = (move for move in quiet if any(solver.rules.fits(move, w) for w in known))
            return any(wins(move, players - 1) for move in mine)

        for fragment in ["", *solver.moves("")]:
            plan = common_play(solver, players, Meter()).win(fragment)
            assert bool(plan) == wins(fragment, 0)
            kinds.add(bool(plan))
            if plan:
                assert wins(plan.move, players - 1) and plan.word in words[:6]
                assert solver.rules.fits(plan.move, plan.word)
    assert kinds == {True, False}


def test_a_win_that_needs_a_rare_word_is_no_mistake(tiers):
    def verdict(common):
        solver = ghost.prepare(tiers(["bear", "beast", "beaus"], common, 9))
        (remark,) = ghost.review(played(solver, "add bear", start="bea"))
        return remark.verdict, remark.better.text, remark.word

    assert verdict(common=1)[0] is Verdict.RARE_WIN
    assert verdict(common=2) == (Verdict.MISTAKE, "beas", "beast")


@pytest.mark.parametrize("is_familiar", [True, False])
def test_the_coach_of_a_careless_player_names_only_common_words(american, common, is_familiar):
    solver, rng = ghost.prepare(american, familiar=is_familiar), Random(5)
    match, player = ghost.Match(solver), ghost.computer("beginner", solver, rng)
    while match.winner is None:
        advice = hint(solver, match.view, Budget())
        assert advice.word in common or not advice.is_by_common_words
        match.act(player.act(match.view))
    remarks = ghost.review(match)
    mistakes = [remark for remark in remarks if remark.verdict is Verdict.MISTAKE]
    assert mistakes and all(remark.word in common for remark in mistakes)
    for number, finished in enumerate(match.rounds):
        turn = turning_point([r for r in remarks if r.step.round == number], finished.loser)
        assert turn is None or (turn.step.seat, turn.step.action.act) == (finished.loser, Act.ADD)


@pytest.mark.parametrize(("start", "rare"), [("f", "fjord"), ("ap", "apse"), ("er", "ermine")])
def test_a_crib_keeps_to_common_words_where_they_win(start, rare):
    solver = ghost.prepare(Lexicon.load("american"), familiar=True)
    common = ghost.prepare(Lexicon.load("american-common"))
    found = ghost.crib(solver, start=start)
    assert found.wins
    assert rare not in found.words
    assert all(map(common.is_legal, found.replies.values()))


@pytest.mark.parametrize(("letters", "outlook"), [("xyst", "unknown"), ("zzq", "win")])
def test_a_challenge_that_a_rare_word_answers_is_no_sure_win(familiar, letters, outlook):
    match = ghost.Match(familiar, house=BLUFFS)
    for length in range(len(letters)):
        match.act(Action(Act.ADD, letters[: length + 1]))
    advice = hint(familiar, match.view, Budget())
    assert (advice.action.act, advice.outlook) == (Act.CHALLENGE, outlook)


@pytest.mark.parametrize("variant", ["ghost", "superghost", "xghost"])
def test_a_review_judges_moves_that_only_rare_words_allow(variant):
    words = Lexicon.load("american-large")
    solver, rng = ghost.prepare(words, variant=variant, familiar=True), Random(1)
    whole, verdicts = ghost.prepare(words, variant=variant), []
    for _ in range(6):
        match = ghost.Match(solver, house=ghost.HouseRules(bluffs=True), letters_to_lose=1)
        while match.winner is None and (moves := whole.moves(match.view.fragment)):
            match.act(ghost.Action(ghost.Act.ADD, rng.choice(moves)))
        remarks = ghost.review(match)
        verdicts += [
            each.verdict for each in remarks if not solver.is_legal(each.step.view.fragment)
        ]
    assert verdicts and not {ghost.Verdict.UNPROVEN, ghost.Verdict.MISTAKE} & {*verdicts}
