"""How the `geography` commands present their results."""

import sys
from pathlib import Path

from letterduel import geography
from letterduel.automata.grammar import Grammar
from letterduel.base.files import write_atomically
from letterduel.base.text import quoted
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal, command_line
from letterduel.geography import Comparison, Graph, Instance, Solution

_SYMBOLS_SHOWN, _VERTICES_AT_EACH_END = 30, 30


def show_solution(terminal: Terminal, graph: Graph | None, solution: Solution, via: str) -> None:
    terminal.emit(
        {
            "first_player_wins": solution.first_player_wins,
            "line": solution.line,
            "via": via,
            "ghost_outcome": solution.ghost_outcome,
            "ghost_fragment": solution.fragment,
            "stopped": solution.stopped,
        }
    )
    if graph is None or solution.first_player_wins is None:
        terminal.say("The winner is ", ("unknown", STRONG), f": {solution.stopped}.")
        return
    if solution.ghost_outcome == "draw":
        terminal.say("The reduced game is a ", ("draw", STRONG), ", which Geography never is.")
        return
    winner, loser = ("first", "second") if solution.first_player_wins else ("second", "first")
    terminal.say(f"From {quoted(graph.start)}, ", (f"the {winner} player wins", STRONG), ".")
    is_stuck = (
        not graph.moves(solution.line) and len(solution.line) % 2 != solution.first_player_wins
    )
    ending = f"and the {loser} player is stuck" if is_stuck else "which does not finish the proof"
    line = [*solution.line]
    if len(between := line[_VERTICES_AT_EACH_END:-_VERTICES_AT_EACH_END]) > _VERTICES_AT_EACH_END:
        line[_VERTICES_AT_EACH_END:-_VERTICES_AT_EACH_END] = [f"({len(between):,} more, in --json)"]
    rows: list[tuple[str, Part]] = [("Line", f"{' → '.join(line)}, {ending}")]
    if instance := solution.instance:
        rows.append(("In Ghost", quoted(solution.fragment or "", 500)))
        rows.append(("Reduction", f"{instance.source}; {needs(instance)}"))
    terminal.table(["", ""], [((label, FAINT), text) for label, text in rows])


def needs(instance: Instance) -> str:
    start = quoted(instance.fragment) if instance.fragment else "the empty fragment"
    return f"{instance.variant.title()}, {instance.rule} rule, from {start}"


def comparison_row(result: Comparison) -> list[Part]:
    graph = result.smallest
    truth = graph and ("a win" if geography.solve(graph).first_player_wins else "a loss")
    wrong = (str(result.disagreements), BAD if result.disagreements else GOOD)
    return [
        result.via if result.variant in (result.via, "ghost") else f"{result.via} {result.variant}",
        result.rule,
        str(result.graphs),
        wrong if result.graphs else "not tried",
        f"{graph}: {truth}" if graph else "",
    ]


def write_text(terminal: Terminal, text: str, output: Path | None) -> None:
    if output:
        write_atomically(output, text.encode())
    elif not terminal.json_only:
        sys.stdout.write(text)


def write_instance(terminal: Terminal, instance: Instance, output: Path | None) -> None:
    """And say how to solve it."""
    flag = {str: "--regex-file", Grammar: "--grammar"}.get(type(instance.language), "--nfa")
    arguments = [*filter(None, [instance.fragment]), flag, str(output or "FILE")]
    arguments += ["--variant", instance.variant, "--rule", instance.rule]
    write_text(terminal, instance.text, output)
    keys = ("source", "variant", "rule", "fragment", "symbols", "text")
    terminal.emit({key: getattr(instance, key) for key in keys} | {"arguments": arguments})
    if not terminal.json_only:
        terminal.warn(f"{instance.source}; {needs(instance)}")
        if 0 < len(instance.symbols) <= _SYMBOLS_SHOWN:
            terminal.warn("; ".join(f"{one} is {what}" for one, what in instance.symbols.items()))
        terminal.warn(f"solve it with: letterduel ghost solve {command_line(*arguments)}")
