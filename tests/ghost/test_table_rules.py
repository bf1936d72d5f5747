from functools import cache
from itertools import product
from random import Random

import pytest
from support.ghost_reference import RULE_SETS, VARIANTS, Reference, fits
from support.ghost_tables import random_action, random_words

from letterduel import Automaton, Budget, Lexicon, ghost
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost import Act, Action, Ending, HouseRules, Phase
from letterduel.ghost.players.levels import LEVEL_NAMES

HOUSES = [
    HouseRules(bluffs=a, auto_call=b, accept_words=c)
    for a, b, c in product([False, True], repeat=3)
]
BLUFFS, NO_AUTO = HouseRules(bluffs=True), HouseRules(auto_call=False)
TRUSTING = HouseRules(bluffs=True, accept_words=True)


def played(house, script, start="be", variant="ghost"):
    solver = ghost.prepare(Lexicon(["Bear", "bears", "beast"]), variant=variant)
    game = ghost.Game(solver, start, players=3, house=house)
    for line in script.split(", "):
        act, _, text = line.partition(" ")
        game.act(Action(Act(act), text))
    return game


@pytest.mark.parametrize(
    ("house", "script", "ending", "loser", "word"),
    [
        (BLUFFS, "add bea, add bear", Ending.WORD, 1, "Bear"),
        (BLUFFS, "add bex, challenge, concede", Ending.BLUFF, 0, None),
        (BLUFFS, "add bex, add bexx, challenge, name bexxy", Ending.BLUFF, 1, "bexxy"),
        (BLUFFS, "add bea, challenge, name BEAST", Ending.BAD_CHALLENGE, 1, "beast"),
        (NO_AUTO, "add bea, add bear, call", Ending.WORD, 1, "Bear"),
        (NO_AUTO, "add bea, add bear, add bears, call", Ending.WORD, 2, "bears"),
        (NO_AUTO, "add bea, add beas, call", Ending.BAD_CALL, 2, "beas"),
        (TRUSTING, "add bel, challenge, name bell, accept", Ending.BAD_CHALLENGE, 1, "bell"),
        (TRUSTING, "add bel, challenge, name bell, reject", Ending.BLUFF, 0, "bell"),
        (TRUSTING, "add bel, add bell, call, accept", Ending.WORD, 1, "bell"),
        (TRUSTING, "add bel, add bell, call, reject", Ending.BAD_CALL, 2, "bell"),
    ],
)
def test_how_a_round_ends(house, script, ending, loser, word):
    game = played(house, script)
    assert (game.ending, game.loser, game.word) == (ending, loser, word)


@pytest.mark.parametrize(
    ("house", "script", "cause"),
    [
        (HouseRules(), "add bea, challenge", "nobody may bluff"),
        (BLUFFS, "challenge", "nobody has played"),
        (BLUFFS, "add be1", "not a letter"),
        (BLUFFS, "add bea, call", "automatically"),
        (NO_AUTO, "add bea, call", "under 4 letters"),
        (BLUFFS, "add bea, challenge, name best", "starts with 'bea'"),
        (BLUFFS, "add bea, challenge, add bear", "time to name"),
        (TRUSTING, "add bea, challenge, name bea r", "not a letter"),
    ],
)
def test_what_is_refused(house, script, cause):
    with pytest.raises(IllegalMove, match=cause):
        played(house, script)


@pytest.mark.parametrize(
    ("words", "fragment", "players"),
    [
        (Lexicon(["bear"]), "bea", 2),
        (Automaton.from_regex("(ab)+c|xyzw"), "xyz", 3),
        (Automaton.from_regex("(ab)+c|xyzw"), "x", 3),
        (Automaton.from_regex("(ab)+c|xyzw"), "xy", 2),
    ],
)
def test_a_player_who_is_lost_gets_a_draw_only_by_consent(words, fragment, players):
    match = ghost.Match(ghost.prepare(words), players, start=fragment)
    with pytest.raises(IllegalMove, match="not drawn"):
        match.act(Action("draw"))
    assert not match.steps
    match.agree_draw()
    assert match.rewound(1).rounds[0].game.ending is Ending.DRAW


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_draw_can_be_claimed_where_nobody_can_be_made_to_lose(players):
    game = ghost.Game(ghost.prepare(Automaton.from_regex("(ab)+c|xyzw")), "aba", players=players)
    game.act(Action("draw"))
    assert (game.ending, game.loser) == (Ending.DRAW, None)


def test_a_bluff_is_no_way_to_a_draw():
    game = ghost.Game(ghost.prepare(Automaton.from_regex("a*b|c")), house=BLUFFS)
    game.play("a")
    game.play("ac")
    with pytest.raises(IllegalMove, match="not drawn"):
        game.act(Action("draw"))


def test_in_spook_a_named_word_must_be_spelled_right():
    assert played(BLUFFS, "add abe, challenge, name bare", variant="spook").ending is Ending.BLUFF


def test_five_letters_put_a_player_out_and_the_last_one_wins():
    match = ghost.Match(ghost.prepare(Lexicon(["bear"])), 3, start="bea")
    openers = []
    while match.winner is None:
        openers.append(match.turn)
        match.act(Action(Act.ADD, "bear"))
    assert openers == [0] * 5 + [1] * 5
    assert (match.letters, match.winner) == (("GHOST", "GHOST", ""), 2)
    with pytest.raises(IllegalMove, match="over"):
        match.act(Action(Act.ADD, "bear"))
    with pytest.raises(BadInput, match="2 to 16"):
        ghost.Match(match.solver, 1)


