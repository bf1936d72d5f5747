"""Language models as players, against a stand-in for their endpoint."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support.running import record

from letterduel import Lexicon, arena, ghost
from letterduel.arena.bots.endpoints import Endpoint
from letterduel.arena.bots.models import pattern_in
from letterduel.errors import BadInput, LetterduelError, UnreadableMove
from letterduel.hangman import Board

pytest.importorskip("openai")
KEY = "sk-a-secret-key"
SETTINGS = arena.Settings(Lexicon(["cat", "cot", "dog"]), 1, lives=2)


@pytest.fixture
def endpoint(monkeypatch):
    """It gives its `replies` in turn: a text, a body, or a status and an error's type."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.heard.append((self.path, self.headers["Authorization"], sent))
            server.headers += str(self.headers)
            status, body = 200, {"choices": [{"message": {"content": server.replies[0]}}]}
            if isinstance(reply := server.replies.pop(0), dict):
                body = reply
            elif reply is None:
                server.is_done.wait()
                return
            elif not isinstance(reply, str):
                status, body = (
                    reply[0],
                    {"error": {"type": reply[1], "message": f"{reply[1]} {KEY}"}},
                )
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Location", "/elsewhere")
            self.send_header("Retry-After", "0.01")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.heard, server.headers, server.model = [], "", f"model:lab/tiny@{server.url}"
        monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.is_done = threading.Event()
        yield server
        server.is_done.set()
        server.shutdown()


@pytest.mark.parametrize("reply", ["CA_", "Yes! The board is: c a _ for now", r"**c a \_**"])
def test_a_board_is_read_leniently(reply):
    assert pattern_in(reply, Board("c__"), str.lower) == "ca_"
    with pytest.raises(UnreadableMove):
        pattern_in("c a _ _", Board("c__"), str.lower)


def test_a_vowel_sign_is_a_letter_of_a_board():
    assert pattern_in("क ि _", Board("क__"), str.lower) == "कि_"


def test_a_guesser_is_asked_again_and_its_transcript_is_kept_without_the_key(endpoint, tmp_path):
    endpoint.replies = [(429, "rate"), (503, "busy"), f"Hello {KEY}", "X", "x", "z", *["?"] * 3]
    entrants = [arena.enter(f"{endpoint.model}?temperature=0", "guesser"), arena.enter("fair")]
    with arena.Results(tmp_path / "results.db", create=True) as results:
        arena.run(entrants, SETTINGS, games=2, results=results)
        first, second = results.games("tiny", "fair")
        transcript = results.printed("tiny", "fair", 1)["guesser"]
    assert (first.guesses, first.reason) == (("x", "z"), None) and "3 tries" in second.reason
    assert re.findall("Model: (.*)", transcript) == ["Hello [the key]", "X", "x", "z"]
    assert KEY.encode() not in (tmp_path / "results.db").read_bytes()
    path, key, sent = endpoint.heard[0]
    assert (path, key) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (sent["model"], sent["temperature"]) == ("lab/tiny", 0)


@pytest.mark.parametrize(
    ("error", "tries"), [((401, "bad key"), 1), ((429, "insufficient_quota"), 1), ((500, "oh"), 5)]
)
def test_an_endpoint_s_failure_stops_the_run_and_costs_no_game(endpoint, error, tries):
    endpoint.replies = [error] * 9
    entrants = [arena.enter(endpoint.model, "guesser"), arena.enter("fair")]
    with arena.Results() as results:
        with pytest.raises(LetterduelError, match=str(error[0])) as raised:
            arena.run(entrants, SETTINGS, results=results)
        assert not results.games("tiny", "fair")
    assert len(endpoint.heard) == tries and KEY not in str(raised.value)


def ask_once(model):
    return arena.as_guesser(model, SETTINGS.words).guess(Board("___"))


