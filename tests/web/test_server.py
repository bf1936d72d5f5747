"""The server as a process: what it refuses, and what it survives."""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path

import httpx
import pytest
from msgspec import structs
from support.running import exit_status, in_terminal, refusal
from support.serving import SAMPLE, Seat, Server, restore_sample
from websockets.exceptions import ConnectionClosed, InvalidStatus

from letterduel.app import limits
from letterduel.app.games.tables import SqlShelf
from letterduel.app.keys import fingerprint
from letterduel.app.rates import Rates
from letterduel.app.storage.database import FILE_NAME, Database, expire
from letterduel.errors import Busy, NotFound, OutOfBudget
from letterduel.web.http.pools import BatchingPool, WorkerPool


def test_a_killed_server_loses_no_acknowledged_move(tmp_path):
    with Server(tmp_path) as server:
        words = server.upload("bear\nbeast\nbison\n")["id"]
        hangman = server.puzzle_game("zebra").guess("eq")
        computers = [{"computer": "perfect"}] * 2
        ghost = server.game("ghost", words=words, players=[{}, *computers], letters_to_lose=1)
        last = ghost.request("add", "b")
        server.answer(*last)  # the second computer has yet to move
        server.stop(signal.SIGKILL)
        server.start()
        assert (hangman.look()["pattern"], hangman["lives_left"]) == ("_e___", 5)
        assert hangman.guess("zbra")["status"] == "won"
        assert server.answer(*last)["game"]["fragment"].startswith("b")
        with server.socket(ghost["id"]) as socket:
            while (game := json.loads(socket.recv(30)))["turn"] != 0:
                pass
        assert game["move_number"] == len(game["fragment"]) == 3


def test_a_database_of_version_1_opens(tmp_path):
    restore_sample(
        tmp_path, "".join(f"UPDATE {t} SET used = 1e10;" for t in ("games", "lists", "puzzles"))
    )
    token = SAMPLE.read_text(encoding="utf-8").split()[2]
    with (
        Server(tmp_path) as server,
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as database,
    ):
        ids = [id for (id,) in database.execute("SELECT id FROM games ORDER BY rowid")]
        ghost, held, head, set_word = (
            Seat(server, server.answer("GET", f"/games/{id}"), token) for id in ids
        )
        assert ghost.move("add", "bär").move("add", "bäre")["fragment"] == "bäre"
        assert (held["pattern"], held["offers_clue"], head["asked"]) == ("_ä___", True, "n")
        assert (set_word["pattern"], set_word["lives_left"]) == ("_e___", 5)
        ((words,),) = database.execute("SELECT id FROM lists").fetchall()
        with database:  # the sample names only the players' token
            database.execute(
                "UPDATE lists SET body = json_set(body, '$.owner', ?)", [fingerprint(token)]
            )
        table = server.answer("GET", f"/lists/{words}/table", token=token)
        assert "bears" in [row["clue"] for row in table["rows"]]
        server.answer("PUT", f"/lists/{words}/table", table | {"rows": [{"word": "neu"}]}, token)
        assert ghost.move("add", "bären")["rounds"][0]["word"] == "Bären"


@pytest.mark.parametrize("name", ["web-v1-series.sql", "web-v2.sql"])
def test_stored_series_keep_their_rounds_scores_and_languages(tmp_path, name):
    fresh = "".join(f"UPDATE {t} SET used = 1e10;" for t in ("games", "lists", "puzzles"))
    restore_sample(tmp_path, fresh, SAMPLE.with_name(name))
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        ids = [id for (id,) in database.execute("SELECT id FROM games ORDER BY rowid")]
        ghost, *boards = (server.answer("GET", f"/games/{id}")["game"] for id in ids)
    assert [played["cause"] for played in ghost["rounds"]] == [
        "The round is drawn.",
        "Ann challenged, but 'aab' is a word.",
        None,
    ]
    assert [game["score"] for game in boards] == [[0, 1], [0, 1], [1, 1], [2, 2], [2, 2], [0, 0]]
    assert [game["word"] for game in boards[2:4]] == ["puma", "puma"]
    assert (boards[-1]["pattern"], boards[-1]["clue"]) == ("S_____", "street")
    assert (boards[-1]["keyboard"]["language"], boards[-1]["has_hints"]) == ("de", False)


