"""Showing a tournament's standings."""

import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

import click

from letterduel.arena import Accuracy, GameResult, Results, Standings
from letterduel.arena.tournament import judging, report
from letterduel.arena.tournament.judging import turns
from letterduel.base.text import printable, quoted
from letterduel.cli.options import Seconds, csv_option, gathered
from letterduel.cli.outputs import PAGE, force_option, output_option
from letterduel.cli.terminal import BAD, FAINT, STRONG, Terminal

_COLUMNS = "guesser", "executioner", "games", "wins", "rate", "low", "high", "forfeits"
_JUDGED_COLUMNS = "given_away", "hopeless", "proven"


@dataclass
class Output:
    as_csv: bool = False
    page: Path | None = None
    judge: bool = False
    judge_time: float | None = None

    def show(self, terminal: Terminal, results: Results) -> None:
        standings, accuracies = results.standings(), {}
        seconds = self.judge_time or (judging.SECONDS if self.judge else None)
        if seconds:
            with terminal.progress("Judging") as show:
                accuracies = judging.judge(
                    results, seconds, lambda done, total: show(f"{done:,} of {total:,} games")
                )
        if self.as_csv:
            _show_csv(terminal, standings, accuracies)
        else:
            judged = {"accuracy": {name: asdict(each) for name, each in accuracies.items()}}
            terminal.emit(_record(standings) | (judged if seconds else {}))
            _show_tables(terminal, standings, accuracies)
        if self.page:
            from letterduel.arena.tournament.pages import publish

            judge = judging.Judge(results, seconds) if seconds else None
            publish(results, self.page, accuracies, judge)
            terminal.warn(f"wrote {self.page}")


output_options = gathered(
    "output",
    Output,
    csv_option,
    output_option(
        "--page",
        help="Write the standings as HTML, with a page for each entry in a folder beside it.",
        kind=PAGE,
    ),
    force_option,
    click.option("--judge", is_flag=True, help="Score every guess against the exact solver."),
    click.option(
        "--judge-time",
        type=Seconds(may_be_zero=False),
        help=f"Judge, with so many seconds for each search.  [default: {judging.SECONDS}]",
    ),
)


def _show_csv(terminal: Terminal, standings: Standings, accuracies: dict[str, Accuracy]) -> None:
    judged, rows = _JUDGED_COLUMNS if accuracies else (), []
    for score in (*standings.guessers, *standings.executioners, *standings.matches):
        accuracy = accuracies.get(score.name) if score.executioner is None else None
        more = [getattr(accuracy, key, None) for key in judged]
        rows.append([*(getattr(score, key) for key in _COLUMNS), *more])
    terminal.csv([*_COLUMNS, *judged], rows)


def _record(standings: Standings) -> dict[str, object]:
    return {
        **standings.terms,
        "results": [*map(report.record, standings.matches)],
        "guessers": [*map(report.record, standings.guessers)],
        "executioners": [*map(report.record, standings.executioners)],
        "forfeits": [
            {"name": who, "reason": why, "games": n} for who, why, n in standings.forfeits
        ],
        "gaps": [asdict(gap) | {"is_clear": gap.is_clear} for gap in standings.gaps],
    }


def _show_tables(terminal: Terminal, standings: Standings, accuracies: dict[str, Accuracy]) -> None:
    notes = report.notes(standings)
    has_bots = not all(score.is_baseline for score in notes)
    for title, scores in report.leaderboards(standings):
        terminal.say((title, STRONG))
        terminal.table(
            [
                "Name",
                ">Won",
                ">95% interval",
                ">Games",
                ">Forfeits",
                "Ahead of the next?" * (len(scores) > 1),
            ],
            [
                (
                    s.name + "*" * (s.is_baseline and has_bots),
                    (f"{s.rate:.1%}", STRONG),
                    report.interval_text(s),
                    f"{s.games:,}",
                    (f"{s.forfeits:,}", BAD if s.forfeits else FAINT),
                    notes[s],
                )
                for s in scores
            ],
        )
        terminal.say()
    if accuracies:
        terminal.say(("Against the exact solver", STRONG))
        names = [score.name for score in standings.guessers if score.name in accuracies]
        terminal.table(
            ["Name", *(f">{heading}" for heading in report.ACCURACY_HEADINGS)],
            [[name, *report.accuracy_texts(accuracies[name])] for name in names],
        )
        if any(accuracy.proven < 1 for accuracy in accuracies.values()):
            terminal.say(("  ~ is an estimate; a longer --judge-time proves more.", FAINT))
        terminal.say()
    if len(standings.matches) > 1:
        terminal.say(("Games won by the guesser", STRONG))
        _show_cross_table(terminal, standings)
    if standings.forfeits:
        terminal.say(("Forfeits", STRONG))
        shown = standings.forfeits[: report.MOST_FORFEITS_SHOWN]
        terminal.table(
            ["Name", ">Games", "Reason"], [(who, f"{n:,}", why) for who, why, n in shown]
        )
        if more := len(standings.forfeits) - len(shown):
            terminal.say((f"  --json has {more:,} more.", FAINT))
        terminal.say()
    if failed := [score for score in notes if score.failure]:
        terminal.say(("Entries that do not start", STRONG))
        terminal.table(["Name", "Reason"], [(s.name, s.failure or "") for s in failed])
        terminal.say()
    if has_bots and any(score.is_baseline for score in notes):
        terminal.say(("* is a built-in baseline.", FAINT))
    terminal.say((report.summary(standings), FAINT))


def _show_cross_table(terminal: Terminal, standings: Standings) -> None:
    """In as many strips as the terminal's width calls for."""
    rows, names = report.cross_table(standings), report.columns(standings)
    room, start = shutil.get_terminal_size().columns - max(len(name) for name, _ in rows) - 2, 0
    while start < len(names):
        end = start + 1
        while end < len(names) and sum(max(len(n), 6) + 2 for n in names[start : end + 1]) <= room:
            end += 1
        terminal.table(
            ["", *(f">{name}" for name in names[start:end])],
            [[name, *(f"{m.rate:.1%}" if m else "" for m in row[start:end])] for name, row in rows],
        )
        terminal.say()
        start = end


def show_games(terminal: Terminal, games: list[GameResult]) -> None:
    terminal.emit({"games": [game._asdict() for game in games]})
    terminal.table(
        [">Game", "Word", "Winner", "Guesses", ""],
        [
            (
                str(game.number),
                "".join(game.held_words[-1:]),
                "guesser" if game.won else "executioner",
                " ".join(game.guesses),
                (game.reason or "", BAD),
            )
            for game in games
        ],
    )


def show_game(terminal: Terminal, game: GameResult, lives: int, printed: dict[str, str]) -> None:
    terminal.emit({**game._asdict(), "printed": printed})
    terminal.table(
        ["Guess", "Board", ">Lives"],
        [(guess, board.pattern, str(board.lives_left)) for _, guess, board in turns(game, lives)],
    )
    word = f" The word was {quoted(game.held_words[-1])}." if game.held_words else ""
    terminal.say(f"The {'guesser' if game.won else 'executioner'} wins game {game.number}.{word}")
    if game.reason:
        terminal.say((f"The {game.forfeited_by} forfeits by {game.reason}", BAD))
    for role, text in printed.items():
        show_printed(terminal, f"The {role} printed:", text)


def show_printed(terminal: Terminal, heading: str, text: str) -> None:
    terminal.say((heading, FAINT))
    for line in text.splitlines():
        terminal.say(f"  {printable(line.expandtabs())}")
