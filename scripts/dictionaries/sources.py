"""Fetching the packages that sources.toml pins, and caching what is slow to read from them."""

import hashlib
import pickle
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar, cast
from urllib.error import HTTPError
from urllib.request import urlopen

from .files import BUILD, HERE

_PINS = tomllib.loads((HERE / "sources.toml").read_text(encoding="utf-8"))
_Function = TypeVar("_Function", bound=Callable[..., object])


def package(name: str) -> Path:
    """The folder with its files."""
    folder = BUILD / "sources" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _unpack(name, Path(scratch)).rename(folder)
    return folder


def file_in(name: str, pattern: str) -> Path:
    return min(path for path in package(name).rglob(pattern) if not path.is_symlink())


def debian_packages(prefix: str) -> list[str]:
    return sorted(name for name in _PINS["debian"] if name.startswith(prefix))


def _unpack(name: str, scratch: Path) -> Path:
    target = scratch / "package"
    if name in _PINS["debian"]:
        (scratch / "deb").write_bytes(_from_debian(*_PINS["debian"][name]))
        subprocess.run(["dpkg-deb", "-x", scratch / "deb", target], check=True)
    elif name in _PINS["pypi"]:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
        subprocess.run([*pip, str(target), f"{name}=={_PINS['pypi'][name]}"], check=True)
    else:
        npm = ["npm", "pack", "--silent", f"{name}@{_PINS['npm'][name]}"]
        subprocess.run(npm, cwd=scratch, check=True, capture_output=True)
        shutil.unpack_archive(next(scratch.glob("*.tgz")), scratch, filter="data")
    return target


def _from_debian(path: str, checksum: str) -> bytes:
    try:
        with urlopen(f"{_PINS['mirror']}/pool/main/{path}", timeout=60) as answer:
            data: bytes = answer.read()
    except HTTPError as error:
        sys.exit(f"{path}: {error}; name a mirror that still has it in sources.toml")
    if hashlib.sha256(data).hexdigest() != checksum:
        sys.exit(f"{path} is not the file that sources.toml pins")
    return data


def kept(function: _Function) -> _Function:
    """Cached on disk until its module or the pins change."""
    code = Path(function.__code__.co_filename).read_bytes() + repr(_PINS).encode()

    @wraps(function)
    def reading(*arguments: object) -> object:
        key = hashlib.sha256(code + repr(arguments).encode()).hexdigest()[:16]
        path = BUILD / "cache" / f"{function.__name__}-{key}.pickle"
        if path.exists():
            return pickle.loads(path.read_bytes())
        result = function(*arguments)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(result))
        path.with_suffix(".part").replace(path)
        return result

    return cast(_Function, cache(reading))
