"""Asking how a file is to be read."""

import sys

import click

from letterduel.cli.terminal import FAINT, STRONG, Terminal, command_line
from letterduel.errors import ReadingChoice, UnclearWordList

_MOST_COLUMNS = 6
_QUESTIONS = {
    "column": "Which are the words?",
    "clue_column": "Which are the clues?",
    "header": "Where do the words start?",
    "lone_rows": "What are the lines that stand alone?",
    "sheet": "Which sheet has the words?",
}


def answer_to(question: UnclearWordList) -> ReadingChoice:
    """Raises the question if nobody is there to answer it, or they decline."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or _wants_json():
        raise question
    terminal = Terminal()
    terminal.say((f"{question}.", "yellow"))  # it starts with the file's name, which keeps its case
    if rows := [row[:_MOST_COLUMNS] for row in question.rows]:
        terminal.table([f"Column {n}" for n in range(1, len(rows[0]) + 1)], rows)
    terminal.say((_QUESTIONS.get(question.setting, "Which of these is right?"), STRONG))
    choices = dict(zip("abcdefghijklmnopqrstuvwxyz", question.choices, strict=False))
    for key, choice in choices.items():
        preview = "; ".join(choice.preview) or "none"
        terminal.say((f"  {key}) ", STRONG), preview, (f"  ({_flags(choice)})", FAINT))
    try:
        while (key := terminal.ask(f"Your choice [a-{max(choices)}]:").lower()) not in choices:
            terminal.say("Type one of those letters, or /quit.")
    except EOFError:
        raise question from None
    return choices[key]


def _wants_json() -> bool:
    context = click.get_current_context(silent=True)
    values = context.params.values() if context else ()
    return any(isinstance(value, Terminal) and value.json_only for value in values)


def _flags(choice: ReadingChoice) -> str:
    arguments = []
    for setting, value in choice.options.items():
        flag = setting.replace("_", "-")
        if isinstance(value, bool):
            arguments.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            arguments += [f"--{flag}", value]
    return command_line(*arguments)
