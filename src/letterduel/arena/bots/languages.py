"""How a file is run, by the language that it is in."""

import re
import shutil
import sys
from pathlib import PurePosixPath

from letterduel.arena.bots.entrants import Entrant
from letterduel.arena.bots.installations import search_path
from letterduel.arena.bots.sandbox import CannotRunBots
from letterduel.arena.settings import Limits
from letterduel.base.files import detect_encoding
from letterduel.base.text import quoted

PYTHON, NOTEBOOK = ".py", ".ipynb"
PROGRAM_MARKS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # and macOS's
_NODE = ("node",), "node", "Node.js"
# The command, a program that shows it to be installed, and what to install.
_RUNNERS = {
    ".java": (("java", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"), "javac", "a JDK"),
    **dict.fromkeys((".js", ".mjs", ".cjs"), _NODE),
}
_ERRORS = (
    r"(?m)^\S*?(?P<file>[^/\n]+\.java):(?P<line>\d+): (?P<error>error: .*)",
    r'(?m)^Exception in thread "main" (?P<error>.*)(?:\n\tat .*)*?'
    r"\n\tat (?!java\.)\S+\((?P<file>.*):(?P<line>\d+)\)",
    r"(?m)^\S*/(?P<file>[^/\n]+\.[cm]?js):(?P<line>\d+)\n(?:.*\n){1,5}?(?P<error>\w*Error\b.*)",
    r"(?m)^(?P<error>\w*Error\b.*)(?:\n.*)*?\n +at .*/(?P<file>[^/\n]+\.[cm]?js):(?P<line>\d+)",
    r"(?m)^(?P<error>\w*Error\b.*)(?:\n.*)*\nNode\.js v",
)


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def can_run(name: str, content: bytes) -> bool:
    return suffix_of(name) in (PYTHON, NOTEBOOK, *_RUNNERS) or content.startswith(PROGRAM_MARKS)


def as_run(name: str, content: bytes) -> bytes:
    """Java and Node read only UTF-8, and Java no byte-order mark. Editors on Windows differ."""
    if suffix_of(name) not in _RUNNERS or content.isascii() or content.startswith(PROGRAM_MARKS):
        return content
    encoding, _ = detect_encoding(content, ["cp1252"])
    return content.decode(encoding or "utf-8", "replace").removeprefix("\ufeff").encode()


def command_for(entrant: Entrant, limits: Limits) -> list[str]:
    """Raises CannotRunBots if this machine lacks its language: that is no fault of the entry."""
    start, *arguments = entrant.command
    suffix = "" if arguments else suffix_of(start)
    if suffix in (PYTHON, NOTEBOOK):
        host = [sys.executable, "-P", "-m", "letterduel.arena.bots.host"]
        return [*host, start, entrant.role, *["--no-strategies"] * limits.no_strategies]
    content = entrant.files.get(start.removeprefix("./"), b"")
    if suffix not in _RUNNERS or content.startswith(PROGRAM_MARKS):
        return [*entrant.command]
    runner, program, package = _RUNNERS[suffix]
    if not shutil.which(program, path=search_path()):
        raise CannotRunBots(
            f"{quoted(entrant.name)} needs {program}; install {package}, or leave that entry out"
        )
    return [*runner, start]


def telling_line(printed: str) -> str | None:
    """Of Java's or Node's complaint, whose last line says nothing: the error, and where it is."""
    for pattern in _ERRORS:
        if found := re.search(pattern, printed):
            parts = found.groupdict()
            place = " ({file}, line {line})".format(**parts) if "file" in parts else ""
            return parts["error"][:120] + place
    return None
