"""Running a bot under bubblewrap: no network, no other process, and only installed programs."""

import os
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from letterduel.arena.bots.installations import PACKAGE, needed_by, search_path
from letterduel.errors import BadInput

STRATEGIES = [
    f"letterduel.{game}.{part}"
    for game in ("ghost", "hangman")
    for part in ("players", "solvers", "coaching")
]
STRATEGY_FOLDERS = [PACKAGE.parent.joinpath(*name.split(".")) for name in STRATEGIES]
_DICTIONARIES = [Path("/usr/share/dict"), Path("/usr/share/hunspell")]  # likely lists of secrets
_SCRATCH_BYTES = 64 << 20
# A copy, so that a bot may change its own files; and in memory, so that it cannot fill the disk.
_COPY_AND_RUN = ["/bin/sh", "-c", 'cp -R /entry/. /bot && exec "$@"', "sandbox"]
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_ADVICE = (
    "AppArmor denies it user namespaces, so allow them with `echo 'abi <abi/4.0>, profile bwrap "
    "{} flags=(unconfined) {{ userns, }}' | sudo tee /etc/apparmor.d/bwrap && "
    "sudo systemctl reload apparmor`"
)


class CannotRunBots(BadInput):
    """The fault is this machine's, and no entry's."""


def sandboxed(command: list[str], folder: Path, size: int, hidden: Iterable[Path]) -> list[str]:
    """The bot starts in /bot, with the `size` bytes of `folder`. What it writes is thrown away.

    Start this with only the bot's environment, since bubblewrap's own can be read from inside.
    """
    line = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent", "--new-session"]
    line += ["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
    for path, taken in {"/tmp": 0, "/dev/shm": 0, "/bot": size}.items():
        line += ["--size", str(_SCRATCH_BYTES + taken), "--tmpfs", path]
    programs = [] if command[0].startswith("./") else command[:1]
    line += _mounts(needed_by(*programs), [*_DICTIONARIES, *hidden])
    line += ["--ro-bind", str(folder), "/entry", "--remount-ro", "/dev", "--remount-ro", "/"]
    own = {"HOME": "/tmp", "USER": "bot", "PYTHONUSERBASE": site.getuserbase()}
    for name, value in {**own, "PATH": search_path()}.items():
        line += ["--setenv", name, value]
    return [*line, "--chdir", "/bot", "--", *_COPY_AND_RUN, *command]


def _mounts(shown: list[Path], hidden: list[Path]) -> list[str]:
    """Each file is mounted only at its real path, so that what is hidden has no second name."""
    real = {path: path.resolve() for path in shown}
    roots, names = {*real.values()}, {*real, *real.values()}
    line = []
    for root in sorted(roots):
        if roots.isdisjoint(root.parents):
            line += ["--ro-bind", str(root), str(root)]
    for path, target in real.items():
        if path != target and names.isdisjoint(path.parents):
            line += ["--symlink", str(target), str(path)]
    covered = {Path(os.path.realpath(path)) for path in hidden} - roots
    covered = {path for path in covered if not roots.isdisjoint(path.parents)}
    for path in sorted(covered, reverse=True):
        if os.path.isdir(path):  # noqa: PTH112
            line += ["--tmpfs", str(path), "--remount-ro", str(path)]
        elif os.path.exists(path):  # noqa: PTH110
            line += ["--ro-bind", os.devnull, str(path)]
    return line


@cache
def why_no_sandbox() -> str | None:
    """With the way to get one. None if there is one."""
    if sys.platform != "linux":
        return "bots can be sandboxed only on Linux; use a Linux machine or virtual machine"
    if not (program := shutil.which("bwrap")):
        return "the sandbox for bots needs bubblewrap; install it (sudo apt install bubblewrap)"
    trial = subprocess.run(
        sandboxed(["true"], Path(__file__).parent, 0, []),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        env={},
    )
    if not trial.returncode:
        return None
    advice = "it must be version 0.7 or later, not setuid, and allowed to make user namespaces"
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_bytes().strip() == b"1":
        advice = _APPARMOR_ADVICE.format(program)
    return f"bubblewrap cannot make a sandbox here ({' '.join(trial.stderr.split())}); {advice}"


def check_can_run(sandbox: bool) -> None:
    """Raises CannotRunBots, so that no bot runs outside a sandbox unless that was asked for."""
    if os.name != "posix":
        raise CannotRunBots("submitted bots need Linux or macOS; built-in strategies run anywhere")
    if sandbox and (why := why_no_sandbox()):
        raise CannotRunBots(
            f"{why}, or give the bots all your rights with --no-sandbox "
            "(in Python, Limits(sandbox=False))"
        )
