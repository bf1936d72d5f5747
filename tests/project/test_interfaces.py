"""What is public is pinned. A line of these files may gain something, but never lose it."""

import importlib
import os
import shutil
import sys
from pathlib import Path

import pexpect
import pytest
from support.interfaces import commands, described, path_in, sections, surface
from support.running import ROOT, output

API = sections(ROOT / "docs" / "develop" / "api.txt")
SURFACE = Path(__file__).with_name("surface.txt")


@pytest.mark.parametrize(("name", "lines"), API.items(), ids=[*API])
def test_the_library(name, lines):
    if name.endswith("ghost_env"):
        pytest.importorskip("pettingzoo")
    module = importlib.import_module(name)
    assert [described(module, line) for line in lines] == lines
    listed = {path_in(line).partition(".")[0] for line in lines}
    submodules = {each for each in module.__all__ if f"{name}.{each}" in API}
    assert listed | submodules == set(module.__all__)


def test_the_flags_routes_and_fields(tmp_path):
    assert [*surface(tmp_path)] == SURFACE.read_text().splitlines()


def test_each_help_has_examples_that_use_real_flags():
    known = dict(commands())
    for path, command in known.items():
        examples = [line.split() for line in command.help.splitlines() if "  letterduel" in line]
        assert examples, path
        for words in examples:
            named = max((each for each in known if " ".join(words).startswith(each)), key=len)
            flags = {flag for each in known[named].params for flag in each.opts}
            assert {word for word in words if word.startswith("--")} <= flags, words


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_tab_completes_in_bash(tmp_path):
    (tmp_path / "vokabeln.csv").touch()
    (tmp_path / "script").write_text(output("completion", "bash"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "TERM": "dumb"}
    shell = pexpect.spawn(
        "bash", ["--norc"], cwd=tmp_path, env=environment, encoding="utf-8", dimensions=(24, 300)
    )
    shell.sendline(". ./script")
    for typed, rest in [
        ("letterduel gh", "ost "),
        ("sol", "ve "),
        ("--vari", "ant "),
        ("xg", "host "),
        ("--words german-n", "ouns "),
        ("--exclude vok", "abeln.csv "),
    ]:
        shell.send(f"{typed}\t")
        shell.expect_exact(typed + rest)
    shell.close(force=True)
