import json
import string

import pytest

from letterduel.hangman.players.registry import EXECUTIONERS, GUESSERS

LETTERS = "eaiotnsrlcudpmhgbyfvkwzxqj"
SMALL = "american-everyday"


def test_a_set_word_is_played_by_the_rules(server):
    seat = server.puzzle_game("Ice cream!", lives=2, clue="Cold, as ice cream is")
    assert (seat["pattern"], seat["clue"]) == ("___ _____!", "Cold, as ___ is")
    assert seat.move("guess", "I")["pattern"] == "I__ _____!"
    assert seat.refused("guess", "i") == (422, "'i' has been tried already")
    assert seat.refused("guess", "7")[0] == seat.refused("add", "x")[0] == 422
    assert seat.guess("z")["lives_left"] == 1
    assert (seat.move("guess", "ice cream!")["status"], seat["word"]) == ("won", "Ice cream!")
    assert seat.refused("guess", "q") == (409, "the game is over")


@pytest.mark.parametrize("executioner", EXECUTIONERS)
def test_nothing_before_the_end_holds_the_word(server, executioner, compiled):
    seat = server.game("hangman", executioner=executioner, words=SMALL, length=9)
    with server.socket(seat["id"]) as socket:
        seen = []
        for letter in LETTERS:
            if seat["result"] is None:
                seen += [json.dumps(seat.game), socket.recv(30)]
                seen.append(server.answer("GET", f"{seat.path}/hint", token=seat.token)["hint"])
                seat.guess(letter)
    assert len(seat["word"]) == 9
    assert not [text for text in seen if f'"{seat["word"]}"' in text or f"'{seat['word']}'" in text]


def test_an_unfinished_game_has_no_review_retry_or_rematch(server):
    seat = server.puzzle_game("zebra").guess("e")
    assert server.refusal("GET", f"{seat.path}/review")[0] == 422
    assert server.refusal("POST", f"{seat.path}/retry", {"move": 1})[0] == 422
    assert server.refusal("POST", f"{seat.path}/rematch", token=seat.token)[0] == 409


def test_a_friends_word_counts_for_no_level(server):
    assert server.puzzle_game("zebra")["facts"]["level"] is None
    assert server.game("hangman")["facts"]["level"] == "fair"


def test_only_its_setter_sees_a_word_and_its_attempts(server):
    made = server.answer(
        "POST", "/puzzles", {"secret": "Füße", "clue": "zwei füße", "language": "de"}
    )
    path = f"/puzzles/{made['id']}"
    sitting = server.answer("POST", f"{path}/games", {"name": "Ann"})
    public = server.answer("GET", path, token=sitting["token"])
    assert (public["secret"], public["attempts"], public["pattern"]) == (None, None, "____")
    assert sitting["game"]["clue"] == "zwei ___"
    assert sitting["game"]["keyboard"]["rows"][0] == "qwertzuiopü"
    own = server.answer("GET", path, token=made["token"])
    assert (own["secret"], [each["name"] for each in own["attempts"]]) == ("Füße", ["Ann"])
    assert server.refusal("DELETE", path, token=sitting["token"])[0] == 403
    assert server.ask("DELETE", path, token=made["token"]).status_code == 204
    assert server.refusal("GET", f"/games/{sitting['game']['id']}")[0] == 404


def test_the_keys_do_not_spell_a_word_in_an_unknown_language(server):
    seat = server.puzzle_game("λέξη")
    assert seat["keyboard"]["letters"] == ""
    assert seat.guess("λα")["pattern"] == "λ___"
    refused = server.refusal("POST", "/puzzles", {"secret": "λέξη", "language": "en"})
    assert refused == (422, "'έ' is not a letter in English")


def test_the_cheat_owns_up(server):
    words = server.upload("bill\nfill\nhill\nkill\n")["id"]
    setup = {"words": words, "executioner": "cheating", "lives": 3}
    games = (server.game("hangman", **setup).guess("bf") for _ in range(50))
    seat = next(seat for seat in games if seat["swaps"])
    first = seat["swaps"][0]
    assert (first["old_word"], first["new_word"]) == (first["guess"] + "ill", None)
    assert first["effect"].startswith("This turned a hit into a miss.")
    assert (seat.guess("h")["word"], seat["swaps"][-1]["new_word"]) == ("kill", "kill")