def both_kinds(words, variant, rule):
    """The list solver, and the automaton's; a tiny memory budget keeps it from listing words."""
    options = {"variant": variant, "rule": rule, "min_length": 2}
    yield ghost.prepare(Lexicon(words), **options)
    yield ghost.prepare(Automaton.from_regex("|".join(words)), budget=Budget(memory=1), **options)


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_random_play_never_breaks_the_referee(variant, rule):
    rng = Random(variant + rule)
    for house, players in product(HOUSES, (2, 3, 5)):
        words = random_words(rng)
        for solver in both_kinds(words, variant, rule):
            match = ghost.Match(solver, players, house=house, letters_to_lose=2)
            while match.winner is None:
                before = match.view, match.turn, match.letters, len(match.steps)
                assert match.turn in match.remaining
                try:
                    match.act(random_action(rng, match, words))
                except IllegalMove:
                    assert before == (match.view, match.turn, match.letters, len(match.steps))
            losers = [each.loser for each in match.rounds]
            assert [len(taken) for taken in match.letters] == [*map(losers.count, range(players))]
            for game in (each.game for each in match.rounds):
                assert house.bluffs or any(fits(variant, rule, game.fragment, w) for w in words)
                if game.ending is Ending.BAD_CHALLENGE:
                    assert fits(variant, rule, game.fragment, game.word)
                if game.ending in (Ending.WORD, Ending.BAD_CHALLENGE) and not house.accept_words:
                    assert game.word in words


@pytest.mark.parametrize("variant", VARIANTS)
def test_computers_of_every_level_keep_to_every_house_rule(variant):
    rng = Random(variant)
    for house in HOUSES:
        for solver in both_kinds(random_words(rng), variant, "standard"):
            players = [ghost.computer(level, solver, rng) for level in LEVEL_NAMES]
            match = ghost.Match(solver, len(players), house=house, letters_to_lose=2)
            while match.winner is None:
                match.act(players[match.turn].act(match.view))
            perfect = [step for step in match.steps if step.seat == len(players) - 1]
            assert all(solver.is_legal(s.action.text) for s in perfect if s.action.act is Act.ADD)


@pytest.mark.both_modes
@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_safe_moves_against_brute_force(variant, rule):
    rng = Random(variant + rule)
    for players in (2, 3, 3, 4):
        words = random_words(rng)
        reference = Reference(words, variant, rule)

        @cache
        def is_safe(fragment, wait, reference=reference, players=players):
            if fragment in reference.words:
                return wait != players - 1
            outcomes = (is_safe(move, (wait - 1) % players) for move in reference.moves(fragment))
            return all(outcomes) if wait else any(outcomes)

        for solver in both_kinds(words, variant, rule):
            fragment = ""
            while moves := reference.moves(fragment):
                safe = tuple(move for move in moves if is_safe(move, players - 1))
                assert solver.safe_moves(fragment, players).safe == safe
                choice = ghost.PerfectPlayer(solver, rng).choose(fragment, players)
                assert choice.fragment in (safe or moves)
                fitting = [w for w in words if w != fragment and fits(variant, rule, fragment, w)]
                assert solver.example(fragment) in fitting
                fragment = rng.choice(moves)


def test_endless_play_is_safe():
    solver = ghost.prepare(Automaton.from_regex("a*b|cdef"))
    assert solver.safe_moves("", 3).safe == ("a",)


@pytest.mark.slow
def test_a_beginner_knows_common_words_and_doubts_the_others(american):
    solver = ghost.prepare(american)
    beginner, hard = (ghost.computer(level, solver, Random(0)) for level in ("beginner", "hard"))

    def reply(player, fragment, phase=Phase.ADDING):
        return player.act(ghost.View(fragment, phase, 2, BLUFFS, is_opening=False))

    assert reply(beginner, "ngultr").act is Act.CHALLENGE
    assert reply(hard, "zebr", Phase.NAMING) == Action(Act.NAME, "zebra")
    assert reply(beginner, "zebr", Phase.NAMING).act is Act.CONCEDE
    assert reply(ghost.computer("easy", solver, Random(0)), "shr").act is Act.ADD
    replies = {reply(hard, "abou") for _ in range(40)}
    assert Action(Act.ADD, "aboun") in replies
    bluffs = {reply(hard, "zebr").text for _ in range(60)} - {"zebra"}
    assert bluffs and all(bluff[-1] in "eiouy" for bluff in bluffs)


def test_a_computer_accepts_a_new_word_but_not_gibberish(american):
    player = ghost.computer("beginner", ghost.prepare(american), Random(0))
    for word, act in [("zoodle", Act.ACCEPT), ("zqxx", Act.REJECT)]:
        assert player.act(ghost.View("z", Phase.JUDGING, 2, TRUSTING, False, word)).act is act


def test_the_perfect_player_knows_that_conceding_loses():
    solver = ghost.prepare(Lexicon(["bear"]))
    game = ghost.Game(solver, house=HouseRules(bluffs=True))
    game.play("x")
    game.act(Action("challenge"))
    player = ghost.PerfectPlayer(solver, Random(0))
    assert (player.act(game.view), player.outlook) == (Action("concede"), "loss")