@pytest.mark.parametrize("sample", ["web-v3.sql", "web-v4.sql"])
def test_stored_homework_goes_on(tmp_path, sample):
    fresh = "".join(f"UPDATE {t} SET used = 1e10;" for t in ("games", "lists", "pupils"))
    restore_sample(tmp_path, fresh, SAMPLE.with_name(sample))
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        ((id,),) = database.execute("SELECT id FROM homework")
        (pupil,) = server.answer("GET", f"/homework/{id}/results", token="sample")["pupils"]
        game = server.answer("POST", f"/homework/{id}/games", token="sample")["game"]
    assert (pupil["name"], pupil["played"], pupil["found_at_once"]) == ("Ann", 1, 1)
    assert (game["homework"]["place"], game["missed"], game["lives"]) == ("2 of 2", ["z"], 4)


@pytest.mark.parametrize("sample", ["web-v4-suicide.sql", "web-v5.sql"])
def test_stored_games_of_suicide_hangman_keep_their_rules(tmp_path, sample):
    restore_sample(tmp_path, "UPDATE games SET used = 1e10", SAMPLE.with_name(sample))
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        ids = database.execute("SELECT id FROM games ORDER BY rowid").fetchall()
        seats = [Seat(server, server.answer("GET", f"/games/{id}"), "sample") for (id,) in ids]
        *lenient, strict = (seat["aim"] for seat in seats)
        assert "You lose with 2 more" in strict and {*lenient} <= {"Miss 5 more times to win."}
        assert {seat["executioner"] for seat in seats} == {"suicide"}
        for seat in seats:
            assert seat.guess("aeiousrtlncdhmpgy").rematch()["is_suicide"]


@pytest.mark.parametrize(
    ("sample", "words"), [("web-v5-ghost.sql", ["engl", "situ"]), ("web-v6.sql", ["Hund", "wifi"])]
)
def test_stored_rounds_end_on_the_words_of_their_edition(tmp_path, sample, words):
    restore_sample(tmp_path, "UPDATE games SET used = 1e10", SAMPLE.with_name(sample))
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        ids = database.execute("SELECT id FROM games ORDER BY rowid").fetchall()
        seats = [Seat(server, server.answer("GET", f"/games/{id}"), "sample") for (id,) in ids]
        assert [seat["rounds"][0]["word"] for seat in seats] == words
        assert [seat["source"] for seat in seats] == [
            f"{each}, familiar words" for each in ("German", "American English")
        ]


def test_old_games_expire_and_take_no_list_in_use_with_them(tmp_path):
    restore_sample(tmp_path, "UPDATE lists SET used = 0; UPDATE puzzles SET used = 0;"
                   "UPDATE games SET used = iif(rowid = 1, 1e10, 0)")  # fmt: skip
    kept = Database(tmp_path)
    asyncio.run(expire(kept))
    kept.close()
    with closing(sqlite3.connect(kept.path)) as database:
        counts = [
            database.execute(f"SELECT count(*) FROM {t}").fetchone()[0]
            for t in ("games", "lists", "puzzles")
        ]
    assert counts == [1, 1, 0]


