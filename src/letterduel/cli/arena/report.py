"""Showing a tournament's standings."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from letterduel import arena
from letterduel.app.results import Result
from letterduel.arena import Results, Standings
from letterduel.arena.contests import encounter
from letterduel.arena.contests.contest import Contest, Terms
from letterduel.arena.contests.judge import SECONDS, Assessment
from letterduel.arena.contests.registry import CONTESTS, contest_of
from letterduel.arena.tournament import report
from letterduel.arena.tournament.standings import Gap, Score
from letterduel.base.text import printable
from letterduel.cli.encoding import ABSENT, INLINE, Absent
from letterduel.cli.options import Seconds, csv_option, gathered
from letterduel.cli.outputs import PAGE, force_option, output_option
from letterduel.cli.stopping import keeping, was_stopped
from letterduel.cli.terminal import BAD, FAINT, STRONG, Terminal

_COLUMNS = "games", "wins", "rate", "low", "high", "forfeits"


class ScoreRow(Result):
    score: Score = field(metadata=INLINE)
    foreign: dict[str, Absent] = field(metadata=INLINE)
    """The names that only another game's scores have."""
    rate: float


class ForfeitRow(Result):
    name: str
    reason: str
    games: int


class GapRow(Result):
    gap: Gap = field(metadata=INLINE)
    is_clear: bool


class TournamentReport(Result):
    terms: Terms = field(metadata=INLINE)
    results: list[ScoreRow]
    by_role: dict[str, list[ScoreRow]] = field(metadata=INLINE)
    forfeits: list[ForfeitRow]
    gaps: list[GapRow]
    accuracy: dict[str, Assessment] | Absent


class MatchGame(Result):
    game: encounter.Result = field(metadata=INLINE)
    printed: dict[str, str] | Absent = ABSENT


class MatchGames(Result):
    games: list[MatchGame]


@dataclass
class Output:
    as_csv: bool = False
    page: Path | None = None
    judge: bool = False
    judge_time: float | None = None

    def show(self, terminal: Terminal, results: Results) -> None:
        """After Ctrl-C, here or before, there are only the standings."""
        standings, accuracies = results.standings(), dict[str, Any]()
        is_judged = self.judge or results.contest.is_always_judged
        seconds = self.judge_time or (SECONDS if is_judged else None)
        if seconds and not was_stopped():
            with keeping(lambda: standings.matches, terminal, "Judging") as show:
                accuracies = arena.judge(
                    results, seconds, lambda done, total: show(f"{done:,} of {total:,} games")
                )
        seconds, page = (None, None) if was_stopped() else (seconds, self.page)
        if self.as_csv:
            _show_csv(terminal, standings, accuracies)
        else:
            terminal.emit(_reported(standings, accuracies if seconds else ABSENT))
            _show_tables(terminal, standings, accuracies)
        if page:
            from letterduel.arena.tournament.pages import publish

            publish(results, page, accuracies, results.judge(seconds) if seconds else None)
            terminal.warn(f"wrote {page}")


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
    click.option(
        "--judge",
        is_flag=True,
        help="Score every guess against the exact solver. Ghost's moves always are.",
    ),
    click.option(
        "--judge-time",
        type=Seconds(may_be_zero=False),
        help=f"Judge, with so many seconds for each search.  [default: {SECONDS}]",
    ),
)


def _show_csv(terminal: Terminal, standings: Standings, accuracies: dict[str, Assessment]) -> None:
    contest, rows = contest_of(standings.terms), []
    judged = next((each.columns for each in accuracies.values()), ())
    columns = [*report.name_fields(contest), *_COLUMNS, *judged, "draws", "failure"]
    for score in (*standings.entrants, *standings.matches):
        is_judged = score.names == (score.name,) and score.role == contest.roles[0]
        accuracy = accuracies.get(score.name) if is_judged else None
        rows.append([getattr(accuracy if key in judged else score, key, None) for key in columns])
    terminal.csv(columns, rows)


