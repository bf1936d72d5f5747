"""A variant that its user defines."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from letterduel import ghost
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost.rules.variants import VARIANTS


def in_front(fragment, letter):
    return [letter + fragment]


def ends(fragment, word):
    return word.endswith(fragment)


BACKWARDS = ghost.Variant("backwards", in_front, ends)


@pytest.mark.parametrize("name", VARIANTS)
def test_ours_defined_anew_have_their_own_values(name):
    rng, copy = Random(0), replace(VARIANTS[name], name="copy")
    for _ in range(25):
        words = ["".join(rng.choices("abc", k=rng.randint(2, 6))) for _ in range(6)]
        ours, own = (ghost.solve(words, variant=each, min_length=2) for each in (name, copy))
        assert replace(own, rules=ours.rules) == ours


def test_it_is_solved_and_played():
    solver = ghost.prepare(["bear", "spear", "gears"], variant=BACKWARDS)
    found = solver.solve("ear", moves=True)
    assert (found.winning_moves, found.moves[1].line.word) == (("pear",), "spear")
    assert pickle.loads(pickle.dumps(found)) == found
    game = ghost.Game(solver)
    with pytest.raises(IllegalMove, match="allows 'b'"):
        game.play("b")
    players = [ghost.computer(level, solver, Random(1)) for level in ("perfect", "easy")]
    while not game.is_over:
        game.act(players[game.turn].act(game.view))
    assert game.word in ("bear", "spear", "gears") and game.loser == (len(game.word) - 1) % 2


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        (replace(BACKWARDS, placements=lambda fragment, letter: [fragment]), "one more letter"),
        (replace(BACKWARDS, fits=lambda fragment, word: word.startswith(fragment)), "no move from"),
        (replace(BACKWARDS, name="ghost"), "a name of its own"),
    ],
)
def test_a_faulty_one_is_named(variant, message):
    with pytest.raises(BadInput, match=message):
        ghost.solve(["bear"], variant=variant)


def test_a_challenge_is_answered():
    solver = ghost.prepare(["bear", "spear"], variant=BACKWARDS)
    assert (solver.defence("pear"), solver.defence("x")) == ("spear", None)
    assert solver.has_word("spear") and not solver.has_word("pear")
