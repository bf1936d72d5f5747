"""A tournament's games, in SQLite."""

from __future__ import annotations

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import Any, Self

from letterduel import records
from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.contest import Contest, Names
from letterduel.arena.contests.encounter import PlayedGame, Result
from letterduel.arena.contests.judge import Judge
from letterduel.arena.contests.registry import CONTESTS, contest_of
from letterduel.arena.packing import differ
from letterduel.arena.settings import AnySettings, Lists
from letterduel.arena.tournament.ranking import Ranking
from letterduel.arena.tournament.standings import Standings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, unknown_name

VERSION = 3
_COMMON_VERSION = 2  # with the tables that both games have
_APPLICATION = int.from_bytes(b"LDar")
_TERMS: dict[str, Any] = {
    **dict.fromkeys(["seed", "bot_memory"], int),
    "move_time": int | float,
    "words": str,
    "secrets": str | None,
}


def _schema(version: int) -> str:
    return Path(__file__).with_name(f"schema-{version}.sql").read_text("utf-8")


class Results:
    """A file of results, or with no path a store in memory. Its methods raise BadInput."""

    def __init__(self, path: str | os.PathLike[str] | None = None, *, create: bool = False) -> None:
        self._name = "the results" if path is None else quoted(os.fspath(path), 200)
        if path is not None and not (create or os.path.isfile(path)):  # noqa: PTH113
            raise BadInput(f"there is no file {self._name}")
        with self._explained():
            self._db = sqlite3.connect(":memory:" if path is None else Path(path).absolute())
        try:
            self._check_format(may_create=create or path is None)
        except BadInput:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(sqlite3.Error, UnicodeDecodeError):  # another process may have it open
            self._db.execute("PRAGMA busy_timeout = 0")
            self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            raise
        except (
            sqlite3.Error,
            zlib.error,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
        ) as error:
            raise BadInput(f"cannot use {self._name} as arena results: {error}") from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def _check_format(self, may_create: bool) -> None:
        if may_create and not self._rows("SELECT 1 FROM sqlite_master"):
            with self._explained():
                self._db.executescript(
                    f"BEGIN; PRAGMA application_id = {_APPLICATION}; {_schema(1)} {_schema(2)} "
                    f"PRAGMA user_version = {_COMMON_VERSION}; COMMIT;"
                )
        if self._rows("PRAGMA application_id") != [(_APPLICATION,)]:
            raise BadInput(f"{self._name} is not a file of arena results; choose another")
        if (version := self._rows("PRAGMA user_version")[0][0]) > VERSION:
            raise BadInput(f"{self._name} is of version {version}, from a newer letterduel")
        with self._explained():
            if version < _COMMON_VERSION:  # empty stand-ins, so that reading does not change it
                self._db.executescript(_schema(2).replace("CREATE", "CREATE TEMP"))
            terms, has_begun = self.terms, self._rows("SELECT count(*) FROM entrants")[0][0]
            kinds = _TERMS | self.contest.term_types
            has_terms = all(isinstance(terms.get(key, ...), kind) for key, kind in kinds.items())
            if self._has_strange_rows() or ((terms or has_begun) and not has_terms):
                raise BadInput(f"{self._name} is damaged; use a copy, or a new file")

    def _has_strange_rows(self) -> bool:
        tests = ["won NOT IN (0, 1)"]
        for _, column, kind, is_needed, _, is_key in self._rows("PRAGMA table_info(games)"):
            kinds = [kind.lower(), *["null"] * (not (is_needed or is_key))]
            tests.append(f'typeof("{column}") NOT IN {(*kinds, "")}')
        return bool(self._rows(f"SELECT 1 FROM games WHERE {' OR '.join(tests)} LIMIT 1"))

    def _upgrade(self, version: int = _COMMON_VERSION) -> None:
        """Within a transaction."""
        for (table,) in self._rows("SELECT name FROM temp.sqlite_master WHERE type = 'table'"):
            self._rows(f"DROP TABLE temp.{table}")
        for step in range(self._rows("PRAGMA user_version")[0][0] + 1, version + 1):
            for statement in (*_schema(step).split(";\n"), f"PRAGMA user_version = {step}"):
                self._rows(statement)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._upgrade()
            yield

    @property
    def terms(self) -> dict[str, Any]:
        """Empty until a tournament has begun."""
        with self._explained():
            rows = self._rows("SELECT terms FROM tournament")
            return json.loads(rows[0][0]) if rows else {}

    @property
    def contest(self) -> Contest:
        return contest_of(self.terms)

    @property
    def lists(self) -> Lists:
        words, secrets = self._rows("SELECT words, secrets FROM tournament")[0]
        return words, secrets

    @property
    def words(self) -> Any:
        """As they were stored; in Hangman, the guessers' list."""
        with self._explained():
            return self.contest.words(self.lists)

    def as_begun(self, settings: AnySettings) -> AnySettings:
        if not self.terms:
            return settings
        if self.contest.name != settings.game:
            game = self.contest.name.title()
            raise BadInput(f"{self._name} holds a tournament of {game}; use a new file")
        with self._explained():
            return self.contest.as_begun(settings, self.lists)  # type: ignore[no-any-return]

    def begin(self, settings: AnySettings, entrants: Iterable[Entrant]) -> None:
        """Start a tournament or go on with this one. Its entrants may change, but not its terms."""
        entrants, lists = [*entrants], settings.lists
        terms = settings.terms | {
            "move_time": settings.limits.move_time,
            "bot_memory": settings.limits.memory >> 20,
            "no_strategies": settings.limits.no_strategies,
        }
        self._rows("PRAGMA journal_mode = WAL")
        self._rows("PRAGMA synchronous = NORMAL")
        with self._writing():
            if self.terms:
                self._check_unchanged(terms, lists)
            else:
                self._upgrade(CONTESTS[settings.game].version)
                stored = json.dumps(terms | settings.list_names)
                self._rows("INSERT INTO tournament VALUES (?, ?, ?)", stored, *lists)
            changed = [entrant.name for entrant in entrants if self._enrol(entrant)]
            self._drop_stale_sides(entrants, changed)

    def _check_unchanged(self, terms: dict[str, Any], lists: Lists) -> None:
        earlier = {"no_strategies": False} | self.terms
        pairs = zip(("words", "secrets"), self.lists, lists, strict=True)
        changed = [key for key, value in terms.items() if earlier[key] != value]
        if changed := changed or [key for key, stored, given in pairs if differ(stored, given)]:
            flag, value = f"--{changed[0].replace('_', '-')}", earlier[changed[0]]
            was = f"with {flag}" + f" {value}" * (value is not True)
            was = f"without {flag}" if value is None or value is False else was
            was = f"on {value}" if changed[0] == "words" and "game" in terms else was
            raise BadInput(f"{self._name} was begun {was}; keep to that, or use a new file")

    def _enrol(self, entrant: Entrant) -> bool:
        """Return whether it replaces an earlier version."""
        key, fingerprint = (entrant.role, entrant.name), entrant.fingerprint
        known = self._rows("SELECT fingerprint FROM entrants WHERE role = ? AND name = ?", *key)
        if is_new := known != [(fingerprint,)]:
            self._forget(*key)
            self._rows("INSERT INTO entrants VALUES (?,?,?,?)", *key, entrant.cheats, fingerprint)
        if entrant.failure:
            self._rows("INSERT OR REPLACE INTO failures VALUES (?, ?, ?)", *key, entrant.failure)
        return is_new and bool(known)

    def _drop_stale_sides(self, entrants: Sequence[Entrant], changed: Sequence[str]) -> None:
        """Those that only an earlier version played, or that were guessed when it did not start."""
        sides = {(each.role, each.name) for each in entrants}
        failed = self._rows("SELECT role, name FROM failures")
        for role, name in product(self.contest.roles, {each.name for each in entrants}):
            if (role, name) not in sides and (name in changed or (role, name) in failed):
                self._forget(role, name)

    def add(self, pair: Names, games: Sequence[PlayedGame]) -> int:
        """Commit these games; return how many were new."""
        contest = self.contest
        rows = [contest.row(pair, game.result) for game in games]
        texts = [
            (*row[:3], side, text)
            for row, game in zip(rows, games, strict=True)
            for side, text in zip(contest.sides, game.printed, strict=True)
            if text
        ]
        query = (
            f"INSERT OR IGNORE INTO games VALUES ({','.join('?' * len(rows[0]))})" if rows else ""
        )
        with self._explained(), self._db:
            self._db.executemany("INSERT OR IGNORE INTO printed VALUES (?,?,?,?,?)", texts)
            return self._db.executemany(query, rows).rowcount if rows else 0

    def pairs(self) -> dict[Names, int]:
        """Each match, with its number of games."""
        sides = ", ".join(self.contest.sides)
        names = f"min({sides}), max({sides})" if self.contest.swaps_sides else sides
        rows = self._rows(f"SELECT {names}, count(*) FROM games GROUP BY 1, 2")
        return {(first, second): count for first, second, count in rows}

    @property
    def _of_the_match(self) -> str:
        orders = [self.contest.sides, *[self.contest.sides[::-1]] * self.contest.swaps_sides]
        return " OR ".join(f"({one} = ?1 AND {other} = ?2)" for one, other in orders)

    def games(self, guesser: str, executioner: str) -> list[Result]:
        """`GameResult`s; or in Ghost `GhostResult`s, of two players who are named in any order."""
        query = f"SELECT * FROM games WHERE {self._of_the_match} ORDER BY number"
        return [*map(self.contest.result, self._rows(query, guesser, executioner))]

    def saved_game(
        self, guesser: str, executioner: str, number: int
    ) -> tuple[records.SavedGame, Result]:
        """One game, for review."""
        found = [game for game in self.games(guesser, executioner) if game.number == number]
        if not found:
            raise BadInput(
                f"there is no game {number} of {quoted(guesser)} against {quoted(executioner)}"
            )
        cheats = bool(self._rows("SELECT 1 FROM entrants WHERE cheats AND name = ?", executioner))
        with self._explained():
            return self.contest.saved_game(self.terms, self.lists, found[0], cheats), found[0]

    def standings(self) -> Standings:
        return Ranking(self._rows, self.terms).standings()

    def printed(self, guesser: str, executioner: str, number: int) -> dict[str, str]:
        """What each side printed in one game; for a model, its transcript."""
        query = f"SELECT role, text FROM printed WHERE ({self._of_the_match}) AND number = ?3"
        return dict(self._rows(query, guesser, executioner, number))

    def withdraw(self, name: str, role: Role | str | None = None) -> int:
        """Delete an entry, on both sides unless a role is given; return how many games went."""
        query = "SELECT role FROM entrants WHERE name = ? AND role = coalesce(?, role)"
        if not (roles := self._rows(query, name, role)):
            known = self._rows("SELECT DISTINCT name FROM entrants ORDER BY name")
            raise unknown_name(role or "entry", name, [each for (each,) in known])
        with self._writing():
            return sum(self._forget(Role(each), name) for (each,) in roles)

    def _forget(self, role: Role, name: str) -> int:
        for table in ("entrants", "failures"):
            self._rows(f"DELETE FROM {table} WHERE role = ? AND name = ?", role, name)
        seats = zip(self.contest.sides, self.contest.roles, strict=True)
        is_its = " OR ".join(f"{side} = ?1" for side, taker in seats if taker is role)
        self._rows(f"DELETE FROM printed WHERE {is_its}", name)
        return self._db.execute(f"DELETE FROM games WHERE {is_its}", [name]).rowcount

    def judge(self, seconds: float) -> Judge:
        """One that knows the verdicts that have been kept."""
        with self._explained():
            return self.contest.judge(self.terms, self.lists, self.verdicts(), seconds)

    def verdicts(self) -> list[Any]:
        return self._rows("SELECT * FROM verdicts")

    def keep_verdicts(self, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with self._writing():
                self._db.executemany("INSERT OR REPLACE INTO verdicts VALUES (?,?,?,?,?,?)", rows)
