"""A tournament's games, in SQLite."""

from __future__ import annotations

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, Self

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.settings import GameResult, Settings, packed, printed_in, unpacked
from letterduel.arena.tournament.matches import replayed
from letterduel.arena.tournament.ranking import ranked
from letterduel.arena.tournament.standings import Standings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, unknown_name
from letterduel.records import SavedHangman
from letterduel.records.states import HangmanState
from letterduel.words import Lexicon
from letterduel.words.folding import LITERAL, NONE

VERSION = 2
_APPLICATION = int.from_bytes(b"LDar")
_SCHEMA, _ADDITIONS = (Path(__file__).with_name(f"schema{n}.sql") for n in ("", "-2"))
_TERMS: dict[str, Any] = {
    **dict.fromkeys(["seed", "lives", "bot_memory", "reveal"], int),
    "length": int | None,
    "move_time": int | float,
    "words": str,
    "secrets": str | None,
}
_STRANGE_ROWS = """
SELECT 1 FROM games WHERE won NOT IN (0, 1) OR typeof(won) || typeof(number) != 'integerinteger'
    OR typeof(guesser) || typeof(executioner) || typeof(guesses) || typeof(held_words)
        != 'texttexttexttext'
    OR typeof(reason) NOT IN ('text', 'null') OR typeof(forfeited_by) NOT IN ('text', 'null')
LIMIT 1
"""
_APART = "\t"  # no word or guess holds one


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
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = 1;"
            with self._explained():
                self._db.executescript(f"BEGIN; {marks} {_SCHEMA.read_text('utf-8')} COMMIT;")
            self._upgrade()
        if self._rows("PRAGMA application_id") != [(_APPLICATION,)]:
            raise BadInput(f"{self._name} is not a file of arena results; choose another")
        if (version := self._rows("PRAGMA user_version")[0][0]) > VERSION:
            raise BadInput(f"{self._name} is of version {version}, from a newer letterduel")
        with self._explained():
            if version < VERSION:  # empty stand-ins, so that reading an old file does not change it
                additions = _ADDITIONS.read_text("utf-8")
                self._db.executescript(additions.replace("CREATE", "CREATE TEMP"))
            terms, has_begun = self.terms, self._rows("SELECT count(*) FROM entrants")[0][0]
            has_terms = all(isinstance(terms.get(key, ...), kind) for key, kind in _TERMS.items())
            if self._rows(_STRANGE_ROWS) or ((terms or has_begun) and not has_terms):
                raise BadInput(f"{self._name} is damaged; use a copy, or a new file")

    def _upgrade(self) -> None:
        if self._rows("PRAGMA user_version")[0][0] < VERSION:
            additions = f"{_ADDITIONS.read_text('utf-8')} PRAGMA user_version = {VERSION};"
            with self._explained():
                self._db.executescript(f"BEGIN; {additions} COMMIT;")
        for (table,) in self._rows("SELECT name FROM temp.sqlite_master WHERE type = 'table'"):
            self._rows(f"DROP TABLE temp.{table}")

    @property
    def terms(self) -> dict[str, Any]:
        """Empty until a tournament has begun."""
        with self._explained():
            rows = self._rows("SELECT terms FROM tournament")
            return json.loads(rows[0][0]) if rows else {}

    def begin(self, settings: Settings, entrants: Iterable[Entrant]) -> None:
        """Start a tournament or go on with this one. Its entrants may change, but not its terms."""
        entrants = [*entrants]
        names = {
            "words": settings.words.name,
            "secrets": settings.secrets and settings.secrets.name,
        }
        lists = packed(settings.words), packed(settings.secrets) if settings.secrets else None
        limits = {
            "move_time": settings.limits.move_time,
            "bot_memory": settings.limits.memory >> 20,
            "no_strategies": settings.limits.no_strategies,
        }
        terms = settings.terms | limits
        self._upgrade()
        self._rows("PRAGMA journal_mode = WAL")
        self._rows("PRAGMA synchronous = NORMAL")
        with self._explained(), self._db:
            if self.terms:
                earlier = {"no_strategies": False} | self.terms
                changed = [key for key, value in terms.items() if earlier[key] != value]
                stored = self._rows("SELECT words, secrets FROM tournament")[0]
                changed += [
                    k for k, a, b in zip(names, stored, lists, strict=True) if _differ(a, b)
                ]
                if changed:
                    flag, value = f"--{changed[0].replace('_', '-')}", earlier[changed[0]]
                    was = f"with {flag}" + f" {value}" * (value is not True)
                    was = f"without {flag}" if value is None or value is False else was
                    raise BadInput(f"{self._name} was begun {was}; keep to that, or use a new file")
            else:
                self._rows(
                    "INSERT INTO tournament VALUES (?, ?, ?)", json.dumps(terms | names), *lists
                )
            changed = [entrant.name for entrant in entrants if self._enrol(entrant)]
            self._drop_stale_sides(entrants, changed)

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
        for role, name in product(Role, {each.name for each in entrants}):
            if (role, name) not in sides and (name in changed or (role, name) in failed):
                self._forget(role, name)

    def add(self, guesser: str, executioner: str, games: Iterable[GameResult]) -> int:
        """Commit these games; return how many were new."""
        games = [*games]
        rows = (
            (guesser, executioner, number, won, _APART.join(guesses), _APART.join(held), *forfeit)
            for number, won, guesses, held, *forfeit in games
        )
        texts = [(guesser, executioner, g.number, *t) for g in games for t in printed_in(g).items()]
        with self._explained(), self._db:
            if texts:
                self._db.executemany("INSERT OR IGNORE INTO printed VALUES (?,?,?,?,?)", texts)
            return self._db.executemany(
                "INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,?,?,?)", rows
            ).rowcount

    def games(self, guesser: str, executioner: str) -> list[GameResult]:
        query = "SELECT * FROM games WHERE guesser = ? AND executioner = ? ORDER BY number"
        rows = self._rows(query, guesser, executioner)
        return [
            GameResult(number, bool(won), _split(guesses), _split(held), by, reason)
            for _, _, number, won, guesses, held, by, reason in rows
        ]

    def saved_game(
        self, guesser: str, executioner: str, number: int
    ) -> tuple[SavedHangman, GameResult]:
        """One game, for review."""
        found = [game for game in self.games(guesser, executioner) if game.number == number]
        if not found:
            raise BadInput(
                f"there is no game {number} of {quoted(guesser)} against {quoted(executioner)}"
            )
        words = self._lists()[-1]
        if not (game := replayed(words, self.terms["lives"], found[0])):
            raise BadInput(f"that game never began: {found[0].reason}")
        is_cheat = self._rows("SELECT 1 FROM entrants WHERE cheats AND name = ?", executioner)
        kind = "cheating" if is_cheat else "fair"
        state = HangmanState.of(kind, game.board.lives, game.guesses, game.held_words)
        return SavedHangman(state, words), found[0]

    def standings(self) -> Standings:
        return ranked(self._rows, self.terms)

    def printed(self, guesser: str, executioner: str, number: int) -> dict[str, str]:
        """What each side printed in one game, by role; for a model, its transcript."""
        query = "SELECT role, text FROM printed WHERE (guesser, executioner, number) = (?, ?, ?)"
        return dict(self._rows(query, guesser, executioner, number))

    def withdraw(self, name: str, role: Role | str | None = None) -> int:
        """Delete an entry, on both sides unless a role is given; return how many games went."""
        query = "SELECT role FROM entrants WHERE name = ? AND role = coalesce(?, role)"
        if not (roles := self._rows(query, name, role)):
            known = self._rows("SELECT DISTINCT name FROM entrants ORDER BY name")
            raise unknown_name(role or "entry", name, [each for (each,) in known])
        self._upgrade()
        with self._explained(), self._db:
            return sum(self._forget(Role(each), name) for (each,) in roles)

    def _forget(self, role: Role, name: str) -> int:
        for table in ("entrants", "failures"):
            self._rows(f"DELETE FROM {table} WHERE role = ? AND name = ?", role, name)
        self._rows(f"DELETE FROM printed WHERE {role} = ?", name)
        return self._db.execute(f"DELETE FROM games WHERE {role} = ?", [name]).rowcount

    @property
    def words(self) -> Lexicon:
        """The guessers' list."""
        return self._lists()[0]

    def _lists(self) -> list[Lexicon]:
        """Words are stored folded, so any that now fold further are from before notation."""
        with self._explained():
            stored = self._rows("SELECT words, secrets FROM tournament")[0]
            lists = [*map(unpacked, filter(None, stored))]
        is_literal = any(
            words.notated or words.alphabet.fold(text := "\n".join(words.entries)) != text
            for words in lists
        )
        return [words.literal for words in lists] if is_literal else lists

    def as_begun(self, settings: Settings) -> Settings:
        """A tournament from before notation goes on without it."""
        if not (self.terms and self.words.alphabet.language.is_literal):
            return settings
        secrets = settings.secrets and settings.secrets.literal
        return replace(settings, words=settings.words.literal, secrets=secrets)

    def verdicts(self) -> list[Any]:
        """The rows that `judge` has kept."""
        return self._rows("SELECT * FROM verdicts")

    def keep_verdicts(self, rows: Iterable[Sequence[object]]) -> None:
        self._upgrade()
        with self._explained(), self._db:
            self._db.executemany("INSERT OR REPLACE INTO verdicts VALUES (?,?,?,?,?,?)", rows)


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.split(_APART)) if text else ()


def _differ(stored: bytes | None, given: bytes | None) -> bool:
    """A list may have been renamed, or compressed by another zlib."""
    if not (stored and given):
        return bool(stored or given)

    def content(data: bytes) -> dict[str, Any]:
        fields = dict(json.loads(zlib.decompress(data)))
        return fields | {"name": "", "language": (fields["language"] or NONE).removesuffix(LITERAL)}

    return stored != given and content(stored) != content(given)
