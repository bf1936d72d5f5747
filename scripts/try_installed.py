"""Play and serve with the letterduel that this Python has installed, away from any checkout."""

import json
import os
import re
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import letterduel
from letterduel.cli.compiler_warning import kernels_are_compiled

COMMAND = str(Path(sysconfig.get_path("scripts"), "letterduel"))
web = build_opener(ProxyHandler({}))


def last_record(arguments: str, typed: str = "") -> Any:
    lines = subprocess.check_output([COMMAND, *arguments.split(), "--json"], input=typed, text=True)
    return json.loads(lines.splitlines()[-1])


def play() -> None:
    assert last_record("ghost solve tar")["winning_moves"] == ["tard", "tarh", "tarr"]
    assert last_record("ghost play zebr", "a\n")["word"] == "zebra"
    assert last_record("ghost solve --compounds 2")["outcome"] in ("win", "loss")
    assert last_record("hangman play --secret cat", "c\na\nt\n")["status"] == "won"
    assert last_record("hangman solve --objective equilibrium --length 20")["proven"]
    match = "arena run --guesser greedy --executioner fair --games 5 --words british-everyday"
    assert last_record(match)["results"][0]["games"] == 5


def post(url: str, body: object, token: str = "none") -> Any:
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    return json.load(web.open(Request(url, json.dumps(body).encode(), headers), timeout=120))


def load_every_file(home: str) -> None:
    pages = re.findall(r'": "(\w+/[\w-]+)",', web.open(f"{home}/static/main.js").read().decode())
    links = [
        home,
        f"{home}/static/locales/de.json",
        *(f"{home}/static/{page}.js" for page in pages),
    ]
    for link in links:
        text = web.open(link).read().decode()
        found = {
            urljoin(link, path) for path in re.findall(r'"([./][\w./-]+\.(?:js|css|svg))"', text)
        }
        links += sorted(found.difference(links))
    assert len(links) > 30


def serve() -> None:
    command = [COMMAND, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            home = json.loads(server.stdout.readline())["url"]
            load_every_file(home)
            made = post(f"{home}/api/v1/games", {"game": "ghost"})
            moves = f"{home}/api/v1/games/{made['game']['id']}/moves"
            answer = post(moves, {"number": 0, "act": "add", "text": "z"}, made["token"])
            assert len(answer["game"]["fragment"]) == 2
        finally:
            server.terminate()


assert "site-packages" in letterduel.__file__, letterduel.__file__
assert kernels_are_compiled()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    os.environ.update(LETTERDUEL_DATA=folder, LETTERDUEL_CACHE=folder)
    os.chdir(folder)
    play()
    serve()
    os.chdir(Path.home())
print(
    f"letterduel {letterduel.__version__} plays and serves from {Path(letterduel.__file__).parent}"
)
