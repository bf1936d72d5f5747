"""What a bot can reach with no options given, and what happens where there is no sandbox."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import lazy_loader
import pytest
from support.running import exit_status, in_terminal, output, record, refusal

from letterduel import arena
from letterduel.arena import Limits, Settings
from letterduel.arena.bots import sandbox
from letterduel.arena.bots.installations import PACKAGE
from letterduel.errors import BadInput

pytestmark = pytest.mark.slow

BOTH = """
class Both:
    def guess(self, board):
        return next(c for c in "catdogbefhijklmnpqrsuvwxyz" if c not in board.guessed)
    def choose(self, length):
        return "cat"
"""
MARKS = "import contextlib\nwith contextlib.suppress(OSError): open({!r}, 'w').close()\n" + BOTH
COMMANDS = [
    "arena run BOT --games 1",
    "arena run . --games 1 --jobs 2",
    "arena check BOT",
    "arena repeat greedy --against BOT",
    "hangman evaluate --guesser BOT",
    "hangman evaluate --executioner BOT --games 1",
    "hangman hint ___ --guesser BOT",
    "hangman hardest --guesser BOT",
    "hangman difficulty cat --guesser BOT",
    "hangman openings --guesser BOT",
    "hangman tree ___ --guesser BOT",
    "hangman play --guesser BOT --secret cat",
    "hangman play --executioner BOT",
]
NODE = """
const order = require("./order");
let n = 0;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { type } = JSON.parse(line);
  if (type === "begin") n = 0;
  const reply = { protocol: 1, role: "guesser", ready: true, guess: order[n] };
  if (["hello", "ready", "guess"].includes(type)) console.log(JSON.stringify(reply));
  if (type === "guess") n++;
});
"""
JAVA = r"""
public class Bot {
  public static void main(String[] arguments) {
    new java.security.SecureRandom().nextInt();
    var lines = new java.util.Scanner(System.in);
    for (int n = 0; lines.hasNextLine(); ) {
      String type = lines.nextLine().split("\"")[3];
      if (type.equals("begin")) n = 0;
      if (type.equals("hello")) System.out.println("{\"protocol\": 1, \"role\": \"guesser\"}");
      if (type.equals("ready")) System.out.println("{\"ready\": true}");
      if (type.equals("guess")) System.out.println("{\"guess\": \"" + "catdog".charAt(n++) + "\"}");
    }
  }
}
"""


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    """The working directory, which holds everything."""
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("cat\ndog\n")
    return tmp_path


@pytest.fixture
def mark(course):
    """The file that marks.py writes as it is imported, if it can."""
    Path("marks.py").write_text(MARKS.format(str(course / "mark")))
    return course / "mark"


@pytest.fixture
def no_bubblewrap(course, monkeypatch):
    monkeypatch.setenv("PATH", str(course / "programs"))
    sandbox.why_no_sandbox.cache_clear()
    yield
    sandbox.why_no_sandbox.cache_clear()


def arguments_of(command):
    return *command.replace("BOT", "marks.py").split(), "--words", "words.txt"


def forfeits(*arguments):
    return record("arena", "run", *arguments, "--words", "words.txt", "--games", 2)["forfeits"]


def ready(*arguments):
    found = record("arena", "check", *arguments, "--words", "words.txt")
    return (found["wins"], found["printed"]) == (10, [])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_sandboxes_unless_told_not_to(command, mark):
    output(*arguments_of(command))
    assert not mark.exists()
    output(*arguments_of(command), "--no-sandbox")
    assert mark.exists()


@pytest.mark.parametrize("command", COMMANDS)
def test_with_no_sandbox_every_command_refuses(command, mark, no_bubblewrap):
    line = refusal(*arguments_of(command), stdin="y\n")
    assert "apt install bubblewrap" in line and "--no-sandbox" in line and not mark.exists()


def test_built_in_players_need_no_sandbox(no_bubblewrap):
    assert forfeits("--guesser", "greedy", "--sandbox") == []


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("", 2)])
def test_at_a_terminal_it_asks_once(mark, no_bubblewrap, answer, status):
    both = "hangman evaluate --guesser BOT --executioner BOT --games 1"
    terminal = in_terminal(*arguments_of(both))
    terminal.expect_exact("[y/N]")
    terminal.sendline(answer)
    assert (exit_status(terminal), mark.exists()) == (status, answer == "y")


def test_who_asks_for_the_sandbox_is_not_offered_less(mark, no_bubblewrap):
    assert exit_status(in_terminal(*arguments_of("arena check BOT --sandbox"))) == 2


@pytest.mark.parametrize(("switch", "advice"), [("1\n", "/etc/apparmor.d/bwrap"), ("0\n", "0.7")])
def test_a_bubblewrap_that_fails_is_explained(mark, no_bubblewrap, monkeypatch, switch, advice):
    (fake := Path("programs/bwrap")).parent.mkdir()
    fake.write_text("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1")
    fake.chmod(0o755)
    Path("switch").write_text(switch)
    monkeypatch.setattr(sandbox, "_APPARMOR_SWITCH", Path("switch"))
    with pytest.raises(BadInput, match=f"uid map.*{advice}.*--no-sandbox"):
        arena.enter_all(["."])
    assert not mark.exists()


def test_the_library_sandboxes_here_and_on_a_cluster(words, mark):
    distributed = pytest.importorskip("distributed")
    arena.as_executioner("marks.py", words).choose()
    entrants = arena.enter_all(["marks.py"])
    options = {"processes": False, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(n_workers=1, protocol="tcp", **options) as cluster:
        address = cluster.scheduler_address
        assert not arena.run(entrants, Settings(words, 1), games=1, scheduler=address).forfeits
    assert not mark.exists()
    arena.as_guesser("marks.py", words, limits=Limits(sandbox=False))
    assert mark.exists()


@pytest.mark.parametrize("entry", ["nosy.py", "."])
def test_a_bot_finds_nothing_of_the_organiser_s(course, monkeypatch, entry):
    monkeypatch.setenv("MARKING_TOKEN", "hush-hush")
    Path("secrets.txt").write_text("cat\n")
    Path("bo.py").write_text(BOTH)
    names = ["secrets.txt", "class.db", "class.db-wal", "bo.py"]
    with socket.create_server(("127.0.0.1", 0)) as server:
        Path("nosy.py").write_text(f"""
