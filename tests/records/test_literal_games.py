"""The samples before version 5 were made by the code from before entries had notation."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from support.running import ROOT

from letterduel import Lexicon, arena, records

SAMPLES = ROOT / "tests" / "samples"


@pytest.mark.parametrize(
    ("sample", "pattern", "lives_left"),
    [
        ("notation-game-v4.json", "_e_ _u__, -e", 5),
        ("pinyin-game-v4.json", "nǐ–hǎo", 5),
        ("secret-notation-game-v4.json", "colour/color", 6),
        ("notation-game-v5.json", "der hund", 5),
    ],
)
def test_a_game_replays_by_the_rule_of_its_day_however_often_it_is_saved(
    tmp_path, sample, pattern, lives_left
):
    first = records.load(SAMPLES / sample)
    records.save(first, tmp_path / "again")
    for saved in (first, records.load(tmp_path / "again")):
        last = saved.boards[-1]
        assert (last.pattern, last.lives_left, saved.warning) == (pattern, lives_left, None)


def test_an_old_game_plays_on_and_is_reviewed():
    saved = records.load(SAMPLES / "notation-game-v4.json")
    game, _ = saved.resumed(Random(1))
    assert not game.guess("der Mund, -e")
    assert game.guess("der Fund, -e")
    assert len(saved.review()) == 3


def test_an_old_tournament_replays_and_goes_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((SAMPLES / "results-v2-notation.sql").read_text(encoding="utf-8"))
    words = Lexicon(["der Hund, -e", "der Mund, -e", "well–known"], language="de")
    with arena.Results(tmp_path / "old.db") as results:
        ends = [results.saved_game("greedy", "cheating", n)[0].boards[-1].pattern for n in (1, 2)]
        assert ends == ["der mund, -e", "well–known"]
        entrants = [*map(arena.enter, ["greedy", "fair"])]
        arena.run(entrants, arena.Settings(words, 1), games=9, results=results)
        held = {game.held_words[0] for game in results.games("greedy", "fair")}
        assert held == set(words.literal)


def test_a_new_tournament_plays_the_boards():
    words = Lexicon(["der Hund, -e", "well–known", "actor(a)"], language="de")
    with arena.Results() as results:
        entrants = [*map(arena.enter, ["greedy", "cheating"])]
        arena.run(entrants, arena.Settings(words, 1), games=9, results=results)
        games = [results.saved_game("greedy", "cheating", n)[0] for n in range(1, 10)]
    assert {game.boards[-1].pattern for game in games} <= {"der hund", "well-known", "actor"}
