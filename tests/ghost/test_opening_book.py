"""First moves that are looked up, in the package or in the cache."""

import json
from random import Random
from zipfile import ZipFile

import pytest

from letterduel import Lexicon, ghost
from letterduel.base.budget import Budget
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.ghost.solvers.opening_book import SHIPPED
from letterduel.words import bundled

AT_ONCE = Budget(seconds=0)
SLOW_VARIANTS = [*VARIANTS][1:]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_CACHE", str(tmp_path / "cache"))


def unaided(words, **rules):
    solver = ghost.prepare(words, **rules)
    solver._book = None
    return solver


@pytest.mark.parametrize("variant", SLOW_VARIANTS)
def test_the_book_says_what_a_search_does(variant, compiled):
    words = Lexicon.load("italian-common")
    looked_up = ghost.prepare(words, variant=variant).solve(moves="all", budget=AT_ONCE)
    assert looked_up == unaided(words, variant=variant).solve(moves="all")


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.DICTIONARIES)
def test_every_dictionary_is_in_the_book(name):
    words = Lexicon.load(name)
    for variant in SLOW_VARIANTS:
        found = ghost.solve(words, variant=variant, familiar=True, moves="all", budget=AT_ONCE)
        assert not found.stopped
    assert ghost.solve(words, variant="xghost", budget=AT_ONCE).plies


def test_each_entry_agrees_with_its_own_lines():
    with ZipFile(SHIPPED) as book:
        entries = [json.loads(book.read(name)) for name in book.namelist()]
    assert len(entries) > 100
    for outcome, plies, winning, lines in entries:
        assert (outcome == "win") == bool(winning) == (plies % 2 == 0)
        for move, (line, word) in lines.items():
            assert line[0] == move and sorted(line[-1]) == sorted(word)
            assert (move in winning) == (len(line) % 2 == 0)
            assert len(line) >= plies if move in winning else winning or len(line) <= plies


def test_german_ghost_is_in_the_book():
    nouns = ghost.Compounds(Lexicon.load(bundled.MORE_GERMAN_NOUNS))
    player = ghost.PerfectPlayer(ghost.prepare(nouns, variant="superghost"), Random(0), AT_ONCE)
    assert player.choose("").outcome is not ghost.Outcome.UNKNOWN


@pytest.mark.parametrize("rules", [{"min_length": 5}, {"rule": "prefix"}])
def test_other_rules_are_not_looked_up(rules):
    words = Lexicon.load("american-common")
    assert ghost.solve(words, variant="xghost", budget=AT_ONCE, **rules).stopped


def test_a_long_file_is_solved_once_and_afresh_when_it_changes(tmp_path, american, compiled):
    def solved(budget=None):
        return ghost.solve(Lexicon.load(file), variant="superghost", budget=budget)

    (file := tmp_path / "words.txt").write_text("\n".join(american.words[:21_000]))
    assert solved(AT_ONCE).stopped
    assert (first := solved()) == solved(AT_ONCE)
    for kept in (tmp_path / "cache").glob("*/*"):
        kept.write_bytes(kept.read_bytes()[:-1])
    assert solved(AT_ONCE).stopped and solved() == first
    file.write_text("\n".join(american.words[1:21_001]))
    assert solved(AT_ONCE).stopped


@pytest.mark.parametrize("variant", SLOW_VARIANTS)
def test_moves_that_are_tried_in_turns_give_the_same_values(variant, compiled, monkeypatch):
    words = Lexicon.load("american-common")
    monkeypatch.setattr("letterduel.ghost.solvers.lists.solver._FIRST_TURN_SECONDS", 1e-4)
    assert unaided(words, variant=variant).solve() == ghost.solve(words, variant=variant)
