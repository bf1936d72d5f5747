"""A course: entries as students hand them in, and as they change."""

import io
import sqlite3
import subprocess
import sys
import zipfile

import pytest
from support.running import ROOT

from letterduel import Lexicon, arena, hangman
from letterduel.arena import Limits, Settings
from letterduel.errors import BadInput

pytestmark = pytest.mark.slow

GUESSER = """
import helper
class Mine:
    def guess(self, board):
        return next(c for c in helper.ORDER if c not in board.guessed)
"""
HELPER = "ORDER = open('data/order.txt', encoding='utf-8').read()"
EXECUTIONER = "class Setter:\n def choose(self, length): return 'jazz'\n"
ENTRY = {"bot.py": GUESSER, "helper.py": HELPER, "data/order.txt": "lacitöbfhjzeourm"}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


CLASS = {
    **within("Ann Lee_123_assignsubmission_file_", ENTRY | {"executioner.py": EXECUTIONER}),
    "bo.zip": zipped(within("final", ENTRY) | {"__MACOSX/._bot.py": "?", "../bot.py": "?"}),
    "cy/work.zip": zipped({name.replace("/", "\\"): text for name, text in ENTRY.items()}),
    "di/README.md": "See src.",
    **within("di/src", ENTRY | {"bot.py": GUESSER + EXECUTIONER}),
    "ed/bot.py": "class Ed:\n def choose(self)\n",
    "fay.zip": "half a download",
    "gus/essay.txt": "I ran out of time.",
    "hal.docx": "?",
    "bo.pdf": "A report.",
}


@pytest.mark.parametrize("form", ["folder", "zip", "no sandbox", "cluster"])
def test_a_class_of_mixed_submissions(words, tmp_path, form):
    files = {"class.zip": zipped(CLASS)} if form == "zip" else within("class", CLASS)
    (path,) = written(tmp_path, files).iterdir()
    limits, left_out = Limits(sandbox=form != "no sandbox"), []
    entrants = arena.enter_all([path], limits=limits, left_out=left_out.append)
    assert len(left_out) == 1 and "bo.pdf" in left_out[0]
    entrants = [each for each in entrants if (each.name, each.role) != ("di", "executioner")]
    settings = Settings(words, 1, lives=9, limits=limits)
    if form == "cluster":
        distributed = pytest.importorskip("distributed")
        options = {"processes": False, "dashboard_address": None, "host": "127.0.0.1"}
        with distributed.LocalCluster(n_workers=1, protocol="tcp", **options) as cluster:
            standings = arena.run(entrants, settings, games=2, scheduler=cluster.scheduler_address)
    else:
        standings = arena.run(entrants, settings, games=2)
    assert [(s.name, s.wins, s.failure) for s in standings.guessers] == [
        *((name, 2, None) for name in ("Ann Lee", "bo.zip", "cy", "di")),
        ("fay", 0, "it cannot be read: File is not a zip file"),
        ("gus", 0, "it has no bot.py, and no class with guess(), choose() or add_letter()"),
        ("hal", 0, "it is no .py, .ipynb, .java or .js file, program or zip"),
    ]
    ann, ed = standings.executioners
    assert (ann.name, ann.games, ed.rate) == ("Ann Lee", 8, 0) and "SyntaxError" in ed.failure


def test_entries_are_named_after_their_folders(tmp_path):
    mine = {"mine.py": GUESSER, "helper.py": HELPER, "data/order.txt": "e"}
    plain = {"cy/bot.py": EXECUTIONER, "di/bot.py": EXECUTIONER}
    written(tmp_path, within("ann", ENTRY) | within("bo", mine) | plain)
    entrants = arena.enter_all(tmp_path / name for name in ("ann", "bo", *plain))
    assert [(e.name, e.failure) for e in entrants] == [(n, None) for n in ("ann", "bo", "cy", "di")]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({"bot.py": EXECUTIONER, "bo/mine.py": EXECUTIONER}, ["bo", "bot"]),
        (
            {"ann.py": EXECUTIONER + "# a.txt", "a.txt": "", "bo/b.py": EXECUTIONER},
            ["a", "ann", "bo"],
        ),
        ({"ann.py": EXECUTIONER + "# board", "bo.py": "class Unfinished:"}, ["ann", "bo"]),
        ({"bot.py": EXECUTIONER, "bo": '#!/bin/sh\n# "protocol", "role"'}, ["bo", "bot"]),
        ({"bot.py": EXECUTIONER, "own/__init__.py": "", "own/base.py": EXECUTIONER}, ["class"]),
    ],
)
def test_an_entry_does_not_take_in_the_others_of_its_class(tmp_path, files, names):
    assert [each.name for each in arena.enter_all([written(tmp_path / "class", files)])] == names


