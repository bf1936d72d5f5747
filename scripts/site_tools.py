"""The pinned tools and libraries of the static site, each fetched once into build/site-tools."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import npm_data

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "site-tools"

# These belong together: the kernels and wheels must suit Pyodide's Python and its ABI.
PYODIDE, PYTHON, PLATFORM = "pyodide@314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
# Pyodide was built with Emscripten 5.0.3, which conda-forge lacks. The kernels are plain C, with no
# exceptions or longjmp, on which the versions differ; tests/web/test_site_values.py runs each.
_COMPILERS = "emscripten=4.0.9", f"python={PYTHON}.8"
_DECOMPRESSOR = "zstddec@0.3.4"
MINIFIER = "esbuild@0.28.2"
_NUMPY = "numpy==2.6.0rc1"  # the only release that has a wheel for this platform


def check_programs() -> None:
    if missing := [name for name in ("npm", "node", "micromamba") if not shutil.which(name)]:
        sys.exit(
            f"The site's build needs npm, Node.js and micromamba; install {', '.join(missing)}."
        )


def pyodide() -> Path:
    return _from_npm(PYODIDE)


def decompressor() -> Path:
    return _from_npm(_DECOMPRESSOR)


def compilers() -> Path:
    """Emscripten, and a Python whose headers and bytecode are Pyodide's."""
    create = [
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "-c",
        "conda-forge",
    ]
    return _fetched(
        "-".join(_COMPILERS),
        lambda folder: subprocess.run([*create, "--prefix", folder, *_COMPILERS], check=True),
    )


def compiled_libraries() -> Path:
    """Unpacked, as in site-packages."""
    wanted = [
        _NUMPY,
        *(f"{name}=={version(name)}" for name in ("msgspec", "python-calamine")),
    ]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    install += ["--ignore-requires-python"]  # it would be held against this Python
    install += ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
    return _fetched(
        "-".join(wanted),
        lambda folder: subprocess.run([*install, "--target", folder, *wanted], check=True),
    )


def _from_npm(package: str) -> Path:
    def fetch(folder: Path) -> None:
        folder.mkdir()
        npm_data.unpacked(package, folder).rename(folder / "package")

    return _fetched(package, fetch) / "package"


def _fetched(name: str, fetch: Callable[[Path], object]) -> Path:
    """A fetch that was cut short is begun again."""
    folder = FOLDER / name.replace("=", "_")
    if not (mark := folder / ".complete").exists():
        print(f"Fetching {name}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        FOLDER.mkdir(parents=True, exist_ok=True)
        fetch(folder)
        mark.touch()
    return folder
