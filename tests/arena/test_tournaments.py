import os
import pickle
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from support.running import COMMAND, ROOT, wait_until

from letterduel import Lexicon, arena, hangman
from letterduel.arena import Limits, Settings
from letterduel.arena.bots.entering import BUILT_IN
from letterduel.arena.bots.entrants import HANGMAN_ROLES
from letterduel.base.statistics import interval
from letterduel.errors import BadInput, LetterduelError

LEARNER = """
    import contextlib, os, random, time

    class Learner:
        def __init__(self, words, rng):
            self.letters, self.rng, self.seen = set(words.alphabet.keys), rng, ""
            self.games = 0

        def guess(self, board):
            while self.games == 20 and os.path.isdir({gate!r}):
                with contextlib.suppress(FileNotFoundError):
                    open(os.path.join({gate!r}, str(os.getpid())), "w").close()
                time.sleep(0.01)
            untried = [c for c in self.letters if c not in board.guessed]
            dice = self.rng if board.missed else random
            return max(untried, key=lambda c: self.seen.count(c) + 2 * dice.random())

        def learn(self, game):
            self.seen += game.board.pattern
            self.games += 1
"""


def all_games(path):
    with sqlite3.connect(path) as db:
        return db.execute("SELECT * FROM games ORDER BY 1, 2, 3").fetchall()


def count_games(path):
    try:
        return len(all_games(path)) if path.exists() else 0
    except sqlite3.OperationalError:
        return 0


def processes_with(marker):
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [path] * (f"MARKER={marker}".encode() in path.read_bytes())
    return found


def played(path, entrants, settings, games, **options):
    with arena.Results(path, create=True) as results:
        arena.run(entrants, settings, games=games, results=results, **options)
    return all_games(path)


@pytest.fixture
def everyone():
    return [arena.enter(name, role) for role in HANGMAN_ROLES for name in BUILT_IN[role]]


@pytest.fixture
def gate(tmp_path):
    """While this folder is there, a learner stops after 20 games and leaves its pid in it."""
    (folder := tmp_path / "gate").mkdir()
    return folder


@pytest.fixture
def learner(bot, gate):
    return bot("learner.py", source=LEARNER.format(gate=str(gate)))


def lift(gate):
    gate.rename(gate.with_name("lifted"))


@pytest.mark.slow
def test_one_seed_fixes_every_game_however_it_is_run(words, everyone, tmp_path):
    settings = Settings(words, 5, lives=3, reveal=True)
    whole = played(tmp_path / "a", everyone, settings, 14)
    assert not any(reason for *_, reason in whole)
    assert played(tmp_path / "b", everyone, settings, 14, jobs=3) == whole
    played(tmp_path / "c", everyone[1:], settings, 5)
    assert played(tmp_path / "c", everyone, settings, 14) == whole
    assert played(tmp_path / "d", everyone, replace(settings, seed=6), 14) != whole

    for executioner in ("fair", "hard", "rare-letters", "equilibrium"):
        secrets = {
            (number, held) for _, name, number, _, _, held, *_ in whole if name == executioner
        }
        assert len(secrets) == 14


