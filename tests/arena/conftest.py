import textwrap

import pytest

from letterduel import Lexicon

WORDS = ["bill", "fill", "hill", "half", "jazz", "cat", "cot", "cut", "Öl", "ice cream", "zebra"]


@pytest.fixture
def words():
    return Lexicon(WORDS, language="de")


@pytest.fixture
def words_option(word_file):
    return "--words", word_file(*WORDS), "--language", "de"


@pytest.fixture
def bot(tmp_path):
    """Writes a bot's file: from its source, or from what it does before each plain guess."""

    def write(name, body="", *, source=None):
        source = (
            textwrap.dedent(source)
            if source
            else (
                "import os, sys, time\n"
                "class Bot:\n"
                "    games = 0\n"
                "    def learn(self, game):\n"
                "        self.games += 1\n"
                "    def guess(self, board):\n"
                + textwrap.indent(textwrap.dedent(body), " " * 8)
                + "\n        return next(c for c in 'lacitöbfhjzeourm' if c not in board.guessed)\n"
            )
        )
        path = tmp_path / "bots" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(source.lstrip(), encoding="utf-8")
        path.chmod(0o755)
        return path

    return write