def test_a_full_store_takes_no_new_game_but_saves_moves(tmp_path, monkeypatch):
    restore_sample(tmp_path)
    monkeypatch.setattr(limits, "STORED_BYTES", 1)
    kept = Database(tmp_path)
    with closing(sqlite3.connect(kept.path)) as database:
        game = asyncio.run(
            SqlShelf(kept).game(database.execute("SELECT id FROM games").fetchone()[0])
        )
    with pytest.raises(Busy, match="storage is full"):
        asyncio.run(SqlShelf(kept).add(structs.replace(game, id="new")))
    with pytest.raises(NotFound):
        asyncio.run(SqlShelf(kept).game("new"))
    game.revision += 1
    asyncio.run(SqlShelf(kept).save(game))
    assert asyncio.run(SqlShelf(kept).game(game.id)) == game
    kept.close()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 99", "from a newer letterduel"),
        ("PRAGMA application_id = 7", "another program's database"),
        (None, "not a database"),
    ],
)
def test_a_strange_database_is_left_alone(tmp_path, monkeypatch, script, cause):
    path = tmp_path / FILE_NAME
    restore_sample(tmp_path, script) if script else path.write_text("my notes" * 100)
    before = path.read_bytes()
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path))
    assert cause in refusal("serve", "--port", 0)
    assert path.read_bytes() == before


