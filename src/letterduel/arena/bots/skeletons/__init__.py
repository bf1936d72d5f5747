"""Bots to start from. Each already plays, and loses to the built-in ones."""

import json
from pathlib import Path

KINDS = ("guesser", "executioner", "cheat", "player")
SUFFIXES = {"python": ".py", "notebook": ".ipynb", "java": ".java", "javascript": ".js"}


def skeleton(kind: str, language: str = "python") -> str:
    from jinja2 import Template

    if language == "notebook":
        return _notebook(skeleton(kind))
    text = Path(__file__).with_name(f"{language}.jinja").read_text("utf-8")
    template = Template(text, trim_blocks=True, keep_trailing_newline=True)
    role = "executioner" if kind == "cheat" else kind
    title = "A player of Ghost" if role == "player" else f"A Hangman {role}"
    return str(template.render(role=role, cheats=kind == "cheat", title=title))


def _notebook(source: str) -> str:
    cell: dict[str, object] = {"id": "bot", "cell_type": "code", "metadata": {}}
    cell |= {"execution_count": None, "outputs": [], "source": source.splitlines(keepends=True)}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": [cell], "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, indent=1) + "\n"