def test_a_zip_is_opened_beside_a_report_but_not_beside_a_bot(tmp_path):
    work = zipped({"mine.py": EXECUTIONER})
    handed_in = {
        "ann": {"work.zip": work, "report.pdf": "?", "bot.pdf": "?"},
        "bo": {"mine.py": EXECUTIONER, "data.zip": zipped({"words.txt": "jazz"})},
        "cy": {"work.zip": work, "work (1).zip": work},
        "di": {"bot.ipynb": "{}"},
    }
    for name, files in handed_in.items():
        written(tmp_path / name, files)
    ann, bo, cy, di = arena.enter_all([tmp_path])
    assert (ann.failure, bo.failure, sorted(bo.files)) == (None, None, ["data.zip", "mine.py"])
    assert "several zips" in cy.failure and "notebook" in di.failure


def test_an_entry_takes_no_link_and_no_more_than_its_share(tmp_path):
    folder = written(tmp_path / "ann", {"bot.py": EXECUTIONER})
    (folder / "secrets.txt").symlink_to(ROOT / "README.md")
    assert [*arena.enter(folder).files] == ["bot.py"]
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("bot.py", bytes(51 << 20))
    with pytest.raises(BadInput, match="over the limit of 50 MB"):
        arena.enter(tmp_path / "big.zip")


def test_only_a_changed_entry_plays_again(words, bot):
    settings, counts = Settings(words, 1), []
    others = [arena.enter("greedy"), arena.enter("fair")]
    with arena.Results() as results:

        def run(path):
            counts.clear()
            entrants = [*arena.enter_all([path]), *others]
            options = {"results": results, "progress": lambda done, _: counts.append(done)}
            return arena.run(entrants, settings, games=3, **options)

        assert len(run(bot("ann.py", source=EXECUTIONER + " def guess(s, b): 0")).executioners) == 2
        assert len(run(bot("ann.py", "1 / 0")).executioners) == 1
        assert run(bot("ann.py", source=EXECUTIONER + "(")).executioners[-1].failure
        standings = run(bot("ann.py", "print('again')"))
        assert counts == [4, 5, 6] and not standings.forfeits and len(standings.executioners) == 1
        assert results.printed("ann", "fair", 2)["guesser"].startswith("again\n")
        run(bot("ann.py", "print('again')"))
        assert counts == []
        assert results.withdraw("ann") == 3 and not results.printed("ann", "fair", 2)
        assert [(s.name, s.is_baseline) for s in results.standings().guessers] == [("greedy", True)]
        with pytest.raises(BadInput, match="ann"):
            results.withdraw("ann")


def test_results_of_version_1_are_read_unchanged_and_upgraded_by_a_write(tmp_path):
    with sqlite3.connect(path := tmp_path / "old.db") as db:
        db.executescript((ROOT / "tests" / "samples" / "results-v1.sql").read_text())
    db.close()
    before = path.read_bytes()
    with arena.Results(path) as results:
        standings = results.standings()
    assert path.read_bytes() == before
    with arena.Results(path) as results:
        accuracy = arena.judge(results)
    with arena.Results(path) as results:
        assert results.verdicts() and results.standings() == standings
        assert arena.judge(results) == accuracy


def test_classes_and_objects_enter(words):
    class Mine:
        def __init__(self, words):
            self.guess = hangman.Greedy(words).guess

        def guess(self, board): ...

    class Own(hangman.Greedy):
        pass

    bots = ["greedy", Mine, Own(words), hangman.Fair]
    standings = arena.run([*map(arena.enter, bots)], Settings(words, 1, lives=2), games=20, jobs=2)
    assert [(gap.above, gap.lead) for gap in standings.gaps] == [("Mine", 0), ("Own", 0)]
    assert (
        hangman.evaluate(words, Mine(words), lives=2).wins == hangman.evaluate(words, lives=2).wins
    )


def test_the_skeletons_lose_to_the_baselines_and_a_trained_policy_beats_one(tmp_path):
    pytest.importorskip("gymnasium")
    from letterduel.arena.bots.skeletons import skeleton

    script = ROOT / "examples" / "train_a_guesser.py"
    training = [sys.executable, script, tmp_path / "trained", "british-everyday", "1000"]
    subprocess.run(training, check=True)
    written(tmp_path, {"raw.py": skeleton("guesser") + skeleton("executioner")})
    entrants = [*arena.enter_all([tmp_path]), *map(arena.enter, ["greedy", "fair"])]
    standings = arena.run(entrants, Settings(Lexicon.load("british-everyday"), 1), games=300)
    assert [(gap.above, gap.below, gap.is_clear) for gap in standings.gaps] == [
        ("greedy", "trained", True),
        ("trained", "raw", True),
        ("fair", "raw", True),
    ]


def test_a_damaged_zip_of_any_compression_is_refused(tmp_path):
    with zipfile.ZipFile(file := tmp_path / "ann.zip", "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("bot.py", EXECUTIONER)
    file.write_bytes(file.read_bytes()[:40] + b"\xff" * 20 + file.read_bytes()[60:])
    with pytest.raises(BadInput, match="cannot be read"):
        arena.enter(file)


def test_a_bot_is_found_whatever_ends_its_lines(tmp_path):
    written(tmp_path, {"mine.py": EXECUTIONER.replace("\n", "\r"), "other.py": "x = 1"})
    assert arena.enter(tmp_path).role == "executioner"
