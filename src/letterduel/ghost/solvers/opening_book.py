"""What is proven about the first move, which takes longer than any other.

The bundled lists' entries come with the package, from scripts/build_openings.py. Those of other
lists are cached. Each is filed under a fingerprint of exactly its words and rules.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from letterduel.base.cache import Drawer, fingerprint
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.solvers.results import Outcome
from letterduel.words import Lexicon

SHIPPED = Path(__file__).with_name("openings.zip")
_CACHED = Drawer("ghost", most=500)
_VERSION = 1


class Opening(NamedTuple):
    outcome: Outcome
    plies: int | None
    winning_moves: list[str]
    lines: dict[str, tuple[list[str], str]]
    """For some of the moves: best play from there, and the folded word that ends it."""

    def as_json(self) -> bytes:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":")).encode()


class OpeningBook:
    def __init__(
        self, source: Lexicon, words: Sequence[str], rules: Rules, joins: str = ""
    ) -> None:
        """`joins` says how the words make compounds, if they do."""
        self._is_bundled, self._words = source.reading.format == "bundled", words
        self._question = _VERSION, rules.variant, rules.rule, rules.min_length, joins

    @cached_property
    def key(self) -> str:
        return fingerprint(*self._question, "\n".join(self._words))

    @cached_property
    def opening(self) -> Opening | None:
        if not (text := _CACHED.read(self.key) or self._shipped()):
            return None
        outcome, *rest = json.loads(text)
        return Opening(Outcome(outcome), *rest)

    def keep(self, opening: Opening) -> None:
        self.opening = opening
        _CACHED.write(self.key, opening.as_json())

    def _shipped(self) -> bytes | None:
        if self._is_bundled:
            from zipfile import ZipFile

            with suppress(KeyError, OSError), ZipFile(SHIPPED) as book:
                return book.read(self.key)
        return None


def book_for(
    source: Lexicon, words: Sequence[str], rules: Rules, joins: str = ""
) -> OpeningBook | None:
    """Classic Ghost is solved sooner than looked up. An upload leaves nothing in the cache."""
    is_worth_it = rules.variant != "ghost" and source.origin and (joins or source.is_dictionary)
    return OpeningBook(source, words, rules, joins) if is_worth_it else None
