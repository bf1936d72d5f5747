from pathlib import Path

import pytest
from support.ghost_reference import VARIANTS
from support.running import cases

from letterduel import Budget, Lexicon, ghost


@pytest.mark.parametrize("variant", VARIANTS)
def test_known_values_on_enable(enable, variant):
    solvers = {n: ghost.prepare(enable, variant=variant, min_length=n) for n in (3, 4)}
    for case in cases("ghost-dictionary"):
        if case["variant"] == variant:
            got = solvers[case["min_length"]].solve(case["fragment"])
            wanted = case["outcome"], case["plies"], tuple(case["winning_moves"])
            assert (got.outcome, got.plies, got.winning_moves) == wanted, case


@pytest.mark.parametrize("reply", ["targ", "botc", "abam"])
def test_the_published_replies_to_the_ita_puzzle_win(enable, reply):
    assert reply in ghost.solve(enable, reply[:-1]).winning_moves


def test_an_interrupted_search_can_be_resumed(enable, tmp_path, monkeypatch):
    def interrupt(positions):
        raise KeyboardInterrupt

    monkeypatch.setenv("LETTERDUEL_CACHE", str(tmp_path))
    solver = ghost.prepare(enable, variant="spook")
    with pytest.raises(KeyboardInterrupt):
        solver.solve(budget=Budget(progress=interrupt))
    assert solver.solve().winning_moves == ("d", "e", "h", "q", "s")


def test_german_is_solved_in_every_variant(compiled):
    path = Path("/usr/share/dict/ngerman")
    if not path.exists():
        pytest.skip("needs Debian's wngerman")
    words = Lexicon.load(path)
    assert len(words.alphabet.letters) > 32
    for variant in VARIANTS:
        solver = ghost.prepare(words, variant=variant)
        root = solver.solve()
        reply = solver.value_of(solver.best_move("", solver.moves("")).fragment)
        assert reply.outcome == root.outcome
        assert len(reply.line.word) == reply.plies >= root.plies
