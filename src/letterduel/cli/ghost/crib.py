"""`ghost crib`."""

from dataclasses import replace
from html import escape
from pathlib import Path

import click

from letterduel import ghost
from letterduel.app.explore import cribs
from letterduel.app.results import Result
from letterduel.base.budget import Budget, Meter
from letterduel.cli.ghost.setup import Setup, setup_options
from letterduel.cli.options import choice_option, json_option, limit_options
from letterduel.cli.outputs import PAGE, force_option, output_option
from letterduel.cli.stopping import stoppable
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.errors import OutOfBudget
from letterduel.ghost.coaching.cribs import Seat

_STYLE = """
body { font: 11pt/1.45 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.5em; margin-bottom: 0 }
ul { list-style: none; margin: 1.5em 0; padding: 1em 0; border-block: 1px solid }
.tree { columns: 15em; font-size: 9.5pt }
li { break-inside: avoid; overflow-wrap: anywhere }
.words li { padding: .2em 0 .2em 3em; text-indent: -3em; word-spacing: .5em; font-size: 1.15em }
.words b { display: inline-block; width: 3em; text-indent: 0 }
i, footer { color: #555 }
footer { font-size: .85em }
@page { margin: 15mm }
"""


class NoCrib(Result):
    seat: Seat
    wins: None = None
    words: tuple[()] = ()
    stopped: str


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
    limits: Budget,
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
    whole = Meter(limits)
    try:
        solver = setup.solver(terminal, limits.memory, limits.seconds)
        with stoppable(terminal, "Searching") as progress:
            budget = replace(whole.remaining(), progress=progress)
            found = ghost.crib(solver, seat, start=fragment, commoner=commoner, budget=budget)
    except OutOfBudget as limit:
        terminal.emit(none := NoCrib(seat=seat, stopped=str(limit)))
        terminal.say(f"No crib was found: {none.stopped}. Raise it, or start from a fragment.")
        return
    terminal.emit(sheet := cribs.sheet(solver, found, commoner))
    if page:
        terminal.save(as_html(sheet).encode(), page)
    terminal.say((sheet.title, STRONG))
    terminal.say(sheet.instructions)
    if fragment and seat == "first" and not sheet.wins:
        terminal.say("For the crib of the player who made those letters, add --seat second.")
    terminal.say()
    if sheet.groups:
        terminal.table(
            ["", ""], [((each.start, STRONG), " ".join(each.words)) for each in sheet.groups]
        )
    for row in sheet.rows:
        faced = f"{row.faced} → " * bool(row.faced)
        terminal.say("  " * (row.depth + 1), faced, (row.reply, STRONG), (f"  {row.note}", FAINT))
    terminal.say()
    terminal.say((sheet.footnote, FAINT))


def as_html(sheet: cribs.CribSheet) -> str:
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"<title>Ghost crib</title>\n<style>{_STYLE}</style>",
            f"<h1>{escape(sheet.title)}</h1>\n<p>{escape(sheet.instructions)}</p>",
            f'<ul class="{"tree" if sheet.rows else "words"}">',
            *(
                f"<li><b>{escape(g.start)}</b>{escape(' '.join(g.words))}</li>"
                for g in sheet.groups
            ),
            *map(_item, sheet.rows),
            f"</ul>\n<footer>{escape(sheet.footnote)}</footer>\n</html>\n",
        ]
    )


def _item(row: cribs.CribRow) -> str:
    faced = f"{escape(row.faced)} → " * bool(row.faced)
    reply = f"<b>{escape(row.reply)}</b> <i>{escape(row.note)}</i>"
    return f'<li style="padding-left: {row.depth}em">{faced}{reply}</li>'
