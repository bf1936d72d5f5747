"""A game of Ghost beside the run of the machine that it stands for."""

from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple

from letterduel.geography.instance import Instance
from letterduel.ghost.rules.variants import added_at
from letterduel.theory.of_tape_games import STUCK, name_of
from letterduel.theory.programs import Program
from letterduel.theory.reading import Machine
from letterduel.theory.reductions import as_machine, reduce
from letterduel.theory.tape_games import TapeGame


class Step(NamedTuple):
    player: int
    """1 or 2."""
    fragment: str
    added: str
    meaning: str
    machine: str
    """Its state after this move."""
    is_word: bool = False


def watch(machine: Machine | str, to: str) -> Iterator[Step]:
    """One game, up to the word that loses it. It goes on for ever if the machine does."""
    machine = as_machine(machine)
    instance = reduce(machine, to)
    opening = instance.spell([""])
    start = "" if isinstance(machine, Program) else str(machine.start)
    markers = [
        Step(n, opening[:n], letter, "the forced opening", start)
        for n, letter in enumerate(opening, 1)
    ]
    if isinstance(machine, Program):
        return chain(markers, _beside_program(machine, instance, opening))
    return chain(markers, _beside_tape(machine, instance, opening))


def _beside_program(program: Program, instance: Instance, fragment: str) -> Iterator[Step]:
    """Each move is the solver's: the one that is no word. The program is run by itself."""
    solver, run, state = instance.solver(), program.run(), ""
    for ply in count():
        quiet = solver._quiet_moves(fragment)
        (move,) = quiet or solver.moves(fragment)[:1]
        added, fragment = move[added_at(fragment, move)[0]], move
        if not quiet:
            yield Step(ply % 2 + 1, move, added, "every move makes a word", state, True)
            return
        if not ply % 2:
            line, counters = next(run)
            values = ", ".join(f"{name} = {value}" for name, value in counters.items())
            state = f"{values or 'no counters'}; next {line}: {program.all_lines[line]}"
        yield Step(ply % 2 + 1, move, added, instance.symbols[added], "" if ply % 2 else state)


def _beside_tape(game: TapeGame, instance: Instance, fragment: str) -> Iterator[Step]:
    """Each move is a best one of the tape game, and the solver finishes the word."""
    solver, path, position = instance.solver(), [""], game.start
    for move, position in game.best_play():
        path.append(name_of(move))
        before, fragment = fragment, solver.read(instance.spell(path))
        yield Step(len(path) % 2 + 1, fragment, fragment[len(before) :], path[-1], str(position))
    line = solver.value_of(instance.spell([*path, STUCK])).line
    assert line
    word = line.fragments[-1]
    meaning = "no rule fits, so this player ends a word"
    before, _, after = word.partition(fragment) if fragment else ("", "", word)
    added = f"{before}…{after}" if before else after
    yield Step(2 - len(word) % 2, word, added, meaning, str(position), True)