def test_bots_learn_within_a_match(words):
    entrants = [arena.enter(name, "guesser") for name in ("adaptive", "greedy")] + [
        arena.enter("hardest")
    ]
    standings = arena.run(entrants, Settings(words, 1, lives=1, length=3, reveal=True), games=40)
    assert [(score.name, score.wins > 30) for score in standings.guessers] == [
        ("adaptive", True),
        ("greedy", False),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_a_killed_run_resumes_with_nothing_lost_or_doubled(
    words_option, learner, gate, tmp_path, how
):
    run = [*COMMAND, "arena", "run", learner, *words_option, "--games", "60", "--jobs", "2"]
    run += ["--executioner", "fair", "--executioner", "cheating", "--move-time", "600"]
    run += ["--no-sandbox", "--results"]
    killed, whole = tmp_path / "killed.db", tmp_path / "whole.db"
    options = {"stderr": subprocess.PIPE, "env": {**os.environ, "MARKER": str(tmp_path)}}
    with subprocess.Popen([*run, killed, "--seed", "3"], **options) as process:
        try:
            wait_until(lambda: count_games(killed) >= 15 or process.poll() is not None)
            assert len(processes_with(str(tmp_path))) > 2 or sys.platform != "linux"
        finally:
            process.send_signal(signal.Signals[how])
        wait_until(lambda: not processes_with(str(tmp_path)))
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == {"SIGKILL": -9, "SIGINT": 130}[how]
    before = all_games(killed)
    assert 15 <= len(before) <= 40
    lift(gate)
    subprocess.run([*run, killed], check=True, capture_output=True)
    subprocess.run([*run, whole, "--seed", "3"], check=True, capture_output=True)
    assert set(before) < set(all_games(killed)) and all_games(killed) == all_games(whole)


def kill_the_worker_at(gate):
    """Its match is half played."""
    wait_until(lambda: any(gate.iterdir()))
    supervisor = pytest.importorskip("psutil").Process(int(next(gate.iterdir()).name)).parent()
    assert supervisor.ppid() != os.getpid()
    supervisor.parent().kill()


def test_a_run_that_loses_a_worker_says_so(words, learner, gate):
    entrants = list(map(arena.enter, [learner, "fair", "cheating"]))
    settings = Settings(words, 2, limits=Limits(move_time=600, sandbox=False))

    def lose_a_worker(done, total):
        if done == 1:
            kill_the_worker_at(gate)

    with pytest.raises(LetterduelError, match="a worker process died"):
        arena.run(entrants, settings, games=40, jobs=2, progress=lose_a_worker)


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_results(words, learner, gate, tmp_path):
    distributed = pytest.importorskip("distributed")
    entrants = list(map(arena.enter, [learner, "greedy", "fair", "cheating"]))
    settings = Settings(words, 2, limits=Limits(move_time=600, sandbox=False))
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}

    def lose_a_worker(done, total):
        if gate.exists():
            kill_the_worker_at(gate)
            lift(gate)

    with distributed.LocalCluster(n_workers=2, silence_logs=50, **options) as cluster:
        address = cluster.scheduler_address
        remote = played(
            tmp_path / "a", entrants, settings, 40, scheduler=address, progress=lose_a_worker
        )
    assert not gate.exists()
    assert remote == played(tmp_path / "b", entrants, settings, 40, jobs=2)


@pytest.mark.slow
def test_a_cluster_s_scheduler_needs_no_letterduel(words):
    pytest.importorskip("distributed")
    script = """if True:
        import asyncio, sys, distributed
        sys.modules["letterduel"] = None
        async def main():
            local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
            async with distributed.Scheduler(**local) as s:
                print(s.address, flush=True)
                await s.finished()
        asyncio.run(main())
    """
    entrants, settings = [*map(arena.enter, ["greedy", "fair"])], Settings(words, 1, lives=2)
    with ExitStack() as ending:

        def start(*arguments):
            process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE)
            ending.callback(ending.enter_context(process).kill)
            return process

        address = start("-c", script).stdout.readline().decode().strip()
        alone = "--no-nanny", "--no-dashboard", "--host", "127.0.0.1"
        start("-m", "distributed.cli.dask_worker", address, *alone)
        remote = arena.run(entrants, settings, games=9, scheduler=address)
        assert remote == arena.run(entrants, settings, games=9)
        solved = hangman.solve(words, lives=1, scheduler=address, cache=False)
        assert solved.lower == hangman.solve(words, lives=1, cache=False).lower


