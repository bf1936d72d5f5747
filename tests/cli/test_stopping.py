"""Ctrl-C at a real terminal."""

import pytest
from support.running import exit_status, in_terminal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "progress", "answer"),
    [
        ("hangman evaluate --games 9999999", "Evaluating", r"greedy wins(?s:.*)only these games"),
        (
            "hangman evaluate --guesser greedy --guesser spelling",
            "Evaluating spelling",
            r"greedy wins(?s:.*)spelling is left out",
        ),
        ("theory check --machines 99999", "Checking", "incomplete: you stopped it"),
        ("geography check --graphs 99999", "Checking", "incomplete: you stopped it"),
    ],
)
def test_the_answer_so_far_is_shown(command, progress, answer):
    terminal = in_terminal(*command.split())
    terminal.expect(progress)
    terminal.sendintr()
    terminal.expect(answer)
    assert exit_status(terminal) == 130
