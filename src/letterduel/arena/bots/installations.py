"""The files that programs need in order to run, and none of their user's own."""

import os
import shutil
import site
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
# Never a whole prefix: a course may be kept in /usr/src, or in its environment's own folder.
_SYSTEM_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share")
_LIBRARY_PARTS = ("lib", "lib64", "pyvenv.cfg")
_JAVA_PARTS = ("bin", "conf", "release")
_SETTINGS = ("ld.so.*", "alternatives", "localtime", "java*", "crypto-policies", "python3*", "R")
_USUAL_PROGRAMS = ("node", "java")


def search_path() -> str:
    """Our own Python comes first, so that `python` has the packages that a bot's class has."""
    return os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])


def needed_by(*programs: str) -> list[Path]:
    """For the system's programs, Python, Node, Java and these, wherever they are installed."""
    paths = [Path(root, part) for root in ("/usr", "/usr/local") for part in _SYSTEM_PARTS]
    paths += [Path("/", part) for part in _SYSTEM_PARTS[:5]]
    paths += [path for pattern in _SETTINGS for path in Path("/etc").glob(pattern)]
    for prefix in (sys.prefix, sys.base_prefix):
        paths += [Path(prefix, part) for part in ("bin", *_LIBRARY_PARTS)]
    paths += [Path(site.getusersitepackages()), PACKAGE]
    for program in (sys.executable, *_USUAL_PROGRAMS, *programs):
        if found := shutil.which(program, path=search_path()):
            paths += _installed_with(Path(found).absolute())
    return [path for path in dict.fromkeys(paths) if os.path.exists(path)]  # noqa: PTH110


def _installed_with(program: Path) -> Iterator[Path]:
    """Each name on the way to the real file, with the libraries that lie beside it."""
    yield program
    prefix = program.parent.parent
    if program.parent.name == "bin" and str(prefix) != os.path.expanduser("~"):  # noqa: PTH111
        is_java = program.name == "java" and not program.is_symlink()
        yield from (prefix / part for part in _LIBRARY_PARTS + _JAVA_PARTS * is_java)
    if program.is_symlink():
        target = program.parent.resolve() / program.readlink()
        yield from _installed_with(Path(os.path.normpath(target)))
