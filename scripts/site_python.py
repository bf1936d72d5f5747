"""The static site's Python: the interpreter and every file on its path, in compressed packs."""

import json
import marshal
import os
import re
import shutil
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

import site_kernels
import site_tools as tools
import zstandard

from letterduel.words import bundled

_STAGE = tools.ROOT / "build" / "site-python"
_COMPRESSED = tools.ROOT / "build" / "site-packs"
_PLAIN_LIBRARIES = """cachetools chardet lazy-loader markdown-it-py mdurl olefile polib pyyaml segno
typing-extensions xlsxwriter""".split()  # noqa: SIM905
_SELDOM_USED = "numpy", "chardet", "python_calamine", "markdown_it", "olefile", "xlsxwriter", "yaml"
_LEFT_OUT = shutil.ignore_patterns(
    *("__pycache__", "*.dist-info", "tests", "f2py", "include", "bin", ".complete"),
    *("*.pyi", "*.pxd", "*.a"),
)
_LARGE, _PIECE = 100_000, 1 << 17
WORDS = "words/"
"""A folder for each language, which is fetched only by those who use it."""
_SETTINGS = {
    "args": ["-B", "-OO", "-s"],
    "env": {
        "PYTHONPATH": "/app",
        "LETTERDUEL_DATA": "/data",
        "LETTERDUEL_CACHE": "/dev/null",  # it would only take memory
    },
    "lockFileContents": {"info": {"abi_version": "2026_0"}, "packages": {}},
    "enableRunUntilComplete": False,
}


def write_runtime(folder: Path) -> None:
    _stage()
    pyodide = tools.pyodide()
    folder.mkdir(parents=True)
    # As .js, since not every host knows that .mjs is a script.
    shutil.copy(pyodide / "pyodide.mjs", folder / "pyodide.js")
    shutil.copy(tools.decompressor() / "dist" / "zstddec.mjs", folder / "zstddec.js")
    interpreter = {
        "glue.zst.bin": pyodide / "pyodide.asm.mjs",
        "interpreter.zst.bin": pyodide / "pyodide.asm.wasm",
    }
    packs = defaultdict(dict, {name: {"": file} for name, file in interpreter.items()})
    for_python, needed, by_language = _needed_for_a_first_move()
    first = dict.fromkeys(needed, "application") | dict.fromkeys(for_python, "python")
    books, stages = {}, defaultdict(set)
    for file in sorted(_STAGE.rglob("*")):
        path = file.relative_to(_STAGE)
        if file.name.endswith("-definitions.zip"):
            books[f"/app/{path.as_posix()}"] = _write_in_pieces(folder, path)
        elif file.is_file():
            name = _pack_for(path, file.stat().st_size, first.get(path.as_posix()))
            packs[name][f"/app/{path.as_posix()}"] = file
            if _language_of(path) or path.suffix == ".po":
                for code in (code for code, own in by_language.items() if path.as_posix() in own):
                    stages[code].add(name)
            elif stage := first.get(path.as_posix()):
                stages[stage].add(name)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sizes = pool.map(lambda name: _write_pack(folder / name, [*packs[name].values()]), packs)
        index = {
            name: {
                "size": size,
                "files": {path: file.stat().st_size for path, file in files.items() if path},
            }
            for (name, files), size in zip(packs.items(), sizes, strict=True)
        }
    content = {"settings": _SETTINGS, "packs": index, "books": books, "stages": stages}
    (folder / "packs.json").write_text(json.dumps(content, separators=(",", ":"), default=sorted))


def libraries() -> list[Distribution]:
    plain = map(distribution, [*_PLAIN_LIBRARIES, "cython"])
    return [*plain, *distributions(path=[str(tools.compiled_libraries())])]


