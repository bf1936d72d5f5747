"""Making sure that the kernels under test are built from the sources as they are now."""

import hashlib
import json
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


def _fingerprints(root):
    types = list((root / "src").rglob("*.pxd"))
    sources = [*types, *(path.with_suffix(".py") for path in types)]
    return {
        str(path.relative_to(root)): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sources
    }


def refresh(root):
    """Rebuild what changed. Contents decide, because a restored file can have an old date."""
    record = root / "build" / f"kernels-{sys.implementation.cache_tag}.json"
    now = _fingerprints(root)
    built = json.loads(record.read_text()) if record.exists() else {}
    for name in now:
        if now[name] != built.get(name):
            (root / name).touch()
    for binary in binaries(root):
        if not binary.with_name(binary.name.split(".")[0] + ".pxd").exists():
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
    record.parent.mkdir(exist_ok=True)
    record.write_text(json.dumps(now))
