"""`letterduel geography`: the paper's hardness proofs as programs."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random

import click

from letterduel import geography
from letterduel.base.budget import USUAL_SECONDS, Budget, Meter
from letterduel.base.watchdog import enforced
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.completion import any_file
from letterduel.cli.geography import report
from letterduel.cli.options import (
    choice_option,
    count_option,
    gathered,
    json_option,
    limit_options,
    seed_option,
)
from letterduel.cli.outputs import (
    GAME_OF_GHOST,
    force_option,
    output_option,
    picture_option,
    save_picture,
)
from letterduel.cli.stopping import showing, stoppable
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography.checking import check_variants
from letterduel.geography.reductions import IN_PAPER, IN_PROOFS, TARGETS
from letterduel.ghost.rules.ruleset import RULE_NAMES
from letterduel.ghost.rules.variants import VARIANTS


@dataclass
class Form:
    variant: str | None
    rule: str | None
    as_printed: bool


form_options = gathered(
    "form",
    Form,
    click.option(
        "--as-printed", is_flag=True, help="The paper's own construction, not the repair."
    ),
    click.option(
        "--variant",
        type=click.Choice(list(VARIANTS), case_sensitive=False),
        help="For german, german-regex, order-free and starless.  [default: ghost]",
    ),
    click.option(
        "--rule",
        type=click.Choice(RULE_NAMES),
        help="By default, one that the construction holds under.",
    ),
)


@click.group("geography")
def command() -> None:
    """Generalized Geography, and its reductions in "You Should Be Scared of German Ghost".

    A GRAPH is a file with a "tail head" edge on each line, or in DOT; - is standard input.

    \b
    Examples:
      letterduel geography solve graph.txt --start a --via german
      letterduel geography check --via spook --as-printed
    """


@command.command()
@click.argument("path", metavar="GRAPH", shell_complete=any_file)
@click.option("--start", required=True, metavar="VERTEX", help="Where the token starts.")
@choice_option(
    "--via",
    ["direct", *TARGETS],
    default="direct",
    help="Reduce the game to Ghost, and solve that.",
)
@form_options
@picture_option("the graph and a winning line")
@force_option
@limit_options(USUAL_SECONDS)
@json_option
def solve(
    path: str,
    start: str,
    via: str,
    form: Form,
    picture: Path | None,
    limits: Budget,
    terminal: Terminal,
) -> None:
    """Find who wins, and a game that shows it.

    \b
    Example:
      letterduel geography solve graph.txt --start a --via nfa --draw graph.dot
    """
    if via != "direct":
        warn_once_if_slow(terminal)
    try:
        # A second later than the search, which can stop with part of a line in hand.
        seconds = (limits.seconds or 0) + 1
        with stoppable(terminal, "Solving") as progress, enforced(seconds, limits.memory):
            meter = Meter(replace(limits, progress=progress))
            graph = geography.load_graph(path, start)
            solution = geography.solve(graph, via, budget=meter.remaining(), **asdict(form))
    except OutOfBudget as limit:
        report.show_solution(terminal, None, geography.Solution(None, stopped=str(limit)), via)
        return
    if picture:
        save_picture(terminal, geography.draw_graph(graph, solution.line), picture)
    report.show_solution(terminal, graph, solution, via)
    if form.as_printed:
        truth = geography.solve(
            graph, budget=replace(meter.remaining(), progress=None)
        ).first_player_wins
        verdict = "is right here" if truth == solution.first_player_wins else "is wrong here"
        verdict = "may be wrong" if None in (truth, solution.first_player_wins) else verdict
        terminal.warn(f"this is the printed construction's answer, which {verdict}")


@command.command()
@click.argument("path", metavar="[GRAPH]", shell_complete=any_file, required=False)
@click.option("--start", metavar="VERTEX", help="Where the token starts.")
@click.option(
    "--to", "--via", required=True, type=click.Choice(list(TARGETS)), help="The construction."
)
@form_options
@click.option("--regex", metavar="PATTERN", help="Reduce Ghost on this pattern, not a graph.")
@click.option("--alphabet", metavar="SYMBOLS", help="What . and [^...] match, such as a-z.")
@output_option(
    "--output", "-o", help="Write the instance here, not to standard output.", kind=GAME_OF_GHOST
)
@picture_option("the automaton")
@force_option
@json_option
def reduce(
    path: str | None,
    start: str | None,
    to: str,
    form: Form,
    regex: str | None,
    alphabet: str | None,
    output: Path | None,
    picture: Path | None,
    terminal: Terminal,
) -> None:
    """Write a game of Ghost that has the same winner, and say how to solve it.

    \b
    Examples:
      letterduel geography reduce graph.txt --start a --to german -o german.json
      letterduel geography reduce --regex "a|bb" --to xghost
    """
    if regex is not None and path is None and start is None and form.variant in (None, to):
        instance = geography.encode_pattern(
            regex, to, alphabet=alphabet, rule=form.rule, as_printed=form.as_printed
        )
    elif regex is None and alphabet is None and path is not None and start is not None:
        instance = geography.reduce(geography.load_graph(path, start), to, **asdict(form))
    else:
        raise BadInput("give either a GRAPH and --start, or --regex")
    instance.automaton()  # so that nothing is written that `ghost solve` would refuse
    if picture:
        save_picture(terminal, geography.draw_automaton(instance), picture)
    report.write_instance(terminal, instance, output)


@command.command()
@click.option(
    "--via",
    type=click.Choice(list(TARGETS)),
    help="One reduction.  [default: all but those that `theory check` tries]",
)
@form_options
@count_option("--graphs", default=200, help="How many graphs to try.")
@count_option("--vertices", default=6, most=40, help="The most vertices in a random graph.")
@seed_option
@limit_options(USUAL_SECONDS, "the whole check")
@json_option
def check(
    via: str | None,
    form: Form,
    graphs: int,
    vertices: int,
    seed: int | None,
    limits: Budget,
    terminal: Terminal,
) -> None:
    """Compare reductions with the direct solver, in each variant that they are for.

    \b
    Example:
      letterduel geography check --as-printed --seed 1
    """
    if via is None and (form.variant or form.rule):
        raise BadInput("--variant and --rule belong to one reduction; name it with --via")
    repaired = [name for name in TARGETS if name not in IN_PROOFS]
    names = [via] if via else IN_PAPER if form.as_printed else repaired
    warn_once_if_slow(terminal)
    meter, results = Meter(limits), []
    with stoppable(terminal, "Checking") as progress:
        for done, name in enumerate(names):
            is_chosen = form.as_printed or form.variant or form.rule
            variants = [form.variant] if is_chosen else TARGETS[name]
            share = replace(meter.share(len(names) - done), progress=showing(progress, name))
            results += check_variants(
                name, variants, Random(seed), graphs, vertices, form.rule, form.as_printed, share
            )
    report.show_checks(terminal, report.GraphChecks(results=results))
