"""What the pages have to know before the engine answers is what the engine says."""

import re

import msgspec
from support.running import ROOT

from letterduel.app import fields, limits
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.web.http.app import PAGES

STATIC = ROOT / "src" / "letterduel" / "web" / "static"


def test_the_limits_of_forms():
    stated = re.findall(r"const (\w+) = (\d+);", (STATIC / "shared" / "limits.js").read_text())
    field = msgspec.inspect.type_info
    assert {name: int(value) for name, value in stated} == {
        "USUAL_LIVES": DEFAULT_LIVES,
        "MOST_LIVES": field(fields.Lives).le,
        "MOST_LETTERS": field(fields.Length).le,
        "MOST_LESSON_WORDS": limits.LESSON_WORDS,
        "LONGEST_NAME": field(fields.Name).max_length,
        "LONGEST_TITLE": field(fields.Title).max_length,
        "LONGEST_TEXT": field(fields.Text).max_length,
        "LONGEST_PATTERN": limits.PATTERN_CHARACTERS,
        "LONGEST_IN_A_CODE": limits.QR_CHARACTERS,
    }


def test_the_server_serves_each_page():
    drawn = set(re.findall(r'^  "(/.*)": "', (STATIC / "main.js").read_text(), re.M))
    drawn = drawn - {"/(hangman|ghost)"} | {"/hangman", "/ghost"}
    assert {re.sub(r"\{\w+\}", "*", path) for path in PAGES} == drawn
