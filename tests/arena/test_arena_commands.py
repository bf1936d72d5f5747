import csv
import json

import pytest
from support.running import ROOT, output, record, refusal, run


@pytest.mark.parametrize("role", ["guesser", "executioner", "cheat"])
def test_a_skeleton_already_plays(words_option, tmp_path, role):
    path = tmp_path / "mine.py"
    output("arena", "new", path, "--role", role)
    assert len(path.read_text().splitlines()) <= 25
    found = record("arena", "check", path, *words_option)
    assert (found["problems"], found["warnings"], found["cheats"]) == ([], [], role == "cheat")
    assert "exists already" in refusal("arena", "new", path)


def test_check_says_what_is_wrong(words_option, bot):
    done = run("arena", "check", bot("bad.py", "board.patern"), *words_option)
    assert done.returncode == 1 and "'patern'" in done.stdout and "bad.py, line 7" in done.stdout
    fickle = bot("fickle.py", "if not board.guessed: return 'qwxykvgpdn'[os.urandom(1)[0] % 10]")
    assert "resumed" in record("arena", "check", fickle, *words_option)["warnings"][0]


def test_a_class_tournament(words_option, bot, tmp_path):
    bot("=<b>ann.py")
    bot("bo.py", "if self.games == 1: raise ValueError('<script>')")
    folder = bot("broken.py", source="def (").parent
    (folder / "notes.txt").write_text("not a bot")
    results, page = tmp_path / "class.db", tmp_path / "class.html"
    options = (
        "--executioner",
        "fair",
        "--executioner",
        "cheating",
        "--games",
        4,
        "--results",
        results,
    )
    done = run("arena", "run", folder, *words_option, *options, "--page", page, "--json")
    assert "'broken' does not start" in done.stderr and "all your rights" in done.stderr
    assert "notes.txt" in done.stderr
    answer = json.loads(done.stdout)
    assert [
        (r["guesser"], r["executioner"], r["games"], r["forfeits"]) for r in answer["results"]
    ] == [
        ("=<b>ann", "cheating", 4, 0),
        ("=<b>ann", "fair", 4, 0),
        ("bo", "cheating", 4, 1),
        ("bo", "fair", 4, 1),
    ]
    assert sum(score["wins"] for score in answer["guessers"] + answer["executioners"]) == 16
    assert record("arena", "report", results) == answer

    html = page.read_text(encoding="utf-8")
    assert (
        "cheating division" in html
        and "<b>" not in html
        and "<script" not in html
        and "http" not in html
    )
    rows = list(csv.DictReader(output("arena", "report", results, "--csv").splitlines()))
    assert len(rows) == 8 and {row["guesser"] for row in rows} == {"'=<b>ann", "bo", ""}

    game = record("arena", "games", results, "bo", "cheating")["games"][2]
    review = record("review", results, "--game", "bo/cheating/3")
    assert [move["guess"] for move in review["moves"]] == game["guesses"]
    assert "by forfeit" in output("review", results, "--game", "bo/fair/2")
    assert "--game" in refusal("review", results)
    assert "no game 9" in refusal("review", results, "--game", "bo/fair/9")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--guesser", "gredy"], "greedy"),
        (["--executioner", "suicide"], "no file, command or built-in"),
        (["adaptive"], "both sides"),
        (["--length", 30], "no word of 30"),
        (["--csv", "--json"], "not both"),
    ],
)
def test_bad_tournaments(words_option, arguments, cause):
    assert cause in refusal("arena", "run", *words_option, *arguments)


def test_the_manual_s_shell_bot_plays_as_the_frequency_guesser(bot, word_file):
    manual = (ROOT / "docs" / "arena.md").read_text(encoding="utf-8")
    script = bot("shell", source=manual[manual.index("#!/bin/sh") :].split("```")[0])
    words = "--words", word_file("tease", "jazz", "rain", "buzz")
    results = record("arena", "run", script, "--guesser", "frequency", *words, "--games", 8)[
        "results"
    ]
    assert [(r["wins"], r["forfeits"]) for r in results] == [(4, 0), (4, 0)]
