"""The terms of a tournament, and the record of one game."""

from __future__ import annotations

import json
import zlib
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from letterduel.base.budget import MEGABYTE
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list


@dataclass(frozen=True, kw_only=True)
class Limits:
    """For submitted bots. Times are by the clock, in seconds, and sizes in bytes."""

    move_time: float = 2.0
    start_time: float = 30.0
    memory: int = 1024 * MEGABYTE
    output: int = MEGABYTE
    """What it may print while working on one reply."""
    sandbox: bool = True
    """Without it, a bot has all the rights of whoever runs it."""
    no_strategies: bool = False
    """Whether bots are kept from importing letterduel's own players and solvers."""
    private: tuple[Path, ...] = ()
    """Files and folders that no bot gets, even from within an entry or an installed program."""


@dataclass(frozen=True)
class Settings:
    """Whatever decides the games, apart from who plays them."""

    words: Lexicon
    seed: int
    _: KW_ONLY
    secrets: Lexicon | None = None
    """The executioners' list, if guessers are not to be given it."""
    lives: int = DEFAULT_LIVES
    length: int | None = None
    reveal: bool = False
    """Whether a guesser is told the word once it has lost."""
    limits: Limits = Limits()

    def __post_init__(self) -> None:
        if self.lives < 1:
            raise BadInput(f"a game needs at least 1 life, not {self.lives}")
        if self.secret_words.alphabet.language != self.words.alphabet.language:
            raise BadInput("the secrets and the words must be in one language; give it for both")

    @property
    def secret_words(self) -> Lexicon:
        return self.words if self.secrets is None else self.secrets

    @property
    def terms(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("seed", "lives", "length", "reveal")}

    def __reduce__(self) -> tuple[Any, ...]:
        lists = packed(self.words), self.secrets and packed(self.secrets)
        return unpacked_settings, (*lists, self.terms, self.limits)


def unpacked_settings(
    words: bytes, secrets: bytes | None, terms: dict[str, Any], limits: Limits
) -> Settings:
    hidden = unpacked(secrets) if secrets else None
    return Settings(unpacked(words), secrets=hidden, limits=limits, **terms)


@cached_per_list
def described(words: Lexicon) -> dict[str, Any]:
    """A list as bots are given it: folded, commonest first."""
    return {
        "words": words.words,
        "frequencies": [*map(words.frequency, words)] if words.has_frequencies else None,
        "language": words.alphabet.language.code,
    }


@cached_per_list
def packed(words: Lexicon) -> bytes:
    return zlib.compress(json.dumps({"name": words.name, **described(words)}).encode(), 1)


@lru_cache(2)
def unpacked(data: bytes) -> Lexicon:
    fields = json.loads(zlib.decompress(data))
    return Lexicon(fields.pop("words"), **fields)


class GameResult(NamedTuple):
    number: int
    """Counted from 1 within its match."""
    won: bool
    """By the guesser."""
    guesses: tuple[str, ...]
    held_words: tuple[str, ...]
    """The folded secret; if it ever changed, at the start and after each guess."""
    forfeited_by: str | None = None
    reason: str | None = None


class AnnotatedResult(GameResult):
    """With what each side printed, by role. That is no part of the result, or of its equality."""

    printed: dict[str, str]


def printed_in(result: GameResult) -> dict[str, str]:
    return result.printed if isinstance(result, AnnotatedResult) else {}
