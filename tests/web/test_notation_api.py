"""Entries with notation, in new games and in those that were stored before it was read."""

import json

import pytest
from support.serving import SAMPLE, Seat, Server, restore_sample

THEN = json.loads(SAMPLE.with_name("web-v6-notation.json").read_bytes())


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    kept = "".join(f"UPDATE {table} SET used = 1e10;" for table in ("games", "lists", "puzzles"))
    restore_sample(folder, kept, SAMPLE.with_name("web-v6-notation.sql"))
    with Server(folder) as server:
        yield server


def test_stored_games_and_homework_are_as_they_were_and_go_on(old_server):
    for id, then in THEN["games"].items():
        now = old_server.answer("GET", f"/games/{id}")["game"]
        assert {key: now[key] for key in then} == then
    path = f"/homework/{THEN['homework']}"
    assert old_server.answer("GET", f"{path}/results", token="sample") == THEN["results"]
    begun = Seat(old_server, old_server.answer("POST", f"{path}/games", token="sample"), "sample")
    assert "," in begun["pattern"]
    assert begun.guess("bankirhu")["status"] == "won"
    ben = old_server.answer("POST", f"{path}/pupils", {"name": "Ben"})["token"]
    fresh = old_server.answer("POST", f"{path}/games", token=ben)["game"]
    assert fresh["pattern"] == "___ ____"


def test_a_stored_lesson_keeps_its_scores(server):
    view = server.answer("POST", "/lists/lesson", THEN["lesson"])
    assert {key: view[key] for key in THEN["lesson_view"]} == THEN["lesson_view"]
    new = THEN["lesson"] | {"notation": True, "moves": [{"act": "guess", "text": "actora"}]}
    view = server.answer("POST", "/lists/lesson", new)
    assert (view["word_cells"], view["word"], view["scores"]) == ([*"actor"], "actor(a)", [5, 0])


def test_a_set_word_shows_its_board_and_ends_on_its_entry(server):
    setup = {"secret": "colour/color", "clue": "Red is a color."}
    assert server.answer("POST", "/puzzles", setup)["pattern"] == "______"
    seat = server.puzzle_game(**setup)
    assert seat["clue"] == "Red is a ___."
    seat.move("guess", "color")
    assert (seat["status"], seat["pattern"], seat["word"]) == ("won", "colour", "colour/color")


def test_a_card_skips_the_article_and_its_jumble_never_spells_the_word(server):
    kept = server.upload("l'a-b (m)\n", language="fr", format="lines")
    for _ in range(10):
        (card,) = server.answer("GET", f"/lists/{kept['id']}/cards", token=kept["token"])
        assert (card["blanks"], card["start"], card["jumble"]) == ([*"_'_-_"], 2, ["b", "a"])