def _reported(standings: Standings, accuracy: dict[str, Assessment] | Absent) -> TournamentReport:
    contest = contest_of(standings.terms)
    others = (each for each in CONTESTS.values() if each is not contest)
    foreign = {name: ABSENT for each in others for name in report.name_fields(each)}

    def rows(scores: tuple[Score, ...]) -> list[ScoreRow]:
        return [ScoreRow(score=score, foreign=foreign, rate=score.rate) for score in scores]

    return TournamentReport(
        terms=standings.terms,
        results=rows(standings.matches),
        by_role={f"{role}s": rows(standings.in_role(role)) for role in contest.roles},
        forfeits=[ForfeitRow(name=who, reason=why, games=n) for who, why, n in standings.forfeits],
        gaps=[GapRow(gap=gap, is_clear=gap.is_clear) for gap in standings.gaps],
        accuracy=accuracy,
    )


def _show_tables(
    terminal: Terminal, standings: Standings, accuracies: dict[str, Assessment]
) -> None:
    notes, has_draws = report.notes(standings), report.has_draws(standings)
    has_bots = not all(score.is_baseline for score in notes)
    for title, scores in report.leaderboards(standings):
        terminal.say((title, STRONG))
        terminal.table(
            [
                "Name",
                ">Won",
                ">95% interval",
                ">Games",
                *[">Draws"] * has_draws,
                ">Forfeits",
                "Ahead of the next?" * (len(scores) > 1),
            ],
            [
                (
                    s.name + "*" * (s.is_baseline and has_bots),
                    (f"{s.rate:.1%}", STRONG),
                    report.interval_text(s),
                    f"{s.games:,}",
                    *[f"{s.draws:,}"] * has_draws,
                    (f"{s.forfeits:,}", BAD if s.forfeits else FAINT),
                    notes[s],
                )
                for s in scores
            ],
        )
        terminal.say()
    if accuracies:
        terminal.say(("Against the exact solver", STRONG))
        terminal.table(
            ["Name", *(f">{heading}" for heading in next(iter(accuracies.values())).headings)],
            [[n, *accuracies[n].texts] for n in report.columns(standings, 0) if n in accuracies],
        )
        if any(accuracy.proven < 1 for accuracy in accuracies.values()):
            terminal.say(("  ~ is an estimate; a longer --judge-time proves more.", FAINT))
        terminal.say()
    if len(standings.matches) > 1:
        terminal.say((contest_of(standings.terms).cross_title, STRONG))
        _show_cross_table(terminal, standings)
    if forfeits := report.forfeit_rows(standings):
        terminal.say(("Forfeits", STRONG))
        shown = forfeits[: report.MOST_FORFEITS_SHOWN]
        terminal.table(
            ["Name", ">Games", "Reason"], [(who, f"{n:,}", why) for who, why, n in shown]
        )
        if more := len(forfeits) - len(shown):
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


def show_games(terminal: Terminal, contest: Contest, games: list[encounter.Result]) -> None:
    terminal.emit(MatchGames(games=[MatchGame(game=game) for game in games]))
    terminal.table(
        [">Game", *contest.list_headings, ""],
        [(str(game.number), *contest.listed(game), (game.reason or "", BAD)) for game in games],
    )


def show_game(
    terminal: Terminal, terms: Terms, game: encounter.Result, printed: dict[str, str]
) -> None:
    contest = contest_of(terms)
    terminal.emit(MatchGame(game=game, printed=printed))
    terminal.table(contest.turn_headings, contest.turns(terms, game))
    terminal.say(contest.ending(game))
    if game.reason:
        who = contest.called(game.forfeited_by, game)
        terminal.say((f"{who} forfeits by {game.reason}", BAD))
    for side, text in printed.items():
        show_printed(terminal, f"{contest.called(side, game)} printed:", text)


def show_printed(terminal: Terminal, heading: str, text: str) -> None:
    terminal.say((heading, FAINT))
    for line in text.splitlines():
        terminal.say(f"  {printable(line.expandtabs())}")
