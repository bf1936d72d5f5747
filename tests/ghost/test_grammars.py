"""Ghost on context-free languages, against brute force and against the pattern solver."""

import time
from functools import cache
from itertools import product
from random import Random

import pytest
from support.running import output, record, refusal

from letterduel import Automaton, Grammar, ghost, records
from letterduel.errors import BadInput

LONGEST = 6
STRINGS = ["".join(each) for size in range(LONGEST + 1) for each in product("ab", repeat=size)]


def random_rules(rng, names="SAB"):
    def option():
        return "".join(rng.choices(f"aabb{names}", k=rng.choice([0, 1, 1, 2, 2, 3])))

    return {name: [option() for _ in range(rng.randint(1, 3))] for name in names}


def as_grammar(rules):
    return Grammar("\n".join(f"{name} -> {' | '.join(each)}" for name, each in rules.items()))


def beginnings(rules):
    """Every word, cut off after one letter more than the longest string."""
    found = {name: set() for name in rules}
    while True:
        before = sum(map(len, found.values()))
        for name, options in rules.items():
            for option in options:
                words = {""}
                for symbol in option:
                    words = {
                        (a + b)[: LONGEST + 1] for a in words for b in found.get(symbol, symbol)
                    }
                found[name] |= words
        if sum(map(len, found.values())) == before:
            return found["S"]


@pytest.mark.parametrize("min_length", [1, 3])
def test_any_grammar_against_brute_force(min_length):
    rng, compared = Random(min_length), 0
    for _ in range(120):
        rules = random_rules(rng)
        if not (words := {word for word in beginnings(rules) if len(word) >= min_length}):
            with pytest.raises(BadInput, match=r"no word|empty language"):
                ghost.prepare(as_grammar(rules), min_length=min_length)
            continue
        solver = ghost.prepare(as_grammar(rules), min_length=min_length)
        legal = {word[:size] for word in words for size in range(len(word) + 1)}
        for text in STRINGS:
            assert (solver.is_legal(text), solver.is_word(text)) == (text in legal, text in words)
        for text in STRINGS[:15]:
            word = solver.example(text)
            assert (word is not None) == any(text + letter in legal for letter in "ab")
            assert word is None or (solver.has_word(word) and word[:-1].startswith(text))

        @cache
        def ends_within(text, plies, words=frozenset(words), legal=frozenset(legal)):
            if text in words or not plies:
                return text in words and plies % 2 == 0
            results = [ends_within(text + c, plies - 1) for c in "ab" if text + c in legal]
            return all(results) if plies % 2 else any(results)

        plies = next((n for n in range(LONGEST + 1) if ends_within("", n)), None)
        found = solver.solve(budget=0.02 if plies is None else None)
        assert found.plies == plies or (plies is None and found.plies > LONGEST), rules
        compared += plies is not None
    assert compared > 30


@pytest.mark.parametrize("is_left_linear", [False, True])
def test_regular_grammars_agree_with_the_pattern_solver(is_left_linear):
    rng, outcomes = Random(0), set()
    for _ in range(150):
        moves = [(rng.choice("SABC"), rng.choice("ab"), rng.choice("SABC")) for _ in range(7)]
        try:
            wanted = ghost.solve(Automaton.from_transitions(moves, start="S", accept="C"))
        except BadInput:
            continue
        if is_left_linear:
            lines = ["C -> C", "S -> ε", *(f"{t} -> {s}{letter}" for s, letter, t in moves)]
        else:
            lines = ["S -> S", "C -> ε", *(f"{s} -> {letter}{t}" for s, letter, t in moves)]
        assert ghost.solve(Grammar("\n".join(lines)), budget=20) == wanted
        outcomes.add(wanted.outcome)
    assert outcomes == {"win", "loss", "draw"}


