"""A solve that is stopped, killed or spread over a cluster."""

import json
import os
import shutil
import subprocess
from random import Random

import pytest
from support import hangman_reference as reference
from support.running import COMMAND, ROOT, refusal, wait_until

from letterduel import Budget, Lexicon, hangman
from letterduel.errors import OutOfBudget

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("compiled")]
# A quick machine would finish before its first save.
SAVING_AT_ONCE = """
from letterduel.__main__ import main
from letterduel.hangman.solvers import solving
solving._SECONDS_BETWEEN_SAVES = 0.1
main()
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_CACHE", str(tmp_path))
    return tmp_path / "hangman"


def without_book(american, length):
    """A book is for its words in their own order."""
    return Lexicon(sorted(american.of_size(length)))


def replays(solution):
    return not any(result.fault for result in hangman.replay(solution.strategy()))


def test_what_release_0_2_proved_is_not_searched_again(cache):
    shutil.copytree(ROOT / "tests" / "samples" / "checkpoint-v1", cache)
    kept = hangman.solve(["bill", "fill", "hill", "half"], lives=1, budget=Budget(0))
    assert kept.proven and kept.lower == 2 and len([*cache.iterdir()]) == 1


def test_a_killed_solve_goes_on_to_the_same_value(american, cache, word_file):
    words = without_book(american, 5)
    command = [*COMMAND, "hangman", "solve", "--words", word_file(*words), "--json"]
    eager = [COMMAND[0], "-c", SAVING_AT_ONCE, *command[len(COMMAND) :], "--jobs", "1"]
    with subprocess.Popen(eager, stdout=subprocess.DEVNULL) as first:
        wait_until(lambda: any(cache.glob("*.notes")))
        first.kill()
    kept = hangman.solve(words, budget=Budget(0))
    assert 6_847 < kept.lower <= 7_374 <= kept.upper and replays(kept)
    assert json.loads(subprocess.check_output(command))["lengths"][0]["lower"] == 7_374
    finished = hangman.solve(words, budget=Budget(0))
    assert finished.proven and replays(finished) and not any(cache.glob("*.notes"))


@pytest.mark.parametrize(
    ("objective", "length", "least", "most"),
    [
        ("wins", 4, 2_077, 2_077),
        ("worst-case", 5, 16, 16),
        ("misses", 10, 33_369, 33_369),
        ("equilibrium", 9, 0.8098, 0.8103),
    ],
)
def test_short_runs_only_ever_tighten(american, objective, length, least, most):
    def stop_after(looks):
        left = iter(range(looks))

        def progress(_):
            if next(left, None) is None:
                raise OutOfBudget("stopped")

        return Budget(progress=progress)

    budgets = [Budget(0), *map(stop_after, (1, 3, 9, 27, 60, 0))]
    words = without_book(american, length)
    runs = [hangman.solve(words, objective, budget=each) for each in budgets]
    lowers, uppers = [run.lower for run in runs], [run.upper for run in runs]
    assert lowers == sorted(lowers) and uppers == sorted(uppers, reverse=True)
    assert lowers[-1] <= most and uppers[-1] >= least
    assert uppers[-1] - lowers[-1] < uppers[0] - lowers[0]
    assert objective == "equilibrium" or replays(runs[-1])


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {"dashboard_address": None, "host": "127.0.0.1", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, silence_logs=50, **options) as cluster:
        yield cluster


def test_a_cluster_agrees_with_brute_force(cluster):
    rng, options = Random(5), {"scheduler": cluster.scheduler_address, "cache": False}
    for _ in range(4):
        listed = reference.random_words(rng, 80)
        words, alike = Lexicon(listed), dict.fromkeys(listed, 1)
        assert hangman.solve(words, "worst-case", **options).lower == reference.worst_case(listed)
        assert hangman.solve(words, lives=3, **options).lower == reference.most_won(alike, 3)
        assert hangman.solve(words, "misses", **options).lower == reference.least_misses(alike)


def test_a_cluster_survives_a_lost_worker(american, cluster):
    killed = []
    with cluster.get_client() as client:
        processes = client.run(os.getpid)

        def lose_a_worker(_):
            busy = [worker for worker, tasks in client.processing().items() if tasks]
            if busy and not killed:
                killed.append(processes[busy[0]])
                os.kill(killed[0], 9)

        budget, address = Budget(progress=lose_a_worker), cluster.scheduler_address
        solution = hangman.solve(american, length=4, budget=budget, scheduler=address, cache=False)
    assert killed and (solution.lower, solution.upper) == (2_077, 2_077) and replays(solution)


def test_a_scheduler_that_is_no_address():
    pytest.importorskip("distributed")
    assert "no Dask scheduler" in refusal("hangman", "solve", "--scheduler", "carrier://pigeon")
