"""Running the command: in click's runner, in a process of its own, or in a terminal."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pexpect
from click.testing import CliRunner

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "letterduel"]
# A memory limit counts the whole process, and a server takes over its signals and its logging.
_NEEDING_A_PROCESS = {"--memory-limit", "serve"}


def run(*arguments, stdin=""):
    """In this process, where it can be. A traceback is raised here."""
    from letterduel.cli.main import letterduel  # not before the kernels have been refreshed

    arguments = [*map(str, arguments)]
    if _NEEDING_A_PROCESS.intersection(arguments):
        return run_process(*arguments, stdin=stdin)
    done = CliRunner().invoke(letterduel, arguments, stdin, catch_exceptions=False)
    return subprocess.CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)


def run_process(*arguments, stdin="", **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8" if isinstance(stdin, str) else None,
        timeout=120,
        start_new_session=True,
        **options,
    )


def output(*arguments, stdin=""):
    done = run(*arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def records(*arguments, stdin=""):
    return [json.loads(line) for line in output(*arguments, "--json", stdin=stdin).splitlines()]


def record(*arguments, stdin=""):
    (only,) = records(*arguments, stdin=stdin)
    return only


def refusal(*arguments, stdin=""):
    """The one line with which bad input is refused."""
    done = run(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, ""), done
    (line,) = done.stderr.splitlines()
    return line


def in_terminal(*arguments, size=(80, 40), **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    return pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], *map(str, arguments)],
        env={**inherited, "TERM": "xterm", **environment},
        encoding="utf-8",
        dimensions=size[::-1],
        timeout=60,
    )


def wait_for_input(terminal):
    """Python misses a Ctrl-C that comes after readline's prompt but before it waits for a key."""
    terminal.expect([pexpect.TIMEOUT], timeout=0.2)
    status = Path(f"/proc/{terminal.pid}/status")
    while status.exists() and "(running)" in status.read_text():
        terminal.expect([pexpect.TIMEOUT], timeout=0.05)


def exit_status(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert "Traceback" not in terminal.before
    return terminal.exitstatus


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def wait_until(condition):
    """The limit is only there to turn a hang into a failure."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
