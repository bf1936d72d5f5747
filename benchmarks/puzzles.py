"""How soon a puzzle is ready."""

import statistics
import tempfile
import time

from starlette.testclient import TestClient

from benchmarks.measure import LETTERDUEL, measure, table
from letterduel import web
from letterduel.app.practice.progress import PUZZLE_GAMES
from letterduel.records import bank


def through_the_api(api: TestClient, game: str) -> list[str]:
    times = []
    for puzzle in bank.ENGLISH.puzzles_of(game)[::7][:20]:
        start = time.perf_counter()
        api.post(f"/exercises/{puzzle.name}/games").raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    return [game, f"{times[0]:.0f} ms", f"{statistics.median(times[1:]):.0f} ms"]


def main() -> None:
    command = "ghost puzzle --seed 1 --json"
    table(
        "A puzzle",
        ["Command", "Whole process"],
        [[command, measure([*LETTERDUEL, *command.split()], 9)]],
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        TestClient(web.create_app(folder), base_url="http://localhost/api/v1") as api,
    ):
        api.post("/games", json={"game": "hangman"})  # waits for the workers to start
        rows = [through_the_api(api, game) for game in PUZZLE_GAMES]
    table("Starting one on the server", ["Game", "The first", "Later, median"], rows)
