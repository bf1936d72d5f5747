"""Bags of letters, against trying every order."""

from collections import Counter
from itertools import combinations, product
from random import Random

import highspy
import numpy
import pytest
from hypothesis import given, strategies as st

from letterduel import Automaton, ghost
from letterduel.automata import anagrams, flows
from letterduel.automata.automaton import nfa_of
from letterduel.automata.lattices import is_spanned
from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget


def random_pattern(rng, depth=3):
    if not depth or rng.random() < 0.15:
        return rng.choice(["a", "b", "c", "[ab]", "[abc]"])
    one, other = (random_pattern(rng, depth - 1) for _ in range(2))
    return rng.choice(
        [one + other, one + other, f"({one}|{other})", f"({one})*{other}", f"({one})*"]
    )


def bags_of(nfa, longest):
    """The letter counts of its words, by walking it."""
    found, level = set(), {(0, (0,) * len(nfa.classes))}
    for _ in range(longest + 1):
        found |= {counts for state, counts in level if state in nfa.accepting}
        level = {
            (target, tuple(count + (n == letter) for n, count in enumerate(counts)))
            for state, counts in level
            for letter, target in nfa.rows[state]
        }
    return found


@pytest.mark.parametrize("seed", range(8))
def test_each_method_finds_just_the_words(seed, monkeypatch):
    monkeypatch.setattr(anagrams, "_FEW_SUB_BAGS", 2)
    rng = Random(seed)
    words = Automaton.from_regex("|".join(random_pattern(rng) for _ in range(rng.randint(1, 3))))
    nfa, meter = nfa_of(words), Meter()
    known, by_parts = bags_of(nfa, 22), anagrams.Anagrams(nfa)
    for counts in product(range(3), repeat=len(nfa.classes)):
        letters = [letter for letter, count in enumerate(counts) for _ in range(count)]
        orders = [by_parts.order(letters, meter), flows.word_with(nfa, counts, False, meter)]
        for order in orders:
            assert (order is not None) == (counts in known)
            if order is not None:
                assert sorted(order) == letters
                assert "".join(nfa.classes[letter][0] for letter in order) in words
        fits = any(all(map(int.__le__, counts, bag)) for bag in known)
        assert (by_parts.order(letters, meter, may_add=True) is not None) == fits
        if rng.random() < 0.2:
            assert (flows.word_with(nfa, counts, True, meter) is not None) == fits


def test_a_large_bag_of_many_letters():
    """Trying its sub-bags would never end."""
    letters = "abcdefghijklmnopqrst"
    pairs = [one + other for one, other in zip(letters, letters[1:] + "a", strict=True)]
    solver = ghost.prepare(Automaton.from_regex(f"({'|'.join(pairs)})+"), variant="spook")
    bag = solver.read(letters * 9)
    assert Counter(solver.word(bag)) == Counter(bag) and solver.has_word(solver.word(bag))
    assert not solver.is_word(almost := solver.read(bag + "ac"))
    assert solver.has_word(word := solver.example(almost)) and Counter(word) > Counter(almost)


@pytest.fixture(params=["kInfeasible", "kOptimal", "kSolveError"])
def lying_solver(request, monkeypatch):
    """Always the same verdict, backed by random numbers."""
    rng = Random(0)

    class Liar(highspy.Highs):
        def getModelStatus(self):  # noqa: N802
            return getattr(highspy.HighsModelStatus, request.param)

        def getSolution(self):  # noqa: N802
            solution = highspy.HighsSolution()
            solution.col_value = [rng.uniform(-1, 3) for _ in range(self.getNumCol())]
            return solution

        def getDualRay(self):  # noqa: N802
            return None, True, numpy.array([rng.uniform(-1, 1) for _ in range(self.getNumRow())])

    monkeypatch.setattr(highspy, "Highs", Liar)


@pytest.mark.parametrize("pattern", ["(ab)*", "a(bb)*|b", "(aa)*b"])
def test_no_verdict_rests_on_floating_point(lying_solver, pattern):
    nfa = nfa_of(words := Automaton.from_regex(pattern))
    known = bags_of(nfa, 6)
    for counts in product(range(3), repeat=2):
        order = flows.word_with(nfa, counts, False, Meter())
        assert (order is not None) == (counts in known)
        if order is not None:
            assert tuple(map(order.count, range(2))) == counts
            assert "".join(nfa.classes[letter] for letter in order) in words


def test_an_unfinished_search_gives_no_verdict():
    with pytest.raises(OutOfBudget):
        flows.word_with(nfa_of(Automaton.from_regex("(ab)*")), [9, 8], False, Meter(Budget(0)))


def test_an_odd_number_of_letters_cannot_be_paired():
    pairs = "|".join(one + other for one, other in combinations("abcdefgh", 2))
    nfa = nfa_of(Automaton.from_regex(f"({pairs})*"))
    assert flows.word_with(nfa, [31] + [30] * 7, False, Meter()) is None
    assert len(flows.word_with(nfa, [31] * 2 + [30] * 6, False, Meter())) == 242


vectors = st.tuples(*[st.integers(-6, 6)] * 2)


@given(vectors, st.lists(vectors, max_size=3))
def test_lattices_against_walking_them(vector, generators):
    found = [(0, 0)]
    seen = {*found}
    for x, y in found:
        for (dx, dy), sign in product(generators, (1, -1)):
            point = x + sign * dx, y + sign * dy
            if point not in seen and max(map(abs, point)) <= 24:
                seen.add(point)
                found.append(point)
    assert is_spanned(vector, generators) == (vector in seen)
