import re
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings, strategies as st
from support.ghost_reference import RULE_SETS
from support.patterns import patterns
from support.running import cases

from letterduel import Automaton, Budget, geography, ghost
from letterduel.base import budget
from letterduel.errors import BadInput, OutOfBudget
from letterduel.geography import Graph, direct, encodings, machines, samples
from letterduel.geography.machines import NOUNS
from letterduel.geography.patterns import REPAIRS, theorem_3
from letterduel.geography.samples import extremes, fan, german_extremes, random_graph

BOTH_ENDS = ("superghost", "superduperghost")
REPAIRED = [
    *((via, None, None) for via in ("direct", "nfa", "regex", "spook", "german", "xghost")),
    *((via, None, rule) for via in BOTH_ENDS for rule in ("standard", "prefix")),
    *(("german", variant, rule) for variant in BOTH_ENDS for rule in ("standard", "prefix")),
    ("german", "xghost", "prefix"),
    *(("german-regex", variant, None) for variant in ("ghost", *BOTH_ENDS, "xghost")),
    *((via, variant, rule) for via in ("order-free", "starless") for variant, rule in RULE_SETS),
]
edge_lists = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=9)


def graph(text):
    return Graph.of([tuple(edge) for edge in text.split()], 0, [0])


def mover_wins(edges, path):
    moves = [head for tail, head in edges if tail == path[-1] and head not in path]
    return any(not mover_wins(edges, [*path, head]) for head in moves)


def outcome(instance, **changes):
    rules = {"variant": instance.variant, "rule": instance.rule, **changes}
    return ghost.solve(instance.automaton(), rules.pop("fragment", ""), **rules).outcome


@pytest.mark.parametrize("via", ["direct", "nfa", "regex", "german"])
def test_known_values(via):
    for case in cases("geography"):
        solution = geography.solve(Graph.of(case["edges"], case["start"]), via)
        assert solution.first_player_wins == case["first_player_wins"], case


@pytest.mark.parametrize(("via", "variant", "rule"), REPAIRED)
@settings(max_examples=20)
@given(edge_lists)
def test_each_repaired_reduction_gives_the_winner_and_a_winning_line(via, variant, rule, edges):
    game = Graph.of(edges, 0, [0])
    solution = geography.solve(game, via, variant=variant, rule=rule, budget=Budget(60))
    wins, line = mover_wins(edges, [0]), [int(vertex) for vertex in solution.line]
    assert solution.first_player_wins == wins
    assert line[0] == 0 and len(set(line)) == len(line) and set(pairwise(line)) <= set(edges)
    assert not game.moves(solution.line)
    for moves in range(len(line)):
        assert mover_wins(edges, line[: moves + 1]) == (wins != moves % 2)


@pytest.mark.parametrize(
    ("to", "rule", "plies"),
    [
        *((to, rule, lambda p: p + 2) for to in BOTH_ENDS for rule in ("standard", "prefix")),
        ("xghost", "prefix", lambda p: 3 * p + 2),
    ],
)
@settings(max_examples=25)
@given(patterns(("a", "b", "<", "%"), size=4))
def test_the_encodings_keep_the_value_of_any_pattern(to, rule, plies, pattern):
    classic = ghost.solve(Automaton.from_regex(pattern))
    solver = geography.encode_pattern(pattern, to, rule=rule).solver()
    encoded = solver.solve(budget=Budget(60))
    assert encoded.outcome == classic.outcome
    assert encoded.plies == (classic.plies and plies(classic.plies))


@pytest.mark.parametrize(
    ("pattern", "to", "rule"),
    [
        *((p, to, "standard") for p in ("a|aa", "aa|baa") for to in BOTH_ENDS),
        ("a", "xghost", "prefix"),
        ("a", "xghost", "standard"),
    ],
)
def test_counterexamples_to_the_printed_corollaries(pattern, to, rule):
    printed = geography.encode_pattern(pattern, to, rule=rule, as_printed=True)
    assert outcome(printed) != ghost.solve(Automaton.from_regex(pattern)).outcome


@pytest.mark.parametrize("to", BOTH_ENDS)
def test_corollaries_2_and_3_hold_as_printed_under_the_papers_rule_or_from_the_markers(to):
    printed = geography.encode_pattern("a|aa", to, as_printed=True)
    assert outcome(printed) == outcome(printed, rule="standard", fragment="##") == "loss"


