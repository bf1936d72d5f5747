"""What `make` does to .venv, with progress. It uses nothing but the standard library.

playable   install what a game in the terminal needs
play       open the menu, with the kernels interpreted, while `installed` runs behind it
installed  install everything, and compile the kernels
dev        add the tools for testing

Each but `play` leaves a stamp of its name in .venv once it is whole, and may be run again.
"""

from __future__ import annotations

import fcntl
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

SOURCE, VENV, BUILD = Path("src").resolve(), Path(".venv"), Path("build")
PYTHON, LOG = VENV / "bin" / "python", BUILD / "set-up.log"
INSTALL = [PYTHON, "-m", "pip", "install", "--constraint", "requirements.lock"]
# For the server, pages and pictures. They are half of all that is fetched.
NOT_FOR_PLAYING = {
    *("anyio", "httptools", "starlette", "uvicorn", "uvloop", "websockets"),
    *("jinja2", "pygraphviz", "segno", "xlsxwriter"),
}
_LINES_OF_A_FAILURE = 25


def playable() -> None:
    import tomllib

    wanted = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    needed = [
        each for each in wanted if re.split(r"[^\w-]", each.lower())[0] not in NOT_FOR_PLAYING
    ]
    make_venv()
    run("Installing what the games need", [*INSTALL, "--no-compile", *needed], latest_package)


def installed() -> None:
    make_venv()
    run("Installing the build tools", [*INSTALL, "setuptools", "Cython"], latest_package)
    if (unfinished := BUILD / "compiling").exists():  # a file that is cut short looks up to date
        shutil.rmtree(BUILD / "c", ignore_errors=True)
    unfinished.touch()
    editable = [*INSTALL, "--verbose", "--no-build-isolation", "--editable", "."]
    run("Compiling the solvers", editable, share_compiled)
    unfinished.unlink()
    packages = [*VENV.glob("lib/*/site-packages")]
    # Some packages hold files that are not meant to compile.
    run("Finishing", [PYTHON, "-m", "compileall", "-qq", "-j0", SOURCE, *packages], may_fail=True)
    say_if_interpreted()


def dev() -> None:
    tools = [*INSTALL, "--requirement", "requirements.lock"]
    run("Installing the tools for testing", tools, latest_package)


def play() -> None:
    # In a session of its own, so that a Ctrl-C in a game does not reach it.
    behind = subprocess.Popen(
        [sys.executable, __file__, "installed"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    print("The solvers compile while you play. Until the next start, reviews see less far.")
    try:
        run_menu()
    except SystemExit as end:
        status = end.code
    try:
        wait_for(behind, "Compiling the solvers (Ctrl-C leaves that for next time)", share_compiled)
    except KeyboardInterrupt:
        os.killpg(behind.pid, signal.SIGTERM)
        raise
    if behind.returncode:
        fail("The rest of the set-up")
    say_if_interpreted()
    sys.exit(status)


def run_menu() -> None:
    """Compiled kernels will appear beside their sources, and the two kinds cannot be mixed."""

    def sources_alone(folder: str) -> FileFinder:
        if not Path(folder).is_relative_to(SOURCE):
            raise ImportError
        return FileFinder(folder, (SourceFileLoader, [".py"]))

    sys.path_hooks.insert(0, sources_alone)
    sys.path_importer_cache.clear()
    sys.path[0], sys.argv[1:] = str(SOURCE), ["play"]
    os.environ["LETTERDUEL_COMPILING"] = "1"
    from letterduel.__main__ import main

    main()
    sys.exit()


def make_venv() -> None:
    # pip writes this file last. Without it a package may be partial, and yet count as installed.
    for package in VENV.glob("lib/*/site-packages/*.dist-info"):
        if not (package / "INSTALLER").exists():
            shutil.rmtree(package)
    if not (PYTHON.exists() and any(VENV.glob("lib/*/site-packages/pip-*.dist-info"))):
        run("Making .venv", [sys.executable, "-m", "venv", VENV])


def run(
    activity: str, command: list[object], detail: Callable[[], str] = str, may_fail: bool = False
) -> None:
    with LOG.open("a") as log:
        process = subprocess.Popen([*map(str, command)], stdout=log, stderr=log)
    try:
        wait_for(process, activity, detail)
    finally:
        process.wait()  # after a Ctrl-C, so that the lock outlasts it
    if process.returncode and not may_fail:
        fail(activity)


def wait_for(process: subprocess.Popen[bytes], activity: str, detail: Callable[[], str]) -> None:
    if process.poll() is not None:
        return
    is_plain = os.environ.get("LETTERDUEL_PLAIN", "") not in ("", "0")
    if is_plain or not sys.stdout.isatty() or os.environ.get("TERM") in ("dumb", "unknown"):
        print(f"{activity}...", flush=True)
        process.wait()
        return
    start, width = time.monotonic(), shutil.get_terminal_size().columns - 1
    while process.poll() is None:
        line = f"{activity}: {time.monotonic() - start:.0f} s  {detail()}"
        print(f"\r{line[:width]}\x1b[K", end="", flush=True)
        time.sleep(0.2)
    print(f"\r{activity}: {time.monotonic() - start:.0f} s\x1b[K", flush=True)


def latest_package() -> str:
    steps = re.findall(r"(?m)^(?:Collecting ([\w.-]+)|Installing coll|Success)", log_text())
    return "".join(steps[-1:])


def share_compiled() -> str:
    """Each kernel is turned into C, and that into a binary."""
    done = len([*BUILD.glob("c/**/*.c"), *BUILD.glob("lib.*/**/*.so")])
    return f"{min(0.99, done / (2 * kernel_count())):.0%}"


@cache
def kernel_count() -> int:
    return len([*SOURCE.rglob("*.pxd")])


def say_if_interpreted() -> None:
    if not any(SOURCE.rglob("*.so")):
        print(
            f"The solvers did not compile, and will be about 100 times slower; {LOG} says why.\n"
            "Install a C compiler and Python's headers, and run: make -B setup"
        )


def log_text() -> str:
    return LOG.read_text(errors="replace")


def fail(activity: str) -> None:
    print(*log_text().splitlines()[-_LINES_OF_A_FAILURE:], sep="\n", file=sys.stderr)
    sys.exit(f"{activity} failed; all its output is in {LOG}. Run make again to retry.")


def alone(step: Callable[[], None]) -> None:
    """Another `make` may be at work, such as one whose game is still open."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "set-up.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another set-up to finish...", flush=True)
            fcntl.flock(lock, fcntl.LOCK_EX)
        LOG.write_text("")
        step()
        (VENV / f".{step.__name__}").touch()


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("letterduel needs Python 3.11 or later; name one, as in: make PYTHON=python3.12")
    try:
        if sys.argv[1] == "play":
            play()
        else:
            alone({step.__name__: step for step in (playable, installed, dev)}[sys.argv[1]])
    except KeyboardInterrupt:
        print("\nThe set-up is unfinished. `make setup` or `make play` goes on with it.")
        sys.exit(130)
