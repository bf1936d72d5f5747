import csv
import json
import re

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
    assert "'broken' does not start" in done.stderr
    assert "'notes' does not start: it is no .py" in done.stderr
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
    entries = [(tmp_path / link).read_text("utf-8") for link in re.findall('href="(.*?)"', html)]
    assert "cheating division" in html and len(entries) == 6
    assert not re.search("<b>|<script|http", html + "".join(entries))
    assert sum("&lt;script&gt;" in entry for entry in entries) == 1
    rows = list(csv.DictReader(output("arena", "report", results, "--csv").splitlines()))
    assert {row["guesser"] for row in rows} == {"'=<b>ann", "bo", "broken", "notes", ""}
    assert len(rows) == 10 and sum("SyntaxError" in row["failure"] for row in rows) == 1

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
    manual = (ROOT / "docs" / "teach" / "arena.md").read_text(encoding="utf-8")
    script = bot("shell", source=manual[manual.index("#!/bin/sh") :].split("```")[0])
    words = "--words", word_file("tease", "jazz", "rain", "buzz")
    results = record("arena", "run", script, "--guesser", "frequency", *words, "--games", 8)[
        "results"
    ]
    assert [(r["wins"], r["forfeits"]) for r in results] == [(4, 0), (4, 0)]


def test_a_student_repeats_a_game_with_the_command_on_their_page(word_file, bot, tmp_path):
    source = """
        class Dice:
            def __init__(self, words, rng):
                self.rng = rng
            def guess(self, board):
                print("rolled\\x1b", self.rng.random())
                return self.rng.choice([c for c in "abcdefghijkl" if c not in board.guessed])
    """
    words, path = word_file("zoom", "moon", "noun"), bot("ann.py", source=source)
    rival = bot("bo.py", source="class Bo:\n def choose(self, n): return 'noun'")
    for number, other in enumerate(["hard", rival]):
        results, page = tmp_path / f"{number}.db", tmp_path / f"{number}.html"
        options = "--words", words, "--games", 3, "--results", results, "--page", page
        output("arena", "run", path, "--executioner", other, *options)
        (entry,) = (tmp_path / f"{number}-entries").glob("guesser-*")
        *_, command = re.findall("letterduel (arena repeat .*)</pre>", entry.read_text("utf-8"))
        arguments = command.replace("YOUR_BOT", str(path)).split()
        again = record(*arguments, "--words", words)
        first = record("arena", "games", results, "ann", ["hard", "bo"][number], "--game", 3)
        assert again == first and first["printed"]["guesser"].count("rolled") == 6
    shown = output("arena", "check", path, "--words", words)
    assert "In game 1 it printed:\n  rolled\\x1b 0." in shown


def test_a_bot_plays_wherever_a_built_in_name_does(bot, word_file):
    source = """
        class Both:
            def guess(self, board):
                return next(c for c in "esiarntolcdugpmhbyfkvwxqjz" if c not in board.guessed)
            def choose(self, length):
                return "jazz"
            def reconsider(self, board, guess, word):
                return "buzz" if guess == "a" else word
    """
    path, words = bot("both.py", source=source), ("--words", word_file("tease", "jazz", "buzz"))
    guessers = "--guesser", path, "--guesser", "frequency"
    ours, theirs = record("hangman", "evaluate", *guessers, *words)["guessers"]
    assert ours == theirs | {"guesser": "both"}
    against = "--executioner", path, "--lives", 1, "--games", 3
    assert record("hangman", "evaluate", *against, *words)["wins"] == 0
    assert "buzz" in output("hangman", "play", "--executioner", path, *words, stdin="a\nbuzz\nn\n")
    assert "tease" in output("hangman", "play", "--guesser", path, "--secret", "tease", *words)
    repeating = bot("stuck.py", "return 'e'")
    assert "'stuck' cannot go on" in refusal("hangman", "evaluate", "--guesser", repeating, *words)


def test_a_bot_that_gives_a_hint_is_told_the_lives(words_option, bot):
    path = bot("counts.py", "return 'c' if board.lives_left == 9 else 'z'")
    hint = record("hangman", "hint", "___", "--guesser", path, "--lives", 9, *words_option)
    assert hint["guess"] == "c"


def test_a_game_with_a_bot_is_never_saved(words_option, bot, tmp_path):
    play = "hangman", "play", "--guesser", bot("plain.py"), "--secret", "cat", *words_option
    assert "cat" in output(*play, "--no-save")
    assert "cannot be saved" in refusal(*play, "--save", tmp_path / "game.json")


@pytest.mark.parametrize("command", [("new",), ("run", "--page")])
def test_an_empty_file_name_is_refused(command):
    assert "is a directory" in refusal("arena", *command, "")


def test_guesses_are_judged_and_an_entry_is_withdrawn(word_file, tmp_path):
    words, results = word_file("bill", "fill", "hill", "half"), tmp_path / "class.db"
    entries = "--guesser", "greedy", "--guesser", "frequency", "--games", 4, "--jobs", 1
    output("arena", "run", *entries, "--words", words, "--seed", 1, "--results", results)
    judged = output("arena", "report", results, "--judge-time", 30)
    assert re.search(r"Against the exact solver\n.*\n +greedy +0.0% +0.0% +100.0%", judged)
    assert record("arena", "withdraw", results, "frequency")["games"] == 4
    assert "the file has: greedy fair" in refusal("arena", "games", results, "frequency", "fair")
