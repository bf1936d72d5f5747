"""`letterduel theory`: the answers to the paper's open questions, as programs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import chain, islice, tee
from pathlib import Path
from random import Random
from typing import Any

import click

from letterduel import theory
from letterduel.app.results import Result
from letterduel.base.budget import USUAL_SECONDS, Budget, Meter
from letterduel.base.files import read_text
from letterduel.base.text import listed, quoted
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.completion import offering
from letterduel.cli.encoding import INLINE
from letterduel.cli.geography.report import write_instance, write_text
from letterduel.cli.options import (
    count_option,
    gathered,
    json_option,
    limit_options,
    seed_option,
)
from letterduel.cli.outputs import GAME_OF_GHOST, force_option, output_option
from letterduel.cli.stopping import showing, stoppable
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Terminal
from letterduel.errors import BadInput
from letterduel.theory.checking import KINDS, Comparison, check_on, drawn
from letterduel.theory.reading import EXAMPLES, Machine
from letterduel.theory.reductions import FOR_PROGRAMS, FOR_TAPE_GAMES, TARGETS


class ExampleMachines(Result):
    examples: dict[str, str]


class WrittenTapeGame(Result):
    text: str


class MachineCheck(Result):
    counts: Comparison = field(metadata=INLINE)
    smallest: str | None


class MachineChecks(Result):
    results: list[MachineCheck]


@dataclass
class Source:
    path: str
    inputs: tuple[str, ...]

    def load(self) -> Machine:
        machine = theory.load_machine(self.path)
        pairs = [re.fullmatch(r"(\w+)=(\d{1,9})", each) for each in self.inputs]
        if not all(pairs) or (pairs and not isinstance(machine, theory.Program)):
            raise BadInput("--input sets a counter of a program, as in --input a=5")
        if isinstance(machine, theory.Program):
            return machine.with_inputs({pair[1]: int(pair[2]) for pair in pairs if pair})
        return machine


machine_argument = gathered(
    "source",
    Source,
    click.argument("path", metavar="FILE", shell_complete=offering(EXAMPLES, files=True)),
    click.option("--input", "inputs", metavar="a=N", multiple=True, help="Start a counter at N."),
)


def target_option(*more: str) -> Callable[[Any], Any]:
    return click.option(
        "--to",
        required=True,
        type=click.Choice([*TARGETS, *more]),
        metavar="NAME",
        help=f"For a program {listed(FOR_PROGRAMS, 'or')}; "
        f"for a tape game {listed(FOR_TAPE_GAMES, 'or')}; "
        f"for an alternating machine {listed([*more, 'the same'], 'or')}.",
    )


@click.group("theory")
def command() -> None:
    """Counter programs, tape games and alternating machines, as games of Ghost.

    A FILE holds one of these, or is the name of an example; - is standard input.

    \b
    Examples:
      letterduel theory examples
      letterduel theory watch multiply --to spook
    """


@command.command()
@click.argument("name", type=click.Choice(list(EXAMPLES)), required=False)
@json_option
def examples(name: str | None, terminal: Terminal) -> None:
    """List the machines that come with letterduel, or print one.

    \b
    Example:
      letterduel theory examples collatz
    """
    texts = {each: read_text(EXAMPLES[each], 1 << 20) for each in ([name] if name else EXAMPLES)}
    terminal.emit(found := ExampleMachines(examples=texts))
    if name:
        for line in found.examples[name].splitlines():
            terminal.say(line, wrap=False)
    else:
        rows = [
            ((each, STRONG), text.splitlines()[0].lstrip("# "))
            for each, text in found.examples.items()
        ]
        terminal.table(["", ""], rows)


@command.command()
@machine_argument
@target_option("tape")
@output_option(
    "--output", "-o", help="Write the game here, not to standard output.", kind=GAME_OF_GHOST
)
@force_option
@json_option
def reduce(source: Source, to: str, output: Path | None, terminal: Terminal) -> None:
    """Write the game of Ghost that stands for a machine, and say how to solve it.

    \b
    Example:
      letterduel theory reduce collatz --input a=4 --to grammar -o collatz.txt
    """
    if to == "tape":
        _write_tape_game(terminal, source.load(), output)
        return
    instance = theory.reduce(source.load(), to)
    instance.solver()  # so that nothing is written that `ghost solve` would refuse
    write_instance(terminal, instance, output)


def _write_tape_game(terminal: Terminal, machine: Machine, output: Path | None) -> None:
    if not isinstance(machine, theory.AlternatingMachine):
        raise BadInput("--to tape is for an alternating machine, which has a line 'universal ...'")
    written = WrittenTapeGame(text=f"{machine.tape_game()}\n")
    write_text(terminal, written.text, output)
    terminal.emit(written)


@command.command()
@machine_argument
@target_option()
@count_option("--moves", default=400, help="Stop after so many, since a machine may run for ever.")
@click.option("--pause", is_flag=True, help="Wait for Enter after each move.")
@json_option
def watch(source: Source, to: str, moves: int, pause: bool, terminal: Terminal) -> None:
    """Show a game move by move, beside the run of its machine.

    \b
    Example:
      letterduel theory watch multiply --to xghost --pause
    """
    steps = islice(theory.watch(source.load(), to), moves)
    first = next(steps)
    width = max(len(first.added), len("Adds"))  # in English and German, a move is a long code
    terminal.say((f"Player  {'Adds':{width}}  Meaning, and the machine after it", FAINT))
    for step in chain([first], steps):
        terminal.emit(step)
        added, meaning = (step.added.ljust(width), ACCENT), step.meaning.ljust(26)
        terminal.say(
            f"{step.player:>6}  ", added, f"  {meaning}  ", (step.machine, FAINT), wrap=False
        )
        if step.is_word:
            terminal.say(
                f"Player {step.player} has made the word {quoted(step.fragment, 400)}, and loses."
            )
            return
        if pause:
            terminal.ask(quoted(step.fragment, 400))
    terminal.say(f"Nobody has lost after {moves:,} moves; --moves shows more.")


@command.command()
@click.option("--to", type=click.Choice(list(KINDS)), help="One reduction.  [default: all]")
@count_option("--machines", default=40, help="How many machines to try.")
@seed_option
@limit_options(USUAL_SECONDS, "the whole check")
@json_option
def check(
    to: str | None,
    machines: int,
    seed: int | None,
    limits: Budget,
    terminal: Terminal,
) -> None:
    """Compare the reductions with the machines themselves, on random ones.

    \b
    Example:
      letterduel theory check --to spook --machines 100 --seed 1
    """
    warn_once_if_slow(terminal)
    chosen, meter, results = [to] if to else [*KINDS], Meter(limits), []
    cases = {kind: drawn(kind, Random(seed)) for kind in KINDS.values()}
    with stoppable(terminal, "Checking") as progress:
        for done, name in enumerate(chosen):
            share = replace(meter.share(len(chosen) - done), progress=showing(progress, name))
            cases[KINDS[name]], same_cases = tee(cases[KINDS[name]])
            counts = check_on(same_cases, name, machines, share)
            smallest = None if counts.smallest is None else str(counts.smallest)
            results.append(MachineCheck(counts=counts, smallest=smallest))
    terminal.emit(found := MachineChecks(results=results))
    terminal.table(
        ["Reduction", ">Machines", ">Over ten steps", ">Wrong", "Smallest wrong case"],
        [
            [
                *(each.counts.to, str(each.counts.machines), str(each.counts.long_runs)),
                (str(each.counts.disagreements), BAD if each.counts.disagreements else GOOD),
                (each.smallest or "").replace("\n", "; "),
            ]
            for each in found.results
        ],
    )
    if stopped := next(filter(None, (each.counts.stopped for each in found.results)), None):
        terminal.say((f"This is incomplete: {stopped}.", "yellow"))
