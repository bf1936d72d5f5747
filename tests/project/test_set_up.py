"""`make play` in a new checkout. A toy stands in for the package, and nothing is fetched."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest
from support.running import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("make"), reason="needs make")]
PROJECT = """
[project]
name = "toy"
version = "1"
dependencies = ["click"]
scripts = { letterduel = "letterduel.__main__:main" }
"""
MENU = """
import os, time
def main():
    print("installed:", os.path.exists(".venv/.installed"))
    while not (os.path.exists(".venv/.installed") or os.environ.get("LEAVES_AT_ONCE")):
        time.sleep(0.05)
    from letterduel import kernel
    print("interpreted:", kernel.__file__.endswith(".py"))
"""


@pytest.fixture
def checkout(tmp_path, compiled):
    files = {"pyproject.toml": PROJECT, "requirements.lock": ""}
    files |= {
        name: (ROOT / name).read_text() for name in ("Makefile", "setup.py", "scripts/set_up.py")
    }
    package = {"__init__.py": "", "__main__.py": MENU, "kernel.py": "", "kernel.pxd": ""}
    for name, text in (files | {f"src/letterduel/{n}": t for n, t in package.items()}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    venv.create(tmp_path / ".venv", symlinks=True)
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    (packages / "zz-borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (packages / "pip-0.dist-info").mkdir()
    (packages / "pip-0.dist-info" / "INSTALLER").touch()
    (packages / "pip-0.dist-info" / "METADATA").write_text("Name: pip\nVersion: 0\n")
    return tmp_path


def make(checkout, *targets, **settings):
    own = {"PYTHONPATH": "", "MAKEFLAGS": "", "PIP_NO_INDEX": "1", **settings}
    command = ["make", f"PYTHON={sys.executable}", "--no-print-directory", *targets]
    options = {"capture_output": True, "text": True, "timeout": 200}
    return subprocess.run(command, cwd=checkout, env={**os.environ, **own}, **options)


def test_a_broken_set_up_is_redone_behind_a_game_that_stays_interpreted(checkout):
    failed = make(checkout, "play", CC="false", LETTERDUEL_REQUIRE_C="1", LEAVES_AT_ONCE="1")
    assert failed.returncode and "set-up failed" in failed.stderr
    (generated,) = checkout.glob("build/c/**/kernel.c")
    generated.write_text("/* cut sh")
    first, second = make(checkout, "play"), make(checkout, "play")
    assert "installed: False\ninterpreted: True\n" in first.stdout, first.stderr
    assert second.stdout == "installed: True\ninterpreted: False\n"


def test_a_package_that_was_half_installed_no_longer_counts(checkout):
    (partial := next(checkout.glob(".venv/lib/*/site-packages")) / "half-1.dist-info").mkdir()
    assert make(checkout, ".venv/.playable").returncode == 0 and not partial.exists()


def test_the_menu_s_games_need_none_of_the_packages_that_come_later():
    later = runpy.run_path(ROOT / "scripts" / "set_up.py")["NOT_FOR_PLAYING"]
    play = (
        f"import sys; sys.modules.update(dict.fromkeys({later})); "
        "from letterduel.__main__ import main; main()"
    )
    for number in (1, 5, 7, 12, 16):
        done = subprocess.run(
            [sys.executable, "-c", play, "play", "--words", "british-everyday"],
            input=f"{number}\n1\ne\n",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