def test_a_series_keeps_score_and_repeats_no_word(server, animals):
    seat, words = server.game("hangman", words=animals["id"], lives=26), []
    for _ in range(5):
        words.append(seat.guess(string.ascii_lowercase)["word"])
        last, seat = seat, seat.rematch()
    assert sorted(words) == ["bear", "beast", "bison", "boat", "cats"]
    assert (seat["score"], last.rematch()["id"]) == ([5, 5], seat["id"])


@pytest.mark.parametrize("guesser", GUESSERS)
def test_the_computer_finds_a_word_in_your_head(server, animals, guesser):
    players = [{"computer": guesser}]
    seat = server.game("hangman", words=animals["id"], shape="____", players=players, lives=26)
    while seat["result"] is None:
        while not seat["asked"]:
            seat.look()
        seat.move("answer", places=[at for at, c in enumerate("boat") if c == seat["asked"]])
    assert (seat["result"], seat["word"]) == ("The computer got it.", "boat")
    assert seat["score"] == [0, 1]


def test_answers_are_checked_and_can_be_undone(server, animals):
    players = [{"computer": "greedy"}]
    seat = server.game("hangman", words=animals["id"], shape="____", players=players, lives=1)
    assert seat["asked"] == "a"
    assert seat.refused("answer", places=[4]) == (422, "there is no place 5; the last is 4")
    assert "No word in" in seat.move("answer")["note"]
    assert "contradicts" in seat.refused("reveal", "cake")[1]
    assert (seat.move("undo")["asked"], seat["lives_left"]) == ("a", 1)
    assert seat.move("answer").move("reveal", "Wolf")["word"] == "wolf"
    assert seat["score"] == [0, 0] and "does not count" in seat["result"]  # the list lacks it
    assert seat.rematch({"shape": "_____"})["pattern"] == "_____"


def test_guessers_take_turns_with_a_computer(server):
    players = [{}, {"computer": "frequency"}]
    seat = server.game("hangman", players=players, words=SMALL).guess("q")
    assert [(guess["text"], guess["seat"]) for guess in seat["guesses"]] == [("q", 0), ("e", 1)]


def test_the_review_finds_the_mistake_and_retries_it(server):
    words = server.upload("bill\nfill\n", language="en")["id"]
    seat = server.game("hangman", words=words, lives=2).guess("lzq")
    review = seat.review()
    assert (review["costliest"], review["moves"][1]["chance"]) == (2, 0.5)
    again = seat.retry(2)
    assert (again["pattern"], again["lives_left"], again["is_practice"]) == ("__ll", 2, True)
    assert again.guess("ibf")["status"] == "won"


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"executioner": "nobody"}, "there is no executioner 'nobody'"),
        ({"length": 64}, "has no word of 64 letters"),
        ({"lives": 0}, "lives"),
        ({"shape": "____"}, "one player, which is a computer"),
        ({"shape": "_a_", "players": [{"computer": "greedy"}]}, "blanks alone"),
        ({"players": [{"computer": "easy"}]}, "there is no guesser 'easy'"),
        ({"players": [{"computer": "greedy"}], "executioner": "suicide"}, "is for people"),
    ],
)
def test_a_bad_setup_names_its_cause(server, setup, cause):
    status, message = server.refusal("POST", "/games", {"game": "hangman", **setup})
    assert status == 422
    assert cause in message


@pytest.mark.parametrize(
    ("secret", "language"), [("Straße", "de"), ("ışık", "tr"), ("año", "es"), ("café", "en")]
)
def test_a_set_word_gets_the_keyboard_of_its_language(server, secret, language):
    seat = server.puzzle_game(secret)
    assert (seat["keyboard"]["language"], len(seat["pattern"])) == (language, len(secret))


def test_without_hints_a_clue_is_sent_only_if_it_is_shown(server):
    words = server.upload("Wort;Tipp\nHund;dog\n")["id"]
    clues = [
        server.game("hangman", words=words, hints=False, clue=on)["clue"] for on in (True, False)
    ]
    assert clues == ["dog", None]


def test_a_word_in_your_head_has_no_review_and_no_retry(server):
    game = server.game("hangman", shape="___", players=[{"computer": "greedy"}])
    for request in [("GET", f"{game.path}/review"), ("POST", f"{game.path}/retry", {"move": 1})]:
        assert "know the word" in server.refusal(*request)[1]
