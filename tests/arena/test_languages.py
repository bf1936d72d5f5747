"""Entries in Java and JavaScript, and notebooks."""

import json
import shutil

import pytest
from support.running import output, record, refusal

from letterduel import Automaton, Lexicon, arena
from letterduel.arena.bots.skeletons import SUFFIXES, skeleton
from letterduel.errors import BadInput

pytestmark = pytest.mark.slow
GUESSER = """class Mine:
    def guess(self, board):
        return next(c for c in ORDER if c not in board.guessed)"""


@pytest.fixture(params=["java", "javascript"])
def language(request):
    if not shutil.which({"java": "javac", "javascript": "node"}[request.param]):
        pytest.skip(f"needs {request.param}")
    return request.param


def notebook(*cells):
    code = [
        {"cell_type": "code", "source": text.splitlines(True), "metadata": {"tags": tags}}
        for cell in cells
        for text, *tags in [[cell] if isinstance(cell, str) else cell]
    ]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine ("}, *code]}, indent=1)


def test_the_skeletons_play_in_the_sandbox(language, words, bot):
    guesser, cheat, player = (
        arena.enter(bot(f"my {kind}{SUFFIXES[language]}", source=skeleton(kind, language)))
        for kind in ("guesser", "cheat", "player")
    )
    standings = arena.run([guesser, cheat], arena.Settings(words, 1, lives=9), games=30)
    assert standings.matches[0].cheats and not standings.forfeits
    # These symbols are all escaped in JSON, or take two UTF-16 units.
    settings = arena.GhostSettings(Automaton.from_regex('("|\\\\|ö|😀|\x01){3}'), 1)
    assert not arena.run([player, arena.enter("beginner")], settings, games=20).forfeits


def test_an_error_names_its_line(language, words, bot):
    source, name = skeleton("guesser", language), f"ann{SUFFIXES[language]}"
    line = source[: source.index("// A weak")].count("\n") + 1
    where = f"({name}, line {line})"
    (broken,) = arena.enter_all([bot(name, source=source.replace("// A weak", "x = ; //"))])
    assert broken.failure.endswith(where) and "rror" in broken.failure
    crash = {"java": '"".charAt(1);', "javascript": "null.x;"}[language]
    entrant = arena.enter(bot(name, source=source.replace("// A weak", f"{crash} //")))
    (problem,) = arena.check(entrant, arena.Settings(words, 1)).problems
    assert problem.startswith("crash: ") and where in problem


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_file_from_windows(language, encoding, tmp_path):
    source = "// Von Jürgen Müller, für die Übung.\n" + skeleton("guesser", language)
    (path := tmp_path / f"a{SUFFIXES[language]}").write_text(source, encoding, newline="\r\n")
    assert "Jürgen".encode() in arena.enter(path).files[path.name]


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_a_package_that_is_missing_is_named(bot):
    (entrant,) = arena.enter_all([bot("ann.js", source="// Mine\nrequire('nothing_known')")])
    assert entrant.failure == "crash: Error: Cannot find module 'nothing_known' (ann.js, line 2)"


def test_a_missing_language_is_no_fault_of_the_entry(bot, monkeypatch):
    monkeypatch.setattr("letterduel.arena.bots.languages.search_path", lambda: "")
    with pytest.raises(BadInput, match="'ann' needs javac; install a JDK"):
        arena.enter_all([bot("ann.java", source=skeleton("guesser", "java")).parent])


def test_new_goes_by_the_language_or_the_ending(tmp_path, words_option):
    assert record("arena", "new", tmp_path / "a", "--lang", "java")["file"].endswith("a.java")
    assert record("arena", "new", tmp_path / "a.js")["lang"] == "javascript"
    assert "ends in .java" in refusal("arena", "new", tmp_path / "a.py", "--lang", "java")
    output("arena", "new", path := tmp_path / "a.ipynb", "--role", "player")
    pytest.importorskip("nbformat").validate(json.loads(path.read_text("utf-8")))
    found = record("arena", "check", path, "--variant", "spook", *words_option)
    assert (found["role"], found["problems"], found["warnings"]) == ("player", [], [])


def test_a_notebook_as_students_leave_it(bot):
    source = notebook(
        "%matplotlib inline\n!pip install nothing\nfrom google.colab import drive\nimport string",
        "%%bash\nls -l | wc (",
        GUESSER.replace("ORDER", "'q'"),
        "%%time\n" + GUESSER,
        "ORDER = 'tac'[: (7\n% 4)] + string.ascii_lowercase",
        "input()\nexit()",
        ("while True: pass", "skip-execution"),
    )
    entrant = arena.enter(bot("ann.ipynb", source=source))
    found = arena.check(entrant, arena.Settings(Lexicon(["cat"]), 1, lives=1))
    assert (found.wins, found.problems) == (10, ())
    assert "Passed over: cell 1 failed with ModuleNotFoundError" in found.printed[0][1]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (notebook(GUESSER, GUESSER + "("), "cell 2, line 3"),
        (notebook("import nothing_known"), "cell 1 failed with ModuleNotFoundError"),
        ("<html>", "is not a notebook"),
        ('{"metadata": {"kernelspec": {"language": "R"}}}', "is in R"),
    ],
)
def test_a_notebook_that_cannot_play_is_listed(bot, source, cause):
    (entrant,) = arena.enter_all([bot("ann.ipynb", source=source).parent])
    assert entrant.name == "ann" and cause in entrant.failure


def test_one_entry_may_mix_languages_and_games(bot):
    bot("bot.py", source=skeleton("guesser"))
    bot("bot.ipynb", source=notebook("print('a draft')"))
    bot("executioner.ipynb", source=skeleton("cheat", "notebook"))
    folder = bot("ghost.py", source=skeleton("player")).parent
    assert {(e.name, e.role, *e.command, e.failure) for e in arena.enter_all([folder])} == {
        ("bots", "guesser", "./bot.py", None),
        ("bots", "executioner", "./executioner.ipynb", None),
        ("bots", "player", "./ghost.py", None),
    }
