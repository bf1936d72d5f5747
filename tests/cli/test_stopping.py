"""The status line and Ctrl-C, at a real terminal."""

import os

import pexpect
import pytest
from support.emulator import Emulator
from support.running import exit_status, in_terminal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "progress", "answer"),
    [
        (
            "hangman evaluate --games 9999999",
            "Evaluating greedy: [1-9]",
            r"greedy wins(?s:.*)only these games",
        ),
        (
            "hangman evaluate --guesser greedy --guesser spelling",
            "Evaluating spelling",
            r"greedy wins(?s:.*)spelling is left out",
        ),
        ("theory check --machines 99999", "Checking: ", "incomplete: you stopped it"),
        ("geography check --graphs 99999", "Checking: ", "incomplete: you stopped it"),
        (
            "arena run --guesser greedy --executioner fair --games 1000000",
            r"Playing: [\d,]+ of",
            r"you stopped it(?s:.*)greedy(?s:.*)games? on american",
        ),
    ],
)
def test_the_answer_so_far_is_shown(command, progress, answer):
    terminal = in_terminal(*command.split())
    terminal.expect(progress)
    terminal.sendintr()
    terminal.expect(answer)
    assert exit_status(terminal) == 130


@pytest.mark.slow
def test_work_that_reports_nothing_is_shown_and_then_wiped(tmp_path):
    os.mkfifo(slow := tmp_path / "words.txt")
    shell = Emulator.of("words", "list", slow).sees("1 s Working")
    slow.write_text("bear\nwolf\n")
    assert shell.ends() == 0
    assert shell.text.split() == ["bear", "wolf"]


@pytest.mark.slow
def test_nothing_is_drawn_over_a_question_or_for_a_screen_reader(tmp_path):
    os.mkfifo(slow := tmp_path / "words.txt")
    asked = in_terminal("theory", "watch", "multiply", "--to", "xghost", "--pause")
    plain = in_terminal("--plain", "words", "list", slow)
    asked.expect(r"\S")
    with slow.open("w") as words:
        for terminal in (asked, plain):
            assert terminal.expect(["Working", pexpect.TIMEOUT], timeout=1) == 1
        words.write("bear\n")
    asked.sendeof()
    assert (exit_status(asked), exit_status(plain)) == (0, 0)
