from xml.etree import ElementTree

import pytest
from support.running import ROOT, exit_status, in_terminal, output, record, records, refusal

AUTOMATON = ROOT / "tests" / "samples" / "automaton-v1.json"


def test_each_way_of_giving_a_language(tmp_path):
    (tmp_path / "pattern").write_text("tag\r\n ä* !\r\n", encoding="utf-8-sig")
    for source in (
        ["--regex", "tagä*!"],
        ["--regex-file", tmp_path / "pattern"],
        ["--nfa", AUTOMATON],
    ):
        got = record("ghost", "solve", *source)
        assert (got["outcome"], got["plies"], got["winning_moves"]) == ("draw", None, [])
    assert record("ghost", "solve", "--regex", ".[^a]", "--alphabet", "a-c")["winning_moves"] == [
        *"abc"
    ]


def test_unknown_says_how_far_it_looked():
    options = "--regex", "(a|b)*a(a|b){40}", "--memory-limit", "80M", "--time-limit", 2
    assert "unknown. There is no forced end within" in output("ghost", "solve", *options)


def test_a_drawn_game_can_be_ended():
    text = output("ghost", "play", "--regex", "a*b", stdin="a\n?\n/draw\nn\n")
    for part in ("best play never ends", "'aaa' keeps the draw", "is drawn"):
        assert part in text
    assert records("ghost", "play", "--regex", "a*b", stdin="/draw\n")[-1]["status"] == "drawn"
    assert "not drawn" in output("ghost", "play", "--regex", "aab", stdin="/draw\n")


def test_any_symbol_can_be_played():
    assert records("ghost", "play", "--regex", r"\?A\ +", stdin="?\n \n")[-1]["word"] == "?A "


def test_german_ghost_works_offline_and_shows_the_nouns():
    text = output("ghost", "play", "Haustü", "--compounds", "2-", stdin="R\nn\n")
    assert "You made 'Haustür' (Haus + Tür)" in text


def test_the_picture_has_loops_colours_and_escaped_labels(tmp_path):
    output("ghost", "solve", "--regex", r'("|\\)a*b|&lt;', "--draw", tmp_path / "game.dot")
    dot = (tmp_path / "game.dot").read_text(encoding="utf-8")
    assert r'"\"" -> "\""' in dot and "#f7e7a8" in dot
    texts = {node.text for node in ElementTree.parse(tmp_path / "game.svg").iter()}
    assert {'"', "&lt;", "draw"} <= texts


def test_ctrl_c_stops_a_search_with_its_answer_so_far():
    terminal = in_terminal("ghost", "solve", "--regex", "(a|b)*a(a|b){40}")
    terminal.expect("Solving: ")
    terminal.sendintr()
    terminal.expect("no forced end within(?s:.*)you stopped it")
    assert exit_status(terminal) == 130


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--regex", "a", "--words", "british"], "--regex and --words"),
        (["--regex", "a", "--nfa", "x"], "--regex and --nfa"),
        (["--regex", "a", "--compounds", "2"], "--regex and --compounds"),
        (["--alphabet", "ab"], "is for patterns"),
        (["--regex", ""], "empty language"),
        (["--nfa", "missing.json"], "cannot read 'missing.json'"),
        (["--compounds", "two"], "2-3"),
        (["--compounds", "3-2"], "2-3"),
        (["x", "--regex", "a+"], "starts with 'x'"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert cause in refusal("ghost", "solve", *arguments)