import glob, os, socket
for name in {names}:
    assert not os.path.exists(name) and not os.path.exists({str(course)!r} + "/" + name), name
assert not any(b"hush" in open(path, "rb").read() for path in glob.glob("/proc/*/environ"))
assert socket.socket().connect_ex({server.getsockname()})
{BOTH}""")
        run = entry, "--executioner", "bo.py", "--secrets", "secrets.txt", "--results", "class.db"
        for games in (1, 2):
            answer = record("arena", "run", *run, "--words", "words.txt", "--games", games)
            assert {(r["games"], r["forfeits"]) for r in answer["results"]} == {(games, 0)}
            assert "greedy" not in json.dumps(answer)  # which would stand in if it did not start


def test_without_the_sandbox_a_bot_still_gets_no_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "hush")
    Path("bot.py").write_text(f"import os\nassert 'OPENAI_API_KEY' not in os.environ{BOTH}")
    assert ready("bot.py", "--no-sandbox")


def test_a_bot_may_use_numpy_and_change_a_copy_of_its_files():
    Path("ann/data").mkdir(parents=True)
    Path("ann/data/notes.txt").write_text("mine")
    Path("ann/helper.py").write_text("import numpy\nopen('data/notes.txt', 'a').write('!')")
    check = "import helper\nassert open('data/notes.txt').read() == 'mine!'"
    Path("ann/bot.py").write_text(check + BOTH)
    assert ready("ann") and Path("ann/data/notes.txt").read_text() == "mine"
    assert "entered as a folder" in refusal("arena", "repeat", "ann/bot.py", "--words", "words.txt")


def test_a_command_s_python_is_ours(monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    hello = json.dumps({"protocol": 1, "role": "executioner"})
    Path("plain.py").write_text(f"import lazy_loader, numpy\nprint({hello!r})")
    assert arena.enter("env python3 plain.py").role == "executioner"


@pytest.mark.parametrize("command", ["node js/bot.js js/order.js", "node js/bot.js js"])
def test_node_runs_inside(command):
    Path("js").mkdir()
    Path("js/bot.js").write_text(NODE)
    Path("js/order.js").write_text("module.exports = 'catdog';")
    assert ready(command)


def test_java_runs_inside(course):
    Path("Bot.java").write_text(JAVA)
    assert ready("java Bot.java")
    subprocess.run(["javac", "-d", "classes", "Bot.java"], check=True)
    assert ready(f"java -cp none.jar:{course}/classes Bot", "--bot-memory", "300M")


def test_an_interpreter_runs_from_wherever_it_is_installed(course, monkeypatch):
    for part in ("tool/bin", "tool/lib", "links"):
        Path(part).mkdir(parents=True)
    Path("tool/lib/hello").write_text(json.dumps({"protocol": 1, "role": "executioner"}) + "\n")
    Path("tool/bin/node").write_text(
        f"#!/bin/sh\n! ls {course}/words.txt && cat {course}/tool/lib/*"
    )
    Path("tool/bin/node").chmod(0o755)
    Path("links/node").symlink_to("../tool/bin/node")
    monkeypatch.setenv("PATH", f"{course}/links:{os.environ['PATH']}")
    Path("bot").write_text("#!/usr/bin/env node\n")
    assert arena.enter("bot").role == "executioner"


def test_in_a_course_s_own_environment_nothing_hidden_has_a_second_name(course):
    link = course / "elsewhere" / "python"
    link.parent.mkdir()
    link.symlink_to(Path(sys.executable).resolve())
    subprocess.run([link, "-m", "venv", "--without-pip", course], check=True)
    (packages,) = course.glob("lib/python*/site-packages")
    for package in (Path(lazy_loader.__file__).parent, PACKAGE):
        shutil.copytree(package, packages / package.name)
    Path("lib/secrets.txt").write_text("cat\n")
    Path("nosy.py").write_text(f"""
import contextlib, glob, os
assert not os.path.exists("{course}/words.txt")
assert glob.glob("{course}/lib*/*/*/letterduel/hangman/rules/*")
assert not glob.glob("{course}/lib*/*/*/letterduel/hangman/players/*")
for path in glob.glob("{course}/lib*/secrets.txt"):
    with contextlib.suppress(OSError):
        assert not open(path).read()
{BOTH}""")
    run = "arena run nosy.py --no-strategies --secrets lib/secrets.txt --words words.txt --games 1"
    done = subprocess.run(
        [course / "bin" / "python", "-m", "letterduel", *run.split()],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(packages), *sys.path])},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_secrets_and_results_in_an_entry_s_folder_do_not_go_with_it():
    Path("secrets.txt").write_text("cat\n")
    Path("bot.py").write_text(f"import os\nassert len(os.listdir()) == 2, os.listdir(){BOTH}")
    for _ in range(2):
        answer = record(*arguments_of("arena run . --secrets secrets.txt --results r.db --games 1"))
        assert [score["failure"] for score in answer["guessers"]] == [None]
