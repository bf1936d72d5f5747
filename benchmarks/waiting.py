"""The waits that people meet, as whole processes with an empty cache.

LETTERDUEL_BASELINE may name the `letterduel` command of another installation, to time beside this.
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.measure import LETTERDUEL, enable_list, measure, table

RUNS, _SECONDS_FOR_ONE_RUN, _PATIENCE = 3, 2.5, 60
COMMANDS = [
    "hangman solve",
    "hangman hint _______ --chances",
    "ghost play --compounds 2 --words german-common-nouns --variant superghost --first computer",
    "ghost play --words german --variant xghost --first computer",
    "ghost play --words german --variant xghost --first computer --all-words",
    "theory check",
    "geography check",
    "hangman hint qqz__",
    "ghost solve --compounds 2 --words american",
]
_opener = build_opener(ProxyHandler({}))


def timed(arguments: list[object], program: Path) -> str:
    """A game ends with its input, after the computer's first move."""
    command = ["/usr/bin/timeout", _PATIENCE, program, *arguments]
    try:
        first = measure(command, 1)
        return str(first if first.seconds > _SECONDS_FOR_ONE_RUN else measure(command, RUNS))
    except SystemExit as end:
        return f"unfinished at {_PATIENCE} s" if str(end).endswith(" 124") else "refused"


def reviews(game: str, program: Path) -> str:
    """Each installation plays its own games, since it may not know another's words."""
    with tempfile.TemporaryDirectory() as folder:
        maker = Path(__file__).with_name("games_to_review.py")
        subprocess.run([program.with_name("python"), "-P", maker, game, folder], check=True)
        runs = [measure([program, "review", path, "--json"], 1) for path in Path(folder).iterdir()]
    moves = [move for run in runs for move in run.answer["moves"]]
    proven = sum(move.get("proven", move.get("verdict") != "unproven") for move in moves)
    return f"{proven} of {len(moves)}, within {max(run.seconds for run in runs):.1f} s"


def second_start(arguments: list[object], program: Path) -> str:
    def pair() -> list[float]:
        with tempfile.TemporaryDirectory() as cache:
            return [measure([program, *arguments], 1, cache).seconds for _ in range(2)]

    first, second = map(statistics.median, zip(*(pair() for _ in range(RUNS)), strict=True))
    return f"{first:.2f} s, then {second:.2f} s"


@contextmanager
def served(program: Path) -> Iterator[Callable[..., bytes]]:
    with tempfile.TemporaryDirectory() as folder:
        folders = {"LETTERDUEL_DATA": folder, "LETTERDUEL_CACHE": folder}
        command = [program, "serve", "--json", "--port", "0"]
        with subprocess.Popen(command, env=os.environ | folders, stdout=subprocess.PIPE) as server:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]

            def ask(path: str, body: object = None) -> bytes:
                data = json.dumps(body).encode() if body else None
                sent = Request(url + path, data, {"content-type": "application/json"})
                return bytes(_opener.open(sent).read())

            try:
                yield ask
            finally:
                server.terminate()


def first_page(program: Path) -> str:
    def once() -> float:
        start = time.perf_counter()
        with served(program) as ask:
            for path in ("/", "/static/main.js", "/static/locales/index.json"):
                ask(path)
            return time.perf_counter() - start

    return f"{statistics.median(once() for _ in range(RUNS)):.2f} s"


def first_verdicts(program: Path) -> Iterator[list[str]]:
    """Of games between two computers. The first review also starts the worker that makes them."""
    with served(program) as ask:
        games = []
        for variant in ("superduperghost", "xghost", "spook") * 2:
            setup = {"game": "ghost", "variant": variant, "players": [{"computer": "medium"}] * 2}
            games.append((variant, json.loads(ask("/api/v1/games", setup))["game"]["id"]))
        while not all(json.loads(ask(f"/api/v1/games/{id}"))["game"]["result"] for _, id in games):
            time.sleep(1)
        for variant, id in games:
            cells = [variant]
            for query in ("?sooner=true", ""):
                start = time.perf_counter()
                moves = json.loads(ask(f"/api/v1/games/{id}/review{query}"))["moves"]
                proven = sum(move["verdict"] != "unproven" for move in moves)
                cells.append(f"{proven} of {len(moves)} in {time.perf_counter() - start:.2f} s")
            yield cells


def explorer(question: dict[str, object], program: Path) -> str:
    """With a worker that has started, but has not seen these words."""
    with served(program) as ask:
        ask("/api/v1/explore/ghost", {"regex": "ab"})
        time.sleep(3)
        start = time.perf_counter()
        answer = json.loads(ask("/api/v1/explore/ghost", question | {"time_limit": 3}))
        seconds = time.perf_counter() - start
    return f"{seconds:.2f} s" + ", incomplete" * bool(answer["stopped"])


def jobs(folder: Path) -> Iterator[tuple[str, Callable[[Path], str]]]:
    for game in ("ghost", "superghost", "superduperghost", "xghost", "spook", "fair", "cheating"):
        yield f"Moves proven in reviews: {game}", partial(reviews, game)
    for command in COMMANDS:
        extra = ["--no-save"] * (" play " in command)
        yield f"`{command}`", partial(timed, [*command.split(), *extra])
    (chain := folder / "chain.txt").write_text("".join(f"v{n} v{n + 1}\n" for n in range(9_999)))
    solving = ["geography", "solve", chain, "--start", "v0"]
    yield "`geography solve`, a chain of 10,000", partial(timed, solving)
    for words, variant in ("american", "xghost"), ("german", "spook"):
        for familiar in (True, False):
            question = {"words": words, "variant": variant, "familiar": familiar}
            kind = "familiar" if familiar else "all"
            yield f"The explorer: {variant}, {kind} {words}", partial(explorer, question)
    for command, words in [
        ("ghost solve", enable_list()),
        ("ghost solve --variant xghost", enable_list()),
        ("ghost solve", Path("german")),
        ("hangman hint ____e", Path("german")),
    ]:
        arguments = [*command.split(), "--words", words]
        yield f"Twice: `{command}` on {words.name}", partial(second_start, arguments)
    yield "`serve`, until its first page", first_page


def main() -> None:
    programs = {"Now": Path(LETTERDUEL[0])}
    if baseline := os.environ.get("LETTERDUEL_BASELINE"):
        programs["Baseline"] = Path(baseline)
    with tempfile.TemporaryDirectory() as folder:
        rows = ([name, *map(job, programs.values())] for name, job in jobs(Path(folder)))
        table("Waits", ["What", *programs], rows)
    table("A review's page", ["Game", "At first", "Then"], first_verdicts(programs["Now"]))
