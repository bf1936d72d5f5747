"""From the rows of a file of results to its standings."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.registry import contest_of
from letterduel.arena.tournament.standings import Gap, Score, Standings
from letterduel.base.statistics import interval, p_value

Query = Callable[..., list[Any]]
_BUILT_IN = Entrant("", Role.GUESSER).fingerprint


class Ranking:
    def __init__(self, rows: Query, terms: dict[str, Any]) -> None:
        self._rows, self._terms, self._contest = rows, terms, contest_of(terms)
        self._cheats = {name for (name,) in rows("SELECT name FROM entrants WHERE cheats")}
        self._size = 2 if self._contest.swaps_sides else 1  # the games of a round

    def standings(self) -> Standings:
        first, second = sides = self._contest.sides
        entrants = [s for role in dict.fromkeys(self._contest.roles) for s in self._board(role)]
        games = f"SELECT {first} a, {second} b, number, won, reason IS NOT NULL forfeit FROM games"
        forfeits = self._rows(
            f"SELECT CASE forfeited_by WHEN '{first}' THEN {first} ELSE {second} END AS who, "
            "reason, count(*) "
            "FROM games WHERE reason IS NOT NULL GROUP BY who, reason ORDER BY 3 DESC, 1, 2"
        )
        divisions = [
            [score for score in entrants if (score.role, score.cheats) == (role, cheats)]
            for role in Role
            for cheats in (False, True)
        ]
        gaps = tuple(gap for division in divisions for gap in self._gaps(division))
        matches = tuple(self._scores(games, sides))
        return Standings(self._terms, tuple(entrants), matches, tuple(forfeits), gaps)

    def _seats(self, role: str) -> list[tuple[str, str, bool]]:
        """Each side that a role takes, with the other side, and whether it is the second."""
        sides, roles = self._contest.sides, self._contest.roles
        return [(sides[at], sides[1 - at], at == 1) for at in (0, 1) if roles[at] == role]

    def _board(self, role: Role) -> list[Score]:
        games = " UNION ALL ".join(
            f"SELECT {side} a, NULL b, number, {'NOT' * is_second} won won, "
            f"forfeited_by IS '{side}' forfeit FROM games"
            for side, _, is_second in self._seats(role)
        )
        query = "SELECT name FROM entrants WHERE role = ? AND fingerprint = ?"
        ours = self._rows(query, role, _BUILT_IN)
        scores = [replace(s, is_baseline=(s.name,) in ours) for s in self._scores(games, [role])]
        for name, reason in self._rows("SELECT name, reason FROM failures WHERE role = ?", role):
            scores.append(Score(**{role.value: name}, failure=reason))
        return sorted(scores, key=lambda score: (-score.rate, not score.games, score.name))

    def _scores(self, games: str, fields: Sequence[str]) -> Iterator[Score]:
        query = f"""
            WITH rounds (a, b, games, wins, draws, forfeits) AS (
                SELECT a, b, count(*), sum(won IS 1), sum(won IS NULL), sum(forfeit)
                FROM ({games}) GROUP BY a, b, (number - 1) / {self._size}
            ), kinds (a, b, games, wins, draws, times, forfeits) AS (
                SELECT a, b, games, wins, draws, count(*), sum(forfeits)
                FROM rounds GROUP BY 1, 2, 3, 4, 5
            )
            SELECT a, b, sum(games * times), sum(wins * times), sum(draws * times), sum(forfeits),
                json_group_array(json_array(games, wins + draws / 2.0, times))
            FROM kinds GROUP BY 1, 2 ORDER BY 1, 2
        """
        for *pair, played, wins, draws, forfeits, kinds in self._rows(query):
            names = dict(zip(map(str, fields), pair, strict=False))
            low, high = interval(json.loads(kinds))
            counts = {"games": played, "wins": wins, "draws": draws, "forfeits": forfeits}
            is_cheat = names.get("executioner") in self._cheats
            yield Score(**names, **counts, low=low, high=high, cheats=is_cheat)

    def _gaps(self, scores: Sequence[Score]) -> Iterator[Gap]:
        for above, below in pairwise(score for score in scores if score.games):
            query = f"""
                SELECT halves, count(*), sum(games) FROM (
                    SELECT sum(halves) AS halves, count(*) AS games
                    FROM ({" UNION ALL ".join(self._comparisons(above.role))})
                    GROUP BY (number - 1) / {self._size}
                ) GROUP BY halves
            """
            found = self._rows(query, above.name, below.name)
            halves, games = sum(d * count for d, count, _ in found), sum(row[2] for row in found)
            unit = 1 if any(d % 2 for d, _, _ in found) else 2
            p = p_value({d // unit: count for d, count, _ in found})
            lead = halves / 2 if halves % 2 else halves // 2
            yield Gap(above.role, above.name, below.name, games, lead, p)

    def _comparisons(self, role: str) -> Iterator[str]:
        """The lead of ?1 over ?2, in half wins: on one side against one opponent, in one round."""
        size, halves = self._size, "coalesce(2 * {}.won, 1)".format
        for side, other, is_second in self._seats(role):
            sign, start = "-" * is_second, f"(a.number - 1) / {size} * {size}"
            yield f"""
                SELECT a.number, {sign}({halves("a")} - {halves("b")}) AS halves
                FROM games a CROSS JOIN games b ON b.{side} = ?2 AND b.{other} = a.{other}
                    AND b.number BETWEEN {start} + 1 AND {start} + {size}
                WHERE a.{side} = ?1
            """
            if self._contest.swaps_sides:  # and against each other
                yield f"""
                    SELECT a.number, {sign}(2 * {halves("a")} - 2) FROM games a
                    WHERE a.{side} = ?1 AND a.{other} = ?2
                """