@pytest.mark.parametrize("rule", ["standard", "prefix"])
@pytest.mark.parametrize("variant", ["superghost", "superduperghost"])
def test_both_ends_against_the_list_of_a_finite_grammar(variant, rule):
    rng, outcomes = Random(0), set()
    for _ in range(40):
        rules = {
            name: ["".join(rng.choices(f"ab{later}", k=rng.randint(0, 3))) for _ in range(2)]
            for name, later in (("S", "AAB"), ("A", "B"), ("B", ""))
        }
        if not (words := beginnings(rules) - {""}) or max(map(len, words)) > LONGEST:
            continue
        ours = ghost.prepare(as_grammar(rules), variant=variant, rule=rule)
        listed = ghost.prepare(words, variant=variant, rule=rule, min_length=1)
        for text in STRINGS[:31]:
            assert ours.is_legal(text) == listed.is_legal(text)
            if listed.is_legal(text):
                assert ours.solve(text) == listed.solve(text), rules
                outcomes.add(ours.solve(text).outcome)
            word = ours.example(text)
            longer = {
                w for w in words - {text} if (w.startswith(text) if rule == "prefix" else text in w)
            }
            assert word in (longer or [None])
    assert outcomes == {"win", "loss"}


def test_both_ends_of_an_endless_grammar():
    nested = ghost.prepare(Grammar("S -> aSb | c"), variant="superghost")
    assert (nested.moves("cb"), nested.example("cbb")) == (["acb", "cbb"], "aacbb")
    with pytest.raises(BadInput, match="minimum length"):
        ghost.prepare(Grammar("S -> aSb | c"), variant="superghost", min_length=2)
    with pytest.raises(BadInput, match=r"no word|empty language"):
        ghost.prepare(Grammar("S -> ε"), variant="superghost")


@pytest.mark.parametrize(
    ("text", "word", "other"),
    [
        ("S → aSb | ε", "aabb", "aSb"),
        ("S -> ( S ) S |", "(())()", "(()"),
        ("<sum> ::= <n> | <sum> '+' <n>\n<n> ::= \"10\" | 'X'", "10+X", "1+X"),
        ("E -> T E'\nE' -> + T E' | epsilon\nT -> x", "x+x", "x+"),
        ("expr -> term\n  | expr - term  # a comment\n\nterm -> n", "n-n", "term"),
        ("S -> NP VP | B\nNP -> we\nVP -> go\nC -> c", "wego", "B"),
        ("S -> '#' | '|' a | 'ε'", "|a", ""),
    ],
)
def test_notations(text, word, other):
    assert (word in Grammar(text), other in Grammar(text)) == (True, False)


def test_endless_play_is_a_draw_only_if_that_is_proven():
    nested = ghost.prepare(Grammar("S -> aSbb | cc | acc"))
    assert nested.is_endless and not ghost.prepare(Grammar("S -> S | AA\nA -> a | ε")).is_endless
    assert ghost.solve(Grammar("S -> aS | b")).outcome == "draw"
    found = ghost.solve(Grammar("S -> aSbb | c"), budget=0.2)
    assert (found.outcome, found.horizon > 5) == ("unknown", True)


def test_the_commands(tmp_path):
    (file := tmp_path / "g.txt").write_text("S -> aSb | ab\r\n", encoding="utf-16")
    assert record("ghost", "solve", "--grammar", file)["outcome"] == "win"
    assert "Superduperghost only" in refusal(
        "ghost", "solve", "--grammar", file, "--variant", "spook"
    )
    saved = tmp_path / "game.json"
    output("ghost", "play", "--grammar", file, "--save", saved, stdin="a\n")
    assert records.load(saved).match.view.fragment == "aa"
    file.write_text("S -> a\nb c\n")
    assert "line 2 of g.txt" in refusal("ghost", "solve", "--grammar", file)


def test_a_long_run_of_capitals_is_read_in_good_time():
    start = time.process_time()
    assert Grammar(f"S -> {'A' * 50_000}\nA -> a").symbols == "a"
    assert time.process_time() - start < 10