def test_a_script_needs_no_main_guard_and_may_run_an_event_loop(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import asyncio\n"
        "from letterduel import Lexicon, arena\n"
        "async def main():\n"
        "    entrants = list(map(arena.enter, ['greedy', 'fair', 'cheating']))\n"
        "    ranks = arena.run(entrants, arena.Settings(Lexicon(['cat']), 1), games=3, jobs=2)\n"
        "    print(ranks.guessers[0].wins)\n"
        "asyncio.run(main())\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("6\n", "")


def test_results_refuse_what_would_mix_tournaments(words, bot, tmp_path):
    path, settings = tmp_path / "results.db", Settings(words, 1)
    entrants = [arena.enter(bot("mine.py")), arena.enter("fair")]
    played(path, entrants, settings, 1)
    for other, cause in [
        (replace(settings, lives=2), "lives 6"),
        (replace(settings, words=Lexicon(["cat"], language="de")), "with --words"),
        (replace(settings, secrets=words), "secrets"),
        (replace(settings, limits=arena.Limits(no_strategies=True)), "without --no-strategies"),
    ]:
        with pytest.raises(BadInput, match=cause):
            played(path, entrants, other, 2)
    assert len(all_games(path)) == 1


@pytest.mark.parametrize("script", [None, "CREATE TABLE mine (x)", "newer"])
def test_another_file_is_left_alone(tmp_path, script):
    path = tmp_path / "file"
    if script is None:
        path.write_text("my notes, which are not a database at all" * 9)
    else:
        if script == "newer":
            arena.Results(path, create=True).close()
        with sqlite3.connect(path) as db:
            db.execute("PRAGMA user_version = 4" if script == "newer" else script)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=r"arena results|newer"):
        arena.Results(path, create=True)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens_and_resumes(tmp_path, version):
    with sqlite3.connect(tmp_path / "old.db") as db:
        db.executescript((ROOT / "tests" / "samples" / f"results-v{version}.sql").read_text())
    with arena.Results(tmp_path / "old.db") as results:
        assert [score.games for score in results.standings().matches] == [2, 2]
        assert results.saved_game("greedy", "cheating", 2)[0].is_over
        old, entrants = results.games("greedy", "fair"), [*map(arena.enter, ["greedy", "fair"])]
        arena.run(entrants, Settings(results.words, 1), games=3, results=results)
        assert results.games("greedy", "fair")[:-1] == old


def test_intervals():
    assert interval([(1, 1, 81), (1, 0, 182)]) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval([(1, 1, 10)]) == pytest.approx((0.7225, 1), abs=1e-4)
    # Five opponents who all fare alike on each word tell no more than one.
    assert interval([(5, 5, 81), (5, 0, 182)]) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_intervals_hold_the_true_rate_when_games_share_their_word():
    rng, held = Random(0), 0
    for _ in range(300):
        rounds = [
            (4, sum(rng.random() < ease for _ in range(4)), 1)
            for ease in rng.choices([0.1, 0.9], k=100)
        ]
        low, high = interval(rounds)
        held += low <= 0.5 <= high
    assert 0.92 <= held / 300 <= 0.985


def test_an_object_that_was_trained_meanwhile_is_measured_again():
    class Bot:
        def guess(self, board):
            return next(letter for letter in self.letters if letter not in board.guessed)

    bot, settings = Bot(), Settings(Lexicon(["cab"], language="en"), 1)
    entrants = [arena.enter(bot), arena.enter("fair")]
    with arena.Results() as results:
        for bot.letters, wins in ("uvwxyz", 0), ("abc", 5):
            assert arena.run(entrants, settings, games=5, results=results).guessers[0].wins == wins


@pytest.mark.parametrize(
    ("name", "coarse"), [("german-everyday@1", False), ("german-common@1", True)]
)
def test_a_worker_withholds_the_same_words(name, coarse):
    words = Lexicon.load(name, strict_accents=True, coarse=coarse)
    arrived = pickle.loads(pickle.dumps(Settings(words, 1))).words
    assert arrived.withheld(words.words) == words.withheld(words.words)
    assert bool(words.withheld(words.words)) != coarse
