"""Keeping a server: backups, signals, damage, a full disk, logs and fairness."""

import json
import logging
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product

import pytest
from starlette.testclient import TestClient
from support.running import record, refusal
from support.serving import Server, restore_sample

from letterduel import web
from letterduel.app import limits
from letterduel.app.storage import database, faults
from letterduel.app.storage.backups import claimed
from letterduel.errors import BadInput
from letterduel.web.http.logs import Discreet
from letterduel.web.http.pools import WorkerPool

pytestmark = pytest.mark.slow


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(folder := tmp_path / "data"))
    folder.mkdir()
    return folder


def ask(file, query):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(query).fetchone()


def test_a_backup_taken_while_serving_restores_every_game(data, tmp_path):
    copy = tmp_path / "a copy #1?.sqlite"
    assert "nothing to back up" in refusal("backup", copy)
    with Server(data) as server:
        games = [server.puzzle_game("zebra").guess("eq") for _ in range(20)]
        assert record("backup", copy)["games"] == 20
        assert [*tmp_path.glob("a copy*")] == [copy] and copy.stat().st_mode & 0o077 == 0
        later = server.puzzle_game("later")
        assert "already using" in refusal("restore", copy)
        assert "own file" in refusal("backup", data / "web.sqlite", "--force")
        assert "cannot write" in refusal("backup", tmp_path / "missing" / "copy")
        server.stop(signal.SIGKILL)  # which leaves a log beside the database
        aside = record("restore", copy)["replaced"]
        server.start()
        assert {game.look().guess("z")["pattern"] for game in games} == {"ze___"}
        assert server.refusal("GET", later.path)[0] == 404
    assert ask(f"{aside}/web.sqlite", "SELECT count(*) FROM games") == (21,)