def _stage() -> None:
    """As bytecode alone: compiling the sources would take a browser longer than all the rest."""
    shutil.rmtree(_STAGE, ignore_errors=True)
    shutil.unpack_archive(tools.pyodide() / "python_stdlib.zip", _STAGE)
    shutil.copytree(tools.compiled_libraries(), _STAGE, ignore=_LEFT_OUT, dirs_exist_ok=True)
    for library in map(distribution, _PLAIN_LIBRARIES):
        for file in library.files or ():
            is_its_own = not file.parts[0].endswith((".dist-info", ".."))
            is_its_own &= file.name != "olefile2.py"  # for Python 2
            if is_its_own and file.suffix not in (".so", ".pyd", ".pyc", ".pyi"):
                (_STAGE / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), _STAGE / file)
    shutil.copy(distribution("cython").locate_file("Cython/Shadow.py"), _STAGE / "cython.py")
    unused = shutil.ignore_patterns(
        "__pycache__", "*.so", "*.pxd", "static", "http", "cli", "arena", "theory"
    )
    shutil.copytree(tools.ROOT / "src" / "letterduel", _STAGE / "letterduel", ignore=unused)
    shutil.copy(Path(__file__).with_name("site_startup.py"), _STAGE / "sitecustomize.py")
    (_STAGE / "compiled.marshal").write_bytes(marshal.dumps({}))
    site_kernels.compile_into(_STAGE)
    compiling = [tools.compilers() / "bin" / "python", "-OO", "-m", "compileall", "-qb", "-j0"]
    compiling += ["--invalidation-mode=unchecked-hash", "-s", _STAGE, "-p", "/app", _STAGE]
    subprocess.run(compiling, check=True)
    for source in [*_STAGE.rglob("*.py")]:
        source.unlink()


def _needed_for_a_first_move() -> tuple[list[str], list[str], dict[str, list[str]]]:
    """The files that start Python, all the files, and those that each language adds."""
    survey = ["node", Path(__file__).with_name("site_survey.mjs"), tools.pyodide(), _STAGE]
    survey += [json.dumps(_SETTINGS), json.dumps(bundled.BY_LANGUAGE)]
    return tuple(json.loads(subprocess.run(survey, check=True, stdout=subprocess.PIPE).stdout))


def _pack_for(path: Path, size: int, stage: str | None) -> str:
    """Each ends in .bin: IIS serves no .zst, and a browser may unpack what a host calls .gz."""
    if path.name.endswith("-secrets.txt.gz"):  # all of them tell an upload's language, offline too
        return f"{path.name}.bin"
    is_large = path.suffix not in (".pyc", ".so") and size > _LARGE
    folder = f"{WORDS}{code}/" if (code := _language_of(path)) else ""
    if path.parts[0] == "letterduel" and (is_large or path.suffix == ".zip"):
        return f"{folder}{path.name}.{'bin' if path.suffix in ('.gz', '.zip') else 'zst.bin'}"
    if folder:
        return f"{folder}small.zst.bin"
    if stage:
        return f"{stage}.zst.bin"
    return f"{path.parts[0] if path.parts[0] in (*_SELDOM_USED, 'letterduel') else 'rest'}.zst.bin"


def _language_of(path: Path) -> str | None:
    """Of a file that only those need who play in that language."""
    if path.parts[0] != "letterduel" or path.suffix in (".pyc", ".so", ".po"):
        return None
    if "strategies" in path.parts or path.name == "first.json":  # books, and the first bank
        return bundled.DICTIONARIES[bundled.DEFAULT]
    stem = re.split("[-.@]", path.name)[0]
    return stem if stem in bundled.BY_LANGUAGE else bundled.DICTIONARIES.get(stem)


def _write_in_pieces(folder: Path, path: Path) -> dict[str, object]:
    """For a file of which a game reads very little: not every host serves a part of one."""
    data, pieces = (_STAGE / path).read_bytes(), []
    (folder / WORDS / f"{_language_of(path)}").mkdir(parents=True, exist_ok=True)
    for number, at in enumerate(range(0, len(data), _PIECE)):
        name = f"{WORDS}{_language_of(path)}/{path.name}.{number}.bin"
        pieces.append({"name": name, "size": (folder / name).write_bytes(data[at : at + _PIECE])})
    return {"size": len(data), "pieces": pieces}


def _write_pack(target: Path, files: list[Path]) -> int:
    target.parent.mkdir(parents=True, exist_ok=True)
    data = b"".join(file.read_bytes() for file in files)
    if not target.name.endswith(".zst.bin"):
        return target.write_bytes(data)
    if not (kept := _COMPRESSED / sha256(data).hexdigest()).exists():
        _COMPRESSED.mkdir(exist_ok=True)
        kept.with_suffix(".part").write_bytes(zstandard.compress(data, 19))
        kept.with_suffix(".part").replace(kept)
    return target.write_bytes(kept.read_bytes())
