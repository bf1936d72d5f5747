"""Counter programs and tape games, and the games of Ghost that stand for them."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from support.running import cases, output, record, records, refusal

from letterduel import theory
from letterduel.errors import BadInput
from letterduel.theory.alternating import random_alternating_machine
from letterduel.theory.checking import KINDS
from letterduel.theory.reductions import FOR_PROGRAMS, FOR_TAPE_GAMES, TARGETS


def text_of(case):
    return "\n".join(case["lines"])


@pytest.mark.slow
@pytest.mark.parametrize("to", ["spook", "xghost", "grammar"])
def test_known_programs(to):
    for case in cases("counter-programs"):
        steps = case["steps"]
        assert theory.Program.parse(text_of(case)).steps(1000) == steps
        found = theory.reduce(text_of(case), to).solver().solve(budget=None if steps else 0.1)
        assert found.plies == (steps and 2 * steps + 2)
        assert found.outcome in (["win"] if steps else ["draw", "unknown"])


@pytest.mark.parametrize("to", FOR_TAPE_GAMES)
def test_known_tape_games(to):
    for case in cases("tape-games")[:: 3 if "super" in to else 1]:
        assert theory.TapeGame.parse(text_of(case)).outcome == case["outcome"]
        assert theory.reduce(text_of(case), to).solver().solve().outcome == case["outcome"]


@pytest.mark.parametrize("to", KINDS)
def test_random_machines_agree(to):
    found = theory.check(to, Random(2), machines=8)
    assert (found.machines, found.disagreements) == (8, 0)
    assert found.long_runs or KINDS[to] == "graph"


def accepts_within(machine, position, depth):
    after = machine.table.options(position).values()
    results = (depth > 0 and accepts_within(machine, each, depth - 1) for each in after)
    return all(results) if position.state in machine.universal else any(results)


def test_lemma_1_against_a_search_of_the_computation_tree():
    rng, seen = Random(0), set()
    for _ in range(150):
        machine = random_alternating_machine(rng)
        assert theory.AlternatingMachine.parse(str(machine)) == machine
        is_quick = machine.accepts and machine.length <= 7
        assert accepts_within(machine, machine.table.start, 7) == is_quick
        seen.add((machine.accepts, machine.tape_game().outcome))
    assert seen == {(True, "win"), (False, "loss"), (False, "draw")}


def test_the_check_of_lemma_1_catches_a_game_without_passes(monkeypatch):
    monkeypatch.setattr(theory.AlternatingMachine, "tape_game", lambda machine: machine.table)
    assert theory.check("tape", Random(0), machines=7).smallest.table.rules == ()


def test_an_alternating_machine_from_the_command_line():
    text = output("theory", "examples", "all-ones")
    for tape, outcome in (("111.", "win"), ("101.", "loss")):
        machine = text.replace("111.", tape)
        game = output("theory", "reduce", "-", "--to", "tape", stdin=machine)
        assert theory.TapeGame.parse(game).outcome == outcome
        assert theory.reduce(machine, "regex").solver().solve().outcome == outcome
    assert "alternating machine" in refusal("theory", "reduce", "stones", "--to", "tape")


def test_the_sharper_games_have_the_promised_form():
    stones = theory.load_machine("stones")
    assert theory.reduce(stones, "binary").automaton().symbols == "01"
    moves = theory.reduce(stones, "dfa-superghost").language.transitions
    assert len({(state, letter) for state, letter, _ in moves}) == len(moves)
    assert {len(letter) for _, letter, _ in moves} == {1}


@pytest.mark.parametrize("variant", ["superghost", "superduperghost"])
def test_theorems_9_and_11_under_the_prefix_rule(variant):
    def solver(case, to):
        return replace(theory.reduce(text_of(case), f"{to}-{variant}"), rule="prefix").solver()

    for case in cases("tape-games")[::5]:
        assert solver(case, "dfa").solve(winner_only=True).outcome == case["outcome"]
    assert solver({"lines": ["inc a 1", "dec a 1 2", "halt"]}, "grammar").solve().plies == 10


def test_a_wrong_reduction_of_your_own_is_caught_and_cut_down():
    def forgetting_the_input(game):
        return theory.reduce(replace(game, tape="0" * len(game.tape)), "regex")

    found = theory.check(forgetting_the_input, Random(0), kind="tape", machines=15)
    assert found.disagreements and (found.smallest.tape, len(found.smallest.rules)) == ("1", 1)
    always_halts = theory.check(lambda program: "ab", Random(0), kind="program", machines=7)
    assert always_halts.smallest.steps(100) is None and len(always_halts.smallest.lines) <= 2


def test_the_examples_do_what_they_say():
    multiply, collatz = map(theory.load_machine, ["multiply", "collatz"])
    *_, last = multiply.with_inputs({"a": 7, "b": 6}).run()
    assert last.counters["c"] == 42
    values = [state.counters["a"] for state in collatz.run() if state.line == 0]
    assert values == [3, 5, 8, 4, 2, 1]
    counting = theory.load_machine("counting")
    assert replace(counting, tape=counting.tape + "000").length > 8 * counting.length


@pytest.mark.parametrize("to", TARGETS)
def test_a_watched_game_is_legal_and_ends_with_the_right_loser(to):
    program = theory.load_machine("multiply").with_inputs({"a": 1, "b": 1})
    machine = program if to in FOR_PROGRAMS else theory.load_machine("stones")
    solver, steps = theory.reduce(machine, to).solver(), [*theory.watch(machine, to)]
    assert [solver.is_word(step.fragment) for step in steps] == [step.is_word for step in steps]
    assert steps[-1].is_word and steps[-1].player == 2 and steps[0].player == 1
    if to in FOR_PROGRAMS:
        assert len(steps) == 2 * program.steps() + (4 if "super" in to else 2)
        assert "c = 1" in steps[-1].machine
    endless = "inc a 0" if to in FOR_PROGRAMS else "tape 0\n0 0 0 0 0"
    assert not any(step.is_word for step in islice(theory.watch(endless, to), 9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("inc a 2\nhalt", "jumps past the end"),
        ("inc a\nhalt", "line 1: cannot read 'inc a'"),
        ("1: halt", "label should be 0"),
        ("b = 1\ninc a 0", "no counter 'b'"),
        ("a = 9999\ninc a 0", "1 to 500 lines"),
        ("", "1 to 500 lines"),
        ("tape 01\n0 0 0 0 2", "line 2"),
        ("tape 01\nuniversal 0\n0 0 0 0 2", "line 3"),
        ("tape 01\nuniversal q", "calls 'q' universal"),
        ("tape 01\n0 0 0 0 1", "a tape game, which reduces to"),
    ],
)
def test_a_bad_machine_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        theory.reduce(text, "spook")


@pytest.mark.slow
@pytest.mark.parametrize("to", ["grammar", "xghost"])
def test_a_game_too_large_to_read_back_is_refused(to):
    program = "".join(f"inc c{n} {n + 1}\n" for n in range(499)) + "halt"
    with pytest.raises(BadInput, match="limit of 1 MB; use a shorter program"):
        theory.reduce(program, to)


@pytest.mark.slow
def test_the_commands(tmp_path):
    (file := tmp_path / "p.txt").write_text("INC a 1\r\n\r\ndec a 2 2 # once\r\nhalt", "utf-8-sig")
    for to in FOR_PROGRAMS:
        arguments = record("theory", "reduce", file, "--to", to, "-o", tmp_path / to)["arguments"]
        assert record("ghost", "solve", *arguments)["plies"] == (8 if "super" in to else 6)
    assert len(records("theory", "watch", file, "--to", "spook", "--input", "a=2")) == 10
    assert "Nobody has lost after 3" in output(
        "theory", "watch", "stones", "--to", "german", "--moves", 3
    )
    assert "--input" in refusal("theory", "reduce", "stones", "--to", "regex", "--input", "a=1")


@pytest.mark.slow
def test_watch_heads_its_columns_and_only_a_game_that_starts():
    head, row, *_ = output("theory", "watch", "stones", "--to", "english").splitlines()
    assert head.index("Meaning") == row.index("rule")
    assert "tape game" in refusal("theory", "watch", "stones", "--to", "spook")


def test_a_printed_example_is_that_machine():
    assert "collatz" in output("theory", "examples")
    text = output("theory", "examples", "stones")
    typed = output("theory", "reduce", "-", "--to", "regex", stdin=text)
    assert typed == output("theory", "reduce", "stones", "--to", "regex")


def test_the_command_checks_a_reduction():
    options = "--to", "spook", "--machines", 3, "--seed", 1
    (found,) = record("theory", "check", *options)["results"]
    assert (found["machines"], found["disagreements"], found["smallest"]) == (3, 0, None)
    assert "This is incomplete" in output("theory", "check", *options, "--time-limit", 0)