@pytest.mark.parametrize("content", [None, b"", b"my notes" * 100, "cut short"])
def test_only_a_whole_backup_is_restored(data, tmp_path, content):
    restore_sample(data)
    before, copy = (data / "web.sqlite").read_bytes(), tmp_path / "copy"
    if content is not None:
        copy.write_bytes(before[: len(before) // 2] if content == "cut short" else content)
    assert "nothing changed" in refusal("restore", copy)
    assert (data / "web.sqlite").read_bytes() == before and copy.exists() == (content is not None)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"])
def test_after_any_ordinary_signal_one_file_holds_everything(data, tmp_path, name):
    with Server(data) as server:
        game = server.puzzle_game("zebra")
        with server.socket(game["id"]):
            server.stop(getattr(signal, name))
    copy = shutil.copy(data / "web.sqlite", tmp_path)
    assert ask(copy, "SELECT count(*) FROM games") == (1,)


def test_a_database_is_copied_before_it_is_migrated(data):
    restore_sample(data)
    with TestClient(web.create_app(data)):
        pass
    assert ask(data / "web.sqlite", "PRAGMA user_version") == (database.VERSION,)
    assert ask(data / "web-v1.sqlite", "PRAGMA user_version") == (1,)
    assert ask(data / "web-v1.sqlite", "SELECT count(*) FROM games") == (4,)


def test_a_database_that_is_in_use_is_not_migrated(data):
    restore_sample(data)
    with claimed(data), pytest.raises(BadInput, match="already using"):
        web.create_app(data)
    assert ask(data / "web.sqlite", "PRAGMA user_version") == (1,)


def test_a_second_server_on_one_folder_is_refused(data):
    with Server(data) as server:
        assert "already using" in refusal("serve", "--port", 0)
        with pytest.raises(BadInput, match="already using"), TestClient(web.create_app(data)):
            pass
        assert server.puzzle_game("zebra").guess("z")["pattern"] == "z____"


@pytest.mark.parametrize("damage", ["'{\"id\": '", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_row_is_named_and_others_go_on(data, damage):
    with Server(data) as server:
        words, game = server.upload("bear\nbison\n")["id"], server.puzzle_game("zebra")
        assert server.http.get("/health").json()["status"] == "ok"
        server.stop()
        ask(data / "web.sqlite", f"UPDATE games SET body = {damage}")
        ask(data / "web.sqlite", "UPDATE editions SET packed = x'00'")
        server.start()
        for answer in (
            server.ask("GET", game.path),
            server.ask("POST", "/games", {"game": "hangman", "words": words}),
            server.http.get("/health"),
        ):
            assert answer.status_code == 503 and "damaged" in answer.json()["detail"]
        assert server.puzzle_game("other").guess("o")["pattern"] == "o____"
        assert "letterduel restore" in server.logged()


def test_damaged_pages_stop_a_start_and_a_backup(data, tmp_path):
    restore_sample(data)
    record("backup", copy := tmp_path / "copy")
    good = copy.read_bytes()
    with (data / "web.sqlite").open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 8192)
    assert "letterduel restore" in refusal("serve", "--port", 0)
    assert "damaged" in refusal("backup", copy) and copy.read_bytes() == good
    assert record("restore", copy)["games"] == 4


def test_a_full_disk_is_named_and_the_server_recovers(data):
    with TestClient(app := web.create_app(data), base_url="http://localhost") as api:
        db, puzzle = app.state.database.db, {"secret": "zebra", "clue": "stripes " * 20}
        api.get("/health")  # after the first sweep
        db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk
        answers = (api.post("/api/v1/puzzles", json=puzzle) for _ in range(100))
        refused = next(answer for answer in answers if answer.status_code != 201)
        assert refused.status_code == 503 and "disk is full" in refused.json()["detail"]
        assert api.get("/health").status_code == 503
        db.execute("PRAGMA max_page_count = 100000")
        assert api.post("/api/v1/puzzles", json=puzzle).status_code == 201
        assert api.get("/health").status_code == 200
    full = sqlite3.OperationalError()
    full.sqlite_errorname = "SQLITE_FULL"
    assert "free some space, and leave that file" in faults.advice(full, data / "web.sqlite")


def test_the_log_holds_no_id_token_or_secret(data):
    with Server(data, "--log-requests") as server:
        game = server.puzzle_game("zebra").guess("zebra")
        server.answer("GET", "/words/zebra")
        server.http.get(f"/games/{game['id']}?word=zebra")
        server.http.get("/static/zebra")
        with server.socket(game["id"]):
            log = server.logged()
    assert log.count("POST make_move 200") == 5
    assert not any(secret in log for secret in ("zebra", game["id"], game.token))


def test_a_logged_error_quotes_nothing():
    secret = "zeb" + "ra"
    try:
        int(secret)
    except ValueError as error:
        entry = logging.makeLogRecord({"msg": f"failed\n{error}", "exc_info": sys.exc_info()})
    line = Discreet().format(entry)
    assert "ValueError" in line and "int(secret)" in line and secret not in line


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="no IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too(data):
    with Server(data, "--host", "::") as server:
        assert server.http.get(f"http://127.0.0.1:{server.port}/health").is_success


def test_heavy_work_stays_out_of_ordinary_games_workers(data, monkeypatch):
    jobs, run = [], WorkerPool.run

    def noted(pool, job, *arguments, **options):
        jobs.append((pool._kind, job.__name__))
        return run(pool, job, *arguments, **options)

    monkeypatch.setattr(WorkerPool, "run", noted)
    with TestClient(web.create_app(data), base_url="http://localhost/api/v1") as api:
        text = "\n".join(map("".join, product("abcdefghijklmn", repeat=4)))
        words = api.post("/lists", content=text).json()["id"]
        players = [{}, {"computer": "perfect"}]
        for setup in (
            {"game": "ghost", "regex": "(a?){30}", "players": players},
            {"game": "ghost", "words": words, "players": players},
            {"game": "hangman", "words": words, "lives": 1},
        ):
            jobs.clear()
            made = api.post("/games", json=setup).json()
            path, token = (
                f"/games/{made['game']['id']}",
                {"authorization": f"Bearer {made['token']}"},
            )
            assert api.get(f"{path}/hint", headers=token).is_success
            assert {kind for kind, _ in jobs} == {limits.CUSTOM}
        move = {"number": 0, "act": "guess", "text": "zzzz"}
        assert api.post(f"{path}/moves", json=move, headers=token).json()["game"]["result"]
        jobs.clear()
        with ThreadPoolExecutor(8) as threads:
            reviews = {*threads.map(lambda _: api.get(f"{path}/review").text, range(40))}
    assert "detail" not in json.loads(*reviews) and jobs == [(limits.STUDYING, "_review")]


@pytest.mark.skipif(not shutil.which("ip"), reason="needs iproute2")
def test_the_address_to_share_is_that_of_the_default_route():
    adapters = """
        ip link add virtualbox type veth peer name school
        ip address add 192.168.56.1/24 dev virtualbox && ip link set virtualbox up
        ip address add 172.20.0.7/16 dev school && ip link set school up
        ip route add default via 172.20.0.1
        exec "$0" -c "from letterduel.web.http.server import _own_address; print(_own_address())"
    """
    in_own_network = ["unshare", "--net", "--map-root-user"]
    if subprocess.run([*in_own_network, "true"]).returncode:
        pytest.skip("needs network namespaces")
    command = [*in_own_network, "sh", "-ec", adapters, sys.executable]
    assert subprocess.check_output(command, text=True).strip() == "172.20.0.7"
