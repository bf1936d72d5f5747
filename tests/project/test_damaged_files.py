"""Every stored format, damaged at random: it opens and works, or is refused in our own words."""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import date
from random import Random

import pytest
from support.running import ROOT

from letterduel import Automaton, Budget, Lexicon, arena, ghost, hangman, records
from letterduel.app.encoding import encode
from letterduel.app.practice.summary import of_export
from letterduel.arena.tournament import report
from letterduel.errors import LetterduelError
from letterduel.messages.rules import how_to_play
from letterduel.records.files import _checksum

SAMPLES = ROOT / "tests" / "samples"
ODD_VALUES = [None, True, -1, 0, 2.0, 10**30, "", "x", "\ud800", [], [[]], ["a", 1], {}, {"a": 1}]


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def use_game(path):
    game = records.load(path)
    if isinstance(game, records.SavedGhost):
        how_to_play(game.match)
    game.review(budget=Budget(0.05))
    records.save(game, path)


def use_memory(path):
    guesser = hangman.Adaptive.load(Lexicon(["cat"]), path)
    guesser.guess(hangman.Board("___"))
    guesser.save(path)


def use_record(path):
    encode(of_export(path.read_bytes(), date(2027, 1, 1), "en", None))


USES = {
    "automaton-v1.json": lambda path: ghost.solve(Automaton.load(path), budget=Budget(0.05)),
    "ghost-game-v1.json": use_game,
    "hangman-game-v1.json": use_game,
    "memory-v1.json": use_memory,
    "record-v1.json": use_record,
    "strategy-v1.json": lambda path: [*hangman.replay(hangman.Strategy.load(path))],
}


@pytest.mark.parametrize("name", USES)
def test_a_wrong_value_anywhere_in_a_json_file(name, tmp_path):
    text, rng, path, refused = (SAMPLES / name).read_text("utf-8"), Random(1), tmp_path / name, 0
    USES[name](path.write_text(text, "utf-8") and path)
    for _ in range(300):
        record = json.loads(text)
        is_sealed = record.pop("checksum", None)
        holder, key = rng.choice([*places(record)])
        holder[key] = rng.choice(ODD_VALUES)
        path.write_text(
            json.dumps(record | {"checksum": _checksum(record)} if is_sealed else record)
        )
        try:
            USES[name](path)
        except LetterduelError:
            refused += 1
    assert 0 < refused < 300


def use_results(path):
    with arena.Results(path) as results:
        report.summary(results.standings())
        if results.terms.get("game") == "ghost":
            arena.judge(results)
            results.saved_game("easy", "perfect", 2)
        else:
            results.saved_game("greedy", "cheating", 2)


@pytest.mark.parametrize("version", [1, 3])
def test_a_wrong_byte_or_value_in_a_database_of_results(tmp_path, version):
    path, rng = tmp_path / "results.db", Random(1)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((SAMPLES / f"results-v{version}.sql").read_text())
    whole = path.read_bytes()
    use_results(path)
    used = [at for at, byte in enumerate(whole) if byte]
    for at in rng.sample(used, 400):
        path.write_bytes(whole[:at] + bytes([rng.randrange(256)]) + whole[at + 1 :])
        with suppress(LetterduelError):
            use_results(path)
    for change in (
        "DELETE FROM tournament",
        "UPDATE games SET won = -1",
        "UPDATE games SET reason = x'ff'",
    ):
        path.write_bytes(whole)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(change)
        with pytest.raises(LetterduelError, match="is damaged"):
            use_results(path)