def test_corollary_4_is_not_mended_by_negation_nor_for_the_standard_rule():
    assert outcome(geography.encode_pattern("a|ba", "xghost", as_printed=True)) == "win"
    assert ghost.solve(Automaton.from_regex("a|ba")).outcome == "win"
    assert outcome(geography.encode_pattern("a|aa", "xghost"), rule="standard") == "win"
    with pytest.raises(BadInput, match="only under the prefix rule"):
        geography.encode_pattern("a|aa", "xghost", rule="standard")


@pytest.mark.parametrize(
    ("edges", "missing"), [("01 02", "same turn"), ("01 12", "first move"), ("00", "back to start")]
)
def test_theorem_3_needs_each_of_its_repairs(edges, missing):
    wins = geography.solve(graph(edges)).first_player_wins
    assert (outcome(theorem_3(graph(edges), REPAIRS, budget.Meter())) == "win") == wins
    assert (
        outcome(theorem_3(graph(edges), set(REPAIRS) - {missing}, budget.Meter())) == "win"
    ) != wins


@pytest.mark.parametrize(("edges", "via"), [("", "spook"), ("01 10 12", "german")])
def test_counterexamples_to_the_printed_theorems(edges, via):
    truth, repaired = (geography.solve(graph(edges), route) for route in ("direct", via))
    printed = geography.solve(graph(edges), via, as_printed=True)
    assert printed.first_player_wins != truth.first_player_wins == repaired.first_player_wins


@pytest.mark.parametrize(
    ("edges", "variant", "wrong"),
    [*(("01 02 12 21", variant, "win") for variant in BOTH_ENDS), ("01 02 12", "xghost", "loss")],
)
def test_corollary_5_fails_from_the_empty_fragment_under_the_standard_rule(edges, variant, wrong):
    instance = geography.reduce(graph(edges), "german", variant=variant)
    assert outcome(instance, rule="standard") == wrong != outcome(instance)


def test_no_insertion_turns_one_noun_into_another():
    assert all(len(noun) % 2 for noun in NOUNS)
    firsts = {noun[0] for noun in NOUNS}
    assert len(firsts - {"s"}) == len(NOUNS)
    assert firsts.isdisjoint(noun[1] for noun in NOUNS)


def test_german_xghost_with_five_first_moves():
    game = graph("01 02 03 04 05 15 25 35 45")
    solution = geography.solve(game, "german", variant="xghost")
    assert (solution.first_player_wins, solution.line) == (True, ("0", "5"))


@pytest.mark.parametrize(("via", "variant", "rule"), REPAIRED)
def test_each_reduction_on_extreme_graphs(via, variant, rule):
    for game in [*extremes(5), *(german_extremes() if via == "german" else ())]:
        solution = geography.solve(game, via, variant=variant, rule=rule)
        assert solution.first_player_wins == mover_wins(game.edges, ["0"]), game


@pytest.mark.parametrize("variant", ["ghost", "xghost"])
def test_german_joins_nouns_for_a_wide_choice(variant):
    assert geography.solve(fan(45, 42), "german", variant=variant).fragment == "mädchentagtag"
    all_answered = Graph.of([e for n in range(1, 46) for e in ((0, n), (n, "end"))], 0)
    assert geography.solve(all_answered, "german", variant=variant).first_player_wins is False


def test_check_catches_a_noun_that_xghost_can_change(monkeypatch):
    for module in (machines, samples):
        monkeypatch.setattr(module, "NOUNS", (*NOUNS[:4], "apfel"))
    found = geography.check("german", Random(0), graphs=20, most_vertices=2, variant="xghost")
    assert found.disagreements


def test_check_draws_sparse_and_dense_graphs():
    rng = Random(0)
    drawn = [random_graph(rng, 8) for _ in range(300)]
    sizes = [len(game.edges) for game in drawn if len(game.vertices) == 8]
    assert min(sizes) < 12 and max(sizes) > 56


