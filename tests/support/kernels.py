"""Making sure that the kernels under test are built from the sources as they are now."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

BINARY_SUFFIXES = (".so", ".pyd")


def has_compiler():
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl")[0]
    return shutil.which(compiler) and Path(sysconfig.get_path("include"), "Python.h").exists()


def binaries(root):
    return [path for path in (root / "src").rglob("*") if path.suffix in BINARY_SUFFIXES]


def refresh(root):
    """The build compiles only what has changed."""
    for binary in binaries(root):
        name = binary.name.split(".")[0]
        if name != "_cython" and not binary.with_name(f"{name}.pxd").exists():
            binary.unlink()

    # Without a compiler the build removes every binary, so the sources themselves are tested.
    required = {"LETTERDUEL_REQUIRE_C": "1"} if has_compiler() else {}
    build = subprocess.run(
        [sys.executable, "setup.py", "build_ext", "--inplace"],
        cwd=root,
        env={**os.environ, **required},
        capture_output=True,
        text=True,
    )
    if build.returncode:
        raise RuntimeError(f"the kernels do not compile:\n{build.stdout}{build.stderr}")
