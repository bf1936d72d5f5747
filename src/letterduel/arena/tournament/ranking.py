"""From the rows of a file of results to its standings."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.tournament.standings import Gap, Score, Standings
from letterduel.base.statistics import interval, p_value

Query = Callable[..., list[Any]]
_BUILT_IN = Entrant("", Role.GUESSER).fingerprint


def ranked(rows: Query, terms: dict[str, Any]) -> Standings:
    cheats = {name for (name,) in rows("SELECT name FROM entrants WHERE cheats")}
    guessers, executioners = (_leaderboard(rows, role, cheats) for role in Role)
    forfeits = rows(
        "SELECT CASE forfeited_by WHEN 'guesser' THEN guesser ELSE executioner END AS who, "
        "reason, count(*) "
        "FROM games WHERE reason IS NOT NULL GROUP BY who, reason ORDER BY 3 DESC, 1, 2"
    )
    divisions = guessers, *([s for s in executioners if s.cheats == c] for c in (False, True))
    return Standings(
        terms,
        guessers,
        executioners,
        tuple(_scores(rows, "guesser, executioner", "won", None, cheats)),
        tuple(forfeits),
        tuple(gap for division in divisions for gap in _gaps(rows, division)),
    )


def _leaderboard(rows: Query, role: Role, cheats: set[str]) -> tuple[Score, ...]:
    is_guesser = role is Role.GUESSER
    names, wins = ("guesser, NULL", "won") if is_guesser else ("NULL, executioner", "NOT won")
    ours = rows("SELECT name FROM entrants WHERE role = ? AND fingerprint = ?", role, _BUILT_IN)
    scores = [
        replace(score, is_baseline=(score.name,) in ours)
        for score in _scores(rows, names, wins, role, cheats)
    ]
    for name, reason in rows("SELECT name, reason FROM failures WHERE role = ?", role):
        guesser, executioner = (name, None) if is_guesser else (None, name)
        scores.append(Score(guesser, executioner, 0, 0, 0, 0.0, 0.0, failure=reason))
    return tuple(sorted(scores, key=lambda score: (-score.rate, not score.games, score.name)))


def _gaps(rows: Query, scores: Sequence[Score]) -> Iterator[Gap]:
    for above, below in pairwise(score for score in scores if score.games):
        role = above.role
        other, sign = ("executioner", "+") if role == Role.GUESSER else ("guesser", "-")
        query = f"""
            SELECT lead, count(*), sum(games) FROM (
                SELECT {sign}sum(a.won - b.won) AS lead, count(*) AS games
                FROM games a JOIN games b USING ({other}, number)
                WHERE a.{role} = ? AND b.{role} = ? GROUP BY number
            ) GROUP BY lead
        """
        found = rows(query, above.name, below.name)
        lead, games = sum(d * count for d, count, _ in found), sum(row[2] for row in found)
        yield Gap(role, above.name, below.name, games, lead, p_value({d: n for d, n, _ in found}))


def _scores(rows: Query, names: str, wins: str, role: Role | None, cheats: set[str]) -> list[Score]:
    query = f"""
        WITH rounds (guesser, executioner, games, wins, forfeits) AS (
            SELECT {names}, count(*), sum({wins}),
                count(nullif(forfeited_by = coalesce(?, forfeited_by), 0))
            FROM games GROUP BY 1, 2, number
        ), kinds (guesser, executioner, games, wins, times, forfeits) AS (
            SELECT guesser, executioner, games, wins, count(*), sum(forfeits)
            FROM rounds GROUP BY 1, 2, 3, 4
        )
        SELECT guesser, executioner, sum(games * times), sum(wins * times), sum(forfeits),
            json_group_array(json_array(games, wins, times))
        FROM kinds GROUP BY 1, 2 ORDER BY 1, 2
    """
    scores = []
    for guesser, executioner, games, won, forfeits, kinds in rows(query, role):
        low, high = interval(json.loads(kinds))
        is_cheat = executioner in cheats
        scores.append(Score(guesser, executioner, games, won, forfeits, low, high, is_cheat))
    return scores
