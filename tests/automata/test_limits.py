"""Small files that spell out to something vast, under a cap on memory."""

import json
import resource
from functools import partial

import pytest
from support.running import run_process

from letterduel import Automaton
from letterduel.errors import BadInput

CAP = 400 << 20


def capped(*arguments):
    cap = partial(resource.setrlimit, resource.RLIMIT_DATA, (CAP, CAP))
    return run_process(*arguments, "--json", preexec_fn=cap)


def assert_refused(done, cause):
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and cause in line


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("a{200001}", "over 200,000 symbols"),
        ("a{200001,}", "over 200,000 symbols"),
        ("(a{100000}|b{100001})*", "over 200,000 symbols"),
        ("((a{60}){60}){60}", "over 200,000 symbols"),
        ("a{200001}|" + "b" * 50_000, "over 200,000 symbols"),
        ("(" + "|" * 500 + "a){190000}", "too large"),
        ("(" * 91 + "a" + ")+" * 90 + "){190000}", "too large"),
        ("[a-z]{190000}abcdefghijklmnopqrstuvwxyz", "too large"),
    ],
    ids=lambda value: value[:24],
)
def test_patterns(pattern, cause):
    assert_refused(capped("ghost", "solve", "--regex", pattern), cause)


def test_the_limit_on_repeats_is_exact_and_spares_what_is_written_out():
    assert "b" in Automaton.from_regex("a{200000}|b")
    assert "b" in Automaton.from_regex(f"({'a' * 200_001}|b)+")
    with pytest.raises(BadInput):
        Automaton.from_regex("a{199999}b{2}")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        pytest.param(lambda: f'[0,"{"a" * 10_000_000}",1]', "too large", id="one long text"),
        pytest.param(lambda: '[0,"a",1],' * 4_500_000 + "[]", "over 4,000,000", id="many rows"),
    ],
)
def test_automata(tmp_path, rows, cause):
    head = '"format": "letterduel-nfa", "version": 1, "start": 0, "accept": 1'
    (path := tmp_path / "nfa").write_text(f'{{{head}, "transitions": [{rows()}]}}')
    assert_refused(capped("ghost", "solve", "--nfa", path), cause)


def test_a_grammar_that_uses_a_long_word_many_times(tmp_path):
    endings = (chr(0x4E00 + n % 200) + chr(0x4E00 + n // 200) for n in range(40_000))
    text = f"S -> {'|'.join(f'A{ending}' for ending in endings)}\nA -> {'😀' * 4000}"
    (path := tmp_path / "grammar").write_text(text, encoding="utf-8")
    assert json.loads(capped("ghost", "solve", "--grammar", path).stdout)["plies"] == 4002


def test_dot_that_joins_two_large_groups(tmp_path):
    group = " ".join(map(str, range(20_000)))
    (path := tmp_path / "graph").write_text(f"digraph {{ {{{group}}} -> {{{group}}} }}")
    assert_refused(capped("geography", "solve", path, "--start", 0), "too many edges")
