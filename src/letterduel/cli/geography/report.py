"""How the `geography` commands present their results."""

from pathlib import Path

from letterduel import geography
from letterduel.app.results import Result
from letterduel.automata.grammar import Grammar
from letterduel.base.files import write_atomically
from letterduel.base.text import quoted
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal, command_line
from letterduel.geography import Comparison, Graph, Instance, Solution
from letterduel.ghost import Outcome

_SYMBOLS_SHOWN, _VERTICES_AT_EACH_END = 30, 30


class GraphAnswer(Result):
    first_player_wins: bool | None
    line: tuple[str, ...]
    via: str
    ghost_outcome: Outcome | None
    ghost_fragment: str | None
    stopped: str | None


class WrittenInstance(Result):
    source: str
    variant: str
    rule: str
    fragment: str
    symbols: dict[str, str]
    text: str
    arguments: list[str]
    """Those with which `ghost solve` solves it."""


class GraphChecks(Result):
    results: list[Comparison]


def show_solution(terminal: Terminal, graph: Graph | None, solution: Solution, via: str) -> None:
    found = GraphAnswer(
        first_player_wins=solution.first_player_wins,
        line=solution.line,
        via=via,
        ghost_outcome=solution.ghost_outcome,
        ghost_fragment=solution.fragment,
        stopped=solution.stopped,
    )
    terminal.emit(found)
    if graph is None or found.first_player_wins is None:
        terminal.say("The winner is ", ("unknown", STRONG), f": {found.stopped}.")
        return
    if found.ghost_outcome == "draw":
        terminal.say("The reduced game is a ", ("draw", STRONG), ", which Geography never is.")
        return
    winner, loser = ("first", "second") if found.first_player_wins else ("second", "first")
    terminal.say(f"From {quoted(graph.start)}, ", (f"the {winner} player wins", STRONG), ".")
    is_stuck = not graph.moves(found.line) and len(found.line) % 2 != found.first_player_wins
    ending = f"and the {loser} player is stuck" if is_stuck else "which does not finish the proof"
    line = [*found.line]
    if len(between := line[_VERTICES_AT_EACH_END:-_VERTICES_AT_EACH_END]) > _VERTICES_AT_EACH_END:
        line[_VERTICES_AT_EACH_END:-_VERTICES_AT_EACH_END] = [f"({len(between):,} more, in --json)"]
    rows: list[tuple[str, Part]] = [("Line", f"{' → '.join(line)}, {ending}")]
    if instance := solution.instance:
        rows.append(("In Ghost", quoted(found.ghost_fragment or "", 500)))
        rows.append(("Reduction", f"{instance.source}; {needs(instance)}"))
    terminal.table(["", ""], [((label, FAINT), text) for label, text in rows])


def needs(instance: Instance | WrittenInstance) -> str:
    start = quoted(instance.fragment) if instance.fragment else "the empty fragment"
    return f"{instance.variant.title()}, {instance.rule} rule, from {start}"


def show_checks(terminal: Terminal, found: GraphChecks) -> None:
    terminal.emit(found)
    terminal.table(
        ["Reduction", "Rule", ">Graphs", ">Wrong", "Smallest disagreement"],
        map(_comparison_row, found.results),
    )
    if stopped := next(filter(None, (result.stopped for result in found.results)), None):
        terminal.say((f"This is incomplete: {stopped}.", "yellow"))


def _comparison_row(result: Comparison) -> list[Part]:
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
        terminal.write(text)


def write_instance(terminal: Terminal, instance: Instance, output: Path | None) -> None:
    """And say how to solve it."""
    flag = {str: "--regex-file", Grammar: "--grammar"}.get(type(instance.language), "--nfa")
    arguments = [*filter(None, [instance.fragment]), flag, str(output or "FILE")]
    arguments += ["--variant", instance.variant, "--rule", instance.rule]
    written = WrittenInstance(
        source=instance.source,
        variant=instance.variant,
        rule=instance.rule,
        fragment=instance.fragment,
        symbols=instance.symbols,
        text=instance.text,
        arguments=arguments,
    )
    write_text(terminal, written.text, output)
    terminal.emit(written)
    if not terminal.json_only:
        terminal.warn(f"{written.source}; {needs(written)}")
        if 0 < len(written.symbols) <= _SYMBOLS_SHOWN:
            terminal.warn("; ".join(f"{one} is {what}" for one, what in written.symbols.items()))
        terminal.warn(f"solve it with: letterduel ghost solve {command_line(*written.arguments)}")
