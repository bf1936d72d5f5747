"""Standings as rows, and in words."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from letterduel.arena.contests.contest import Contest
from letterduel.arena.contests.registry import contest_of
from letterduel.arena.tournament.standings import Score, Standings
from letterduel.base.text import counted

MOST_FORFEITS_SHOWN = 12


def name_fields(contest: Contest) -> list[str]:
    return [*dict.fromkeys(map(str, (*contest.roles, *contest.sides)))]


def leaderboards(standings: Standings) -> list[tuple[str, Sequence[Score]]]:
    boards: dict[str, list[Score]] = {}
    for score in sorted(standings.entrants, key=lambda score: score.cheats):
        title = f"{score.role.title()}s{', cheating division' * score.cheats}"
        boards.setdefault(title, []).append(score)
    return [*boards.items()]


def cross_table(standings: Standings) -> list[tuple[str, list[Score | None]]]:
    """A row for each who took the first side; all in the order of their leaderboards."""
    matches, others = {match.names: match for match in standings.matches}, columns(standings)
    return [
        (name, [matches.get((name, column)) for column in others]) for name in columns(standings, 0)
    ]


def columns(standings: Standings, side: int = 1) -> list[str]:
    role = contest_of(standings.terms).roles[side]
    return [score.name for score in standings.in_role(role) if score.games]


def kind_of(reason: str) -> str:
    """Illegal moves that differ only in the move are of one kind."""
    return re.sub("'[^']*'", "", reason) if reason.startswith("illegal move") else reason


def commonest(reasons: Counter[str]) -> list[tuple[str, int, bool]]:
    """One reason of each kind, the games of that kind, and whether it had other reasons."""
    kinds: dict[str, list[str]] = {}
    for reason, _ in reasons.most_common():
        kinds.setdefault(kind_of(reason), []).append(reason)
    found = [
        (each[0], sum(map(reasons.__getitem__, each)), len(each) > 1) for each in kinds.values()
    ]
    return sorted(found, key=lambda kind: -kind[1])


def forfeit_rows(standings: Standings) -> list[tuple[str, str, int]]:
    """As `standings.forfeits`, but one bot's many illegal moves do not crowd out the rest."""
    reasons = defaultdict[str, Counter[str]](Counter)
    for name, reason, count in standings.forfeits:
        reasons[name][reason] = count
    rows = [
        (name, reason + ", and the like" * has_others, count)
        for name in reasons
        for reason, count, has_others in commonest(reasons[name])
    ]
    return sorted(rows, key=lambda row: -row[2])


def has_draws(standings: Standings) -> bool:
    return any(match.draws for match in standings.matches)


def summary(standings: Standings) -> str:
    terms, games = standings.terms, sum(match.games for match in standings.matches)
    parts = [f"{counted(games, 'game')} on {terms['words']}", *contest_of(terms).conditions(terms)]
    draws = " A draw counts as half a win." * has_draws(standings)
    return f"{', '.join(parts)}; seed {terms['seed']}.{draws}"


def interval_text(score: Score) -> str:
    return f"{100 * score.low:.1f}–{100 * score.high:.1f}" if score.games else ""


def notes(standings: Standings) -> dict[Score, str]:
    """For each entrant, how it compares with the next, or why it has no game."""
    gaps = {(gap.role, gap.above): gap for gap in standings.gaps}
    found = {}
    for score in standings.entrants:
        found[score] = "does not start" if score.failure else ""
        if gap := gaps.get((score.role, score.name)):
            p = "p < 0.001" if gap.p < 0.001 else f"p = {gap.p:.{3 if gap.p < 0.1 else 2}f}"
            found[score] = f"{'yes' if gap.is_clear else 'too close'}, {p}"
    return found
