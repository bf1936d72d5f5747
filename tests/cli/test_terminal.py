"""The command in a real terminal, and the ways that a run can end."""

import re
import shlex
import subprocess

import pexpect
import pytest
from support.running import COMMAND, exit_status, in_terminal, output, refusal, wait_for_input

COLOUR = re.compile(r"\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]")


def test_the_menu_keeps_one_score_across_games(word_file):
    terminal = in_terminal("play", "--words", word_file("aaaa"))
    going_first = [("First letter:", "a"), ("Add to aa:", "a"), ("Next round", "")]
    going_second = [("Add to a:", "a"), ("Add to aaa:", "a"), ("Next round", "")]
    for prompt, answer in [
        ("Choose 1-16", "1"),
        ("Guess:", "a"),
        ("you 1, computer 0.*again", "n"),
        ("Choose 1-16", "7"),
        ("Choose 1-5", "5"),
        *going_first[:2],
        ("Next round", "n"),
        ("Choose 1-16", "11"),
        *(going_second + going_first) * 3,
        *going_second,
        *going_first[:2],
        ("you 2, computer 0.*again", "n"),
        ("Choose 1-16", "q"),
    ]:
        terminal.expect(prompt)
        terminal.sendline(answer)
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_a_bare_command_offers_the_menu_and_ends_cleanly(key, status):
    terminal = in_terminal()
    terminal.expect("Choose 1-16")
    wait_for_input(terminal)
    terminal.sendcontrol(key)
    assert exit_status(terminal) == status


def test_without_a_terminal_a_bare_command_prints_help():
    assert output().startswith("Usage: letterduel")
    assert "No such command 'ghots'" in refusal("ghots")


def test_a_friend_types_unseen():
    terminal = in_terminal("hangman", "play", "--friend")
    terminal.expect("will not show")
    terminal.sendline("zebra")
    terminal.expect("Guess:")
    assert "zebra" not in terminal.before and "_ _ _ _ _" in terminal.before
    terminal.sendline("/quit")
    assert exit_status(terminal) == 0


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(word_file, environment, coloured):
    terminal = in_terminal("ghost", "solve", "--words", word_file("bear"), **environment)
    assert exit_status(terminal) == 0
    assert bool(COLOUR.search(terminal.before)) == coloured


def test_a_piped_list_leaves_the_keyboard_for_moves():
    terminal = pexpect.spawn(
        "sh", ["-c", f"echo ox | {shlex.join(COMMAND)} hangman play --words -"], encoding="utf-8"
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
    terminal = in_terminal("hangman", "play", "--secret", "Hund", "--language", "de")
    terminal.expect("Guess")
    terminal.sendline("hund")
    terminal.expect("Haustier")
    terminal.expect("Review the game")
    wait_for_input(terminal)
    terminal.sendeof()
    assert exit_status(terminal) == 0