@pytest.mark.slow
@pytest.mark.parametrize(("via", "most"), [("regex", 400), ("spook", 40), ("order-free", 36)])
def test_the_most_vertices_that_a_reduction_takes(via, most):
    assert geography.solve(fan(most - 1, 2), via).line == ("0", "2")
    with pytest.raises(BadInput, match=f"at most {most} vertices"):
        geography.reduce(fan(most, 2), via)


def test_the_printed_german_needs_four_colours():
    def complete(size):
        return Graph.of([(a, b) for a in range(size) for b in range(a)], 0)

    assert len(geography.reduce(complete(4), "german", as_printed=True).symbols) == 3
    with pytest.raises(BadInput, match="four-colouring"):
        geography.reduce(complete(5), "german", as_printed=True)


def test_vertices_named_like_states_are_kept_apart():
    edges = [("entry", "stuck"), ("stuck", "a in Gentry"), ("a in Gentry", "a")]
    assert geography.solve(
        Graph.of(edges, "entry"), "german", variant="superghost"
    ).first_player_wins


@pytest.mark.slow
@pytest.mark.parametrize("via", ["direct", "nfa"])
def test_a_long_path_and_a_spent_budget(via):
    path = Graph.of(pairwise(range(600 if via == "nfa" else 1200)), 0)
    assert geography.solve(path, via).first_player_wins is True
    assert geography.solve(graph("01 12"), via, budget=Budget(0)).first_player_wins is None


@pytest.mark.parametrize("small", [0, 128])
def test_the_direct_solver_against_brute_force(monkeypatch, small):
    monkeypatch.setattr(direct, "_SMALL", small)
    rng = Random(small)
    for _ in range(300):
        size = rng.randint(2, 14)
        edges = [(v, (v + rng.randint(-3, 3)) % size) for v in range(size) for _ in range(2)]
        edges += [(head, tail) for tail, head in edges if rng.random() < 0.3]
        solution = geography.solve(game := Graph.of(edges, 0))
        wins, line = solution.first_player_wins, [int(vertex) for vertex in solution.line]
        assert not game.moves(solution.line) and len(set(line)) == len(line)
        for moves in range(len(line)):
            assert mover_wins(game.edges, solution.line[: moves + 1]) == (wins != moves % 2)


@pytest.mark.parametrize("shape", ["chain", "two-way chain", "lollipop", "triangles"])
def test_a_large_sparse_graph(shape):
    chain = [*pairwise(range(10_000))]
    back = {
        "two-way chain": [(head, tail) for tail, head in chain],
        "lollipop": [(9_999, 3)],
        "triangles": [(v, v - 2) for v in range(2, 10_000, 3)],
    }
    solution = geography.solve(Graph.of(chain + back.get(shape, []), 0))
    assert (solution.first_player_wins, len(solution.line)) == (True, 10_000)


@pytest.mark.parametrize("via", ["superghost", "nfa", "order-free"])
def test_a_spent_budget_stops_the_building(via):
    solution = geography.solve(fan(30, 2), via, budget=0)
    assert (solution.first_player_wins, solution.stopped) == (None, "the time limit ran out")
    with pytest.raises(OutOfBudget):
        geography.reduce(fan(3, 2), via).solver(Budget(0))


def test_the_line_stops_when_the_budget_does(monkeypatch):
    now, spell = [0.0], encodings.marked

    def slowly(*arguments):
        now[0] += 1
        return spell(*arguments)

    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(encodings, "marked", slowly)
    solution = geography.solve(fan(12, 12), "superghost", budget=4)
    assert (solution.first_player_wins, solution.line, now[0]) == (True, ("0",), 5)


def test_the_starless_pattern_is_finite_and_the_german_one_is_compounds():
    game = graph("01 10 12")
    assert not geography.reduce(game, "starless").solver().is_endless
    words = geography.reduce(game, "german-regex", variant="superghost").automaton()
    assert all(re.fullmatch("sonnesonne(tag|nacht|uhr)+berg", w) for w in words.shortest_words(50))


def test_check_finds_the_smallest_disagreement_and_none_in_a_repair():
    printed = geography.check("german", Random(1), graphs=150, as_printed=True)
    assert printed.disagreements and len(printed.smallest.edges) == 3
    repaired = geography.check("german", Random(1), graphs=150)
    assert (repaired.graphs, repaired.disagreements, repaired.smallest) == (150, 0, None)
