"""What a worker keeps between jobs: word lists, solvers and computer players.

A job is a function of its arguments and of these, and changes nothing outside its worker.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import product
from random import Random
from typing import TYPE_CHECKING, Any

from letterduel import ghost, hangman
from letterduel.app import limits
from letterduel.app.fields import GhostRules
from letterduel.automata import Automaton
from letterduel.automata.grammar import Grammar
from letterduel.base.budget import Budget
from letterduel.errors import BadInput, NotFound
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.hangman.rules.candidates import index_of
from letterduel.messages.translation import _
from letterduel.play.computers import Computers
from letterduel.words import Lexicon, bundled
from letterduel.words.lexicon import arguments_of

if TYPE_CHECKING:
    from sqlite3 import Connection


_computers = Computers(Random())
_reader: Callable[[], AbstractContextManager[Connection]]
_budget: Callable[[float | None], Budget] = Budget


def settle_in(
    reader: Callable[[], AbstractContextManager[Connection]],
    budget: Callable[[float | None], Budget],
) -> None:
    """`budget` says what a search of so many seconds may spend in this worker."""
    global _reader, _budget
    _reader, _budget = reader, budget


def prepare_usual_games() -> None:
    words = lexicon(bundled.DEFAULT)
    for size in words.sizes:
        index_of(words).candidates(hangman.Board("_" * size, "e"))
    words.spelling(computers().dealer("fair", words, DEFAULT_LIVES, True).choose())
    for familiar, level in product((True, False), ("easy", "perfect")):
        usual = solver(GhostRules(familiar=familiar))
        computers().ghost_player(level, usual).act(ghost.Match(usual).view)
    _found = "zzz" in words  # the first look-up of a rare word reads them all


def database() -> AbstractContextManager[Connection]:
    """To read from."""
    return _reader()


def budget(seconds: float | None) -> Budget:
    return _budget(seconds)


def computers() -> Computers:
    _computers.budget = budget(limits.SECONDS_FOR_A_MOVE)
    return _computers


def pack(words: Lexicon) -> bytes:
    """The words as they were read, so that no later change to a reader can alter a stored list."""
    return zlib.compress(json.dumps(arguments_of(words)).encode(), 1)


def lexicon(name: str, strict_accents: bool = False) -> Lexicon:
    """A bundled list or an upload. Nothing else that `Lexicon.load` takes is allowed."""
    return _lexicon(bundled.unpinned(name), strict_accents)


@lru_cache(128)
def _lexicon(name: str, strict_accents: bool) -> Lexicon:
    if bundled.is_list(name):
        return Lexicon.load(name, strict_accents=strict_accents)
    return Lexicon(**unpacked(name), strict_accents=strict_accents)


def unpacked(edition: str) -> dict[str, Any]:
    with database() as db:
        for (packed,) in db.execute("SELECT packed FROM editions WHERE id = ?", (edition,)):
            return dict(json.loads(zlib.decompress(packed)))
    raise NotFound(_("there is no such list; give a bundled one, or the id of an upload"))


def solver(rules: GhostRules, is_literal: bool = False) -> ghost.Solver:
    return _solver(rules.with_its_edition().rules_alone(), is_literal)


@lru_cache(12)
def _solver(rules: GhostRules, is_literal: bool) -> ghost.Solver:
    return ghost.prepare(
        _ghost_words(rules, is_literal),
        variant=rules.variant,
        rule=rules.rule,
        min_length=rules.min_length,
        budget=budget(None),
        familiar=rules.familiar,
    )


def _ghost_words(
    rules: GhostRules, is_literal: bool
) -> Lexicon | Automaton | Grammar | ghost.Compounds:
    if rules.grammar is not None:
        if rules.words or rules.compounds or rules.regex:
            raise BadInput(_("a grammar takes no other words; leave them out"))
        return Grammar(rules.grammar)
    if rules.regex is not None:
        if rules.words or rules.compounds:
            raise BadInput(_("a pattern takes neither a list nor compounds; leave one out"))
        return Automaton.from_regex(rules.regex, alphabet=rules.alphabet or None)
    usual = bundled.GERMAN_NOUNS if rules.compounds else bundled.DEFAULT
    words = lexicon(rules.words or usual, rules.strict_accents)
    words = words.literal if is_literal else words
    return ghost.Compounds.counted(words, rules.compounds) if rules.compounds else words
