"""A real server on a free port, and a player's side of its API."""

import json
import os
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing

import httpx
from websockets.sync.client import connect

from support.running import COMMAND, ROOT

SAMPLE = ROOT / "tests" / "samples" / "web-v1.sql"


def restore_sample(folder, then="", sample=SAMPLE):
    with closing(sqlite3.connect(folder / "web.sqlite")) as database:
        database.executescript(sample.read_text(encoding="utf-8") + then)


class Api:
    """Subclasses give `answer`."""

    def upload(self, text, **options):
        return self.answer("POST", "/lists", content=text.encode(), params=options)

    def game(self, game, **setup):
        return Seat(self, self.answer("POST", "/games", {"game": game, **setup}))

    def puzzle_game(self, secret, **setup):
        puzzle = self.answer("POST", "/puzzles", {"secret": secret, **setup})
        return Seat(self, self.answer("POST", f"/puzzles/{puzzle['id']}/games", {}))


class Server(Api):
    def __init__(self, folder, *arguments, command=COMMAND):
        self.folder, self.arguments, self.command, self.port = folder, arguments, command, 0
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "serve", "--json", "--port", str(self.port), *self.arguments],
            env={**os.environ, "LETTERDUEL_DATA": str(self.folder)},
            stdout=subprocess.PIPE,
            stderr=self.log,
        )
        with self.process.stdout:
            self.url = json.loads(self.process.stdout.readline())["url"]
        self.port = httpx.URL(self.url).port
        # With a cap on idle connections, one thread can close the one that another has just taken.
        self.http = httpx.Client(
            base_url=self.url, timeout=60, trust_env=False, limits=httpx.Limits()
        )

    def stop(self, how=signal.SIGTERM):
        self.http.close()
        self.process.send_signal(how)
        return self.process.wait(30)

    def let_the_clocks_run_out(self, seconds=3600):
        self.stop()
        with closing(sqlite3.connect(self.folder / "web.sqlite")) as database, database:
            aging = "UPDATE games SET body = json_set(body, '$.changed', ?)"
            database.execute(aging, [time.time() - seconds])
        self.start()

    def logged(self):
        return os.pread(self.log.fileno(), 1 << 24, 0).decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        with self.log:
            assert "Traceback" not in (errors := self.logged()), errors

    def ask(self, method, path, body=None, token=None, **options):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, f"/api/v1{path}", json=body, headers=headers, **options)

    def answer(self, *request, **options):
        response = self.ask(*request, **options)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, *request, **options):
        response = self.ask(*request, **options)
        assert response.is_client_error, response.text
        return response.status_code, response.json()["detail"]

    def socket(self, game_id, **options):
        return connect(f"ws{self.url[4:]}/api/v1/games/{game_id}/live", proxy=None, **options)


class Seat:
    def __init__(self, server, sitting, token=None):
        self.server, self.token, self.game = server, token or sitting["token"], sitting["game"]
        self.path = f"/games/{self.game['id']}"

    def __getitem__(self, key):
        return self.game[key]

    def look(self):
        self.game = self.server.answer("GET", self.path, token=self.token)["game"]
        return self

    def request(self, act, text="", **more):
        move = {"number": self["move_number"], "act": act, "text": text, **more}
        return "POST", f"{self.path}/moves", move, self.token

    def move(self, *move, **more):
        self.game = self.server.answer(*self.request(*move, **more))["game"]
        return self

    def refused(self, *move, **more):
        return self.server.refusal(*self.request(*move, **more))

    def guess(self, letters):
        for letter in letters:
            if self["result"] is None:
                self.move("guess", letter)
        return self

    def join(self, seat, name=""):
        return Seat(
            self.server, self.server.answer("PUT", f"{self.path}/seats/{seat}", {"name": name})
        )

    def rematch(self, body=None):
        sitting = self.server.answer("POST", f"{self.path}/rematch", body, self.token)
        return Seat(self.server, sitting, self.token)

    def review(self, **query):
        return self.server.answer("GET", f"{self.path}/review", params=query)

    def retry(self, move):
        return Seat(self.server, self.server.answer("POST", f"{self.path}/retry", {"move": move}))