def test_it_listens_on_loopback_and_names_a_port_in_use(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert server.answer("GET", "/catalog")["share_host"] is None
    assert "give another --port" in refusal("serve", "--port", server.port)


def test_ctrl_c_ends_the_server_and_its_workers():
    terminal = in_terminal("serve", "--port", 0, NO_COLOR="1")
    terminal.expect(r"(http://127.0.0.1:\d+)\D")
    made = httpx.post(
        f"{terminal.match[1]}/api/v1/puzzles", json={"secret": "a"}, timeout=60, trust_env=False
    )
    assert made.status_code == 201
    terminal.sendintr()
    assert exit_status(terminal) == 130  # the workers share the terminal, so they have gone too


def test_host_and_origin_are_checked(server):
    def status(**headers):
        return server.http.get("/api/v1/catalog", headers=headers).status_code

    assert status(host="localhost") == status(host="[::1]:80") == status(origin=server.url) == 200
    assert (
        status(host="letters.example")
        == status(host="localhost.example")
        == status(host="[")
        == 400
    )
    assert status(origin="http://letters.example") == status(origin="null") == 403
    assert status(origin="http://127.0.0.1:1") == 403
    with pytest.raises(InvalidStatus), server.socket("any", origin="http://letters.example"):
        pass
    with pytest.raises(ConnectionClosed, match="4404"), server.socket("none") as socket:
        socket.recv(30)


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/v1/catalog", "/nowhere"])
def test_every_answer_carries_the_policy(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_odd_bodies_are_refused_in_one_line(server):
    def status(content):
        headers = {"content-type": "application/json"}
        response = server.http.post("/api/v1/puzzles", content=content, headers=headers)
        assert response.json()["detail"].isprintable()
        return response.status_code

    assert (
        status(b"{") == status(rb'{"secret": "\ud800"}') == status(rb'{"secret": "a\u001b"}') == 422
    )
    assert status(b"[" * 100_000) == status(b"\xff\xff\xff") == 422
    assert status(iter([b" " * 100_000] * 2)) == 413


def test_a_class_of_40_plays_freely(server):
    words = server.upload("Bär\nFuß\nÖl\n", language="de")["id"]

    def pupil(_):
        for path in ["/", *["/static/main.js"] * 20]:
            assert server.http.get(path).status_code == 200
        seat = server.game("hangman", words=words, lives=26)
        with server.socket(seat["id"]):
            return seat.guess("bärfußöl").review() and seat.rematch()["score"]

    with ThreadPoolExecutor(40) as threads:
        assert [*threads.map(pupil, range(40))] == [[1, 1]] * 40


def test_a_rate_is_for_one_address_and_refills(monkeypatch):
    rates, rate = Rates(), limits.Rate(1, 2, "too many uploads")
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    for address in ("here", "here", "there"):
        rates.spend(rate, address)
    with pytest.raises(Busy, match="too many uploads"):
        rates.spend(rate, "here")
    monkeypatch.setattr(time, "monotonic", lambda: 1)
    rates.spend(rate, "here")


def test_a_worker_that_hangs_or_dies_is_replaced():
    async def scenario():
        pool = WorkerPool(limits.STUDYING._replace(workers=1, deadline=0.5), Path())
        first = await pool.run(os.getpid)
        with pytest.raises(OutOfBudget, match="too long"):
            await pool.run(time.sleep, 100)
        with pytest.raises(Busy, match="was stopped"):
            await pool.run(os._exit, 1)
        looks = iter([False, True])

        async def is_abandoned():
            return next(looks)

        patient = WorkerPool(limits.STUDYING, Path())
        with pytest.raises(Busy, match="nobody waits"):
            await patient.run(time.sleep, 100, is_abandoned=is_abandoned)
        await patient.close()
        if sys.platform == "linux":
            with pytest.raises(OutOfBudget, match="too much memory"):
                await pool.run(bytearray, 4 << 30)
        assert await pool.run(os.getpid) != first
        await pool.close()

    asyncio.run(scenario())


@asynccontextmanager
async def one_worker(**changes):
    pool = WorkerPool(limits.THINKING._replace(workers=1, **changes), Path())
    try:
        yield pool
    finally:
        await pool.close()


def test_a_worker_that_has_grown_is_replaced():
    async def workers_for_two_jobs(kept_memory):
        async with one_worker(kept_memory=kept_memory) as pool:
            return len({await pool.run(os.getpid), await pool.run(os.getpid)})

    assert [asyncio.run(workers_for_two_jobs(size)) for size in (1, 1 << 30)] == [2, 1]


def test_few_jobs_may_wait_and_not_for_ever(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_JOBS", 1)

    async def scenario():
        async with one_worker() as pool:
            async with pool.worker():
                waiting = asyncio.create_task(pool.run(abs, -1))
                await asyncio.sleep(0)
                with pytest.raises(Busy, match="too much to do"):
                    await pool.run(abs, -2)
            assert await waiting == 1
            monkeypatch.setattr(limits, "SECONDS_TO_WAIT", 0)
            async with pool.worker():
                with pytest.raises(Busy, match="too much to do"):
                    await pool.run(abs, -3)

    asyncio.run(scenario())


def test_schemathesis_finds_no_server_error(tmp_path, compiled):
    with Server(tmp_path) as server:
        words = server.upload("bear\nbeast\nbison\n")
        seat = server.game(
            "ghost", words=words["id"], players=[{}, {}, {"open": True}], bluffs=True
        )
        (tmp_path / "schemathesis.toml").write_text(
            f'headers = {{ authorization = "Bearer {seat.token}" }}\n'
            '[[operations]]\ninclude-path-regex = "/games/"\n'
            f'parameters = {{ "path.id" = "{seat["id"]}" }}\n'
        )
        operations = sum(map(len, server.http.get("/openapi.json").json()["paths"].values()))
        checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
        done = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/openapi.json",
                ),
                *("--checks", checks, "--phases", "examples,fuzzing", "--max-examples", "6"),
                *("--seed", "1", "--workers", "2", "--suppress-health-check", "all"),
                *("--request-timeout", "120"),
            ],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
        )
    assert done.returncode == 0, done.stdout
    assert f"Tested: {operations}" in done.stdout


def test_jobs_that_travel_together_each_get_their_own_outcome():
    async def scenario():
        pool = BatchingPool(limits.THINKING, Path())
        texts = [*map(str, range(30)), "x"]
        asked = [asyncio.create_task(pool.run(int, text)) for text in texts]
        await asyncio.sleep(0)
        asked[0].cancel()
        _, *numbers, failure = await asyncio.gather(*asked, return_exceptions=True)
        assert numbers == [*range(1, 30)] and failure.place.endswith("ValueError, as ")
        with pytest.raises(Busy, match="was stopped"):
            await pool.run(os._exit, 1)
        assert await pool.run(abs, -1) == 1
        await pool.close()

    asyncio.run(scenario())