@pytest.mark.parametrize("own", [None, "{}/other", "http://127.0.0.1:1/v1", "{}"])
@pytest.mark.parametrize("query", ["", "?key_env=LAB_KEY"])
def test_openai_s_settings_go_only_to_their_own_service(endpoint, monkeypatch, own, query):
    monkeypatch.delenv("OPENAI_BASE_URL")
    if own:
        monkeypatch.setenv("OPENAI_BASE_URL", own.format(endpoint.url))
    for name in ("ORG_ID", "PROJECT_ID", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-token")
    monkeypatch.setenv("LAB_KEY", "the-lab-s-key")
    endpoint.replies = ["c"]
    assert ask_once(endpoint.model + query) == "c"
    ((_, key, sent),) = endpoint.heard
    assert (key == "Bearer the-lab-s-key", sorted(sent)) == (bool(query), ["messages", "model"])
    is_own = own == "{}" and not query
    found = [each in endpoint.headers for each in (KEY, "secret-ORG_ID", "secret")]
    assert found == [is_own] * 3


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://API.openai.com:443/v1/", KEY),
        ("http://api.openai.com/v1", ""),
        ("https://api.openai.com.example/v1", ""),
        ("https://api.openai.com:444/v1", ""),
    ],
)
def test_with_no_base_url_the_key_is_openai_s(monkeypatch, url, key):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    assert Endpoint.parse(f"tiny@{url}").key() == key


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("https://lab.example/v1?key_env=OPENAI_API_KEY", "a variable of its own"),
        ("http://lab.example/v1?key_env=LAB_KEY", "use https"),
        (f"https://lab.example/v1?key_env={KEY}", "not the key"),
        ("https://lab.example/v1?key_env=NO_SUCH_KEY", "NO_SUCH_KEY is not set"),
        ("https://lab.example/v1?timeout=nan", "a number of seconds"),
        ("lab.example/v1", "give a model as"),
        ("http://[lab/v1", "give a model as"),
    ],
)
def test_a_key_that_cannot_be_sent_is_refused(rest, cause):
    with pytest.raises(BadInput, match=cause) as raised:
        Endpoint.parse(f"tiny@{rest}").key()
    assert KEY not in str(raised.value)


def test_a_key_follows_no_redirect(endpoint):
    endpoint.replies = [(307, "moved"), "c"]
    with pytest.raises(LetterduelError, match="redirects"):
        ask_once(endpoint.model)
    assert len(endpoint.heard) == 1


def test_a_local_model_is_not_reached_through_a_proxy(endpoint, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", endpoint.url.removesuffix("/v1"))
    endpoint.replies = ["c"]
    ask_once(endpoint.model)
    assert endpoint.heard[0][0] == "/v1/chat/completions"  # a proxy is sent the whole address


def test_a_model_that_wants_a_key_says_how_to_name_one(endpoint, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    endpoint.replies = [(401, "no key")]
    with pytest.raises(LetterduelError, match="key_env=VARIABLE"):
        ask_once(endpoint.model)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "?key_env=K"),
        ("?a=1", "?key_env=K&a=1"),
        ("?a=1", "?a=1&key_env=K&timeout=9&patience=9"),
    ],
)
def test_to_name_a_key_loses_no_games(before, after):
    model = "model:tiny@https://lab.example/v1"
    old, new = (arena.enter(model + query, "guesser") for query in (before, after))
    assert old.fingerprint == new.fingerprint


def test_an_executioner_may_drift_but_some_word_must_fit_its_answers(endpoint):
    class Speller:
        def guess(self, board):
            return next(letter for letter in "cato" if letter not in board.guessed)

    endpoint.replies = ['I choose "Cat".', "c__", "c _ _", "c_t", "cot", "cat", "c__", "c__", "c__"]
    entrants = [arena.enter(Speller), arena.enter(endpoint.model, "executioner")]
    with arena.Results() as results:
        arena.run(entrants, SETTINGS, games=2, results=results)
        drifting, lying = results.games("Speller", "tiny")
    assert (drifting.won, drifting.reason, drifting.held_words[-1]) == (True, None, "cot")
    assert lying.reason == "no word fits: it answered 't' on c__ with 'c__'"


def completion(content, finish_reason="stop", **more):
    return {"choices": [{"message": {"content": content, **more}, "finish_reason": finish_reason}]}


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (completion("I", "length"), "cut off"),
        (completion("<think>c, or"), "cut off"),
        (completion(None, refusal="C"), "refused"),
        (completion("c", "content_filter"), "refused"),
        ({"error": {"code": 400, "message": "x"}}, None),
        (completion(None), "empty reply"),
        (completion("c or d"), "unreadable reply"),
        (completion("horse"), "illegal move"),
    ],
)
def test_a_forfeit_says_what_was_wrong_with_the_replies(endpoint, reply, reason):
    endpoint.replies = [reply] * 3
    with pytest.raises(LetterduelError, match=f"{reason}: no reply" if reason else "failed.*400"):
        ask_once(endpoint.model)
    roles = [[message["role"] for message in sent["messages"]] for *_, sent in endpoint.heard]
    assert roles == [["user"]] * (3 if reason else 1)


