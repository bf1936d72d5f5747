"""A machine from its file, or one of the examples by its name."""

import os
from pathlib import Path

from letterduel.base.files import name_of, read_text
from letterduel.theory.alternating import AlternatingMachine
from letterduel.theory.lines import numbered_lines
from letterduel.theory.programs import Program
from letterduel.theory.tape_games import TapeGame

EXAMPLES = {file.stem: file for file in sorted(Path(__file__).with_name("examples").glob("*.txt"))}
_MAX_FILE_BYTES = 1 << 20

Machine = Program | TapeGame | AlternatingMachine


def load_machine(source: str | os.PathLike[str]) -> Machine:
    """A file, standard input for ``"-"``, or an example such as "collatz". Raises BadInput."""
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113
        source = EXAMPLES.get(source, source)
    return parse_machine(read_text(source, _MAX_FILE_BYTES), name_of(source))


def parse_machine(text: str, name: str = "the machine") -> Machine:
    keywords = {line.lower().split()[0] for _, line in numbered_lines(text)}
    if {"tape", "universal"} <= keywords:
        return AlternatingMachine.parse(text, name)
    return (TapeGame if "tape" in keywords else Program).parse(text, name)
