"""Installing without a compiler, and never testing a stale kernel."""

import os
import shutil
import subprocess
import sys

import pytest
from support import kernels
from support.running import ROOT, run_process


@pytest.fixture(scope="module")
def without_compiler(tmp_path_factory):
    """The environment of an installation made where there is no C compiler."""
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    built = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "src", source / "src", ignore=built)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", "MANIFEST.in"):
        shutil.copy(ROOT / name, source)
    environment = {**os.environ, "CC": "no-such-compiler", "LETTERDUEL_REQUIRE_C": ""}
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run(
        [sys.executable, "-m", "pip", *install, target, source], env=environment, check=True
    )
    return {**os.environ, "PYTHONPATH": str(target)}


def test_without_a_compiler_the_user_is_told_once(without_compiler, tmp_path):
    environment = {**without_compiler, "LETTERDUEL_CACHE": str(tmp_path)}
    first, second = (
        run_process("ghost", "solve", "zeb", "--words", "british-common", env=environment)
        for _ in range(2)
    )
    assert "zebra" in first.stdout and first.stdout == second.stdout
    assert (first.stderr.count("slow"), second.stderr) == (1, "")


def test_the_small_cases_pass_interpreted(without_compiler, compiled):
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "--installed",
            "-m",
            "both_modes",
            "-p",
            "no:cacheprovider",
        ],
        cwd=ROOT,
        env=without_compiler,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    assert "kernels: interpreted" in done.stdout


def test_an_edited_kernel_is_rebuilt_even_with_an_old_date(tmp_path, compiled):
    (tmp_path / "src" / "letterduel").mkdir(parents=True)
    shutil.copy(ROOT / "setup.py", tmp_path)
    kernel = tmp_path / "src" / "kernel.py"
    kernel.with_suffix(".pxd").touch()
    for answer in (1, 2):
        kernel.write_text(f"answer = {answer}\n")
        os.utime(kernel, (0, 0))
        kernels.refresh(tmp_path)
        show = "import kernel; print(kernel.answer, kernel.__file__.endswith('.py'))"
        shown = subprocess.check_output([sys.executable, "-c", show], cwd=kernel.parent, text=True)
        assert shown.split() == [str(answer), "False"]

    kernel.write_text("answer = (\n")
    with pytest.raises(RuntimeError, match="do not compile"):
        kernels.refresh(tmp_path)
