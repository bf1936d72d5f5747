"""Each view says what the latest moves brought about."""

import json


def told(view, *keys):
    return [tuple(event[key] for key in ("move", "kind", *keys)) for event in view["events"]]


def test_a_guess_says_where_it_landed(server):
    seat = server.puzzle_game("banana", lives=2)
    assert seat["events"] == []
    assert told(seat.guess("axz"), "letter", "places", "hit", "text") == [
        (1, "guessed", "a", [1, 3, 5], True, "Yes."),
        (2, "guessed", "x", [], False, "No."),
        (3, "guessed", "z", [], False, "No."),
        (3, "finished", None, [], None, "Out of lives."),
    ]


def test_a_reply_and_a_ruling_reach_watchers_in_their_language(server):
    seat = server.game("ghost", regex="bea", players=[{}, {"computer": "perfect"}])
    seat.move("add", "b").move("add", "bea")
    assert told(seat, "seat", "round", "letter", "places")[:4] == [
        (1, "added", 0, 1, "b", [0]),
        (2, "added", 1, 1, "e", [1]),
        (3, "added", 0, 1, "a", [2]),
        (3, "round_ended", 0, 1, None, []),
    ]
    with server.socket(seat["id"], additional_headers={"accept-language": "de"}) as socket:
        german = json.loads(socket.recv())
    assert seat["events"][3]["text"] == "You made 'bea'." != german["events"][3]["text"]
    assert told(german)[:4] == told(seat)[:4]


def test_the_events_of_a_daily_game_are_its_players_own(server):
    made = server.answer("POST", "/exercises/daily-hangman-2027-01-01/games")
    path, move = f"/games/{made['game']['id']}", {"number": 0, "act": "guess", "text": "e"}
    assert server.answer("POST", f"{path}/moves", move, made["token"])["game"]["events"]
    assert server.answer("GET", path)["game"]["events"] == []
