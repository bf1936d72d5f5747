"""The way in: choose the solver that suits the words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from letterduel.base.budget import Budget, as_budget
from letterduel.base.message import Message
from letterduel.base.text import counted
from letterduel.errors import BadInput, WrongType
from letterduel.ghost.rules.compounds import Compounds
from letterduel.ghost.rules.ruleset import OwnRules, Rules
from letterduel.ghost.rules.variants import VARIANTS, Variant
from letterduel.ghost.rules.vocabulary import ListVocabulary
from letterduel.ghost.solvers.interface import Detail, Solver
from letterduel.ghost.solvers.lists.familiar import FamiliarSolver
from letterduel.ghost.solvers.lists.playable import playable
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.ghost.solvers.opening_book import book_for
from letterduel.ghost.solvers.results import Solution
from letterduel.words import Lexicon
from letterduel.words.familiarity import familiarity
from letterduel.words.lexicon import as_lexicon

if TYPE_CHECKING:
    from letterduel.automata import Automaton
    from letterduel.automata.grammar import Grammar

    Words = Lexicon | Iterable[str] | Automaton | Grammar | Compounds


def prepare(
    words: Words,
    *,
    variant: str | Variant = "ghost",
    rule: str = "standard",
    min_length: int | None = None,
    budget: Budget | None = None,
    familiar: bool = False,
) -> Solver:
    """A solver for games and for repeated questions.

    Unless given, `min_length` is 4, or 1 for an automaton or a grammar. The budget's memory
    guides the choice of method. With `familiar`, the game is played on a list's familiar words,
    and the rare ones only answer challenges. Raises BadInput for unknown rules, or if no word is
    long enough.
    """
    if isinstance(words, Iterable):
        words = as_lexicon(words)
    if min_length is None:
        min_length = 4 if isinstance(words, Lexicon | Compounds) else 1
    if isinstance(variant, Variant):
        if variant.name in VARIANTS or familiar or not isinstance(words, Lexicon):
            raise BadInput("your own variant needs a name of its own, and all of a plain list")
        rules: Rules = OwnRules(variant.name, rule, min_length, own=variant)
    else:
        rules = Rules(variant, rule, min_length, familiar)
    if not isinstance(words, Lexicon):
        return _for_a_language(words, rules, as_budget(budget))
    part = words.familiar_part if familiar else None
    part = part if part and part.sizes[-1] >= min_length else None
    kept, alphabet, skipped = playable(part or words, min_length)
    known = [*filter(familiarity(words).is_familiar, kept)] if familiar else kept
    if not known:
        raise BadInput(
            Message(
                "{name} has no familiar word that long; lower the minimum length", name=words.name
            )
        )
    description = f"{counted(len(known), 'familiar word' if familiar else 'word')} of {words.name}"
    vocabulary = ListVocabulary(words.name, description, words, skipped, lexicon=words.unparsed)
    if isinstance(rules, OwnRules):
        from letterduel.ghost.solvers.own_variants import OwnVariantSolver

        return OwnVariantSolver(kept, vocabulary, rules)
    solver = (
        FamiliarSolver(known, words, alphabet, vocabulary, rules)
        if part or len(known) < len(kept)
        else ListSolver(kept, alphabet, vocabulary, rules)
    )
    solver._book = book_for(words, known, rules)
    return solver


def _for_a_language(words: object, rules: Rules, budget: Budget) -> Solver:
    from letterduel.automata import Automaton
    from letterduel.automata.grammar import Grammar

    if rules.familiar:
        raise BadInput(Message("only a plain list has familiar words; leave that setting out"))
    if isinstance(words, Grammar):
        from letterduel.ghost.solvers.grammars import solver_for_grammar

        return solver_for_grammar(words, rules)
    if not isinstance(words, Automaton | Compounds):
        raise WrongType("give a list of words, a Lexicon, an Automaton, a Grammar or Compounds")
    from letterduel.ghost.solvers.regular.choosing import solver_for

    solver = solver_for(words, rules, budget)
    if isinstance(words, Compounds):
        solver._book = book_for(words.words, words.words.unparsed.words, rules, str(words))
    return solver


def solve(
    words: Words,
    fragment: str = "",
    *,
    variant: str | Variant = "ghost",
    rule: str = "standard",
    min_length: int | None = None,
    budget: Budget | None = None,
    moves: Detail | bool = None,
    winner_only: bool = False,
    familiar: bool = False,
) -> Solution:
    """The exact value of one position; short for `prepare(...).solve(...)`.

    >>> solution = solve(Lexicon(["bear", "beast"]), "bea")
    >>> solution.outcome.value, solution.plies, solution.winning_moves
    ('win', 2, ('beas',))
    """
    solver = prepare(
        words, variant=variant, rule=rule, min_length=min_length, budget=budget, familiar=familiar
    )
    return solver.solve(fragment, budget=budget, moves=moves, winner_only=winner_only)
