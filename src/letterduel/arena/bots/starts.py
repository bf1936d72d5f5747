"""Which files of an entry are its bots, as far as their names and their text tell."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import PurePosixPath

from letterduel.arena.bots.classes import METHODS
from letterduel.arena.bots.languages import NOTEBOOK, PROGRAM_MARKS, PYTHON, can_run, suffix_of

_USUAL_NAME = re.compile(r"(bot|guesser|executioner)(\.\w+)?", re.IGNORECASE)
_USUAL_FOR_GHOST = re.compile(r"(player|ghost)\.\w+", re.IGNORECASE)  # a helper may be named so
_IN_PYTHON = {role: rf"def {method}\(" for role, method in METHODS.items()}
_IN_PYTHON["player"] = r"def add_letter\(self, *fragment\b|def act\(self, *view\b"


def is_source(name: str) -> bool:
    return can_run(name, b"")


def roles_in(name: str, content: bytes) -> list[str]:
    """Those that a file seems to play."""
    if suffix_of(name) in (PYTHON, NOTEBOOK):
        indent = r"[\r\n][ \t]+" if suffix_of(name) == PYTHON else r'(?:"|\\n)(?: |\\t)+'
        marks = {role: f"{indent}(?:{method})" for role, method in _IN_PYTHON.items()}
    else:
        marks = {role: rf"""["']{role}\\?["']""" for role in METHODS if _speaks(name, content)}
    found = [role for role, mark in marks.items() if re.search(mark.encode(), content)]
    stem = PurePosixPath(name).stem.lower()
    return found or [role for role in ("guesser", "executioner") if role == stem]


def starts_in(files: Mapping[str, bytes]) -> list[list[str]]:
    """The files to run, in ranks. A later rank only fills the roles that are still open.

    First come those with a usual name, or else with a bot; then Ghost's players; then notebooks.
    """
    runs = [name for name in files if can_run(name, files[name])]
    notebooks = [name for name in runs if suffix_of(name) == NOTEBOOK]
    programs = [name for name in runs if name not in notebooks]
    roles = {name: roles_in(name, files[name]) for name in runs}
    first = [*filter(_is_usual, programs)] or [n for n in programs if {*roles[n]} - {"player"}]
    players = [name for name in programs if "player" in roles[name] and name not in first]
    last = [name for name in notebooks if _is_usual(name) or (roles[name] and not first)]
    return [_outermost(rank) for rank in (first, players, last) if rank]


def is_one_entry(names: Collection[str], sources: Mapping[str, bytes]) -> bool:
    """It holds no other entry, and its bots have the usual names or its one bot names a file."""
    seeming = [name for name in sources if _seems_a_bot(name, sources[name])]
    bots = [name for name in seeming if "/" not in name]
    others = [PurePosixPath(name) for name in names if name not in bots]
    if not bots or any(_is_usual(other.name) for other in others):
        return False
    folders = {name.partition("/")[0] for name in seeming if "/" in name}
    if any(f"{folder}/__init__.py" not in names for folder in folders):  # not a package of its own
        return False
    usual = [name for name in bots if _is_usual(name) or _USUAL_FOR_GHOST.fullmatch(name)]
    modules = [PurePosixPath(name).stem for name in bots if name not in usual]
    if usual and all(_names(sources, usual, each, rb"(?:import|from) +") for each in modules):
        return True
    beside = (other.stem if other.suffix == PYTHON else other.name for other in others)
    return len(bots) == 1 and any(_names(sources, bots, name) for name in beside)


def _names(sources: Mapping[str, bytes], bots: list[str], name: str, after: bytes = b"") -> bool:
    pattern = rb"%b(?<!\w)%b(?!\w)" % (after, re.escape(os.fsencode(name)))
    return any(re.search(pattern, sources[bot]) for bot in bots)


def _is_usual(name: str) -> bool:
    return bool(_USUAL_NAME.fullmatch(PurePosixPath(name).name))


def _speaks(name: str, content: bytes) -> bool:
    is_program = content.startswith(PROGRAM_MARKS) or is_source(name)
    is_program &= suffix_of(name) not in (PYTHON, NOTEBOOK, ".so")
    return is_program and b"protocol" in content and b"role" in content


def _seems_a_bot(name: str, content: bytes) -> bool:
    return bool(_speaks(name, content) or roles_in(name, content) or _USUAL_NAME.fullmatch(name))


def _outermost(names: Iterable[str]) -> list[str]:
    depth = min(name.count("/") for name in names)
    return sorted(name for name in names if name.count("/") == depth)