def test_of_a_list_of_parts_only_the_text_is_read(endpoint):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "I guess x"}]}
    endpoint.replies = [completion([thinking, {"type": "text", "text": "c"}])]
    assert ask_once(endpoint.model) == "c"


def test_a_failure_that_comes_with_status_200_is_retried_and_never_played(endpoint):
    broken = completion("x", "error")
    endpoint.replies = [{"error": {"code": 429}}, broken, {"error": "overloaded"}, "c"]
    assert ask_once(endpoint.model) == "c"
    endpoint.replies = [{"error": {"code": 402, "message": "Insufficient credits"}}]
    with pytest.raises(LetterduelError, match="Insufficient credits"):
        ask_once(endpoint.model)


def test_a_rate_limit_is_waited_out_for_as_long_as_asked(endpoint):
    endpoint.replies = [*[(429, "rate")] * 12, "c", (429, "rate")]
    assert ask_once(endpoint.model) == "c"
    with pytest.raises(LetterduelError, match="429"):
        ask_once(endpoint.model + "?patience=0.001")


def test_a_time_out_says_how_to_wait_longer(endpoint, monkeypatch):
    monkeypatch.setattr("letterduel.arena.bots.chat._RETRIES", 0)
    endpoint.replies = [None]
    with pytest.raises(LetterduelError, match=r"0.05 s; add \?timeout"):
        ask_once(endpoint.model + "?timeout=0.05")


def test_max_tokens_gets_its_newer_name_where_that_is_wanted(endpoint):
    endpoint.replies = [(400, "Use 'max_completion_tokens' instead."), "c"]
    assert ask_once(endpoint.model + "?max_tokens=9") == "c"
    limits = [(s.get("max_tokens"), s.get("max_completion_tokens")) for *_, s in endpoint.heard]
    assert limits == [(9, None), (None, 9)]


@pytest.mark.parametrize("name", ["@cf/lab/tiny", "tiny@2024"])
def test_a_name_may_hold_an_at_sign(endpoint, name):
    endpoint.replies = ["c"]
    ask_once(f"model:{name}@{endpoint.url}")
    assert endpoint.heard[0][2]["model"] == name
    one, other = (arena.enter(f"model:{name}{n}@{endpoint.url}", "guesser") for n in (1, 2))
    assert one.fingerprint != other.fingerprint


def test_the_arena_asks_what_the_text_environment_asks(endpoint):
    words, replies = Lexicon(["cat"]), ["x", "x", "", "I guess c.", "cot", "cat"]
    env = arena.HangmanTextEnv(words)
    prompts = [env.reset(1).prompt, *(env.step(reply).prompt for reply in replies)]
    endpoint.replies = replies
    entrants = [arena.enter(endpoint.model, "guesser"), arena.enter("fair")]
    assert arena.run(entrants, arena.Settings(words, 1), games=1).guessers[0].wins == 1
    assert [sent["messages"][0]["content"] for *_, sent in endpoint.heard] == prompts[:-1]


def test_a_model_plays_ghost_with_the_text_environment_s_prompts(endpoint, word_file):
    words, replies = ["bear", "beast"], ["BE", "beax", "I add 's'."]
    endpoint.replies = [*replies, *[completion("b", "length")] * 3]
    players = "--player", endpoint.model, "--player", "perfect", "--jobs", 1
    got = record("arena", "ghost", *players, "--games", 2, "--words", word_file(*words))
    assert {each["player"]: each["wins"] for each in got["players"]} == {"tiny": 1, "perfect": 1}
    assert [each["reason"] for each in got["forfeits"]] == ["cut off: no reply counted in 3 tries"]
    assert (got["accuracy"]["tiny"]["won_positions"], got["accuracy"]["tiny"]["thrown_away"]) == (
        2,
        0,
    )
    env = arena.GhostTextEnv(ghost.prepare(words))
    prompts = [env.reset(start="b").prompt, *(env.step(reply).prompt for reply in replies[:-1])]
    assert [sent["messages"][0]["content"] for *_, sent in endpoint.heard[:3]] == prompts
