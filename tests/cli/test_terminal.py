"""The command in a real terminal, and the ways that a run can end."""

import re
import shlex
import subprocess
from dataclasses import field
from fractions import Fraction
from typing import NamedTuple

import pexpect
import pytest
from support.running import (
    COMMAND,
    exit_status,
    in_terminal,
    output,
    record,
    records,
    refusal,
    wait_for_input,
)

from letterduel.app.results import Result
from letterduel.cli.encoding import ABSENT, INLINE, Absent, as_line

pytestmark = pytest.mark.usefixtures("own_data")
COLOUR = re.compile(r"\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]")


def test_the_menu_keeps_one_score_across_games(word_file):
    terminal = in_terminal("play", "--plain", "--words", word_file("aaaa"))
    going_first = [("First letter:", "a"), ("Add to aa:", "a"), ("Next round", "")]
    going_second = [("Add to a:", "a"), ("Add to aaa:", "a"), ("Next round", "")]
    for prompt, answer in [
        ("Choose 1-5", "3"),
        ("Guess:", "a"),
        ("you 1, computer 0.*again", "n"),
        ("Choose 1-5", "4"),
        ("Choose 1-5", "5"),
        *going_first[:2],
        ("Next round", "n"),
        ("Go on.*Choose 1-6", "3"),
        *(going_second + going_first) * 3,
        *going_second,
        *going_first[:2],
        ("you 2, computer 0.*again", "n"),
        ("Choose 1-5", "q"),
    ]:
        terminal.expect(prompt)
        terminal.sendline(answer)
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_a_bare_command_offers_the_menu_and_ends_cleanly(key, status):
    terminal = in_terminal("--plain")
    terminal.expect("Choose 1-5")
    wait_for_input(terminal)
    terminal.sendcontrol(key)
    assert exit_status(terminal) == status


def test_without_a_terminal_a_bare_command_prints_help():
    assert output().startswith("Usage: letterduel")
    assert "No such command 'ghots'" in refusal("ghots")


def test_a_friend_types_unseen():
    terminal = in_terminal("hangman", "play", "--friend", "--plain")
    terminal.expect("will not show")
    terminal.sendline("zebra")
    terminal.expect("Guess:")
    assert "zebra" not in terminal.before and "5 letters: blank, blank" in terminal.before
    terminal.sendline("/quit")
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(word_file, environment, coloured):
    terminal = in_terminal("ghost", "solve", "--words", word_file("bear"), **environment)
    assert exit_status(terminal) == 0
    assert bool(COLOUR.search(terminal.before)) == coloured


def test_a_piped_list_leaves_the_keyboard_for_moves():
    terminal = pexpect.spawn(
        "sh",
        ["-c", f"echo ox | {shlex.join(COMMAND)} hangman play --plain --words -"],
        encoding="utf-8",
    )
    terminal.expect("Guess:")
    terminal.sendline("ox")
    terminal.expect("You got it")
    terminal.sendline("n")
    assert exit_status(terminal) == 0
    assert "no terminal" in refusal("hangman", "play", "--words", "-", stdin="ox\n")


@pytest.mark.parametrize("extra", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(extra):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, "hangman", "hint", "___", *extra], stdout=pipe, stderr=pipe
    ) as p:
        p.stdout.close()
        assert (p.stderr.read(), p.wait()) == (b"", 0)


def test_markup_in_a_word_stays_text(word_file):
    assert "[bold]x[/bold]" in output(
        "hangman", "hint", "_", "--words", word_file("[bold]x[/bold]")
    )


def test_the_menu_seats_friends_and_offers_other_variants(word_file):
    menu = "play", "--words", word_file("bear", "beast", "bison")
    assert "Bo made 'bear'" in output(*menu, stdin="10\nAnn\nBo\nb\ne\na\nr\n")
    assert "s+ for the front" in output(*menu, stdin="9\n1\n1\n")


def test_a_bare_group_prints_its_help():
    assert "Prove who wins" in output("ghost")


def test_a_letter_with_two_places_asks_which(word_file):
    table = "--variant", "superghost", "--player", "Ann", "--player", "Bo", "--no-save"
    told = output("ghost", "play", "a", "--words", word_file("banana"), *table, stdin="n\n2\n")
    assert "1) an  2) na" in told and "Bo: Add to na:" in told


def test_a_game_ends_with_the_meaning_in_the_words_own_language():
    terminal = in_terminal("hangman", "play", "--secret", "Hund", "--language", "de", "--plain")
    terminal.expect("Guess")
    terminal.sendline("hund")
    terminal.expect("Haustier")
    terminal.expect("Review the game")
    wait_for_input(terminal)
    terminal.sendeof()
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--plain"], {}), ([], {"LETTERDUEL_PLAIN": "1"}), ([], {"TERM": "dumb"})],
)
def test_the_plain_mode_has_words_for_pictures(flags, environment):
    terminal = in_terminal("hangman", "play", "--secret", "a cab", *flags, **environment)
    for guess in "ax":
        terminal.expect("Guess:")
        terminal.sendline(guess)
    terminal.expect("Guess:")
    told = "4 letters: a, space, blank, a, blank. 5 of 6 lives left. Missed: x."
    assert told in terminal.before and "+--" not in terminal.before
    assert not COLOUR.search(terminal.before)
    terminal.sendline("/quit")
    assert exit_status(terminal) == 0


def test_a_pipe_is_the_same_in_the_plain_mode(monkeypatch):
    game = "hangman", "play", "--secret", "cab", "--no-save"
    usual = output(*game, stdin="a\n")
    monkeypatch.setenv("TERM", "dumb")
    assert "_ a _" in usual and output(*game, "--plain", stdin="a\n") == usual


def test_a_line_corrects_an_earlier_answer(word_file):
    game = "hangman", "play", "--guesser", "--length", 3, "--words", word_file("cat", "act", "abs")
    states = records(*game, stdin="1\nn\n/correct\n/correct A 2\n")
    assert [each["pattern"] for each in states] == ["___", "a__", "a__", "a__", "_a_"]
    assert "give the letter" in states[-2]["message"] and states[-1]["missed"] == ["b"]


@pytest.mark.parametrize(("game", "answer"), [("ghost", "move"), ("hangman", "letter")])
def test_a_line_gives_a_puzzle_up(game, answer):
    puzzle = record(game, "puzzle", "--seed", 1)
    told = output(game, "puzzle", puzzle["name"], stdin="/giveup\n")
    assert "You gave up." in told and f"winning {answer} was '{puzzle['answer']}'" in told
    assert "the commands" in output(game, "play", stdin="/giveup\n").lower()


def test_a_result_may_leave_a_key_out_or_take_in_those_of_a_value():
    class Inner(NamedTuple):
        kept: None
        replaced: int

    class Outer(Result):
        inner: Inner = field(metadata=INLINE)
        replaced: Fraction
        missing: Absent

    result = Outer(inner=Inner(None, 1), replaced=Fraction(1, 2), missing=ABSENT)
    assert as_line(result) == '{"kept": null, "replaced": 0.5}'
