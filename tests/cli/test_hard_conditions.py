"""Tiny lists, folders that cannot be written, and files that others use too."""

import json
import os
import resource
import subprocess
from unittest.mock import Mock

import click
import pytest
from support.running import COMMAND, output, record, refusal, run, run_process

from letterduel import Lexicon, hangman, records
from letterduel.base.files import data_folder

EVERY_COMMAND = [
    "ghost solve --min-length 1 --moves",
    "ghost solve --min-length 1 --variant spook --players 16",
    "ghost crib --min-length 1 --seat second",
    "ghost play --min-length 1 --player beginner --player hard",
    "hangman play --guesser spelling --executioner perfect --lives 1",
    "hangman solve --objective equilibrium",
    "hangman evaluate --guesser entropy --executioner hard",
    "hangman hardest --guesser equilibrium --seed 1",
    "hangman openings",
    "arena run --guesser adaptive --executioner cheating --games 2",
]


@pytest.fixture
def ills(word_file):
    return "--words", word_file("bill", "fill", "hill", "half")


def talking(*arguments):
    """It has read its files by the time that it returns."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen([*COMMAND, *map(str, arguments), "--json"], text=True, **pipes)
    assert process.stdout.readline()
    return process


@pytest.mark.parametrize("command", EVERY_COMMAND)
@pytest.mark.parametrize("word", ["a", "ab" * 32], ids=["1 letter", "64 letters"])
def test_a_list_of_one_word(word_file, command, word):
    lines = output(*command.split(), "--words", word_file(word), "--json").splitlines()
    assert json.loads(lines[-1])


def test_two_resumes_of_one_game_both_keep_their_moves(ills, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path))
    saved = tmp_path / "game.json"
    output("hangman", "play", *ills, "--secret", "fill", "--save", saved, stdin="l\n")
    first, second = talking("resume", saved), talking("resume", saved)
    assert first.communicate("i\n")[1] == ""
    assert "changed elsewhere" in second.communicate("z\n")[1]
    kept = [saved, *(tmp_path / "games").iterdir()]
    assert [records.load(path).guesses for path in kept] == [("l", "i"), ("l", "z")]


def test_two_games_share_one_memory(word_file, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path))
    play = "hangman", "play", "--words", word_file("a", "bb"), "--guesser", "adaptive", "--remember"
    waiting = talking(*play, "--length", 1)
    output(*play, "--secret", "bb")
    waiting.communicate("1\n")
    kept = hangman.Adaptive.load(Lexicon(["a"]), data_folder() / "adaptive-memory.json")
    assert kept.history == ["bb", "a"]


def test_two_solvers_share_one_cache(tmp_path, compiled):
    solve = [*COMMAND, "hangman", "solve", "--words", "british-everyday", "--length", "4", "--json"]
    environment = {**os.environ, "LETTERDUEL_CACHE": str(tmp_path)}
    both = [subprocess.Popen(solve, env=environment, stdout=subprocess.PIPE) for _ in range(2)]
    answers = [json.loads(each.communicate()[0])["lengths"] for each in both]
    assert (
        answers[0]
        == answers[1]
        == json.loads(subprocess.check_output(solve, env=environment))["lengths"]
    )
    assert [path.name[:4] for path in (tmp_path / "hangman").iterdir()] == ["wins"]


def test_saving_never_replaces_another_kind_of_file(ills, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert "is not a saved game" in refusal("hangman", "play", *ills, "--save", notes, stdin="l\n")
    (graph := tmp_path / "graph.dot").write_text("digraph { a -> b }")
    drawn = refusal("geography", "solve", graph, "--start", "a", "--draw", tmp_path / "graph.svg")
    assert "also read or written" in drawn
    assert (notes.read_text(), graph.read_text()) == ("mine", "digraph { a -> b }")


def test_a_data_folder_that_cannot_be_made_only_warns(ills):
    environment = {**os.environ, "LETTERDUEL_DATA": f"{ills[1]}/data"}
    play = "hangman", "play", *ills, "--guesser", "adaptive", "--remember", "--secret", "fill"
    done = run_process(*play, env=environment)
    assert (done.returncode, done.stderr.count("is not being")) == (0, 2)


def test_a_full_disk_leaves_no_empty_game_and_keeps_the_old_file(ills, tmp_path):
    full = {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        "env": {**os.environ, "LETTERDUEL_DATA": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
    }
    done = run_process("hangman", "play", *ills, "--secret", "fill", stdin="f\ni\nl\n", **full)
    assert (done.returncode, [*(tmp_path / "games").iterdir()]) == (0, [])
    (old := tmp_path / "old.json").write_text("old")
    done = run_process("hangman", "solve", *ills, "--export", old, **full)
    assert (done.returncode, old.read_text()) == (2, "old")


def test_odd_paths(ills, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path))
    assert "folder is missing" in refusal("hangman", "solve", *ills, "--export", f"{ills[1]}/x")
    assert "there is no file" in refusal("words", "info", "~no-such-user/words.txt")
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "loop.json").symlink_to("loop.json")
    assert "there is no game" in refusal("review")
    assert (
        "Traceback"
        not in run("hangman", "solve", *ills, "--export", tmp_path / "games/loop.json").stderr
    )


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("arena run --move-time inf", "give a number of seconds"),
        ("hangman evaluate --executioner suicide", "is for people"),
        ("words info american --encoding cp1252", "leave out --encoding"),
        ("ghost solve --regex a+ --min-length 99999999", "is too large"),
    ],
)
def test_options_that_make_no_sense(command, cause):
    assert cause in refusal(*command.split())


def test_a_seed_repeats_a_guesser_that_randomises(ills):
    trace = "hangman", "difficulty", "hill", *ills, "--guesser", "equilibrium", "--seed", 3
    assert record(*trace) == record(*trace)


def test_compiling_a_pattern_obeys_the_time_limit():
    never_compiled = (
        "from letterduel import automata, __main__\n"
        "automata.Automaton.from_regex = lambda *_, **__: [0 for _ in iter(int, 1) if _]\n"
        "__main__.main()"
    )
    flags = "ghost solve --regex a --time-limit 0.1 --json".split()  # noqa: SIM905
    command = [COMMAND[0], "-c", never_compiled, *flags]
    answer = json.loads(subprocess.check_output(command, timeout=120))
    assert answer["outcome"] == "unknown" and "time limit ran out while" in answer["stopped"]


@pytest.mark.parametrize("game", ["ghost", "hangman"])
def test_reading_a_list_obeys_the_memory_limit(game, tmp_path):
    (words := tmp_path / "long.txt").write_text("abcdefgh\n" * 3_000_000)
    answer = record(game, "solve", "--words", words, "--memory-limit", 150)
    assert "memory limit of 150 MB ran out while" in answer["stopped"]


def test_a_reduction_obeys_the_memory_limit(tmp_path):
    edges = (f"v{n} v{(n * step + 1) % 250}\n" for n in range(250) for step in (1, 7, 31))
    (graph := tmp_path / "graph.txt").write_text("".join(edges))
    flags = "--start", "v0", "--via", "german", "--memory-limit", 130
    answer = record("geography", "solve", graph, *flags)
    assert answer["first_player_wins"] is None and "130 MB ran out" in answer["stopped"]


def test_windows_is_told_not_to_expand_patterns(monkeypatch):
    given = {}
    monkeypatch.setattr(click.Group, "main", lambda *_, **options: given.update(options))
    run()
    assert given["windows_expand_args"] is False


@pytest.mark.parametrize(("system", "line"), [("linux", "x 'a b'"), ("win32", 'x "a b"')])
def test_a_suggested_command_is_quoted_for_its_system(monkeypatch, system, line):
    from letterduel.cli import terminal

    monkeypatch.setattr(terminal, "sys", Mock(platform=system))
    assert terminal.command_line("x", "a b") == line


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("ghost puzzle --date 2026-12-01 --variant spook", "a day has just one puzzle"),
        ("arena run --guesser greedy --judge-time 0", "--judge-time"),
        ("arena repeat greedy --secret 123", "a secret needs 1 to 64 letters"),
    ],
)
def test_an_option_that_cannot_be_heeded_is_refused(command, cause):
    assert cause in refusal(*command.split())
