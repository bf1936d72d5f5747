"""`ghost crib`."""

from pathlib import Path

import click

from letterduel import ghost
from letterduel.base.budget import Budget, Meter
from letterduel.cli.ghost.setup import Setup, setup_options
from letterduel.cli.options import choice_option, json_option, limit_options
from letterduel.cli.outputs import PAGE, force_option, output_option
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.errors import OutOfBudget
from letterduel.ghost.coaching.cribs import Seat
from letterduel.messages.cribs import Sheet


@click.command("crib")
@click.argument("fragment", default="")
@choice_option(
    "--seat",
    ["first", "second"],
    default="first",
    help="Whether you move next (first), or the other player does.",
)
@click.option("--commoner", is_flag=True, help="Accept a longer crib for commoner words.")
@output_option("--page", help="Write the crib as an HTML page, to print.", kind=PAGE)
@force_option
@setup_options
@limit_options(60)
@json_option
def command(
    fragment: str,
    seat: Seat,
    commoner: bool,
    page: Path | None,
    setup: Setup,
    time_limit: float,
    memory_limit: int,
    terminal: Terminal,
) -> None:
    """A winning strategy to learn by heart, from FRAGMENT if one is given.

    It is for the player whose turn it is then; with --seat second, for the one who made FRAGMENT.

    \b
    Examples:
      letterduel ghost crib
      letterduel ghost crib j --seat second
      letterduel ghost crib --seat second --min-length 3 --page crib.html
    """
    whole = Meter(Budget(time_limit, memory_limit))
    try:
        solver = setup.solver(terminal, memory_limit, time_limit)
        with terminal.progress("Searching") as progress:
            budget = Budget(whole.remaining().seconds, memory_limit, progress)
            found = ghost.crib(solver, seat, start=fragment, commoner=commoner, budget=budget)
    except OutOfBudget as limit:
        terminal.emit({"seat": seat, "wins": None, "words": [], "stopped": str(limit)})
        terminal.say(f"No crib was found: {limit}. Raise it, or start from a fragment.")
        return
    sheet = Sheet(solver, found, commoner)
    if page:
        terminal.save(sheet.as_html().encode(), page)
    terminal.emit(
        {
            "seat": seat,
            "wins": found.wins,
            "words": found.words if found.wins else [],
            "partial_words": [] if found.wins else found.words,
            "replies": found.replies,
            "unanswered": found.unanswered,
            "proven": found.proven,
            "stopped": None,
        }
    )
    terminal.say((sheet.title, STRONG))
    terminal.say(sheet.instructions)
    if fragment and seat == "first" and not found.wins:
        terminal.say("For the crib of the player who made those letters, add --seat second.")
    terminal.say()
    if sheet.is_word_list:
        terminal.table(
            ["", ""], [((key, STRONG), " ".join(words)) for key, words in sheet.groups()]
        )
    else:
        for row in sheet.rows():
            faced = f"{row.faced} → " * bool(row.faced)
            terminal.say(
                "  " * (row.depth + 1), faced, (row.reply, STRONG), (f"  {row.note}", FAINT)
            )
    terminal.say()
    terminal.say((sheet.footnote, FAINT))
