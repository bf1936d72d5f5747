"""Daily games and puzzles through the API."""

import json
from datetime import date, timedelta

import pytest
from support.serving import Seat

from letterduel import Lexicon, ghost
from letterduel.records import bank, history

DAY = date(2026, 12, 1)


def begun(server, name):
    return Seat(server, server.answer("POST", f"/exercises/{name}/games"))


def posted_by(reader, server, path, body=None):
    return server.http.post(f"/api/v1{path}", json=body, headers={"accept-language": reader}).json()


def seen_by_others(server, seat):
    with server.socket(seat["id"]) as socket:
        heard = json.loads(socket.recv(30))
    tokens = None, begun(server, "drill-j-1").token
    return [heard, *(server.answer("GET", seat.path, token=token)["game"] for token in tokens)]


@pytest.mark.parametrize("game", ["hangman", "ghost"])
def test_the_address_of_a_daily_game_gives_nothing_away(server, game):
    seat, (word, _, puzzle) = begun(server, f"daily-{game}-{DAY}"), bank.FIRST.day(DAY)
    opening = seat.game
    while seat["result"] is None:
        if game == "hangman":
            seat.move("guess", word[0] if seat["move_number"] == 0 else word)
        else:
            seat.move("add", puzzle.answer if seat["move_number"] == 0 else winning_move(seat))
        assert seen_by_others(server, seat) == [opening | {"revision": seat["revision"]}] * 3
    assert seat.look()["result"]
    for request in [
        ("GET", f"{seat.path}/review", None),
        ("POST", f"{seat.path}/retry", {"move": 1}),
    ]:
        assert server.answer(*request, token=seat.token)
        assert server.refusal(*request)[0] == 403


def winning_move(seat):
    words = Lexicon.load(bank.FIRST.ghost_words)
    return ghost.solve(words, seat["fragment"]).winning_moves[0]


def test_a_daily_game_that_has_begun_nowhere_is_refused(server):
    later = date.today() + timedelta(3)
    for game in ("hangman", "ghost"):
        status, cause = server.refusal("POST", f"/exercises/daily-{game}-{later}/games")
        assert status == 404 and "not out yet" in cause
        assert begun(server, f"daily-{game}-{date.today()}")["result"] is None


@pytest.mark.parametrize(
    ("reader", "label"), [("de", ""), ("en", " · German"), ("fr", " · allemand")]
)
def test_a_day_is_the_same_game_for_a_reader_of_any_language(server, reader, label):
    path = f"/exercises/de-daily-hangman-{DAY}/games"
    seat = Seat(server, posted_by(reader, server, path))
    assert seat["exercise"]["subtitle"].lower() == f"{DAY}{label}".lower()
    seat.move("guess", word := bank.BANKS["de"].day(DAY).word)
    assert (seat["word"], seat["status"], seat["facts"]["language"]) == (word, "won", "de")


@pytest.mark.parametrize(
    ("reader", "query", "offered"),
    [("es", "", "es"), ("es", "&language=it", "it"), ("pl", "", "en")],
)
def test_the_puzzles_on_offer_are_in_the_readers_language(server, reader, query, offered):
    summary = posted_by(reader, server, f"/record?today={DAY}{query}", history.dump([]))
    for course in summary["puzzles"] + summary["drills"]:
        assert course["language"] == begun(server, course["next"])["facts"]["language"] == offered
