"""Options that name a file to write. None replaces a file of another kind, unless told to."""

import os
import re
import zlib
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from letterduel.base.dot import as_svg
from letterduel.base.files import cause_of, check_writable, real_path, write_atomically
from letterduel.base.text import listed, quoted
from letterduel.cli.options import Command, Decorator, File, several
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput

_BYTES_LOOKED_AT = 4096
_FORCE = "letterduel.force"
_SEAL = re.compile(rb"(?s)(.*)(?://|<!--) letterduel (\d+)(?: -->)?\n")


class FileKind(NamedTuple):
    name: str
    sign: bytes
    """A pattern that is found in the first or the last bytes of such a file."""


def _naming(format: str) -> bytes:
    return rb'\A\s*\{\s*"format":\s*"%b"' % format.encode()


# A server's live database has twos where a backup has these ones.
BACKUP = FileKind("a backup", rb"(?s)\ASQLite format 3\0..\x01\x01.{48}LDwb")
CHART = FileKind("a chart", b"Matplotlib")
PAGE = FileKind("a web page", rb"(?i)\A\s*<!doctype html")
PICTURE = FileKind("a picture of a graph", rb'\Adigraph \{\n  graph \[font|<g id="graph0"')
RECORD = FileKind("a player's record", _naming("letterduel-record"))
STRATEGY = FileKind("a strategy", _naming("letterduel-strategy"))
GAME_OF_GHOST = FileKind(
    "a reduction's game",
    _naming("letterduel-nfa") + rb"|\A<(Word|Marked)> -> |\A((\S*\|\n)+|\S*[|)])\S*\n?\Z",
)

force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=lambda context, _option, is_given: context.meta.update({_FORCE: is_given}),
    help="Replace a file even if it is of another kind.",
)


def check_replaceable(path: Path, kind: FileKind) -> None:
    """Raises BadInput."""
    if _is_forced() or not os.path.isfile(path):  # noqa: PTH113
        return
    try:
        with path.open("rb") as file:
            ends = file.read(_BYTES_LOOKED_AT)
            file.seek(max(len(ends), path.stat().st_size - _BYTES_LOOKED_AT))
            ends += file.read()
    except OSError as error:
        raise BadInput(f"cannot write {quoted(str(path), 200)}: {cause_of(error)}") from None
    if ends and not re.search(kind.sign, ends):
        raise BadInput(
            f"{quoted(str(path), 200)} exists, and is not {kind.name}; "
            "choose another name, or give --force to replace it"
        )


def output_option(
    *names: str,
    help: str,
    kind: FileKind | None,
    files: Callable[[Path], Iterable[Path]] = lambda path: [path],
) -> Decorator:
    """Its `files` are checked before any work is done, and may not be among the inputs.

    With no `kind`, the command reads a file that is there, and so checks it itself.
    """

    def guard(command: Command) -> Command:
        @wraps(command)
        def run(**values: Any) -> Any:
            context = click.get_current_context()
            own = next(option.name for option in context.command.params if names[0] in option.opts)
            for path in files(given) if (given := context.params[own or ""]) else ():
                check_writable(path)
                check_is_no_input(path, [v for name, v in context.params.items() if name != own])
            if given and kind:
                check_replaceable(given, kind)
            return command(**values)

        return run

    return several(click.option(*names, type=File(), help=help), guard)


plot_option = output_option(
    "--plot", help="Write charts as .png, .svg or .pdf; needs the plot extra.", kind=CHART
)


def picture_option(subject: str) -> Decorator:
    purpose = f"Write {subject} as DOT and as SVG."
    return output_option("--draw", "picture", help=purpose, kind=PICTURE, files=_picture_paths)


def save_picture(terminal: Terminal, dot: str, named: Path) -> None:
    """As DOT and as SVG. The user has named only one of the two."""
    dot_path, svg_path = _picture_paths(named)
    pictures = {dot_path: _sealed(dot, "// {}")}
    if svg := as_svg(dot):
        pictures[svg_path] = _sealed(svg, "<!-- {} -->")
    else:
        terminal.warn("the graph is too large to lay out as an SVG")
    for path in [*pictures]:
        if path != named and path.exists() and not (_is_forced() or _is_as_we_left_it(path)):
            terminal.warn(f"left {path} as it is; give --force to replace it")
            del pictures[path]
        else:
            write_atomically(path, pictures[path])
    if pictures:
        terminal.warn(f"wrote {listed(map(str, pictures))}")


def _picture_paths(path: Path) -> tuple[Path, Path]:
    """Of the DOT and the SVG. The path names the first, unless it ends in .svg."""
    if path.suffix.lower() == ".svg":
        return path.with_suffix(".dot"), path
    return path, path.with_suffix(".svg")


def _sealed(picture: str, comment: str) -> bytes:
    """With a checksum at its end, which tells it from a picture that somebody made or edited."""
    body = picture.encode()
    return body + comment.format(f"letterduel {zlib.crc32(body)}").encode() + b"\n"


def _is_as_we_left_it(path: Path) -> bool:
    try:
        seal = _SEAL.fullmatch(path.read_bytes())
    except OSError:
        return False
    return seal is not None and zlib.crc32(seal[1]) == int(seal[2])


def _is_forced() -> bool:
    return bool(click.get_current_context().meta.get(_FORCE))


def check_is_no_input(path: Path, values: list[Any]) -> None:
    given = [each for value in values for each in (value if isinstance(value, tuple) else [value])]
    for other in given:
        is_file = isinstance(other, Path) or (isinstance(other, str) and os.path.isfile(other))  # noqa: PTH113
        if is_file and real_path(other) == real_path(path):
            raise BadInput(f"{quoted(str(path))} is also read or written here; choose another name")
