"""Choosing a construction for a machine."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from letterduel.base.text import listed
from letterduel.errors import BadInput, WrongType, unknown_name
from letterduel.geography import codes
from letterduel.geography.encodings import encoded
from letterduel.geography.instance import Instance
from letterduel.theory import of_programs, of_tape_games
from letterduel.theory.alternating import AlternatingMachine
from letterduel.theory.programs import Program
from letterduel.theory.reading import Machine, parse_machine
from letterduel.theory.tape_games import TapeGame


def _lifted(game: TapeGame, variant: str) -> Instance:
    lifted = encoded(of_tape_games.pattern(game), variant, "standard", as_printed=False)
    return replace(lifted, source=f"{variant.title()} on a pattern")


_BOTH_ENDS = "superghost", "superduperghost"
FOR_PROGRAMS: dict[str, Callable[[Program], Instance]] = {
    "spook": of_programs.spook,
    "xghost": of_programs.xghost,
    "grammar": of_programs.grammar,
    **{f"grammar-{name}": partial(of_programs.grammar, variant=name) for name in _BOTH_ENDS},
}
FOR_TAPE_GAMES: dict[str, Callable[[TapeGame], Instance]] = {
    "regex": of_tape_games.pattern,
    **{name: partial(_lifted, variant=name) for name in _BOTH_ENDS},
    "english": partial(of_tape_games.coded, code=codes.ENGLISH, source="Ghost in English"),
    "german": partial(of_tape_games.coded, code=codes.GERMAN, source="Ghost in German"),
    "binary": partial(of_tape_games.coded, code=codes.TWO_LETTERS, source="Ghost on two letters"),
    **{f"dfa-{name}": partial(of_tape_games.deterministic, variant=name) for name in _BOTH_ENDS},
}
TARGETS: dict[str, Callable[[Any], Instance]] = {**FOR_PROGRAMS, **FOR_TAPE_GAMES}


def as_machine(machine: Machine | str) -> Program | TapeGame:
    """An alternating machine stands for its tape game."""
    if not isinstance(machine, Machine | str):
        raise WrongType("give a Program, a TapeGame, an AlternatingMachine, or the text of one")
    machine = parse_machine(machine) if isinstance(machine, str) else machine
    return machine.tape_game() if isinstance(machine, AlternatingMachine) else machine


def reduce(machine: Machine | str, to: str) -> Instance:
    """The game of Ghost that stands for a machine, or for its text. Raises BadInput.

    A tape game keeps its outcome. A program that halts after n steps becomes a win in 2n + 2
    plies, after any markers, and one that never halts a draw. An alternating machine becomes a
    win just if it accepts.

    >>> reduce("inc a 1 \\n halt", "spook").solver().solve().plies
    4
    """
    if to not in TARGETS:
        raise unknown_name("reduction", to, TARGETS)
    machine = as_machine(machine)
    is_program = isinstance(machine, Program)
    if to not in (own := FOR_PROGRAMS if is_program else FOR_TAPE_GAMES):
        kind = "a counter program" if is_program else "a tape game"
        raise BadInput(f"this is {kind}, which reduces to {listed(own, 'or')}, but not to {to}")
    return TARGETS[to](machine)
