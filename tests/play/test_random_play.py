"""Every kind of game, played at random by people and computers, wrong moves included."""

import subprocess
import sys
from dataclasses import fields, is_dataclass
from random import Random
from typing import get_args

import msgspec
import pytest
from support.random_play import KINDS, WORDS, playthrough

from letterduel import Lexicon, ghost
from letterduel.errors import IllegalMove
from letterduel.play import games
from letterduel.play.computers import Computers
from letterduel.play.events import GameEnded
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.records import states


def texts_in(value):
    if isinstance(value, str):
        yield value.lower()
    elif is_dataclass(value):
        for field in fields(value):
            yield from texts_in(getattr(value, field.name))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from texts_in(each)


def shown(game):
    return game.turn, game.outcome, [game.view(seat) for seat in (None, *range(len(game.seats)))]


def test_no_kind_of_game_is_left_out():
    assert set(KINDS) == set(get_args(states.State))


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_a_game_survives_a_dump_at_each_step_and_shows_no_secret(kind, seed):
    before = None
    for game, happened in playthrough(kind, seed):
        now = shown(game)
        if isinstance(happened, Exception):
            assert (game.state, now) == before
            continue
        loaded = msgspec.json.decode(msgspec.json.encode(game.state), type=states.State)
        words = game.solver if isinstance(game, Ghost) else game.words
        assert loaded == game.state
        assert shown(games.start(loaded, game.seats, Computers(Random()), words)) == now
        assert {seat for seat in range(len(game.seats)) if game.view(seat).acts} <= {game.turn}
        has_just_ended = game.outcome and not (before and before[1][1])
        told = [event for event in happened if isinstance(event, GameEnded)]
        assert told == ([game.outcome] if has_just_ended else [])
        if isinstance(game, Hangman) and not game.outcome:
            possible = [word for word in WORDS if game.board.fits(word)]
            seen = [*texts_in([now, happened, game.hint()])]
            assert possible and not [word for word in possible for text in seen if word in text]
        before = game.state, now
    assert game.outcome


@pytest.mark.parametrize(("places", "score"), [([0], (0, 1)), ([], (1, 1))])
def test_in_think_of_a_word_the_score_is_the_persons(places, score):
    state, seats = states.ThinkState(shape="_", lives=1), [Participant(computer="greedy"), YOU]
    game = games.start(state, seats, Computers(Random(0)), Lexicon(["a", "b"]))
    game.move_computer()
    game.act(1, Move("answer", places=places))
    assert game.score == score
    assert games.start(game.rematch(), seats, game.computers, game.words).score == score


def test_nobody_moves_out_of_turn():
    seats, solver = [YOU, Participant(computer="easy")], ghost.prepare(Lexicon(WORDS))
    game = games.start(states.GhostState(), seats, Computers(Random(0)), solver)
    for wrong in (lambda: game.act(1, Move("add", "b")), game.move_computer):
        with pytest.raises(IllegalMove, match="not your turn"):
            wrong()
    game.act(0, Move("add", "b"))
    with pytest.raises(IllegalMove, match="not your turn"):
        game.act(1, Move("add", "be"))


def test_a_draw_that_was_stored_stands_though_it_could_not_be_claimed():
    state = states.GhostState(start="bea", moves=((ghost.Act.DRAW, ""),))
    game = games.start(
        state, [YOU, Participant()], Computers(Random(0)), ghost.prepare(Lexicon(WORDS))
    )
    assert game.view(0).rounds[0].end.ending == "draw"


def test_it_needs_no_framework():
    code = "import sys, letterduel.app.games.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "letterduel.play.ghost" in loaded
    assert not {"fastapi", "starlette", "pydantic", "click", "rich", "sqlite3"} & {*loaded}
