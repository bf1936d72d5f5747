"""A quick question loads only what its answer needs."""

import os

import pytest
from support.running import run_process


@pytest.mark.parametrize(
    ("command", "other_game"), [("ghost solve tar", "hangman"), ("hangman hint _a__", "ghost")]
)
def test_neither_the_other_game_nor_the_application_is_loaded(command, other_game):
    done = run_process(*command.split(), env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "letterduel.cli.main" in loaded
    unwanted = "letterduel.play", f"letterduel.{other_game}", "msgspec", "numpy", "sqlite3"
    assert not [name for name in loaded if name.startswith(unwanted)]
